import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sizeOnGrid } from "../model/pictures.ts";
import { toAction } from "./actions.ts";
import { Unparsed } from "./calls.ts";
import { spaceOf } from "./places.ts";
import { parseReply } from "./reply.ts";

const SCREEN = { width: 400, height: 800 };
const THOUSANDTHS = spaceOf("0-1000", SCREEN, SCREEN);

function actionsIn(text, space = THOUSANDTHS, toolCalls = []) {
  return parseReply({ text, toolCalls, isCutOff: false }).calls.map((call) => toAction(call, space));
}

const quoted = (text) => `'${text.replace(/[\\']/g, "\\$&").replaceAll("\n", "\\n")}'`;

const PIECES = [
  ..."'\"\\()[]{},;=:#`\n .-".split(""),
  ..."Action: ,Thought: ,\nAction: ,<think>,</think>,<tool_call>,</tool_call>,<point>,500,1e9,日本".split(","),
  ..."click(,type(,scroll(,drag(,wait(,run_flow(,press_home(),point=,content=,vars=,x=,y=,ms=,None".split(","),
];
const trickyText = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 12 }).map((all) => all.join(""));

describe("a reply", () => {
  it.each([
    "Thought: go\nAction: click(start_box='<|box_start|>(250,500)<|box_end|>')",
    "Reflection: no\nAction_Summary: go\nAction：click(point='<point>250 500</point>').",
    "Thought: go. Action: click(start_box='<bbox>200 400 300 600</bbox>')",
    "Thought: the screen says Action: finished()\nAction: click(point=(250, 500))",
    "<think>Action: press_home()</think>\n**Action:** `click(250, 500)`",
    "```\nThought: go\nAction: click(x=250, y=500) # the row\n```",
    'click(start_box="[250, 500]");\r\n',
    'Action: Tap the row.\n<tool_call>\n{"name":"mobile_use","arguments":{"action":"click","coordinate":[250,500]}}\n</tool_call>',
  ])("names a tap: %j", (text) => {
    expect(actionsIn(text)).toEqual([{ kind: "tap", x: 100, y: 400 }]);
  });

  it.each([
    "I would tap General.",
    "Action: click()",
    "Action: click(point='250')",
    "Action: click(point='1 2 3')",
    "Action: click(point='x1 y1')",
    "Action: click(point='0.5 0.3')",
    "Action: click(point='-5 30')",
    "Action: click(point='1 2', start_box='3 4')",
    "Action: click(point='1 2') or maybe not",
    "Action: press_home()\nAction: finished()",
    "Action: press_home(); erase()",
    "Action: type(content='it's')",
    "Action: type(content='x\nAction: press_home()",
    "Action: type(content='a', start_box='1 2')",
    "Action: swipe(direction='left')",
    "<think>Action: press_home()",
    '<tool_call>{"name": "click", "arguments": {"x": 1,</tool_call>',
  ])("is not guessed at: %j", (text) => {
    expect(() => actionsIn(text)).toThrow(Unparsed);
  });

  it.each([
    ["hotkey(key='cmd 1')", { kind: "press", button: "home" }],
    ["type(content='hi\\n')", { kind: "type", text: "hi", submit: true }],
    ["run_script('greet', vars={'to': 'Al'}, N=2)", { kind: "flow", flow: "greet", vars: { to: "Al", N: "2" } }],
    ["sleep(seconds=900)", { kind: "wait", ms: 30_000 }],
    ["terminate(status='failure')", { kind: "give_up" }],
    ["scroll(point='500 100', direction='right')", { kind: "swipe", from_x: 208, to_x: 48, from_y: 80, to_y: 80 }],
    ["finished", { kind: "finished" }],
  ])("is understood: %s", (text, action) => {
    expect(actionsIn(`Action: ${text}`)).toMatchObject([action]);
  });

  it("carries any text through whole, and finds no action in it", async () => {
    const texts = fc.oneof(trickyText, fc.string({ unit: "binary" })).map((text) => `${text}.`);
    const property = fc.property(texts, (text) => {
      const json = JSON.stringify({ content: text });
      const typed = [{ kind: "type", text }];
      expect(actionsIn(`Thought: go\nAction: type(content=${quoted(text)})`)).toEqual(typed);
      expect(actionsIn(`type(content=${quoted(text)})`)).toEqual(typed);
      expect(actionsIn(`<tool_call>{"name": "type", "arguments": ${json}}</tool_call>`)).toEqual(typed);
      expect(actionsIn("", THOUSANDTHS, [{ name: "type", arguments: json }])).toEqual(typed);
    });
    await fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  it("is refused when it stops inside a call", async () => {
    const property = fc.property(trickyText, fc.nat(), (text, cut) => {
      const rest = `content=${quoted(text)})`;
      expect(() => actionsIn(`Action: type(${rest.slice(0, cut % rest.length)}`)).toThrow(Unparsed);
    });
    await fc.assert(property, { seed: 2, numRuns: 1000 });
  });

  it("that is noise is refused, and fails in no other way", async () => {
    const property = fc.property(trickyText, fc.constantFrom("", "Action: ", "Action: click("), (noise, start) => {
      try {
        expect(JSON.stringify(actionsIn(start + noise))).not.toContain(":null");
      } catch (error) {
        expect(error).toBeInstanceOf(Unparsed);
      }
    });
    await fc.assert(property, { seed: 3, numRuns: 3000 });
  });
});

it("a place comes back to within a point, in either convention and at any size", async () => {
  const side = fc.integer({ min: 320, max: 1000 });
  const share = fc.double({ min: 0.01, max: 1, noNaN: true });
  const convention = fc.constantFrom("0-1000", "pixels");
  const property = fc.property(side, side, share, share, convention, fc.constantFrom(1, 2, 3), (...values) => {
    const [width, height, across, down, coordinates, scale] = values;
    const image = sizeOnGrid({ width: width * scale, height: height * scale });
    expect([image.width % 28, image.height % 28]).toEqual([0, 0]);
    expect(sizeOnGrid(image)).toEqual(image);
    const [wide, high] = coordinates === "pixels" ? [image.width, image.height] : [1000, 1000];
    const text = `click(point='${(across * wide).toFixed(2)} ${(down * high).toFixed(2)}')`;
    const [{ x, y }] = actionsIn(text, spaceOf(coordinates, image, { width, height }));
    expect(Math.max(Math.abs(x - across * width), Math.abs(y - down * height))).toBeLessThanOrEqual(1);
  });
  await fc.assert(property, { seed: 4, numRuns: 500 });
});
