import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { PhonefleetError } from "@phonefleet/core";
import * as fc from "fast-check";
import { afterAll, expect, it } from "vitest";
import { parse } from "yaml";
import { importIphoneclaw } from "./import.ts";

const folder = mkdtempSync(path.join(tmpdir(), "scripts-"));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name, text) {
  writeFileSync(path.join(folder, name), text);
  return path.join(folder, name);
}

const stepsOf = (script) => parse(importIphoneclaw(write("script.txt", script)).at(-1).yaml).steps;

it.each([
  ["click(start_box='<|box_start|>(500,250)<|box_end|>')", [{ tap: { x: "50%", y: "25%" } }]],
  ["left_double(start_box=[100, 100, 300, 205])", [{ tap: { x: "20%", y: "15.25%", count: 2 } }]],
  ["swipe left x 3 scroll down", [{ repeat: 3, steps: [{ scroll: "right" }] }, { scroll: "down" }]],
  ["iphone_home() sleep 120; sleep 1.5, wait", [{ press: "home" }, { sleep: 120 }, { sleep: 1500 }, { sleep: 5000 }]],
  ["hotkey cmd 1\nhotkey(key='cmd a')", [{ press: "home" }, { press: "cmd+a" }]],
  [String.raw`type(content='it\'s 007, ok\n')`, [{ type: { text: "it's 007, ok", submit: true } }]],
  ["open_app ${APP}\ntype ${lower}", [{ launch: "${APP}" }, { type: "$${lower}" }]],
  ["# go home, then swipe left\r\n// type secret; wait\r\nhome", [{ press: "home" }]],
  ["type please wait", [{ type: "please wait" }]],
  ["home\nfinished\nswipe up", [{ press: "home" }]],
])("converts %j", (script, steps) => {
  expect(stepsOf(script)).toEqual(steps);
});

it.each([
  ["home\nclik(start_box='(1,2)')", /script.txt:2: clik: it is not an action/],
  ["click(start_box='(1500,2)')", /outside 0 to 1000/],
  ["home\n\nclick(start_box='(1,2)'", /script.txt:3: the parenthesis/],
  ["${ANYTHING}", /script.txt:1: .* is not an action/],
  ["include ../outside.txt", /is outside/],
  ["include script.txt", /include each other/],
])("refuses %j and never drops it", (script, message) => {
  expect(() => stepsOf(script)).toThrow(message);
});

it("imports a registry, with what is included first", () => {
  write("open.txt", "open_app ${APP}");
  write(
    "both.txt",
    "include open_app_spotlight APP=\"App Store\"\nrun_script(name='open_app_spotlight', vars={'APP': 'Notes'})",
  );
  write("registry.json", JSON.stringify({ both: "both.txt", open_app_spotlight: "open.txt", ignored: 1 }));
  const flows = importIphoneclaw(folder);
  expect(flows.map(({ name }) => name)).toEqual(["open_app_spotlight", "both"]);
  expect(parse(flows[1].yaml).steps.map(({ include }) => include.vars.APP)).toEqual(["App Store", "Notes"]);
});

it("answers any script with flows or a coded error", async () => {
  const words = [
    "click",
    "type",
    "swipe",
    "sleep",
    "(",
    ")",
    "'",
    '"',
    "\\",
    ",",
    "\n",
    " ",
    "=",
    "x 2",
    "5",
    "left",
    "#",
    "${A}",
  ];
  const property = fc.property(fc.array(fc.constantFrom(...words), { maxLength: 14 }), (parts) => {
    try {
      stepsOf(parts.join(""));
    } catch (error) {
      expect(error).toBeInstanceOf(PhonefleetError);
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 500 });
});
