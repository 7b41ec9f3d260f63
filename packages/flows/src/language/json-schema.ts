import { z } from "zod";
import { LIVE_ONLY, SET_BY_THE_RUN, stepOperations } from "./arguments.ts";
import { definitionOf } from "./compile.ts";
import { headerSchema, KEYWORDS } from "./grammar.ts";

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** An editor reads 007 as a number, where a flow reads it as text, so any scalar is allowed where text is. */
const SCALAR = { anyOf: [{ type: "string" }, { type: "number" }, { type: "boolean" }] } satisfies JsonSchema;
const FILLED_IN_LATER = { type: "string", pattern: "\\$\\{|%$" } satisfies JsonSchema;
const STEPS = { type: "array", items: { $ref: "#/definitions/step" } } satisfies JsonSchema;
const CONDITION = { $ref: "#/definitions/condition" };
const VARS = { type: "object", additionalProperties: SCALAR } satisfies JsonSchema;

function jsonSchemaOf(schema: z.ZodObject): JsonSchema {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io: "input", target: "draft-7" });
  return rest;
}

function asWritten(field: JsonSchema | boolean): JsonSchema | boolean {
  if (typeof field === "boolean") return field;
  if (field.type === "object") return VARS;
  const isText = field.type === "string" && !field.enum;
  return { description: field.description, ...(isText ? SCALAR : { anyOf: [field, FILLED_IN_LATER] }) };
}

function argumentsSchema(name: string): JsonSchema {
  const { main, input } = definitionOf(name);
  const named = jsonSchemaOf(input);
  const allowed = Object.entries(named.properties ?? {}).filter(
    ([key]) => !SET_BY_THE_RUN.includes(key) && !LIVE_ONLY.includes(key),
  );
  const properties = Object.fromEntries(allowed.map(([key, field]) => [key, asWritten(field)]));
  const bare = main === undefined ? undefined : properties[main];
  const empty: JsonSchema[] = named.required?.length ? [] : [{ type: "null" }];
  return { anyOf: [{ ...named, properties }, ...(typeof bare === "object" ? [bare] : []), ...empty] };
}

/** Built from the contracts, so every operation that is a step is in it. */
export function flowJsonSchema(): JsonSchema {
  const names = [...stepOperations(), ...Object.keys(KEYWORDS)];
  const stepKeys = [
    ...names.map((name) => [name, argumentsSchema(name)]),
    ...["then", "else", "steps"].map((key) => [key, STEPS]),
    ["until", CONDITION],
    ["on", SCALAR],
  ];
  const step: JsonSchema = { type: "object", properties: Object.fromEntries(stepKeys), additionalProperties: false };
  const header = jsonSchemaOf(headerSchema);
  const declared: JsonSchema = { type: "object", properties: { default: SCALAR, description: { type: "string" } } };
  const popup: JsonSchema = {
    type: "object",
    properties: { when: CONDITION, steps: STEPS },
    required: ["when", "steps"],
  };
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Phonefleet flow",
    ...header,
    properties: {
      ...header.properties,
      version: { enum: [1, "1"] },
      vars: { type: "object", additionalProperties: { anyOf: [SCALAR, { type: "null" }, declared] } },
      phones: { type: "object", additionalProperties: VARS },
      popups: { type: "array", items: popup },
      steps: STEPS,
      finally: STEPS,
    },
    definitions: { step: { anyOf: [step, { enum: stepOperations() }] }, condition: argumentsSchema("if") },
  };
}
