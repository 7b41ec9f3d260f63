import { PhonefleetError } from "@phonefleet/core";

export function invalid(message: string): PhonefleetError {
  return new PhonefleetError("invalid_argument", message);
}

/** The names of the arguments that were given. `false` counts as left out. */
export function given(args: Record<string, unknown>): string[] {
  return Object.keys(args).filter((name) => args[name] !== undefined && args[name] !== false);
}
