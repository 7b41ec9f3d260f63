import * as fc from "fast-check";
import { expect, test } from "vitest";
import { compileFlow } from "../language/compile.ts";
import { fill } from "../language/variables.ts";
import { lessonFrom } from "./draft.ts";
import { applyEdit } from "./edits.ts";
import { withStepBetween } from "./video/guess.ts";
import { draftOf } from "./write.ts";

const SEED = { seed: 7, numRuns: 150 };
const SIZE = { screen_width: 400, screen_height: 800 };

const viewOf = (texts, known) => ({
  known,
  outline: {
    width: 400,
    height: 800,
    elements: texts.map(([text, x, y]) => ({
      role: "text",
      text,
      x,
      y,
      width: text.length * 8,
      height: 18,
      confidence: 1,
    })),
  },
});
const touch = (view, x, y, more) => ({
  operation: "tap",
  args: { x, y },
  target: { ...SIZE, x, y, role: "text", ...more },
  view,
});
const type = (text, more) => ({ operation: "type", args: { text, ...more } });
const press = (button) => ({ operation: "press", args: { button } });
const draftFor = (actions, end, edits = []) =>
  draftOf("", edits.reduce(applyEdit, lessonFrom({ name: "test", actions, end })));
const linesOf = (draft) => draft.steps.map(({ yaml }) => yaml);
const compiled = ({ yaml }) => compileFlow("test.yaml", () => yaml);

const list = viewOf([
  ["Shop", 200, 70],
  ["Orders", 50, 200],
  ["Open", 350, 200],
  ["Offers", 50, 250],
  ["Open", 350, 250],
  ["Search", 60, 760],
]);

test("a point becomes the row's label, or a position when no one text names the control", () => {
  const draft = draftFor([touch(list, 200, 205), touch(list, 370, 70, { text: "Shop" }), touch(list, 350, 250)]);
  expect(linesOf(draft)).toEqual(["tap: Orders", "tap: { x: 92.5%, y: 8.8% }", "tap: { x: 87.5%, y: 31.3% }"]);
  expect(draft.steps.map(({ screen }) => screen)).toEqual(["shop", "shop", "shop"]);
});

test.for([viewOf([]), undefined])("a position that nothing can check must be confirmed", (view) => {
  expect(draftFor([touch(view, 10, 300)]).problem).toMatch(/Step 1 needs an answer/);
  expect(draftFor([touch(view, 10, 300)], undefined, [{ action: "confirm", step: 1 }]).problem).toBeUndefined();
});

test("a home screen icon becomes a launch, and swipes scroll until the next control shows", () => {
  const icon = { ...touch(viewOf([["Shop", 60, 130]], "home"), 60, 100), app: "com.example.shop" };
  const swipe = { operation: "swipe", args: { from_x: 200, from_y: 600, to_x: 210, to_y: 200 }, target: SIZE };
  const drag = { ...swipe, args: { ...swipe.args, hold_ms: 1 } };
  expect(linesOf(draftFor([press("home"), icon, swipe, drag, touch(list, 50, 250)]))).toEqual([
    "launch: { app: com.example.shop, restart: true }",
    "scroll: { direction: down, until: Offers }",
    "tap: Offers",
  ]);
});

test("keystrokes merge into one text", () => {
  const key = (text) => touch(undefined, 1, 700, { role: "key", text });
  const draft = draftFor([
    type("a"),
    type("👍🏽"),
    press("backspace"),
    key("space"),
    key("shift"),
    key("B"),
    key("search"),
  ]);
  expect(linesOf(draft)).toEqual(['type: { text: "${text}", submit: true }']);
  expect(draft.vars).toEqual([{ name: "text", example: "a B" }]);
});

test("a typed value is a variable where it comes back, but not in the app's own words", () => {
  const results = viewOf([
    ["Shop", 200, 70],
    ["Search tips", 60, 200],
    ["Research", 60, 250],
    ["Search", 60, 760],
  ]);
  const taps = [200, 250, 760].map((y) => touch(results, 60, y));
  expect(linesOf(draftFor([touch(list, 60, 760), type("search"), ...taps])).slice(2)).toEqual([
    "tap: ${search} tips",
    "tap: Research",
    "tap: Search",
  ]);
});

