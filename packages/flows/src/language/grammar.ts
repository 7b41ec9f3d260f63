import { FLOW_LIMITS, type OperationName } from "@phonefleet/api";
import type { KnownScreen } from "@phonefleet/vision";
import { z } from "zod";
import type { Arguments } from "./arguments.ts";
import type { FlowSources } from "./source.ts";
import { VARIABLE_NAME } from "./variables.ts";

const LONGEST_SLEEP_MS = 600_000;

export const flowNameSchema = z
  .string()
  .regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,62}$/u, "a flow's name is up to 63 letters, digits, - and _");

export const variableName = z
  .string()
  .regex(VARIABLE_NAME, "a name is letters, digits and _, and starts with a letter");

const text = z.string().min(1);
const stepList = z.array(z.unknown(), "must be a list of steps, each on a line that starts with a dash");
const vars = z.record(variableName, z.string());
const declaration = z.strictObject({ default: z.string().optional(), description: z.string().optional() });

export const headerSchema = z.strictObject({
  version: z.literal("1", "this Phonefleet reads flows of version 1").optional(),
  name: text.max(100).optional(),
  description: z.string().optional(),
  vars: z
    .record(variableName, z.union([z.string(), z.null(), declaration]))
    .optional()
    .describe("Inputs, each with its default. An empty one is required"),
  phones: z.record(z.string(), vars).optional().describe("Variables for single phones, by alias"),
  screens: z
    .record(z.string(), z.record(z.string(), z.unknown()))
    .optional()
    .describe("This file's own screens by name, each with the cues of a known screen"),
  repeatable: z.boolean().optional().describe("It is safe to start again after it has sent input"),
  timeout_s: z.number().positive().optional(),
  popups: z
    .array(z.strictObject({ when: z.unknown(), steps: stepList.min(1) }))
    .max(20)
    .optional()
    .describe("What to do when something gets in the way"),
  steps: stepList.min(1, "a flow needs at least one step"),
  finally: stepList.optional().describe("Steps that run at the end, even after a failure"),
});

const conditionSchema = z
  .strictObject({
    text: text.optional(),
    absent: text.optional(),
    app: text.optional(),
    screen: text.optional(),
    timeout_s: z.number().min(0).max(600).default(0),
    value: z.string().optional(),
    equals: z.string().optional(),
    differs: z.string().optional(),
  })
  .refine(
    ({ text, absent, app, screen, value, equals, differs }) => {
      const looks = [text, absent, app, screen].some((part) => part !== undefined);
      const comparisons = [equals, differs].filter((part) => part !== undefined).length;
      return value === undefined ? looks && comparisons === 0 : !looks && comparisons === 1;
    },
    { error: "give text, absent, app or screen; or else value with either equals or differs" },
  );

/** The steps that are not operations, each with its arguments and the one that a bare value fills. */
export const KEYWORDS = {
  if: { main: "text", input: conditionSchema },
  repeat: { main: "times", input: z.strictObject({ times: z.int().min(0).max(FLOW_LIMITS.repeats) }) },
  include: { main: "flow", input: z.strictObject({ flow: text, vars: vars.optional() }) },
  sleep: { main: "ms", input: z.strictObject({ ms: z.int().min(0).max(LONGEST_SLEEP_MS) }) },
  fail: { main: "message", input: z.strictObject({ message: text }) },
  collect: {
    main: "as",
    input: z.strictObject({
      as: variableName,
      count: z.int().min(1).max(1000),
      pattern: text.max(500).optional(),
      lines: z.int().min(1).max(20).default(1),
      max_scrolls: z.int().min(1).max(400).default(50),
    }),
  },
};

export type Keyword = keyof typeof KEYWORDS;

/** The keys that stand beside a keyword in its step. */
export const BESIDE: Partial<Record<string, string[]>> = { if: ["then", "else"], repeat: ["until", "steps"] };

export function isKeyword(name: string): name is Keyword {
  return Object.hasOwn(KEYWORDS, name);
}

/** Arguments as written, with their variables still to fill. */
export interface Clause {
  /** Such as "login.yaml:12". */
  where: string;
  args: Arguments;
  /** Set when `args.screen` names one of the file's own screens. */
  ownScreen?: KnownScreen;
  /** What must hold before the step runs, from its `on`. */
  guard?: Clause;
}

export type FlowStep = Clause &
  (
    | { kind: "operation"; operation: OperationName }
    | { kind: "if"; whenTrue: FlowStep[]; whenFalse: FlowStep[] }
    | { kind: "repeat"; until?: Clause; steps: FlowStep[] }
    | { kind: "include"; vars: Record<string, string>; body: FlowBody }
    | { kind: "sleep" | "fail" | "collect" }
  );

export interface Popup {
  when: Clause;
  steps: FlowStep[];
}

/** One file's part of a flow. */
export interface FlowBody {
  defaults: Record<string, string | undefined>;
  phones: Record<string, Record<string, string>>;
  popups: Popup[];
  steps: FlowStep[];
  finally: FlowStep[];
}

export interface FlowInput {
  name: string;
  default?: string;
  description?: string;
}

/** A flow that has been checked whole. */
export interface Flow {
  name: string;
  description?: string;
  repeatable: boolean;
  timeout_s?: number;
  body: FlowBody;
  inputs: FlowInput[];
  values: string[];
  sources: FlowSources;
  hash: string;
}
