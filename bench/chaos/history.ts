import type { Certainty } from "@phonefleet/core";

// What a chaos run writes down. Times are milliseconds since the epoch, on the one clock that all its processes share.

/** A lease as its client saw it. A call without a token has none. */
export interface Tenure {
  id: string;
  askedAt: number;
  /** When the client learned of the grant, which is no earlier than the grant. */
  grantedAt?: number;
  phones: string[];
}

export interface Call {
  id: string;
  client: string;
  operation: string;
  /** The phones that it named, or could have been given. */
  phones: string[];
  /** The serial number of its tap. A retry has the same one. */
  tap?: number;
  tenure?: string;
  deadlineMs: number;
  startedAt: number;
  /** Absent if the client was killed first. */
  endedAt?: number;
  /** An error code, or `transport` when no reply came. */
  error?: string;
  message?: string;
  delivered?: Certainty;
}

export interface Fault {
  kind: string;
  /** The phones and the client that it touches. */
  phones: string[];
  client?: string;
  startedAt: number;
  /** When it was undone, as by a replug or SIGCONT. */
  undoneAt: number;
  /** When its phones were next seen to be ready. */
  recoveredAt: number;
}

/** An entry of a phone's own input log. */
export interface Landing {
  /** Absent if it is no tap of the run's. */
  tap?: number;
  kind: string;
  at: number;
}

export interface History {
  calls: Call[];
  tenures: Tenure[];
  faults: Fault[];
  landings: Record<string, Landing[]>;
  /** Phones that took no tap after the last fault was undone, each with the reason. */
  unrecovered: string[];
  /** Command lines of the run's processes that outlived it. */
  leftovers: string[];
}

/** Every tap of a run goes to its own point, so a phone's log tells which call it came from. It fits every screen. */
const GRID = { left: 10, top: 60, columns: 355, rows: 560 };

export function pointOf(tap: number): { x: number; y: number } {
  if (tap >= GRID.columns * GRID.rows) throw new Error("The run has used up its tap points. Make it shorter.");
  return { x: GRID.left + (tap % GRID.columns), y: GRID.top + Math.floor(tap / GRID.columns) };
}

export function tapAt(x: number, y: number): number | undefined {
  const column = Math.round(x) - GRID.left;
  const row = Math.round(y) - GRID.top;
  return column >= 0 && column < GRID.columns && row >= 0 ? row * GRID.columns + column : undefined;
}