test("a secret stays a name", () => {
  const field = touch(list, 50, 200, { role: "secure" });
  const draft = draftFor([field, type("hun"), type("ter2"), press("enter"), type("x", { sensitive: true })]);
  expect(linesOf(draft).slice(1)).toEqual(["type: { secret: password, submit: true }", "type: { secret: password }"]);
  expect(JSON.stringify(draft)).not.toContain("ter2");
});

test.for([
  ["18.2", "extract: { as: version, right_of: Version }"],
  ["1,413", "extract: { as: posts, above: posts }"],
  ["$12.50", "extract: { as: balance, below: Balance }"],
  ["17 likes", "extract: { as: likes, above: likes }"],
])("pointing at %s finds its label and direction", ([text, line]) => {
  const about = [
    ["Model", 50, 120],
    ["Phone", 340, 120],
    ["Version", 50, 160],
    ["18.2", 340, 160],
  ];
  const counts = [
    ["1,413", 100, 300],
    ["76", 300, 300],
    ["posts", 100, 324],
    ["following", 300, 324],
  ];
  const end = viewOf([...about, ...counts, ["Balance", 60, 500], ["$12.50", 60, 530], ["17 likes", 60, 700]]);
  expect(linesOf(draftFor([], end, [{ action: "extract", text }]))).toEqual([line]);
});

test("a value that no label leads to is refused", () => {
  expect(() => draftFor([], viewOf([["42", 200, 400]]), [{ action: "extract", text: "42" }])).toThrow(/No label/);
});

test("a recording's steps are told from titles and scrolling, and asked about otherwise", () => {
  const rows = (shift) =>
    viewOf([["Orders", 200, 70], ...["Tea", "Jam", "Rye"].map((text, n) => [text, 50, 400 + n * 50 - shift])]);
  const views = [list, rows(0), rows(200), viewOf([["Receipt", 200, 70]]), viewOf([["Shop", 60, 130]], "home")];
  const actions = views.slice(1).reduce((done, after, n) => withStepBetween(done, views[n], after, n), []);
  const draft = draftFor(actions);
  expect(linesOf(draft)).toEqual(["tap: Orders", "scroll: down", "", "press: home"]);
  expect(draft.steps[2].choices).toContain("tap: Jam");
});

const awkward = fc.constantFrom(
  "${a}",
  "$${a}",
  "$",
  "007",
  "No",
  "a: b",
  " #c",
  "@d",
  "{",
  "\n",
  "'",
  '"',
  "\\",
  "(",
  "é",
);
const anyText = fc
  .array(fc.oneof(awkward, fc.string()), { minLength: 1, maxLength: 4 })
  .map((parts) => `x${parts.join("")}`);

test("whatever was typed or tapped comes back from the flow file as it was", async () => {
  const property = fc.property(anyText, anyText, fc.boolean(), (typed, tapped, isFixed) => {
    const actions = [{ operation: "tap", args: { text: tapped } }, type(typed)];
    const [{ name }] = draftFor(actions).vars;
    const { body } = compiled(draftFor(actions, undefined, isFixed ? [{ action: "drop_variable", name }] : []));
    expect(body.steps.map(({ args }) => fill(args.text, (used) => body.defaults[used]))).toEqual([tapped, typed]);
  });
  await fc.assert(property, SEED);
});

test("a corrected step is taken or refused with a coded error, whatever it holds", async () => {
  const start = fc.constantFrom("", "tap: ", "- tap: ", "swipe: ", "if: ", "{ tap: a, on: ", "constructor: ");
  const property = fc.property(start, fc.oneof(anyText, fc.string()), (head, tail) => {
    try {
      compiled(draftFor([], undefined, [{ action: "insert", after: 0, yaml: head + tail }]));
    } catch (error) {
      expect(error.code).toBe("invalid_argument");
    }
  });
  await fc.assert(property, SEED);
});

test("a flow's own screens are checked with their line", () => {
  const flow = (text) => () => compileFlow("a.yaml", () => text);
  expect(flow("screens:\n  feed: { lables: Home }\nsteps:\n  - tap: A")).toThrow(/a.yaml:2.*lables/);
  expect(flow("steps:\n  - sleep: 5\n    on: feed")).toThrow(/a.yaml:3: sleep takes no "on"/);
  const { inputs } = flow('screens:\n  me: { labels: "@${who}" }\nsteps:\n  - on: me\n    tap: A')();
  expect(inputs).toEqual([{ name: "who" }]);
});
