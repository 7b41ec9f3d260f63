import * as fc from "fast-check";
import { expect, test } from "vitest";
import { gestureOfStroke, pointOn, strokeFrom, strokeOn } from "./gestures.ts";

test("a pointer lands on the point that is drawn under it, at any size of picture", async () => {
  const side = fc.integer({ min: 320, max: 1000 });
  const place = fc.integer({ min: -500, max: 2000 });
  const zoom = fc.double({ min: 0.2, max: 3, noNaN: true });
  const property = fc.property(side, side, place, place, zoom, fc.nat(), (width, height, left, top, scale, pick) => {
    const point = { x: pick % width, y: pick % height };
    const box = { left, top, width: width * scale, height: height * scale };
    const found = pointOn({ width, height }, box, { x: left + point.x * scale, y: top + point.y * scale });
    expect(found).toEqual(point);
  });
  await fc.assert(property, { seed: 7 });
});

test("a drag that leaves the picture ends at its edge", () => {
  const box = { left: 100, top: 100, width: 200, height: 400 };
  expect(pointOn({ width: 400, height: 800 }, box, { x: 20, y: 900 })).toEqual({ x: 0, y: 799 });
});

/** The gesture of a pointer that comes down at x = 0, passes each x at its time, and lifts. */
function gestureOf(moves, upAt) {
  const moved = (stroke, [at, x]) => strokeOn(stroke, { x, y: 2 }, Number(at));
  return gestureOfStroke(Object.entries(moves).reduce(moved, strokeFrom({ x: 0, y: 2 }, 0)), upAt);
}

test("a pointer that stays put taps, and holds if it stays long", () => {
  expect(gestureOf({ 50: 3 }, 100)).toEqual({ name: "tap", args: { x: 0, y: 2 } });
  expect(gestureOf({}, 700).args).toEqual({ x: 0, y: 2, hold_ms: 700 });
});

test("a flick is sent at the speed of its end, however slowly it began", () => {
  const args = { from_x: 0, from_y: 2, to_x: 300, to_y: 2, duration_ms: 150 };
  expect(gestureOf({ 100: 20, 900: 100, 950: 200, 1000: 300 }, 1000)).toEqual({ name: "swipe", args });
});

test("a drag that stops or turns back before the lift brakes, and one that rested first holds", () => {
  expect(gestureOf({ 50: 20, 250: 300 }, 2000).args).toMatchObject({ to_x: 300, duration_ms: 200, hold_ms: 1 });
  expect(gestureOf({ 50: 20, 250: 300, 350: 200 }, 350).args).toMatchObject({ to_x: 200, hold_ms: 1 });
  expect(gestureOf({ 800: 20, 1000: 300 }, 1000).args).toMatchObject({ duration_ms: 200, hold_ms: 800 });
});

test("a drag that comes back to its start is no tap", () => {
  expect(gestureOf({ 100: 200, 300: 2 }, 300)).toBeUndefined();
});
