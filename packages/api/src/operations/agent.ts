import { MOST_AGENT_STEPS, modelChoiceSchema, oneLine } from "@phonefleet/core";
import { z } from "zod";
import { operation, seconds } from "../contract.ts";
import { id } from "../fields.ts";
import { stepSchema, varsSchema } from "../steps.ts";
import { flowOperations } from "./flows.ts";
import { placementFields, runLine, runSchema, runsResult } from "./runs.ts";

const words = (longest: number) => z.string().trim().min(1).max(longest);

/** One turn of the loop: a look, a decision, and what came of it. */
export const roundSchema = z.object({
  /** From 1. */
  index: z.number(),
  at: z.string(),
  /** Who decided. */
  source: z.enum(["model", "memo", "supervisor"]),
  /** What a supervisor had said since the round before. */
  guidance: z.array(z.string()).optional(),
  thought: z.string().optional(),
  /** Such as `tap 201,437 "General"`, in points. A reply that did not parse has none. */
  action: z.string().optional(),
  /** `skipped`: nothing was sent, as when the screen had changed meanwhile. `unparsed`: sent back for repair. */
  outcome: z.enum(["done", "failed", "skipped", "unparsed", "parked", "finished"]),
  result: z.string(),
  /** The run's step that carried it out, for `run_frame`. */
  step: z.number().optional(),
  /** The same as steps of a flow, from which `agent_save` makes one. */
  flow_steps: z.array(stepSchema).optional(),
  /** Estimated when the endpoint reports no usage. */
  tokens: z.number(),
  /** The whole round, and the parts of it spent waiting for the model and for the phone. */
  ms: z.object({ total: z.number(), model: z.number(), phone: z.number() }),
});

export type Round = z.output<typeof roundSchema>;

/** Exactly one of `round`, `guidance` and `retry` is set. A run's status comes as a `run` event. */
export type AgentEvent = {
  type: "agent";
  run: string;
  phone: string;
  round?: Round;
  guidance?: string;
  /** Why the model is about to be asked again. */
  retry?: string;
};

export function roundText({ index, source, guidance = [], thought, action, outcome, result }: Round): string {
  const lines = [
    ...guidance.map((text) => `  guidance: ${text}`),
    `${index} ${source}: ${action ?? "no action"} -> ${outcome === "done" ? "" : `${outcome}: `}${result}`,
    ...(thought ? [`  thought: ${thought}`] : []),
  ];
  return lines.map(oneLine).join("\n");
}

const progressSchema = z.object({
  run: runSchema,
  goal: z.string(),
  /** The latest ones, oldest first. */
  rounds: z.array(roundSchema),
  /** Over the whole run. */
  totals: z.object({ rounds: z.number(), model_calls: z.number(), replayed: z.number(), tokens: z.number() }),
  /** Guidance that no round has taken up yet. */
  pending_guidance: z.array(z.string()),
});

const progressResult = {
  output: progressSchema,
  text: ({ run, rounds, totals, pending_guidance }: z.output<typeof progressSchema>) =>
    [
      runLine(run),
      `${totals.rounds} rounds, ${totals.model_calls} model calls, ${totals.replayed} replayed, ${totals.tokens} tokens`,
      ...rounds.map(roundText),
      ...pending_guidance.map((text) => oneLine(`guidance to come: ${text}`)),
    ].join("\n"),
};

export const lessonSchema = z.object({ id: z.string(), app: z.string(), text: z.string(), at: z.string() });

export type Lesson = z.output<typeof lessonSchema>;

const lessonsResult = {
  output: z.object({ lessons: z.array(lessonSchema) }),
  text: ({ lessons }: { lessons: Lesson[] }) =>
    lessons.map((lesson) => oneLine(`${lesson.id} ${lesson.app}: ${lesson.text}`)).join("\n") || "none",
};

const choice = modelChoiceSchema.shape;

/** These decide where frames go and where taps land, so only the operator may pass them. */
export const modelFields = {
  model_url: choice.url.describe("Operator only: an OpenAI-compatible endpoint"),
  model: choice.name.describe("Operator only: the model's name"),
  family: choice.family.describe("Operator only: a preset for coordinates and the prompt"),
  coordinates: choice.coordinates.describe("Operator only: how the model names a place"),
  replies: choice.replies.describe("Operator only: ask for text or for tool calls"),
};

const host = { scope: "host", group: "agent", deadlineMs: seconds(30) } as const;

export const agentOperations = {
  agent: operation({
    ...host,
    ...runsResult,
    description: "Gives a goal to the vision model on a phone, any one with a tag, or all. Follow with agent_rounds.",
    effect: "manage",
    destructive: true,
    main: "goal",
    input: z.strictObject({
      goal: words(4000),
      ...placementFields,
      max_steps: z.int().min(1).max(MOST_AGENT_STEPS).optional(),
      max_tokens: z.int().min(1).optional(),
      flows: z.array(id).max(50).optional().describe("Saved flows that the model may call"),
      memo: z.boolean().optional().describe("false asks the model at every step"),
      ...modelFields,
    }),
    examples: ['alpha "Open About in Settings"', '--all "Turn Bluetooth off" --max-steps 20'],
    deadlineMs: seconds(120),
  }),

  agent_rounds: operation({
    ...host,
    ...progressResult,
    description: "A goal's latest rounds: what the model thought and did, and what came of it.",
    effect: "observe",
    main: "id",
    input: z.strictObject({ id, last: z.int().min(1).max(MOST_AGENT_STEPS).default(5) }),
    examples: ["ID --last 10"],
  }),

  agent_guide: operation({
    ...host,
    ...runsResult,
    description: "Tells the model of a run or group something. It is asked again before the next input.",
    effect: "manage",
    main: "id",
    input: z.strictObject({
      id,
      text: words(2000),
      resume: z.boolean().optional().describe("Also let a paused or parked run go on"),
    }),
    examples: ['ID --text "About is under General" --resume'],
  }),

  agent_flow: operation({
    ...host,
    ...progressResult,
    description: "Runs a flow (saved name or YAML) on the phone of a paused or parked goal, which stays paused.",
    effect: "manage",
    destructive: true,
    main: "id",
    input: z.strictObject({ id, flow: z.string().min(1), vars: varsSchema.optional() }),
    examples: ["ID --flow ios-version"],
    deadlineMs: seconds(900),
  }),

  agent_save: operation({
    ...host,
    description: "Saves what a passed goal did as a flow, which needs no model.",
    effect: "manage",
    main: "id",
    input: z.strictObject({ id, name: id, replace: z.boolean().optional() }),
    output: flowOperations.get_flow.output,
    examples: ["ID --name open-about"],
    text: ({ yaml }) => yaml,
  }),

  lessons: operation({
    ...host,
    ...lessonsResult,
    description: "Lists the lessons, or those for one app.",
    effect: "observe",
    main: "app",
    input: z.strictObject({ app: id.optional() }),
  }),

  add_lesson: operation({
    ...host,
    ...lessonsResult,
    description: "Writes down advice that later goals get while they work in an app. Lists that app's lessons.",
    effect: "manage",
    main: "app",
    input: z.strictObject({ app: words(200).describe("Name or bundle id"), text: words(500) }),
    examples: ['Settings --text "About is under General"'],
  }),

  delete_lesson: operation({
    ...host,
    ...lessonsResult,
    description: "Deletes a lesson, and lists those that remain for its app.",
    effect: "manage",
    main: "id",
    input: z.strictObject({ id }),
  }),
};
