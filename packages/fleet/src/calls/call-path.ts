import {
  type CallEvent,
  type Caller,
  type Contract,
  contracts,
  type HostContext,
  type HostHandlers,
  type HostOperationName,
  type OperationName,
  type PhoneOperationName,
} from "@phonefleet/api";
import { type Certainty, Deadline, PhonefleetError, type RosterPhone, validate } from "@phonefleet/core";
import type { Parts } from "../parts.ts";
import { callKey } from "./call-key.ts";
import { phoneOf } from "./find-phone.ts";
import { type CommonArgs, callPhone } from "./phone-call.ts";

/** The end of a call's time is kept for the work to say whether anything had been sent. */
const WIND_DOWN_MS = 500;

/** A retry may differ in these and still be the same request. */
const NOT_PART_OF_A_REQUEST = ["phone", "lease", "approval", "request_id"];

type AnyHandler = (args: object, context: HostContext) => Promise<unknown>;

interface CheckedCall {
  name: OperationName;
  contract: Contract;
  args: CommonArgs;
  /** Found for every phone operation. A host operation finds its own phones. */
  entry: RosterPhone | undefined;
  caller: Caller;
}

/** The one path that every call takes: validate, find the phone, check policy, lease, run, record. */
export class CallPath {
  readonly #parts: Parts;
  readonly #handlers: HostHandlers;

  constructor(parts: Parts, handlers: HostHandlers) {
    this.#parts = parts;
    this.#handlers = handlers;
  }

  async call(name: OperationName, rawArgs: unknown, caller: Caller): Promise<unknown> {
    const startedAt = performance.now();
    const event: CallEvent = { type: "call", operation: name, caller: caller.label, ms: 0 };
    try {
      const call = this.#check(name, rawArgs, caller);
      event.phone = call.entry?.alias;
      const result = await this.#runOnce(call);
      event.delivered = (result as { delivered?: Certainty }).delivered;
      return result;
    } catch (thrown) {
      const error = this.#parts.secrets.hideInError(PhonefleetError.from(thrown));
      if (error.code === "internal") {
        this.#parts.log.error({ operation: name, stack: this.#stackOf(thrown) }, error.message);
      }
      event.error = error.code;
      event.delivered = error.delivered;
      throw error;
    } finally {
      event.ms = Math.round((performance.now() - startedAt) * 100) / 100;
      this.#record(event, contracts[name]);
    }
  }

  #check(name: OperationName, rawArgs: unknown, caller: Caller): CheckedCall {
    const contract = contracts[name];
    if (contract.group === "operator" && caller.role !== "operator") {
      const hint = "Ask the operator to do it, at a terminal or in the workspace.";
      throw new PhonefleetError("denied", `Only the operator may call ${name}`, { hint });
    }
    const { config, secrets } = this.#parts;
    const args = validate(contract.input, rawArgs, name) as CommonArgs;
    config.refresh();
    if (args.sensitive && args.text) secrets.learn(args.text);
    if (caller.secrets) for (const secret of Object.values(caller.secrets)) secrets.learn(secret);

    const entry = contract.scope === "phone" ? phoneOf(this.#parts, args) : undefined;
    return { name, contract, args, entry, caller };
  }

  #runOnce(call: CheckedCall): Promise<unknown> {
    const { name, args, entry } = call;
    if (args.request_id === undefined) return this.#runInTime(call);
    const udid = (entry ?? this.#parts.phones.roster.find(args.phone ?? ""))?.udid;
    const key = callKey(name, udid, this.#parts.secrets.hide(args), NOT_PART_OF_A_REQUEST);
    return this.#parts.requestIds.once(args.request_id, key, () => this.#runInTime(call));
  }

  async #runInTime(call: CheckedCall): Promise<unknown> {
    const { contract, args, caller } = call;
    const { halt, secrets } = this.#parts;
    const isInput = contract.effect === "input";
    const run = (deadline: Deadline) => {
      deadline.check();
      const work = isInput
        ? halt.guard(deadline, () => this.#dispatch(call, deadline))
        : this.#dispatch(call, deadline);
      return endingBy(deadline, work, isInput ? "unknown" : "no");
    };
    try {
      return secrets.hide(await Deadline.run(contract.deadlineMs(args) - WIND_DOWN_MS, run, caller.within));
    } catch (error) {
      // A request's outcome is journalled, so it is masked before it gets there.
      throw error instanceof PhonefleetError ? secrets.hideInError(error) : error;
    }
  }

  async #dispatch({ name, args, entry, caller }: CheckedCall, deadline: Deadline): Promise<unknown> {
    if (entry) return callPhone(this.#parts, { name: name as PhoneOperationName, args, entry, caller, deadline });
    const handler = this.#handlers[name as HostOperationName] as AnyHandler;
    return handler(args, { caller: { ...caller, within: deadline }, deadline });
  }

  #record(event: CallEvent, { scope, effect }: Contract): void {
    this.#parts.metrics.countCall(event);
    // Pages poll the host's own state, and would drown out what was done to the phones.
    if (scope === "phone" || effect !== "observe") this.#parts.events.publish(event);
  }

  #stackOf(thrown: unknown): string | undefined {
    return thrown instanceof Error ? this.#parts.secrets.hide(thrown.stack) : undefined;
  }
}

/** Once the deadline ends, `work` has a moment to give its own account. After that nobody knows what it did. */
function endingBy<T>(deadline: Deadline, work: Promise<T>, delivered: Certainty): Promise<T> {
  return new Promise((resolve, reject) => {
    let timer: NodeJS.Timeout | undefined;
    const stopListening = deadline.onEnd((reason) => {
      timer = setTimeout(() => reject(reason.with({ delivered })), WIND_DOWN_MS);
    });
    work.then(resolve, reject).finally(() => {
      stopListening();
      clearTimeout(timer);
    });
  });
}
