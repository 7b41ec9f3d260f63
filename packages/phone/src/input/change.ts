import type { Change, Element } from "@phonefleet/api";
import { changedRegions, changesOutside, type Frame, type Settled } from "@phonefleet/capture";
import { type Certainty, messageOf, type Rect } from "@phonefleet/core";
import { boundElements, diffOutlines } from "@phonefleet/vision";
import type { Reading } from "../screen/reader.ts";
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
  let difference: { added: Element[]; removed: Element[] } = { added: [], removed: [] };
  if (old) difference = diffOutlines(old, present);
  else if (pixels !== "no") difference.added = present.elements;
  // OCR can read a caret as a letter, so on unchanged pixels only a tree is believed.
  if (pixels === "no" && reading.source !== "tree") difference = { added: [], removed: [] };

  const textChanged = old !== undefined && difference.added.length + difference.removed.length > 0;
  const added = boundElements(difference.added);
  return {
    ...seen,
    changed: textChanged ? "yes" : pixels,
    added: added.elements,
    removed: boundElements(difference.removed).elements,
    screen: reading.screen,
    note: joinNotes(added.note, incompleteNote(reading)),
  };
}
