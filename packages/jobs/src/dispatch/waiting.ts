import type { Run } from "@phonefleet/api";
import type { Config } from "@phonefleet/core";
import type { Book } from "../book.ts";
import type { OpenRun } from "../open-run.ts";
import { notRun } from "../verdict.ts";
import type { Taker } from "./board.ts";

const MOST_OBSTACLES_NAMED = 3;

interface Wait {
  reason: string;
  /** No phone could start it even if it were first in line. */
  isStranded: boolean;
  isLocked: boolean;
}

/** Why the runs of a queue are waiting. It is worked out when asked, so a journal holds no passing trouble. */
function waitOf(queue: string, takers: Taker[], halted: boolean): Wait {
  const own = takers.filter(({ queues }) => queues.includes(queue));
  const usable = own.filter(({ obstacle }) => !obstacle).map(({ phone }) => phone);
  if (usable.length === 0) {
    const obstacles = own.slice(0, MOST_OBSTACLES_NAMED).map(({ obstacle }) => obstacle);
    const isLocked = own.some(({ phone }) => phone.state === "ready" && phone.locked === "yes");
    return { reason: obstacles.join("; ") || "no phone is configured for it", isStranded: true, isLocked };
  }
  const [only] = usable;
  const held = usable.length === 1 && only?.holder ? `${only.alias} is held by ${only.holder}` : "for its turn";
  return { reason: halted ? "all input is halted" : held, isStranded: false, isLocked: false };
}

/** Returns a function that explains many runs at the cost of one look at each queue. */
export function waitsNow(takers: Taker[], halted: boolean): (queue: string) => Wait {
  const known = new Map<string, Wait>();
  return (queue) => known.getOrInsertComputed(queue, () => waitOf(queue, takers, halted));
}

export function explained(run: Run, wait: Wait): Run {
  if (run.status !== "queued") return run;
  return { ...run, waiting: run.waiting ? `${wait.reason}, after ${run.waiting}` : wait.reason };
}

export function isPastStart({ record }: OpenRun): boolean {
  return Date.now() > (record.request.start_by ?? Number.POSITIVE_INFINITY);
}

export function tooLate({ reason, isStranded, isLocked }: Wait) {
  const hint = "Nothing was done on any phone. Check the phones with `devices`, then run it again.";
  const code = isLocked ? "locked" : "offline";
  return notRun(isStranded ? code : "timeout", `It did not start in time. It was waiting: ${reason}`, hint);
}

/** Ends the runs that are past their start deadline. Without one of its own, a run may wait in line for any time. */
export async function expireRuns(book: Book, waitFor: (queue: string) => Wait, settings: Config["jobs"]) {
  const now = Date.now();
  const overdue = book.queued().filter((open) => {
    const { queue, start_by } = open.record.request;
    open.strandedSince = waitFor(queue).isStranded ? (open.strandedSince ?? now) : undefined;
    if (start_by !== undefined) return isPastStart(open);
    return now - (open.strandedSince ?? now) > settings.phone_wait_s * 1000;
  });
  await Promise.all(
    overdue.map(async ({ run }) => {
      const open = await book.claim(run.id);
      if (!open) return;
      book.discardTicket(open);
      await book.end(open, tooLate(waitFor(open.record.request.queue)));
    }),
  );
}
