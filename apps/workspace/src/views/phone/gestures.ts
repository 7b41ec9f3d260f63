import type { Point, Size } from "../../ui/screen.tsx";
import type { Gesture } from "./take-over.ts";

/** A pointer that moves less than this, in points, has tapped. */
const TAP_SLOP = 8;
const LONG_PRESS_MS = 500;
const SHORTEST_SWIPE_MS = 80;
const LONGEST_GESTURE_MS = 5000;
/** The speed at the lift is that over this last stretch. */
const RELEASE_MS = 100;
/** In points a millisecond. */
const SLOWEST_FLICK = 0.3;
/** A swipe with any hold brakes before it lifts, and one this short picks nothing up. */
const BRAKING_HOLD_MS = 1;

/** Tab is left to the browser, so that the keyboard can always leave the screen. */
const NAMED_KEYS = new Map([
  ["Enter", "enter"],
  ["Escape", "escape"],
  ["Backspace", "backspace"],
  ["Delete", "delete"],
  ["ArrowLeft", "left"],
  ["ArrowRight", "right"],
  ["ArrowUp", "up"],
  ["ArrowDown", "down"],
  ["PageUp", "page_up"],
  ["PageDown", "page_down"],
]);

export interface Stroke {
  from: Point;
  to: Point;
  downAt: number;
  /** When it first left the tap's slop. */
  movedAt?: number;
  /** Its latest places, oldest first. */
  trail: (Point & { at: number })[];
}

type Box = Size & { left: number; top: number };

/** The point of the phone's screen under a pointer. One that has left the picture stays at its edge. */
export function pointOn(screen: Size, box: Box, pointer: Point): Point {
  const along = (share: number, length: number) => Math.min(Math.max(Math.round(share * length), 0), length - 1);
  return {
    x: along((pointer.x - box.left) / box.width, screen.width),
    y: along((pointer.y - box.top) / box.height, screen.height),
  };
}

function apart(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function strokeFrom(from: Point, downAt: number): Stroke {
  return { from, to: from, downAt, trail: [{ ...from, at: downAt }] };
}

export function strokeOn(stroke: Stroke, to: Point, at: number): Stroke {
  const movedAt = stroke.movedAt ?? (apart(stroke.from, to) > TAP_SLOP ? at : undefined);
  return { ...stroke, to, movedAt, trail: [...lastStretch(stroke, at), { ...to, at }] };
}

/** Where the pointer was when the last moments began, and where it has been since. */
function lastStretch({ trail }: Stroke, now: number): Stroke["trail"] {
  const start = trail.findLastIndex(({ at }) => at <= now - RELEASE_MS);
  return trail.slice(Math.max(start, 0));
}

/** In points a millisecond, away from where it came down. */
function releaseSpeed(stroke: Stroke, upAt: number): number {
  const { from, to, downAt } = stroke;
  const [before = from] = lastStretch(stroke, upAt);
  return (apart(from, to) - apart(from, before)) / Math.max(Math.min(upAt - downAt, RELEASE_MS), 1);
}

/** How far a list glides depends on the speed at the lift, so a flick is sent at that speed, and a stop as a stop. */
export function gestureOfStroke(stroke: Stroke, upAt: number): Gesture | undefined {
  const { from, to, downAt, movedAt } = stroke;
  const capped = (ms: number) => Math.round(Math.min(ms, LONGEST_GESTURE_MS));
  const restedMs = (movedAt ?? upAt) - downAt;
  const hold_ms = restedMs >= LONG_PRESS_MS ? capped(restedMs) : undefined;
  if (movedAt === undefined) return { name: "tap", args: { ...from, hold_ms } };
  // It went out and came back. As a straight line it would tap what a finger would not have.
  if (apart(from, to) <= TAP_SLOP) return undefined;

  const speed = releaseSpeed(stroke, upAt);
  const isFlick = hold_ms === undefined && speed >= SLOWEST_FLICK;
  const movingMs = isFlick ? apart(from, to) / speed : (stroke.trail.at(-1)?.at ?? upAt) - movedAt;
  const duration_ms = capped(Math.max(movingMs, SHORTEST_SWIPE_MS));
  const line = { from_x: from.x, from_y: from.y, to_x: to.x, to_y: to.y, duration_ms };
  return { name: "swipe", args: isFlick ? line : { ...line, hold_ms: hold_ms ?? BRAKING_HOLD_MS } };
}

/** Chords stay the browser's own, so that reloading and pasting work. AltGr types a character. */
export function gestureOfKey(event: KeyboardEvent): Gesture | undefined {
  if (event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"))) return undefined;
  const button = NAMED_KEYS.get(event.key);
  if (button) return { name: "press", args: { button } };
  return /^.$/u.test(event.key) ? { name: "type", args: { text: event.key } } : undefined;
}
