import * as fc from "fast-check";
import { expect, test } from "vitest";
import { pressFor, pressForChord } from "./keymap.ts";
import { onDigitiser, sampleStroke } from "./reports.ts";
import { readMeasure } from "./screen.ts";

test.each([
  ["portrait", { x: 0, y: 0 }],
  ["landscape_left", { x: 0xffff, y: 0 }],
  ["landscape_right", { x: 0, y: 0xffff }],
  ["upside_down", { x: 0xffff, y: 0xffff }],
])("the picture's top left corner has its own place on the digitiser in %s", (orientation, place) => {
  expect(onDigitiser({ x: 0, y: 0 }, { width: 400, height: 400, orientation })).toEqual(place);
});

test("a stroke is reported from its first point to its last, in order, with one lift", async () => {
  const point = fc.record({ x: fc.nat(400), y: fc.nat(800), gapMs: fc.nat(300) });
  const property = fc.property(fc.array(point, { minLength: 1, maxLength: 6 }), (points) => {
    let atMs = 0;
    const stroke = points.map(({ x, y, gapMs }) => ({ x, y, atMs: (atMs += gapMs) }));
    const samples = sampleStroke(stroke);
    expect(samples[0]).toEqual({ ...stroke[0], isDown: true });
    expect(samples.filter((sample) => !sample.isDown)).toEqual([{ ...stroke.at(-1), isDown: false }]);
    expect(samples.at(-2)).toMatchObject({ x: stroke.at(-1).x, y: stroke.at(-1).y });
    const times = samples.map((sample) => sample.atMs);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
  });
  await fc.assert(property, { seed: 4 });
});

test("every printable ASCII character has a key of its own", () => {
  const presses = Array.from({ length: 95 }, (_, index) => pressFor(String.fromCharCode(32 + index)));
  expect(presses).not.toContain(undefined);
  expect(new Set(presses.map((press) => JSON.stringify(press))).size).toBe(95);
  expect(pressFor("é")).toBeUndefined();
});

test("an unknown key is refused with the valid ones", () => {
  expect(() => pressForChord({ key: "f13" })).toThrow(/no key "f13".*enter, escape/);
});

test("points come from the bounds as drawn, not from the panel", () => {
  const zoomed = {
    primary: true,
    nativeSize: [1170, 2532],
    bounds: [
      [0, 0],
      [960, 2079],
    ],
    pointScale: 3,
  };
  const displays = [{ primary: false }, { ...zoomed, currentOrientation: "rot270" }];
  expect(readMeasure({ backlightState: "off", displays }).display).toEqual({
    width: 693,
    height: 320,
    scale: 3,
    orientation: "landscape_left",
    lit: false,
  });
});
