/** A request to the control API that cannot be carried out. */
export class ControlError extends Error {
  readonly code: "invalid_argument" | "unknown_phone";

  constructor(code: "invalid_argument" | "unknown_phone", message: string) {
    super(message);
    this.code = code;
  }
}
