import { changedRegions } from "@phonefleet/capture";
import { PhonefleetError, type Point, truncate } from "@phonefleet/core";
import type { Stroke } from "@phonefleet/device";
import {
  diffOutlines,
  findAgain,
  isHomeScreen,
  matchOne,
  type Outline,
  type ScreenElement,
  tapPoint,
} from "@phonefleet/vision";
import { riskOfControl } from "../gate/controls.ts";
import type { Reading } from "../screen/reader.ts";
import type { Act } from "./act.ts";
import { isOnScreen, offScreenError } from "./guards.ts";

export type Aim = { ref: string } | { text: string } | Point;

/** Where a finger will go, and the element that was named, if one was. */
export interface Spot extends Point {
  element?: ScreenElement;
}

function spotOn(element: ScreenElement, { outline, screen }: Reading, text?: string): Spot {
  return { ...tapPoint(element, outline, { home: screen === "home" || isHomeScreen(outline), text }), element };
}

/** "Delete" in the same place on the next item's page is another button. */
function isRepurposed(element: ScreenElement, before: Outline, found: ScreenElement, after: Outline): boolean {
  if (before === after || !riskOfControl(element, before) || element.y !== found.y) return false;
  return diffOutlines(before, after).removed.length > 0;
}

async function findRef(act: Act, ref: string): Promise<Spot> {
  const { element, outline, options, frame } = act.phone.screen.refs.sighting(ref);
  const reading = await act.read(options);
  // OCR misreads the word beside a caret, so where no pixel has changed the earlier reading stands.
  const seenOn = reading.source === "ocr" ? frame.deref() : undefined;
  if (seenOn && (await changedRegions(seenOn, reading.frame)).length === 0) return spotOn(element, reading);

  const found = reading.outline === outline ? element : findAgain(element, outline, reading.outline);
  if (found && !isRepurposed(element, outline, found, reading.outline)) return spotOn(found, reading);
  const label = truncate(act.phone.secrets.maskText(element.text || element.role), 60);
  throw new PhonefleetError("stale", `${ref} ("${label}") is no longer on the screen`);
}

/** Finds a target on the present screen. A point needs no reading. */
export async function aim(act: Act, target: Aim): Promise<Spot> {
  if ("ref" in target) return findRef(act, target.ref);
  if ("text" in target) {
    const reading = await act.read();
    return spotOn(matchOne(act.phone.screen.show(reading).elements, target.text), reading, target.text);
  }
  if (isOnScreen(target, await act.display())) return target;
  const display = await act.remeasure();
  if (isOnScreen(target, display)) return target;
  throw offScreenError(target, display);
}

export async function touch(act: Act, strokes: Stroke[]): Promise<void> {
  const display = await act.display();
  await act.send((driver, deadline) => driver.touch(strokes, display, deadline));
}
