import { setImmediate } from "node:timers/promises";
import { hasEnded, type Run } from "@phonefleet/api";
import { type Deadline, PhonefleetError } from "@phonefleet/core";
import type { Book } from "./book.ts";
import type { Ledger } from "./hosts/ledger.ts";
import type { OpenRun } from "./open-run.ts";
import type { Queries } from "./queries.ts";
import type { Action } from "./record.ts";

/** A run that is changing hands can miss the word, so it is repeated this often. */
const REPEAT_MS = 250;

/** A large group is written down in slices, so that other calls are not held up. */
const RUNS_AT_ONCE = 100;

/** A cancel waits for the gesture in flight. A pause only takes hold after the step, which may be a long one. */
const PATIENCE_MS: Record<Action, number> = { cancel: 30_000, pause: 2000, resume: 2000 };

const HAS_TAKEN_HOLD: Record<Action, (run: Run) => boolean> = {
  cancel: hasEnded,
  pause: (run) => hasEnded(run) || run.status === "paused",
  resume: (run) => run.status !== "paused",
};

/** Acts on a run that this bridge holds. False if it does not, or if the run is between two states. */
export async function steerHeld(book: Book, id: string, action: Action): Promise<boolean> {
  const open = book.open.get(id);
  if (open?.steer) open.steer(action);
  else if (!open?.held || !open.wasPausedInQueue) return false;
  else if (action === "cancel") await book.end(open, { status: "cancelled" });
  else if (action === "resume") await book.offer(open);
  return true;
}

/** Returns the run if it was in the queue and is now claimed. Otherwise its holder is told. */
async function reach(book: Book, ledger: Ledger | undefined, id: string, action: Action) {
  if (book.open.get(id)?.held && (await steerHeld(book, id, action))) return undefined;
  const open = action === "resume" ? undefined : await book.claim(id);
  if (!open) ledger?.announce({ type: "steer", id, action });
  return open;
}

async function settle(book: Book, open: OpenRun, action: Action): Promise<void> {
  book.discardTicket(open);
  if (action === "cancel") await book.end(open, { status: "cancelled" });
  else book.change(open, { status: "paused", waiting: "for resume" });
}

/** All are claimed at once, so that no phone goes on to the next of them while the earlier ones are written down. */
async function steerAll(book: Book, ledger: Ledger | undefined, ids: string[], action: Action): Promise<void> {
  const reached = await Promise.allSettled(ids.map((id) => reach(book, ledger, id, action)));
  const claimed = reached.flatMap((outcome) => (outcome.status === "fulfilled" && outcome.value) || []);
  for (let start = 0; start < claimed.length; start += RUNS_AT_ONCE) {
    await Promise.all(claimed.slice(start, start + RUNS_AT_ONCE).map((open) => settle(book, open, action)));
    await setImmediate();
  }
  const failure = reached.find((outcome) => outcome.status === "rejected");
  if (failure) throw failure.reason;
}

export async function steer(
  { book, ledger, queries }: { book: Book; ledger?: Ledger; queries: Queries },
  id: string,
  action: Action,
  deadline: Deadline,
): Promise<{ runs: Run[] }> {
  const ids = await queries.idsOf(id);
  let pending = ids.filter((each) => book.open.has(each) || (ledger && !book.hasArchived(each)));
  for (const endsAt = Date.now() + PATIENCE_MS[action]; pending.length > 0;) {
    await steerAll(book, ledger, pending, action);
    pending = await queries.waitFor(pending, HAS_TAKEN_HOLD[action], REPEAT_MS, deadline);
    // Once is enough for a run that is being carried out here: a second resume could undo its next park.
    if (action !== "cancel") pending = pending.filter((each) => !book.open.get(each)?.steer);
    if (Date.now() > endsAt) break;
  }
  if (action === "cancel" && pending.length > 0) {
    const hint = "Its host may be lost. Follow it with `runs`.";
    throw new PhonefleetError("timeout", `${pending.join(", ")} was told to stop and has not yet done so`, { hint });
  }
  return { runs: await queries.read(ids) };
}
