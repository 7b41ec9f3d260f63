import type { Run } from "@phonefleet/api";
import { type ErrorCode, PhonefleetError } from "@phonefleet/core";
import { mayHaveSentInput, type RunRecord, stepName } from "./record.ts";

/** Starts of one run, when faults of the rig keep ending them. */
const MOST_ATTEMPTS = 3;

const FAULTS: Record<ErrorCode, NonNullable<Run["fault"]>> = {
  expectation_failed: "expectation",
  not_found: "expectation",
  ambiguous: "expectation",
  stale: "expectation",
  invalid_argument: "flow",
  unauthorized: "flow",
  denied: "flow",
  needs_approval: "flow",
  unsupported: "flow",
  unknown_phone: "rig",
  offline: "rig",
  locked: "rig",
  busy: "rig",
  lease_lost: "rig",
  timeout: "rig",
  cancelled: "rig",
  device_error: "rig",
  internal: "rig",
};

/** What changes in a run as it ends. */
export type Ending = Partial<Run> & Pick<Run, "status">;

/** How an attempt came out: the run's end, or another turn in the queue. */
export type Verdict = { end: Ending } | { again: string };

export function faultOf({ code }: PhonefleetError): NonNullable<Run["fault"]> {
  return FAULTS[code];
}

export function errorOf({ code, message, hint, delivered }: PhonefleetError): NonNullable<Run["error"]> {
  return { code, message, hint, delivered };
}

/** The rule that keeps a message from being sent twice. */
function mayStartAgain(record: RunRecord): boolean {
  const isSafe = !mayHaveSentInput(record) || record.request.plan.repeatable === true;
  return isSafe && record.state.run.attempt < MOST_ATTEMPTS;
}

export function verdictOnError(record: RunRecord, error: PhonefleetError): Verdict {
  const fault = faultOf(error);
  if (fault === "rig" && mayStartAgain(record)) {
    return { again: `attempt ${record.state.run.attempt} met ${error.code}: ${error.message}` };
  }
  const wasMidInput = fault === "rig" && error.delivered === "unknown";
  return { end: { status: wasMidInput ? "interrupted" : "failed", fault, error: errorOf(error) } };
}

/** For a run whose bridge stopped or died under it. One that sent nothing has lost nothing, however often. */
export function verdictOnStop(record: RunRecord, cause: string): Verdict {
  return !mayHaveSentInput(record) || mayStartAgain(record) ? { again: cause } : { end: interruption(record, cause) };
}

export function interruption({ steps, state }: RunRecord, cause: string): Ending {
  const last = steps.findLast(({ attempt }) => attempt === state.run.attempt);
  const step = last ? stepName(last) : state.run.step;
  // Of another host's run, only the last step that it announced is known.
  const whenKnown = last?.status === "started" ? "during" : "after";
  const when = last ? whenKnown : "at or after";
  const message = step ? `${cause} ${when} step ${step.index}, ${step.summary}` : cause;
  const hint = "Look at the phone to see how far it got, before you run it again.";
  const error = errorOf(new PhonefleetError("offline", message, { hint, delivered: "unknown" }));
  return { status: "interrupted", fault: "rig", step, error };
}

export function notRun(code: ErrorCode, message: string, hint: string): Ending {
  return { status: "not_run", fault: "rig", error: errorOf(new PhonefleetError(code, message, { hint })) };
}

export const SECRETS_LOST = notRun(
  "not_found",
  "The bridge was restarted, and this run's secrets were only in its memory",
  "Run it again. A secret that the config declares survives a restart.",
);
