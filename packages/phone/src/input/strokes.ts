import { distance, type Point, type Size } from "@phonefleet/core";
import type { Stroke } from "@phonefleet/device";

const TAP_MS = 50;
/** From one touch-down to the next. Much closer than this and iOS counts a single tap. */
const DOUBLE_TAP_MS = 130;
const SWIPE_MS = 250;
const DRAG_MS = 600;
/** Pausing before the lift does not stop a list from gliding on, but a slow last stretch does. */
const BRAKE = { points: 6, ms: 160 };
const SWITCHER = { reach: 0.62, ms: 350, holdMs: 500 };

function at({ x, y }: Point, atMs: number) {
  return { x, y, atMs };
}

export function taps(point: Point, count = 1, holdMs = TAP_MS): Stroke[] {
  const downMs = holdMs || TAP_MS;
  const periodMs = downMs + DOUBLE_TAP_MS - TAP_MS;
  return Array.from({ length: count }, (_, index) => [
    at(point, index * periodMs),
    at(point, index * periodMs + downMs),
  ]);
}

/** The finger lifts at full speed, so a list glides on and a page turns. */
export function swipe(from: Point, to: Point, durationMs = SWIPE_MS): Stroke {
  return [at(from, 0), at(to, Math.max(durationMs, 1))];
}

/** The finger rests, moves and slows before it lifts, so that what it moved stays where it was put. */
export function drag(from: Point, to: Point, holdMs: number, durationMs = DRAG_MS): Stroke {
  const share = Math.min(BRAKE.points / distance(from, to), 1);
  const nearly = { x: to.x + (from.x - to.x) * share, y: to.y + (from.y - to.y) * share };
  const arrivalMs = holdMs + Math.max(durationMs, 1);
  const rest = holdMs > 0 ? [at(from, holdMs)] : [];
  return [at(from, 0), ...rest, at(nearly, arrivalMs), at(to, arrivalMs + BRAKE.ms)];
}

/** Up from the bottom edge, and held. */
export function appSwitcher({ width, height }: Size): Stroke {
  const stop = { x: width / 2, y: height * SWITCHER.reach };
  return [at({ x: width / 2, y: height - 2 }, 0), at(stop, SWITCHER.ms), at(stop, SWITCHER.ms + SWITCHER.holdMs)];
}
