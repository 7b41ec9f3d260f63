/** Every error code, with the next step to offer when the thrower has no better one. */
const DEFAULT_HINTS = {
  invalid_argument: "Correct the argument and call again.",
  unauthorized: "Send the token that `phonefleet serve --json` prints.",
  unknown_phone: "Call `devices` to list the phones.",
  offline: "Call `devices` for the phone's state and its fix.",
  locked: "Unlock the phone, then call again.",
  busy: "Call again later, or wait for the phone with `acquire`.",
  lease_lost: "Acquire the phone again, and look at the screen before acting.",
  stale: "Look at the screen again, and act on what it shows now.",
  not_found: "Check the name, or look at the screen.",
  ambiguous: "Name one of the listed matches.",
  denied: "Ask the operator to allow this in the config.",
  needs_approval: "Ask the operator to run `phonefleet approve`, then repeat the call with `approval`.",
  unsupported: "Call `status` for what this phone can do.",
  timeout: "Check the phone with `status` before calling again.",
  cancelled: "Call again if it is still wanted.",
  expectation_failed: "Look at the screen to see what it shows instead.",
  device_error: "Run `phonefleet doctor` to check the phone.",
  internal: "This is a fault in Phonefleet. The bridge's log has the details.",
};

export type ErrorCode = keyof typeof DEFAULT_HINTS;

export const ERROR_CODES = Object.keys(DEFAULT_HINTS) as ErrorCode[];

/** Whether something happened on a phone. "unknown" is an answer, never a polite "no". */
export type Certainty = "yes" | "no" | "unknown";

/** An error as every interface and every socket between our processes carries it. */
export interface WireError {
  code: ErrorCode;
  message: string;
  hint: string;
  delivered: Certainty;
  /** Facts for a program to act on, such as the id of an approval. */
  details?: Record<string, unknown>;
}

interface ErrorExtras extends Partial<Omit<WireError, "code" | "message">> {
  cause?: unknown;
}

export class PhonefleetError extends Error {
  override readonly name = "PhonefleetError";
  readonly code: ErrorCode;
  readonly hint: string;
  readonly delivered: Certainty;
  readonly details: Record<string, unknown> | undefined;

  constructor(code: ErrorCode, message: string, extras: ErrorExtras = {}) {
    super(message, { cause: extras.cause });
    this.code = code;
    this.hint = extras.hint ?? DEFAULT_HINTS[code];
    this.delivered = extras.delivered ?? "no";
    this.details = extras.details;
  }

  /** Keeps one of our errors as it is, and gives any other the fallback code. */
  static from(error: unknown, fallback: ErrorCode = "internal"): PhonefleetError {
    if (error instanceof PhonefleetError) return error;
    return new PhonefleetError(fallback, messageOf(error), { cause: error });
  }

  static fromWire({ code, message, ...extras }: WireError): PhonefleetError {
    return new PhonefleetError(code, message, extras);
  }

  /** A copy with some fields replaced. */
  with(changes: Partial<WireError>): PhonefleetError {
    const { code, message, ...extras } = { ...this.toWire(), ...changes };
    return new PhonefleetError(code, message, { ...extras, cause: this.cause });
  }

  toWire(): WireError {
    const { code, message, hint, delivered, details } = this;
    return { code, message, hint, delivered, ...(details && { details }) };
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** True for one of our errors or a system error (`ENOENT`) that has any of these codes. */
export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && "code" in error && codes.includes(String(error.code));
}

/** The form that people and models read. It starts with the code. */
export function errorText({ code, message, hint, delivered }: WireError): string {
  const delivery = delivered === "no" ? "" : `\ndelivered: ${delivered}`;
  return `${code}: ${message}${delivery}\nhint: ${hint}`;
}
