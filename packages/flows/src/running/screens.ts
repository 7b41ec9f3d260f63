import type { Output, Steps } from "@phonefleet/api";
import { contains, Deadline, hasCode, PhonefleetError, rectAround, truncate } from "@phonefleet/core";
import { type KnownScreen, nameScreen } from "@phonefleet/vision";
import { argumentsOf } from "../language/bind.ts";
import { type Clause, KEYWORDS } from "../language/grammar.ts";
import { fill, type Scope } from "../language/variables.ts";

const POLL_MS = 200;
const LONGEST_LISTING = 600;

function filledIn(screen: KnownScreen, scope: Scope): KnownScreen {
  const filled = (cues: string[]) => cues.map((cue) => fill(cue, scope));
  const { all, any, none, labels } = screen;
  return { ...screen, all: filled(all), any: filled(any), none: filled(none), labels: filled(labels) };
}

/** The page behind an alert still shows its cues. A screen that is itself an alert has its cues inside it. */
function shows(screen: KnownScreen, seen: Output<"look">): boolean {
  const alert = seen.elements.find(({ role }) => role === "alert");
  const elements = alert ? seen.elements.filter((element) => contains(rectAround(alert), element)) : seen.elements;
  return nameScreen([screen], { ...seen, elements }) !== undefined;
}

/** Looks at least once, and once more after the time is up, since a reading may be out of date when it ends. */
async function frameShowing(target: Steps, screen: KnownScreen, seconds: number): Promise<string | undefined> {
  for (const endsAt = performance.now() + seconds * 1000; ;) {
    const isLast = performance.now() >= endsAt;
    const seen = await target.peek("look", {});
    if (shows(screen, seen)) return seen.frame;
    if (isLast) return undefined;
    await Deadline.run(Number.POSITIVE_INFINITY, (deadline) => deadline.sleep(POLL_MS), target.signal);
  }
}

/** The frame on which a condition about the screen holds, or undefined if it does not. */
export async function frameWhere(target: Steps, condition: Clause, scope: Scope): Promise<string | undefined> {
  const { text, absent, app, screen, timeout_s } = argumentsOf(KEYWORDS.if.input, condition, scope);
  const { ownScreen } = condition;
  if (ownScreen) {
    const frame = await frameShowing(target, filledIn(ownScreen, scope), timeout_s);
    if (frame === undefined || (text ?? absent ?? app) === undefined) return frame;
  }
  try {
    const seen = await target.peek("expect", { text, absent, app, screen: ownScreen ? undefined : screen, timeout_s });
    return seen.frame;
  } catch (error) {
    if (hasCode(error, "expectation_failed")) return undefined;
    throw error;
  }
}

function cuesText({ all, any, labels }: KnownScreen): string {
  const quoted = (cues: string[]) => cues.map((cue) => JSON.stringify(cue)).join(", ");
  return [quoted([...labels, ...all]), any.length > 0 && `one of ${quoted(any)}`].filter(Boolean).join(" and ");
}

/** Stops the run unless the screen is the one named, and puts the one that shows instead into the record. */
export async function requireScreen(target: Steps, guard: Clause, scope: Scope): Promise<string> {
  const frame = await frameWhere(target, guard, scope);
  if (frame !== undefined) return frame;
  const { elements } = await target.step("look", {}, { source: guard.where });
  const shown = truncate(elements.flatMap(({ text }) => text || []).join(" | "), LONGEST_LISTING);
  const cues = guard.ownScreen ? ` (${cuesText(filledIn(guard.ownScreen, scope))})` : "";
  const message = `expected the screen ${String(guard.args.screen)}${cues}, but it shows: ${shown || "no text"}`;
  const hint = "If this is the right screen, correct its cues. If something came up, add it to popups.";
  throw new PhonefleetError("expectation_failed", message, { hint });
}
