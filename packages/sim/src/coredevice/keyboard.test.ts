import { expect, test } from "vitest";
import { Keyboard } from "./keyboard.ts";

const [A, ONE, SLASH, RETURN, SHIFT, RIGHT_COMMAND] = [0x04, 0x1e, 0x38, 0x28, 0xe1, 0xe7];

function pressed(...reports) {
  const keys = [];
  const keyboard = new Keyboard({ pressKey: (key, modifiers) => keys.push([...modifiers, key].join("+")) });
  for (const usages of reports) {
    const report = Buffer.alloc(39);
    report[0] = 1;
    for (const usage of usages) report[1 + (usage >> 3)] |= 1 << (usage % 8);
    keyboard.report(report);
  }
  return keys;
}

test("Shift picks the character, and other modifiers make a chord", () => {
  expect(pressed([SHIFT], [SHIFT, A], [SHIFT, ONE], [SHIFT, SLASH], [], [RETURN])).toEqual(["A", "!", "?", "return"]);
  expect(pressed([RIGHT_COMMAND], [RIGHT_COMMAND, A])).toEqual(["cmd+a"]);
});

test("a modifier sent in the same report as its key is missed", () => {
  expect(pressed([SHIFT, A])).toEqual(["a"]);
});

test("a key repeats only after it has been let go", () => {
  expect(pressed([A], [A], [], [A])).toEqual(["a", "a"]);
});
