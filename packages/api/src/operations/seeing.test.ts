import { expect, test } from "vitest";
import { seeingOperations } from "./seeing.ts";

const at = (ref, text, x, y) => ({ ref, role: "text", text, x, y, width: 60, height: 14 });
const textOf = (elements) =>
  seeingOperations.look.text({ frame: "a-1", width: 390, height: 844, source: "ocr", elements });

test("an outline's text keeps a label with its value, and has the clock only when asked for it", () => {
  const clock = at("a1", "9:41", 70, 30);
  const rows = [at("a2", "iOS Version", 80, 210), at("a3", "26.0", 320, 211), at("a4", "Legal", 60, 260)];
  expect(textOf([clock, ...rows])).toBe("390x844, frame a-1\na2 iOS Version | a3 26.0\na4 Legal");
  expect(textOf([clock])).toContain("a1 9:41");
});
