import type { Caller } from "@phonefleet/api";
import { Deadline, hasCode, PhonefleetError, type RosterPhone } from "@phonefleet/core";
import type { HeldPhone, Lease, LeaseClient } from "@phonefleet/lease-client";

/** The longest wait for a daemon's answer. Nobody waits in line here. */
const GRANT_MS = 15_000;

type Work<T> = (token: string) => Promise<T>;

/** What one MCP connection has of one phone. */
interface Hold {
  lease?: Promise<Lease>;
  openCalls: number;
  idleTimer?: NodeJS.Timeout;
  /** Of the connection's last lease, to tell whether anyone has had the phone since. */
  lastFence?: number;
  /** A loss that the connection has yet to hear of. */
  untoldLoss?: PhonefleetError;
}

/** Leases for callers that pass no token: an MCP connection keeps a phone while it uses it, anyone else for one call. */
export class ImplicitLeases {
  readonly #client: LeaseClient;
  readonly #idleMs: () => number;
  /** By session, then by UDID. */
  readonly #sessions = new Map<string, Map<string, Hold>>();
  /** By UDID, the end of the line of one-call leases. They queue here, so that two scripts do not refuse each other. */
  readonly #oneCallLines = new Map<string, Promise<unknown>>();

  constructor(client: LeaseClient, idleMs: () => number) {
    this.#client = client;
    this.#idleMs = idleMs;
  }

  use<T>(phone: RosterPhone, caller: Caller, deadline: Deadline, work: Work<T>): Promise<T> {
    if (caller.session === undefined) return this.#useForOneCall(phone, caller, deadline, work);
    return this.#useForSession(this.#holdOf(caller.session, phone.udid), phone, caller, deadline, work);
  }

  /** Waits for the one-call leases that are now in line, so that they do not make a phone look held. */
  async oneCallsEnded(phone: RosterPhone): Promise<void> {
    await this.#oneCallLines.get(phone.udid);
  }

  /** Ends a session's hold on those of the phones that it has, and returns them. */
  async release(session: string | undefined, phones: RosterPhone[]): Promise<RosterPhone[]> {
    const holds = this.#sessions.get(session ?? "");
    const held = phones.filter(({ udid }) => holds?.get(udid)?.lease !== undefined);
    await Promise.all(held.map(({ udid }) => letGo(holds?.get(udid))));
    return held;
  }

  /** A lease that the session took with `acquire` is not someone else's use of the phone. */
  noteOwnLease(session: string | undefined, phones: HeldPhone[]): void {
    if (session === undefined) return;
    for (const { udid } of phones) {
      const hold = this.#sessions.get(session)?.get(udid);
      if (hold) Object.assign(hold, { lastFence: undefined, untoldLoss: undefined });
    }
  }

  endSession(session: string): void {
    for (const hold of this.#sessions.get(session)?.values() ?? []) void letGo(hold);
    this.#sessions.delete(session);
  }

  #holdOf(session: string, udid: string): Hold {
    return this.#sessions.getOrInsert(session, new Map()).getOrInsert(udid, { openCalls: 0 });
  }

  async #useForOneCall<T>(phone: RosterPhone, caller: Caller, deadline: Deadline, work: Work<T>): Promise<T> {
    const ahead = this.#oneCallLines.get(phone.udid) ?? Promise.resolve();
    const run = async () => {
      await deadline.race(ahead, `earlier calls to ${phone.alias}`);
      const lease = await this.#client.acquire({ phones: [phone], holder: caller.label }, deadline);
      // The release goes out before the reply and before the next acquire, so nobody needs to wait for its answer.
      return work(lease.token).finally(() => void lease.release());
    };
    const outcome = run();
    const lineEnd = ahead.then(() => outcome).then(noop, noop);
    this.#oneCallLines.set(phone.udid, lineEnd);
    return outcome;
  }

  async #useForSession<T>(hold: Hold, phone: RosterPhone, caller: Caller, deadline: Deadline, work: Work<T>) {
    hold.openCalls++;
    clearTimeout(hold.idleTimer);
    try {
      if (hold.untoldLoss) throw hold.untoldLoss;
      hold.lease ??= this.#acquireFor(hold, phone, caller);
      const { token } = await deadline.race(hold.lease, `the lease of ${phone.alias}`);
      if (hold.untoldLoss) throw hold.untoldLoss;
      return await work(token);
    } catch (error) {
      // Calls that were sent together all hear of the loss, as none of them knew of it.
      if (hasCode(error, "lease_lost")) setImmediate(() => (hold.untoldLoss = undefined));
      throw error;
    } finally {
      if (--hold.openCalls === 0) hold.idleTimer = setTimeout(() => void letGo(hold), this.#idleMs()).unref();
    }
  }

  /** Every call of the session shares this, so it runs under a deadline of its own. */
  async #acquireFor(hold: Hold, phone: RosterPhone, caller: Caller): Promise<Lease> {
    const onLost = (loss: PhonefleetError) => {
      Object.assign(hold, { lease: undefined, lastFence: undefined, untoldLoss: loss });
    };
    try {
      const lease = await Deadline.run(GRANT_MS, async (deadline) => {
        await deadline.race(this.oneCallsEnded(phone), `earlier calls to ${phone.alias}`);
        return this.#client.acquire({ phones: [phone], holder: caller.label, onLost }, deadline);
      });
      const { fence, previous } = lease.phones[0] ?? {};
      if (hold.lastFence !== undefined && previous && previous.fence !== hold.lastFence) {
        const message = `${previous.holder} has used ${phone.alias} since your last input`;
        hold.untoldLoss = new PhonefleetError("lease_lost", message, { hint: "Look at the screen, then go on." });
      }
      hold.lastFence = fence;
      return lease;
    } catch (error) {
      hold.lease = undefined;
      throw error;
    }
  }
}

async function letGo(hold: Hold | undefined): Promise<void> {
  if (!hold) return;
  const { lease, idleTimer } = hold;
  hold.lease = undefined;
  clearTimeout(idleTimer);
  await lease?.then((held) => held.release(), noop);
}

function noop(): void {}
