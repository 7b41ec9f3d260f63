import type { Element, Handlers, Output } from "@phonefleet/api";
import { type ErrorCode, PhonefleetError, truncate } from "@phonefleet/core";
import { boundElements, contentOf, findSaid, findText } from "@phonefleet/vision";
import { given, invalid } from "../arguments.ts";
import type { CallContext } from "../phone.ts";

/** All that are given must hold at once. */
interface Conditions {
  text?: string;
  absent?: string;
  app?: string;
  screen?: string;
  still?: boolean;
}

type Verdict = { unmet: string } | Output<"wait_for">;

const POLL_MS = 150;
/** A tree can lag behind the pixels, as a web page's does, so a long wait asks for it again this often. */
const TREE_AGE_MS = 2000;
const LONGEST_LISTING = 600;

function listing(elements: Element[]): string {
  const texts = elements.map(({ text }) => text).filter(Boolean);
  return `The screen shows: ${truncate(texts.join(" | "), LONGEST_LISTING) || "no text"}`;
}

async function judge({ text, absent, app, screen, still }: Conditions, context: CallContext): Promise<Verdict> {
  const { phone, deadline } = context;
  if (app !== undefined) {
    const front = await phone.driver.foregroundApp(deadline);
    if (!front) return { unmet: "it cannot be told which app is in front" };
    const isInFront = await phone.apps.means(app, front, phone.driver, deadline);
    if (!isInFront) return { unmet: `${front.bundleId} is in front, not "${app}"` };
  }

  const resting = still ? await phone.screen.settle(deadline) : undefined;
  if (resting && !resting.settled) return { unmet: "the screen is still moving" };
  const frame = await phone.screen.observe(deadline);
  if (given({ text, absent, screen }).length === 0) return { frame: phone.screen.stills.keep(frame), elements: [] };

  const reading = await phone.screen.reader.read(frame, {}, deadline);
  const shown = phone.screen.show(reading);
  const found = text === undefined ? [] : findSaid(contentOf(shown), text);
  if (text !== undefined && found.length === 0) return { unmet: `"${text}" is not there. ${listing(shown.elements)}` };
  if (screen !== undefined && reading.screen !== screen) {
    return { unmet: `the screen is ${reading.screen ?? "not a known one"}, not ${screen}. ${listing(shown.elements)}` };
  }
  if (absent !== undefined) {
    // Masking must not make a secret that is on the screen count as gone.
    if (findText(contentOf(reading.outline), absent).length > 0) return { unmet: `"${absent}" is still there` };
    if (reading.incomplete) return { unmet: `"${absent}" was not seen, but ${reading.incomplete}` };
    if ((await phone.driver.locked(deadline)) === "yes") return { unmet: "the lock screen hides the app" };
  }
  return { frame: shown.frame, elements: boundElements(found).elements };
}

/** Judges at least once, however short the time. */
async function waitUntil(conditions: Conditions, seconds: number, failure: ErrorCode, context: CallContext) {
  const endsAt = performance.now() + seconds * 1000;
  let treeReadAt = performance.now();
  for (;;) {
    const askedAt = performance.now();
    const verdict = await judge(conditions, context);
    if (!("unmet" in verdict)) return verdict;
    // A verdict that began before the end may be out of date, so there is one more if the deadline has room for it.
    const hasRoom = context.deadline.remainingMs > 2 * (performance.now() - askedAt);
    if (askedAt >= endsAt || !hasRoom) {
      const hint = "Look at the screen to see what it shows instead.";
      throw new PhonefleetError(failure, `After ${seconds} s, ${verdict.unmet}`, { hint, details: { unmet: true } });
    }
    await context.deadline.sleep(Math.min(POLL_MS, Math.max(0, endsAt - performance.now())));
    if (performance.now() - treeReadAt > TREE_AGE_MS) {
      context.phone.screen.reader.forgetTrees();
      treeReadAt = performance.now();
    }
  }
}

export const waitingHandlers: Handlers<"wait_for" | "expect", CallContext> = {
  async wait_for({ text, gone, app, still, timeout_s }, context) {
    if (given({ text, gone, app, still }).length === 0) throw invalid("wait_for needs text, gone, app or still");
    return waitUntil({ text, absent: gone, app, still }, timeout_s, "timeout", context);
  },

  async expect({ text, absent, app, screen, timeout_s }, context) {
    const conditions = { text, absent, app, screen };
    if (given(conditions).length === 0) throw invalid("expect needs text, absent, app or screen");
    return waitUntil(conditions, timeout_s, "expectation_failed", context);
  },
};
