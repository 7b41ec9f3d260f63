import * as fc from "fast-check";
import { expect, test } from "vitest";
import { padInPixels } from "./pad.ts";

/** Rings on a smooth wallpaper, of which the first are filled. */
function padOf({ width, count, entered, pitch, row }) {
  const height = 2 * width;
  const data = Buffer.alloc(width * height * 3);
  for (let y = 0; y < height / 2; y++) {
    for (let x = 0; x < width; x++) {
      const place = (x - width / 2) / pitch + (count - 1) / 2;
      const index = Math.min(Math.max(Math.round(place), 0), count - 1);
      const radius = Math.hypot((place - index) * pitch, y - row);
      const isInk = radius <= 6.5 && (index < entered || radius >= 5);
      data.fill(isInk ? 255 : 30 + (x + y) / 8, (y * width + x) * 3, (y * width + x + 1) * 3);
    }
  }
  return { width, height, data };
}

test("four or six dots give the length and the digits entered, and any other row is no pad", async () => {
  const between = (min, max) => fc.integer({ min, max });
  const pads = fc.record({
    width: between(320, 440),
    count: between(3, 7),
    entered: between(0, 2),
    pitch: between(24, 38),
    row: between(110, 220),
  });
  const property = fc.property(pads, (pad) => {
    const expected = [4, 6].includes(pad.count) ? { length: pad.count, entered: pad.entered } : undefined;
    expect(padInPixels(padOf(pad))).toEqual(expected);
  });
  await fc.assert(property, { seed: 11, numRuns: 15 });
});
