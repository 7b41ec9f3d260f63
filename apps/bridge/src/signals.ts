import { constants } from "node:os";

/** The signals by which a terminal or a supervisor asks a command to end. */
export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const SIGNALLED_EXIT_BASE = 128;

/** The code that a shell reports for a process which this signal ended. */
export function exitCodeAfter(signal: NodeJS.Signals): number {
  return SIGNALLED_EXIT_BASE + constants.signals[signal];
}
