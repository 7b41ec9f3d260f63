import type { Call, Host, HostHandlers, LiveFrame } from "@phonefleet/api";
import { Deadline, type Home, type Logger, PhonefleetError } from "@phonefleet/core";
import { LeaseClient } from "@phonefleet/lease-client";
import { Approvals } from "./calls/approvals.ts";
import { CallPath } from "./calls/call-path.ts";
import { phoneOf } from "./calls/find-phone.ts";
import { Halt } from "./calls/halt.ts";
import { RequestIds } from "./calls/request-ids.ts";
import { Secrets } from "./calls/secrets.ts";
import { controlHandlers } from "./handlers/control.ts";
import { leaseHandlers } from "./handlers/leases.ts";
import { firstConnections, phoneHandlers } from "./handlers/phones.ts";
import { ImplicitLeases } from "./leases/implicit-leases.ts";
import { LiveConfig } from "./live-config.ts";
import type { Parts } from "./parts.ts";
import { CallLog } from "./records/call-log.ts";
import { EventLog } from "./records/event-log.ts";
import { Metrics } from "./records/metrics.ts";
import { Trace } from "./records/trace.ts";
import { Phones } from "./workers/phones.ts";

const LONGEST_START_MS = 30_000;

/** One home's phones, and the call path to them. Making it starts the workers; `serve` opens it to calls. */
export class Fleet {
  readonly events = new EventLog();
  readonly metrics = new Metrics();
  readonly host: Host;
  readonly #parts: Parts;
  readonly #callLog: CallLog;
  #served: Call | undefined;

  constructor(home: Home, log: Logger) {
    const { events, metrics } = this;
    const config = new LiveConfig(home, () => this.#onConfigChange());
    const leases = new LeaseClient();
    const phones = new Phones({
      home,
      log,
      leases,
      config: config.current,
      publish: (event) => events.publish(event),
      onRestart: (alias) => metrics.countRestart(alias),
    });
    const secrets = new Secrets((all) => phones.hideSecrets(all));
    const implicitLeases = new ImplicitLeases(leases, () => config.current.bridge.idle_lease_s * 1000);

    this.host = {
      home,
      log,
      mask: secrets.mask,
      call: this.#call,
      config: () => config.current,
      roster: () => phones.roster,
      publish: (event) => events.publish(event),
      subscribe: (listener) => events.subscribe(listener),
      holding: this.#holding,
    };
    this.#parts = {
      home,
      log,
      config,
      phones,
      leases,
      implicitLeases,
      secrets,
      events,
      metrics,
      approvals: new Approvals(this.host),
      requestIds: new RequestIds(home),
      halt: new Halt(home),
      trace: new Trace(),
    };

    this.#callLog = new CallLog(home, log);
    events.subscribe((event) => event.type === "call" && this.#callLog.add(event));
    metrics.watch(phones);
    void secrets.learnDeclared(config.current);
  }

  /** The host operations that the fleet itself answers. */
  get handlers() {
    return { ...phoneHandlers(this.#parts, this.host), ...leaseHandlers(this.#parts), ...controlHandlers(this.#parts) };
  }

  /** `around` lets a feature add to the replies that callers get. */
  serve(handlers: HostHandlers, around: (call: Call) => Call): void {
    const path = new CallPath(this.#parts, handlers);
    this.#served = around(((name, args, caller) => path.call(name, args, caller)) as Call);
  }

  /** Resolves once each phone has said how it is, or has had a fair time to. */
  settled(): Promise<void> {
    return Deadline.run(LONGEST_START_MS, (deadline) => firstConnections(this.#parts, deadline));
  }

  /** Passes a phone's live frames to `viewer`. Returns the way to stop. */
  watch(phone: string, viewer: (frame: LiveFrame) => void): () => void {
    const { phones } = this.#parts;
    return phones.of(phones.roster.resolve(phone)).watch(viewer);
  }

  /** Frees the phones that an MCP connection took without `acquire`. */
  endSession(session: string): void {
    this.#parts.implicitLeases.endSession(session);
  }

  async close(): Promise<void> {
    const { config, phones, leases } = this.#parts;
    this.#served = undefined;
    config.close();
    await phones.close();
    leases.close();
    await this.#callLog.close();
  }

  readonly #call: Call = async (name, args, caller) => {
    if (!this.#served) throw new PhonefleetError("offline", "The bridge is stopping", { hint: "Call again." });
    return this.#served(name, args, caller);
  };

  readonly #holding: Host["holding"] = async (target, { caller, deadline }, work) => {
    const entry = phoneOf(this.#parts, target);
    const withLease = (lease: string) => work({ phone: entry.udid, lease });
    return target.lease ? withLease(target.lease) : this.#parts.implicitLeases.use(entry, caller, deadline, withLease);
  };

  #onConfigChange(): void {
    const { config, phones, secrets } = this.#parts;
    phones.configure(config.current);
    void secrets.learnDeclared(config.current);
    this.events.publish({ type: "config" });
  }
}
