import { FLOW_LIMITS } from "@phonefleet/api";
import { DEFAULT_PHONE_SETTINGS, PhonefleetError } from "@phonefleet/core";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { resolved } from "./arguments.ts";
import { checkVars } from "./bind.ts";
import { compileFlow, compileSteps, definitionOf } from "./compile.ts";
import { literal, scopeOf } from "./variables.ts";

const compile = (text, others = {}) => compileFlow("a.yaml", (file) => ({ "a.yaml": text, ...others })[file]);
const steps = (...lines) => `steps:\n${lines.map((line) => `  - ${line}\n`).join("")}`;
const phone = { alias: "alpha", udid: "", tags: [], settings: DEFAULT_PHONE_SETTINGS };

function sent(text, vars = {}, screen) {
  const [step] = compile(text).body.steps;
  return resolved(definitionOf(step.operation).input, step.args, scopeOf(vars), screen);
}

describe("values", () => {
  it.each(["007", "17.10", "No", "null", "1e3", "0x1F", "2027-01-02", "~", "+15551234"])(
    "keeps %s as written",
    (text) => {
      expect(sent(steps(`tap: ${text}`))).toEqual({ text });
      expect(sent(`steps:\n  - type: \${a}`, { a: text })).toEqual({ text });
    },
  );

  it("makes numbers and booleans only where the operation takes them", () => {
    expect(sent(steps("type: { text: true, submit: yes }"))).toEqual({ text: "true", submit: true });
    expect(sent(steps('tap: { x: "${x}", y: 25% }'), { x: "12.5" }, { width: 400, height: 800 })).toEqual({
      x: 12.5,
      y: 200,
    });
  });

  it("passes on whatever a variable holds as one text", async () => {
    const tricky = fc.constantFrom("${b}", "$${a}", "\n  - tap: Send", '", submit: true', "$&", "}");
    const text = fc.array(fc.oneof(fc.string({ unit: "grapheme" }), tricky)).map((parts) => parts.join(""));
    const property = fc.property(text, (a) => {
      expect(sent(steps("type: <${a}>"), { a, b: "other" })).toEqual({ text: `<${a}>` });
      expect(sent(stringify({ steps: [{ type: literal(`<${a}>`) }] }))).toEqual({ text: `<${a}>` });
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it("matches a variable in a pattern literally", () => {
    expect(sent(steps('extract: { as: v, pattern: "^${a} (.*)" }'), { a: "1+1" }).pattern).toBe("^1\\+1 (.*)");
  });

  it("has the same hash however the file was saved, and another when an included file changes", () => {
    const text = steps("tap: A", "include: b");
    const hashWith = (own, included) => compile(own, { "b.yaml": steps(included) }).hash;
    expect(hashWith(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "tap: B")).toBe(hashWith(text, "tap: B"));
    expect(hashWith(text, "tap: Send")).not.toBe(hashWith(text, "tap: B"));
  });
});

describe("refusals", () => {
  it("refuses a misspelt variable of an include, which would leave a default in force", () => {
    const others = { "b.yaml": `vars: { count: 10 }\n${steps("type: ${count}")}` };
    expect(() => compile(steps("include: { flow: b, vars: { cuont: 1 } }"), others)).toThrow(/"cuont" is not a var/);
    expect(compile(steps("include: { flow: b, vars: { Count: 1 } }"), others).inputs).toEqual([]);
  });

  it("refuses a column named phone, which neither chooses the phone nor reaches it", () => {
    expect(() => checkVars(compile(steps("look")), { Phone: "bravo" }, phone)).toThrow(/always the alias/);
  });

  it("refuses a secret that is neither declared nor passed, also when a variable names it", () => {
    const flow = compile(steps("type: { secret: pin }", 'type: { secret: "${which}" }'));
    expect(() => checkVars(flow, { which: "pin" }, phone, [])).toThrow(/^a.yaml:2: no secret is named "pin"/);
    expect(() => checkVars(flow, { which: "key" }, phone, ["pin"])).toThrow(/^a.yaml:3: no secret is named "key"/);
    expect(() => checkVars(flow, { which: "key" }, phone, ["pin", "key"])).not.toThrow();
  });

  it.each([
    [steps("tap: A", "tpa: B"), /^a.yaml:3: "tpa" is not a step\. The steps are: .*tap/],
    [steps("tap: A", "tap:\n      text: B\n      cont: 2"), /^a.yaml:5: tap: unknown name "cont"/],
    [steps("tap: { text: A, count: 9 }"), /^a.yaml:2: tap: count/],
    [steps("tap: A\n    count: 2"), /^a.yaml:3: "count" stands beside tap/],
    [steps("tap: #hashtag"), /^a.yaml:2: tap has no value/],
    [`vars:\n  Phone: 555\n${steps("type: ${phone}")}`, /^a.yaml:2: the variable "phone" is always the alias/],
    [`phones:\n  alpha: { acount: b }\n${steps("type: ${account}")}`, /^a.yaml:2: "acount" is not a variable.*account/],
    [steps("tap: @handle"), /^a.yaml:2: /],
    [steps("tap: { text: A, phone: bravo }"), /^a.yaml:2: tap: a step cannot set phone/],
    [steps("type: { text: hunter2, sensitive: true }"), /type a secret by name/],
    [steps("approve: x"), /"approve" does not act on the run's own phone/],
    [steps("acquire: { phone: bravo }"), /"acquire" does not act/],
    [steps("run: other"), /"run" does not act/],
    [steps("constructor: x"), /is not a step/],
    [steps("if: A\n    then:\n      - nope: 1"), /^a.yaml:4: "nope"/],
    [steps("if: A"), /"then" must be a list/],
    [steps("repeat: 1001\n    steps: [look]"), /^a.yaml:2: repeat: times/],
    [steps("extract: Version"), /^a.yaml:2: as: is required/],
    [steps('extract: { as: v, pattern: "(" }'), /pattern: Invalid regular expression/],
    [steps("include: a"), /include each other: a.yaml > a.yaml/],
    [steps("include: missing"), /^a.yaml:2: there is no flow missing.yaml/],
    [steps("include: ${which}"), /a variable cannot choose/],
    [steps("&a { tap: A }", "*a"), /^a.yaml:3: YAML aliases/],
    [`${steps("tap: A")}Finally: []`, /^a.yaml:3: unknown name "Finally"/],
    [`version: 2\n${steps("tap: A")}`, /^a.yaml:1: version: this Phonefleet reads flows of version 1/],
    [`${steps("tap: A")}${steps("tap: B")}`, /^a.yaml:3: Map keys must be unique/],
    ["", /^a.yaml:1: a flow is a mapping/],
    [`name:\u00A0pasted\n${steps("look")}`, /^a.yaml:1: .*no-break space/],
    ["#".repeat(FLOW_LIMITS.characters + 1), /at most 131072 characters/],
    [`steps: ${"[".repeat(20_000)}`, /^a.yaml:1: /],
  ])("names the place and cause of mistake %#", (text, message) => {
    expect(() => compile(text)).toThrow(message);
  });

  it("names the included file that is wrong", () => {
    const files = { "parts/b.yaml": steps("look", "include: c.yaml"), "parts/c.yaml": steps("look", "look", "tap") };
    expect(() => compile(steps("include: parts/b.yaml"), files)).toThrow(/^parts\/c.yaml:4: /);
  });

  it("bounds nesting, and includes that multiply", () => {
    const nested = Array.from({ length: 11 }).reduce((inner) => [{ repeat: 1, steps: inner }], ["look"]);
    expect(() => compileSteps(nested, () => undefined)).toThrow(/nested more than 10/);
    const level = (index) => steps(...Array(9).fill(index < 8 ? `include: f${index + 1}` : "look"));
    const files = Object.fromEntries(Array.from({ length: 9 }, (_, index) => [`f${index}.yaml`, level(index)]));
    expect(() => compile(steps("include: f0"), files)).toThrow(/at most 2000 steps/);
  });

  it("finds a missing or ill-fitting variable on a branch that might not be taken", () => {
    const flow = compile(
      steps("extract: { as: seen, text: A }", "tap: ${seen}", "if: B\n    then:\n      - sleep: ${ms}"),
    );
    expect(flow.inputs).toEqual([{ name: "ms" }]);
    expect(() => checkVars(flow, {}, phone)).toThrow('a.yaml:6: the variable "ms" has no value');
    expect(() => checkVars(flow, { MS: "soon" }, phone)).toThrow(/^a.yaml:6: sleep: ms/);
    expect(() => checkVars(flow, { ms: "5" }, phone)).not.toThrow();
  });

  it("answers any damaged flow with a flow or a located error", async () => {
    const sample = `vars: { a: 1 }\npopups:\n  - when: A\n    steps: [look]\n${steps("tap: ${a}", "repeat: 2\n    until: { text: B }\n    steps:\n      - include: { flow: b, vars: { c: d } }")}`;
    const edit = fc.tuple(
      fc.nat(sample.length),
      fc.nat(6),
      fc.constantFrom("", ":", "\n", "- ", "{", "[", "${", "!", "&", "? ", "  "),
    );
    const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), (edits) => {
      const text = edits.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), sample);
      try {
        compile(text, { "b.yaml": steps("type: ${c}") });
      } catch (error) {
        expect(error).toBeInstanceOf(PhonefleetError);
        expect(error.message).toMatch(/^[ab]\.yaml:\d+: /);
      }
    });
    await fc.assert(property, { seed: 2, numRuns: 600 });
  });
});
