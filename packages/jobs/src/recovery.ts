import { hasEnded } from "@phonefleet/api";
import type { Book } from "./book.ts";
import type { OpenRun } from "./open-run.ts";
import { interruption, SECRETS_LOST, verdictOnStop } from "./verdict.ts";

/**
 * Settles the journals that the last bridge left open. Each input was written down before it was sent, so they show
 * which runs may have touched a phone. It needs no server: what it decides is shared once there is one.
 */
export async function recoverRuns(book: Book, hostId: string, isShared: boolean): Promise<void> {
  async function recover(open: OpenRun): Promise<void> {
    const { request, state } = open.record;
    if (hasEnded(open.run)) return book.close(open);
    if (request.shared !== isShared) {
      return book.end(open, interruption(open.record, "queue.url was changed while the run was in the queue"));
    }
    if (state.changed_by !== hostId) return;
    if (open.run.started_at !== undefined) {
      const verdict = verdictOnStop(open.record, "The bridge died");
      return "again" in verdict && request.sealed ? book.end(open, SECRETS_LOST) : book.conclude(open, verdict);
    }
    // A shared run may have moved on, so it is left until this bridge has claimed it.
    if (isShared) return;
    if (request.sealed) return book.end(open, SECRETS_LOST);
    open.held = open.wasPausedInQueue;
  }
  await Promise.all([...book.open.values()].map(recover));
}
