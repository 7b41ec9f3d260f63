import pino from "pino";

export type Logger = pino.Logger;

/** Logs go to stderr, because stdout belongs to results and to MCP. `PHONEFLEET_LOG` sets the level. */
export function createLogger(name: string): Logger {
  return pino({ name, level: process.env.PHONEFLEET_LOG ?? "info", base: { pid: process.pid } }, process.stderr);
}
