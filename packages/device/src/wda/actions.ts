import type { Stroke } from "../driver.ts";

/** Synthesised taps that are closer than this do not count as a double tap. */
const LEAST_GAP_MS = 130;

type Action =
  | { type: "pointerMove"; duration: number; x: number; y: number }
  | { type: "pause"; duration: number }
  | { type: "pointerDown" | "pointerUp" };

/** Strokes as the body of `POST /actions`: one W3C sequence, so that the phone keeps the timing and not the cable. */
export function touchActions(strokes: readonly Stroke[]): object {
  const actions: Action[] = [];
  let liftedAtMs: number | undefined;
  for (const [first, ...rest] of strokes) {
    if (!first) continue;
    if (liftedAtMs !== undefined) {
      actions.push({ type: "pause", duration: Math.max(first.atMs - liftedAtMs, LEAST_GAP_MS) });
    }
    actions.push({ type: "pointerMove", duration: 0, x: first.x, y: first.y }, { type: "pointerDown" });
    let last = first;
    for (const point of rest) {
      const duration = point.atMs - last.atMs;
      const stays = point.x === last.x && point.y === last.y;
      actions.push(stays ? { type: "pause", duration } : { type: "pointerMove", duration, x: point.x, y: point.y });
      last = point;
    }
    actions.push({ type: "pointerUp" });
    liftedAtMs = last.atMs;
  }
  return { actions: [{ type: "pointer", id: "finger", parameters: { pointerType: "touch" }, actions }] };
}
