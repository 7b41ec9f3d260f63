import { contracts, isOperation, type OperationName, operationNames } from "@phonefleet/api";
import type { Size } from "@phonefleet/core";
import { z } from "zod";
import { fill, fillPattern, type Scope } from "./variables.ts";

export type Arguments = Record<string, unknown>;

/** The run decides these. A step that could name them could reach another phone. */
export const SET_BY_THE_RUN = ["phone", "lease"];

/** These would be wrong on a second run, or would put a secret in a journal. Only `batch` takes them. */
export const LIVE_ONLY = ["approval", "request_id", "frame", "ref", "from_ref", "to_ref", "sensitive"];

/** An operation is a step if it works on one held phone and any caller may use it. */
export function isStepOperation(name: string): name is OperationName {
  if (!isOperation(name) || name === "batch" || name === "recall") return false;
  const { scope, effect, group, input } = contracts[name];
  const onOnePhone = scope === "phone" || (effect === "input" && SET_BY_THE_RUN.every((key) => key in input.shape));
  return onOnePhone && group !== "operator";
}

export function stepOperations(): OperationName[] {
  return operationNames.filter(isStepOperation);
}

function typeOf(schema: unknown): string | undefined {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return typeOf(schema.unwrap());
  return schema instanceof z.ZodType ? schema.def.type : undefined;
}

const BOOLEANS = new Map([
  ["true", true],
  ["yes", true],
  ["false", false],
  ["no", false],
]);

/** Text becomes a number or a boolean only where the schema asks for one. What does not fit is left to be refused. */
function converted(schema: unknown, value: unknown): unknown {
  const type = typeOf(schema);
  if (type === "string" && typeof value === "number") return String(value);
  if (typeof value !== "string") return value;
  if (type === "number") return /^[+-]?(\d+(\.\d*)?|\.\d+)$/.test(value.trim()) ? Number(value) : value;
  if (type === "boolean") return BOOLEANS.get(value.trim().toLowerCase()) ?? value;
  return value;
}

/** A place may be a share of the screen, such as `x: 50%`, so that it fits phones of every size. */
export const SIDES = new Map<string, keyof Size>(
  ["", "from_", "to_"].flatMap((end) => [[`${end}x`, "width"] as const, [`${end}y`, "height"] as const]),
);

const PERCENTAGE = /^(100|\d{1,2}(\.\d+)?)%$/;

/** Stands in for the screen while a flow is only being checked. */
const ANY_SCREEN = { width: 100, height: 100 };

export function withTypes(schema: z.ZodObject, args: Arguments, screen: Size = ANY_SCREEN): Arguments {
  const entries = Object.entries(args).map(([key, value]) => {
    const side = SIDES.get(key);
    if (!side || typeof value !== "string" || !PERCENTAGE.test(value)) {
      return [key, converted(schema.shape[key], value)];
    }
    return [key, Math.min(Math.round((Number.parseFloat(value) / 100) * screen[side]), screen[side] - 1)];
  });
  return Object.fromEntries(entries);
}

/** The arguments with their variables filled in, each of the type that the schema asks for. */
export function resolved(schema: z.ZodObject, args: Arguments, scope: Scope, screen?: Size): Arguments {
  const fillText = (value: unknown) => (typeof value === "string" ? fill(value, scope) : value);
  const entries = Object.entries(args).map(([key, value]) => {
    if (key === "pattern" && typeof value === "string") return [key, fillPattern(value, scope)];
    return [key, Array.isArray(value) ? value.map(fillText) : fillText(value)];
  });
  return withTypes(schema, Object.fromEntries(entries), screen);
}
