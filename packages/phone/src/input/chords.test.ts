import * as fc from "fast-check";
import { expect, test } from "vitest";
import { keyName, parseChord } from "./chords.ts";

test.each([
  ["Return", { key: "enter", modifiers: [] }],
  ["A", { key: "A", modifiers: [] }],
  ["Command + A", { key: "a", modifiers: ["cmd"] }],
  ["cmd+shift+z", { key: "z", modifiers: ["cmd", "shift"] }],
  ["cmd++", { key: "+", modifiers: ["cmd"] }],
  ["+", { key: "+", modifiers: [] }],
  ["Page Down", { key: "page_down", modifiers: [] }],
])("reads %s", (text, chord) => {
  expect(parseChord(text)).toEqual(chord);
});

test("a button may be spelled as people spell it", () => {
  expect(["Volume Up", "volume-up", "volumeUp", "VOLUME_UP"].map(keyName)).toEqual(Array(4).fill("volume_up"));
});

test("any text is a chord or a refusal that lists the choices", async () => {
  const piece = fc.oneof(
    fc.constantFrom("cmd", "+", "enter", " ", "constructor"),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 5 }), (pieces) => {
      let outcome;
      try {
        outcome = parseChord(pieces.join("")).key;
      } catch (error) {
        outcome = `${error.code}: ${error.message}`;
      }
      expect(outcome).toMatch(/^([!-~]|[a-z_]+|invalid_argument: .*Buttons: home.*)$/s);
    }),
    { seed: 1, numRuns: 500 },
  );
});
