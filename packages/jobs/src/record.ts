import { randomBytes } from "node:crypto";
import type { JobPlan, Run, RunNote, RunStep } from "@phonefleet/api";

/** What was asked for. It never changes. */
export interface RunRequest {
  plan: JobPlan;
  queue: string;
  /** The phone, unless the run goes to a tag. */
  udid?: string;
  group_size: number;
  timeout_s?: number;
  /** Milliseconds since the epoch. */
  start_by?: number;
  /** It needs secrets that only the submitting bridge's memory holds. */
  sealed: boolean;
  /** It was given to a queue that other hosts take from. */
  shared: boolean;
}

export interface RunState {
  run: Run;
  /** Rises with each change, so that an older copy never replaces a newer one. */
  revision: number;
  /** Its id in the queue: the run's own, until it is queued a second time. */
  ticket: string;
  /** The id of the host that made the latest change. */
  changed_by: string;
}

export interface RunHistory {
  steps: RunStep[];
  notes: RunNote[];
}

export interface RunRecord extends RunHistory {
  request: RunRequest;
  state: RunState;
}

/** What a caller can do to a run that has not ended. */
export type Action = "cancel" | "pause" | "resume";

export const NOT_WAITING = { waiting: undefined, needs_person: undefined, approval: undefined };

const ID = /^([0-9a-z]{15})(?:-([1-9]\d{0,5}))?$/;

let lastGroupAt = 0;

/** Starts with the time, so that ids sort in the order of submission. */
export function newGroupId(): string {
  lastGroupAt = Math.max(Date.now(), lastGroupAt + 1);
  return lastGroupAt.toString(36).padStart(9, "0") + randomBytes(3).toString("hex");
}

export function runId(group: string, index: number): string {
  return `${group}-${index + 1}`;
}

/** Ids become file names and keys, so anything else that a caller passes stops here. */
export function parseId(id: string): { group: string; isGroup: boolean } | undefined {
  const [, group, number] = ID.exec(id) ?? [];
  return group === undefined ? undefined : { group, isGroup: number === undefined };
}

export function oldestFirst(a: string, b: string): number {
  if (a.length !== b.length && a.startsWith(b.slice(0, b.indexOf("-")))) return a.length - b.length;
  return a < b ? -1 : Number(a > b);
}

/** Whether this attempt may have sent anything to the phone. */
export function mayHaveSentInput({ steps, state }: RunRecord): boolean {
  return steps.some(({ attempt, delivered }) => attempt === state.run.attempt && (delivered ?? "no") !== "no");
}

export function stepName({ index, summary, source }: RunStep): Run["step"] {
  return { index, summary, source };
}
