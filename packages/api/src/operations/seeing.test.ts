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

test("a control says what it is, and a row does only when it has no label", () => {
  const row = { ...at("a1", "Wi-Fi", 195, 200), role: "cell", value: "On" };
  const others = [
    { ...at("a2", "", 195, 250), role: "cell" },
    { ...at("a3", "Edit", 195, 300), role: "button" },
  ];
  expect(textOf([row, ...others])).toBe("390x844, frame a-1\na1 Wi-Fi = On\na2 cell\na3 button Edit");
});
