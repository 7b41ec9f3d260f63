import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { homeAt } from "@phonefleet/core";
import { afterAll, expect, test } from "vitest";
import { loadKnownScreens, nameScreen } from "./known.ts";

const folder = mkdtempSync(path.join(tmpdir(), "screens-"));
mkdirSync(path.join(folder, "screens"));
afterAll(() => rmSync(folder, { recursive: true }));

function load(yaml) {
  writeFileSync(path.join(folder, "screens", "mine.yaml"), yaml);
  return loadKnownScreens(homeAt(folder));
}

function showing(texts) {
  const elements = texts.map((text, row) => ({ role: "text", text, x: 195, y: 100 + row * 44, width: 90, height: 16 }));
  return { width: 390, height: 844, elements };
}

test.for([
  ["lock", ["9:41", "Swipe up to open"]],
  ["passcode", ["Enter Passcode", "1", "5", "Emergency"]],
  ["permission-prompt", ["Allow “Maps” to use your location?", "Allow Once", "Don’t Allow"]],
  ["paste-prompt", ["“Notes” would like to paste from “Mac”", "Don’t Allow Paste", "Allow Paste"]],
  ["settings", ["Settings", "Wi-Fi", "Bluetooth", "General"]],
  [undefined, ["Open Settings and turn off Wi-Fi and Bluetooth under General"]],
])("%s is named by its text", async ([name, texts]) => {
  expect(nameScreen(await load(""), showing(texts))).toBe(name);
});

test("a user's record comes first, as Windows saves it too, with its cues as typed", async () => {
  const screens = await load("\ufeffname: agent\r\nall: [007, Swipe up to open]\r\n");
  expect(nameScreen(screens, showing(["007", "Swipe up to open"]))).toBe("agent");
});

test.for([
  ["name: a\nall: [x]\n---\nname: b\nlabels: [x]\nat_least: 2\n", "mine.yaml:6: at_least"],
  ["name: a\nall: [x]\nnoen: [y]\n", 'mine.yaml:3: unknown name "noen"'],
  ["name: a\n", "mine.yaml:1: give at least one cue"],
  ["name: a\nname: b\n", "mine.yaml:2:"],
  ["name: a\nall: *nothing\n", "mine.yaml:1:"],
])("%j is refused with its file and line", async ([yaml, message]) => {
  await expect(load(yaml)).rejects.toThrow(message);
});
