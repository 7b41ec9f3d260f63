import { z } from "zod";

/** Input past one of these is refused before a phone is touched. */
export const FLOW_LIMITS = {
  /** A flow and everything that it includes. */
  characters: 128 * 1024,
  files: 50,
  /** As written, with includes expanded. */
  steps: 2000,
  /** Of `if`, `repeat` and `include`. */
  nesting: 10,
  repeats: 1000,
  /** As carried out, in one run. */
  stepsRun: 20_000,
  batchSteps: 100,
  /** From one submission. */
  runs: 5000,
};

/**
 * A step is an operation with its arguments, as in `{tap: {text: "General"}}`, and a bare value fills the main one.
 * The flow compiler checks it against that operation's contract, which keeps this schema small in a list of tools.
 */
export const stepSchema = z.looseObject({});

export type Step = z.output<typeof stepSchema>;

const asText = (value: unknown) => (typeof value === "number" || typeof value === "boolean" ? String(value) : value);

/** Variables are always text, so that 007 stays 007. */
export const varsSchema = z.object({}).catchall(z.preprocess(asText, z.string()));

export type Vars = Record<string, string>;

/** What a run has read: a text from `extract`, or a list from `collect`. */
export const valueSchema = z.union([z.string(), z.array(z.string())]);

export type Value = z.output<typeof valueSchema>;
