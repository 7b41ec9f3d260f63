import { type Condition, PHONE_STATES, PhonefleetError, type PhoneState, udidKey } from "@phonefleet/core";

/** An error that puts the phone in a state. */
export function stateError(state: PhoneState, cause: string, fix: string): PhonefleetError {
  return new PhonefleetError("offline", cause, { hint: fix, details: { state } });
}

const OFFLINE_FIX =
  "Check the cable and that the phone is on. Phonefleet keeps trying; if it lasts, restart the phone.";

/** The state that a failure to connect, or a failed probe, leaves the phone in. */
export function conditionOf(error: unknown): Required<Condition> {
  const { code, message, hint, details } = PhonefleetError.from(error);
  const state = PHONE_STATES.find((name) => name === details?.state);
  if (state) return { state, cause: message, fix: hint };
  const cause = code === "timeout" ? `The phone does not answer. ${message}` : message;
  return { state: "offline", cause, fix: OFFLINE_FIX };
}

export function isSamePhone(udid: string, claimed: unknown): boolean {
  return typeof claimed === "string" && udidKey(claimed) === udidKey(udid);
}

/** Once an input has been written, no failure can say that it did not arrive. */
export function maybeDelivered(error: unknown): PhonefleetError {
  return PhonefleetError.from(error, "device_error").with({ delivered: "unknown" });
}
