import type { Point, Size } from "../../ui/screen.tsx";
import type { Gesture } from "./take-over.ts";

/** A pointer that moves less than this, in points, has tapped. */
export const TAP_SLOP = 8;
const LONG_PRESS_MS = 500;
const SHORTEST_SWIPE_MS = 80;
const LONGEST_GESTURE_MS = 5000;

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

export function gestureOfStroke({ from, to, downAt, movedAt }: Stroke, upAt: number): Gesture {
  const capped = (ms: number) => Math.round(Math.min(ms, LONGEST_GESTURE_MS));
  const restedMs = (movedAt ?? upAt) - downAt;
  const hold = restedMs >= LONG_PRESS_MS ? { hold_ms: capped(restedMs) } : {};
  if (movedAt === undefined) return { name: "tap", args: { ...from, ...hold } };
  const duration_ms = capped(Math.max(upAt - movedAt, SHORTEST_SWIPE_MS));
  return { name: "swipe", args: { from_x: from.x, from_y: from.y, to_x: to.x, to_y: to.y, duration_ms, ...hold } };
}

/** Chords stay the browser's own, so that reloading and pasting work. AltGr types a character. */
export function gestureOfKey(event: KeyboardEvent): Gesture | undefined {
  if (event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"))) return undefined;
  const button = NAMED_KEYS.get(event.key);
  if (button) return { name: "press", args: { button } };
  return /^.$/u.test(event.key) ? { name: "type", args: { text: event.key } } : undefined;
}
