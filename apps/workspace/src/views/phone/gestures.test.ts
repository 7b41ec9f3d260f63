import fc from "fast-check";
import { expect, test } from "vitest";
import { gestureOfStroke, pointOn } from "./gestures.ts";

test("a pointer lands on the point that is drawn under it, at any size of picture", () => {
  const side = fc.integer({ min: 320, max: 1000 });
  const place = fc.integer({ min: -500, max: 2000 });
  const zoom = fc.double({ min: 0.2, max: 3, noNaN: true });
  const property = fc.property(side, side, place, place, zoom, fc.nat(), (width, height, left, top, scale, pick) => {
    const point = { x: pick % width, y: pick % height };
    const box = { left, top, width: width * scale, height: height * scale };
    const found = pointOn({ width, height }, box, { x: left + point.x * scale, y: top + point.y * scale });
    expect(found).toEqual(point);
  });
  fc.assert(property, { seed: 7 });
});

test("a drag that leaves the picture ends at its edge", () => {
  const box = { left: 100, top: 100, width: 200, height: 400 };
  expect(pointOn({ width: 400, height: 800 }, box, { x: 20, y: 900 })).toEqual({ x: 0, y: 799 });
});

test("a stroke is a tap, a long press, a swipe or a drag, by when it moved", () => {
  const stroke = { from: { x: 1, y: 2 }, to: { x: 90, y: 2 }, downAt: 1000 };
  const line = { from_x: 1, from_y: 2, to_x: 90, to_y: 2 };
  expect(gestureOfStroke(stroke, 1100)).toEqual({ name: "tap", args: { x: 1, y: 2 } });
  expect(gestureOfStroke(stroke, 1700).args).toEqual({ x: 1, y: 2, hold_ms: 700 });
  expect(gestureOfStroke({ ...stroke, movedAt: 1050 }, 1250)).toEqual({
    name: "swipe",
    args: { ...line, duration_ms: 200 },
  });
  expect(gestureOfStroke({ ...stroke, movedAt: 1800 }, 2000).args).toEqual({ ...line, duration_ms: 200, hold_ms: 800 });
});
