import type { Handlers } from "@phonefleet/api";
import type { Certainty } from "@phonefleet/core";
import { type Act, runInput, UNLOCKING } from "../input/act.ts";
import type { CallContext } from "../phone.ts";
import { unlock } from "../unlock/unlock.ts";

const LOCK_REPORT_MS = 3000;
const LOCK_POLL_MS = 100;

/** A phone that keeps saying "no" may be one that never reports its lock. */
async function awaitLock({ driver, deadline }: Act): Promise<Certainty> {
  for (const giveUpAt = Date.now() + LOCK_REPORT_MS; Date.now() < giveUpAt; await deadline.sleep(LOCK_POLL_MS)) {
    if ((await driver.locked(deadline)) === "yes") return "yes";
  }
  return "unknown";
}

export const lockHandlers: Handlers<"lock" | "unlock" | "allow_unlock", CallContext> = {
  lock: (_args, context) =>
    runInput(context, { look: false }, UNLOCKING, async (act) => {
      const { lock, link } = act.phone;
      await act.send((driver, deadline) => driver.lock(deadline)).finally(() => lock.doubt(act.driver));
      const locked = await awaitLock(act);
      link.checkSoon();
      return { delivered: locked === "yes" ? "yes" : act.delivered, locked };
    }),

  unlock: (args, context) =>
    runInput(context, args, UNLOCKING, async (act) => {
      const wasLocked = await unlock(act);
      const change = await act.change();
      return { ...change, delivered: wasLocked ? "yes" : change.delivered, was_locked: wasLocked };
    }),

  // It takes the turn, so that it cannot lift the record of an attempt that is under way.
  allow_unlock: (_args, { phone, deadline }) =>
    phone.turn.run(deadline, async () => ({ was_blocked: phone.attempts.clear() })),
};
