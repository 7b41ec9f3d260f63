import { PhonefleetError } from "@phonefleet/core";

/** What one link of the chain was found to be. A `warning` costs a feature, and a `failure` a phone or the host. */
export interface Finding {
  check: string;
  status: "ok" | "warning" | "failure";
  detail: string;
  /** The command or the Settings path that puts it right. */
  fix?: string;
}

export type Verdict = Omit<Finding, "check">;

export function ok(detail: string): Verdict {
  return { status: "ok", detail };
}

export function warning(detail: string, fix: string): Verdict {
  return { status: "warning", detail, fix };
}

export function failure(detail: string, fix: string | undefined): Verdict {
  return { status: "failure", detail, fix };
}

/** An error from a check is that check's verdict. */
export function failureFrom(thrown: unknown, subject?: string): Verdict {
  const { message, hint } = PhonefleetError.from(thrown);
  return failure(subject ? `${subject}: ${message}` : message, hint);
}
