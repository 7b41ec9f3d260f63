import type { Change } from "@phonefleet/api";
import { changedRegions, changesOutside, type Frame, type Settled } from "@phonefleet/capture";
import { type Certainty, messageOf, type Rect } from "@phonefleet/core";
import { boundElements, diffOutlines, letterKeysOf } from "@phonefleet/vision";
import type { Reading } from "../screen/reader.ts";
import type { Shown } from "../screen/screen.ts";
import type { Act } from "./act.ts";

interface Before {
  frame?: Frame;
  reading?: Reading;
  playing?: Rect;
}

/** WebDriverAgent does not say which app is in front while it dumps a slow tree. */
const APP_LIMIT_MS = 5000;

/** A change inside a playing video, or on a screen that never rests, may or may not come from the input. */
async function pixelsChanged(before: Before, after: Settled): Promise<Certainty> {
  if (!before.frame) return "unknown";
  if ((await changedRegions(before.frame, after.frame)).length === 0) return "no";
  const outside = await changesOutside(before.frame, after.frame, after.playing ?? before.playing);
  return outside.length > 0 && after.settled ? "yes" : "unknown";
}

/** With no earlier outline, all is new. Letter keys are left out: thirty lines would only say that a keyboard is up. */
function differenceOf(old: Shown | undefined, present: Shown) {
  const { added, removed } = diffOutlines(old ?? { ...present, elements: [] }, present);
  const [wasKey, isKey] = [letterKeysOf(old ?? present), letterKeysOf(present)];
  return {
    added: added.filter((element) => !isKey(element)),
    removed: removed.filter((element) => !wasKey(element)),
    keyboardCame: added.some(isKey) && !old?.elements.some(wasKey),
  };
}

export function joinNotes(...notes: (string | false | undefined)[]): string | undefined {
  return notes.filter(Boolean).join("; ") || undefined;
}

export function incompleteNote({ incomplete }: Reading): string | undefined {
  return incomplete && `incomplete: ${incomplete}`;
}

/** The input has been sent by now, so a screen that cannot be read is reported and is no failure. */
export async function describeChange(act: Act, before: Before, after: Settled): Promise<Omit<Change, "delivered">> {
  const { screen } = act.phone;
  const [pixels, app, reading] = await Promise.all([
    pixelsChanged(before, after),
    act.deadline.within(APP_LIMIT_MS, (limit) => limit.race(act.app())).catch(() => undefined),
    before.frame === after.frame && before.reading ? before.reading : act.read().catch(messageOf),
  ]);
  const seen = { frame: screen.stills.keep(after.frame), settled: after.settled, app: app?.bundleId ?? null };
  if (typeof reading === "string") {
    return { ...seen, changed: pixels, added: [], removed: [], note: `the screen could not be read: ${reading}` };
  }
  screen.reader.remember(reading);

  const old = before.reading && screen.show(before.reading);
  const present = screen.show(reading);
  // OCR can read a caret as a letter, so on unchanged pixels only a change in a tree is believed.
  const isBelieved = pixels !== "no" || (old !== undefined && reading.source === "tree");
  const { added: allAdded, removed, keyboardCame } = differenceOf(isBelieved ? old : present, present);

  const textChanged = old !== undefined && allAdded.length + removed.length > 0;
  const added = boundElements(allAdded);
  return {
    ...seen,
    changed: textChanged ? "yes" : pixels,
    added: added.elements,
    removed: boundElements(removed).elements,
    screen: reading.screen,
    note: joinNotes(keyboardCame && "the keyboard is up", added.note, incompleteNote(reading)),
  };
}
