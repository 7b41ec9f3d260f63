import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { z } from "zod";
import { compileFlow } from "./compile.ts";
import { flowJsonSchema } from "./json-schema.ts";

const editor = z.fromJSONSchema(flowJsonSchema());
const read = (relative) => readFileSync(new URL(relative, import.meta.url), "utf8");
const shipped = readdirSync(new URL("../../assets/flows", import.meta.url)).map((name) =>
  read(`../../assets/flows/${name}`),
);
const documented = [...read("../../../../docs/flows.md").matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => text);

it("accepts the shipped and documented flows, as the compiler does", () => {
  expect(documented).not.toHaveLength(0);
  for (const text of [...shipped, ...documented, "steps: [look, tap: 007, tap: { x: 50%, y: 9 }]"]) {
    expect(editor.safeParse(parse(text)).error).toBeUndefined();
    expect(compileFlow("a.yaml", () => text).body.steps).not.toHaveLength(0);
  }
});

it.each(["tpa: A", "tap: { phone: bravo }", "tap: { count: many }", "approve: x"])("marks %s as wrong", (step) => {
  expect(editor.safeParse(parse(`steps:\n  - ${step}`)).success).toBe(false);
});
