import { ERROR_CODES, oneLine, truncate } from "@phonefleet/core";
import { z } from "zod";
import { operation, seconds } from "../contract.ts";
import { certainty, id, imageFields, inputFields, targetSchema } from "../fields.ts";
import { FLOW_LIMITS, valueSchema, varsSchema } from "../steps.ts";

const OPEN_STATUSES = ["queued", "running", "paused"] as const;
export const ENDED_STATUSES = ["passed", "failed", "interrupted", "cancelled", "not_run"] as const;
export const PRIORITY_RANGE = 100;

const statusSchema = z.enum([...OPEN_STATUSES, ...ENDED_STATUSES]);
const errorSchema = z.object({
  code: z.enum(ERROR_CODES),
  message: z.string(),
  hint: z.string(),
  delivered: certainty,
});

export const runSchema = z.object({
  id: z.string(),
  /** Shared by the runs of one submission. It is taken wherever a run's id is. */
  group: z.string(),
  kind: z.string(),
  name: z.string(),
  /** Null until a phone takes a run that was sent to a tag. */
  phone: z.string().nullable(),
  tag: z.string().optional(),
  /** The host that has it or ran it, when several share a queue. */
  host: z.string().optional(),
  status: statusSchema,
  /** Why it is queued or paused. */
  waiting: z.string().optional(),
  /** It is parked until a person acts. `approval` is set when that is what it waits for. */
  needs_person: z.boolean().optional(),
  approval: z.string().optional(),
  vars: z.record(z.string(), z.string()),
  values: z.record(z.string(), valueSchema),
  /** For each value: the count that it reads as, its step, and the SHA-256 of that step's kept frame. */
  readings: z.record(
    z.string(),
    z.object({ number: z.number().optional(), step: z.number(), sha256: z.string().optional() }),
  ),
  /** The latest step, or the one that ended the run. */
  step: z.object({ index: z.number(), summary: z.string(), source: z.string().optional() }).optional(),
  error: errorSchema.optional(),
  /** `expectation`: the screen was not as expected. `flow`: a step was invalid or refused. `rig`: phone or host. */
  fault: z.enum(["expectation", "flow", "rig"]).optional(),
  /** Those that appeared on the phone during a run that failed. */
  crash_reports: z.array(z.string()).optional(),
  attempt: z.number(),
  priority: z.number(),
  caller: z.string(),
  submitted_at: z.string(),
  started_at: z.string().optional(),
  ended_at: z.string().optional(),
});

export type Run = z.output<typeof runSchema>;
export type RunStatus = Run["status"];

const runStepSchema = z.object({
  /** From 1, and rising across attempts. */
  index: z.number(),
  attempt: z.number(),
  operation: z.string(),
  args: z.record(z.string(), z.unknown()),
  summary: z.string(),
  source: z.string().optional(),
  /** A step that is still `started` in a finished run has an unknown outcome. */
  status: z.enum(["started", "passed", "failed"]),
  at: z.string(),
  ms: z.number().optional(),
  /** Only inputs have it. */
  delivered: certainty.optional(),
  target: targetSchema.optional(),
  /** The app in front afterwards. */
  app: z.string().optional(),
  /** The result's text form, cut short. */
  result: z.string().optional(),
  error: errorSchema.optional(),
  /** Of the kept frame, which `run_frame` returns. */
  sha256: z.string().optional(),
});

export type RunStep = z.output<typeof runStepSchema>;

const noteSchema = z.object({
  kind: z.string(),
  at: z.string(),
  after_step: z.number(),
  data: z.record(z.string(), z.unknown()),
});

export type RunNote = z.output<typeof noteSchema>;

/** `run` comes when a status or a value changes, and `run_step` when a step starts, ends or gets its frame. */
export type RunEvent =
  { type: "run"; run: Run } | { type: "run_step"; run: string; phone: string | null; step: RunStep };

export function hasEnded({ status }: Pick<Run, "status">): boolean {
  return ENDED_STATUSES.some((ended) => ended === status);
}

export function runLine({ id, phone, tag, name, status, waiting, step, error, fault, values }: Run): string {
  const showsStep = step && status !== "passed";
  const parts = [
    `${id} ${phone ?? `tag ${tag}`} ${name} ${status}${fault ? ` (${fault})` : ""}`,
    showsStep && `step ${step.index} ${step.summary}${step.source ? ` at ${step.source}` : ""}`,
    waiting,
    error && `${error.code}: ${truncate(error.message, 400)}`,
    ...Object.entries(values).map(([key, value]) => `${key}=${JSON.stringify(value)}`),
  ];
  return oneLine(parts.filter(Boolean).join(", "));
}

function stepLine({ index, summary, status, error, source }: RunStep): string {
  return oneLine(`${index} ${summary}${source ? ` (${source})` : ""}: ${error ? error.message : status}`);
}

/** For any operation that queues runs. */
export const placementFields = {
  phone: z.string().optional(),
  tag: z.string().optional(),
  all: z.boolean().optional(),
  priority: z.int().min(-PRIORITY_RANGE).max(PRIORITY_RANGE).optional(),
  timeout_s: z.number().positive().optional(),
  start_within_s: z.number().positive().optional(),
};

/** For any operation that answers with runs. */
export const runsResult = {
  output: z.object({ runs: z.array(runSchema) }),
  text: ({ runs }: { runs: Run[] }) => runs.map(runLine).join("\n") || "none",
};

const host = { scope: "host", deadlineMs: seconds(30) } as const;
const steering = { ...host, ...runsResult, effect: "manage", main: "id", input: z.strictObject({ id }) } as const;

export const scheduleSchema = z.object({
  name: z.string(),
  cron: z.string(),
  timezone: z.string(),
  flow: z.string(),
  ...placementFields,
  vars: z.record(z.string(), z.string()).optional(),
  missed: z.enum(["skip", "run_once"]),
  next_at: z.string().nullable(),
  /** What came of its latest time: why it was skipped, if it was. `group` is the latest that it started. */
  last: z.object({ at: z.string(), group: z.string().optional(), skipped: z.string().optional() }).optional(),
});

export type Schedule = z.output<typeof scheduleSchema>;

const schedulesResult = {
  output: z.object({ schedules: z.array(scheduleSchema) }),
  text: ({ schedules }: { schedules: Schedule[] }) => schedules.map(scheduleLine).join("\n") || "none",
};

function scheduleLine({ name, flow, cron, timezone, next_at, last }: Schedule): string {
  const latest = last ? `, last ${last.at}: ${last.skipped ?? last.group}` : "";
  return oneLine(`${name}: ${flow} at "${cron}" ${timezone}, next ${next_at ?? "never"}${latest}`);
}

const submissionFields = {
  flow: z.string(),
  ...placementFields,
  vars: varsSchema.optional(),
  each: z.array(varsSchema).optional(),
  secrets: varsSchema.optional(),
  files: varsSchema.optional(),
};

export const runOperations = {
  run: operation({
    ...host,
    ...runsResult,
    description: "Queues a flow (name or YAML) on a phone, one with a tag, or all. Follow with runs.",
    effect: "manage",
    group: "default",
    main: "flow",
    input: z.strictObject({ ...submissionFields, request_id: inputFields.request_id }),
    examples: ["ios-version --all", "check.yaml --tag ios-27 --each handles.csv --junit report.xml"],
    deadlineMs: seconds(120),
  }),

  check_run: operation({
    ...host,
    description: "Refuses what run would refuse: the flow, phones, variables, rows and secrets. It queues nothing.",
    effect: "observe",
    group: "jobs",
    main: "flow",
    input: z.strictObject(submissionFields),
    output: z.object({ count: z.int() }),
    examples: ["ios-version --all"],
    deadlineMs: seconds(120),
    text: ({ count }) => `runs that it would queue: ${count}`,
  }),

  runs: operation({
    ...host,
    /** `deleted` counts the runs of a group that are no longer kept, so that the rest are not taken for all of it. */
    output: runsResult.output.extend({ deleted: z.int().optional() }),
    text: ({ runs, deleted }) =>
      runsResult.text({ runs }) + (deleted ? `\nand ${deleted} that are no longer kept` : ""),
    description: "Recent runs, or a run or group by id. wait_s waits for its end.",
    effect: "observe",
    group: "default",
    main: "id",
    input: z.strictObject({
      id: z.string().optional(),
      wait_s: z.number().min(0).max(600).optional(),
      phone: z.string().optional(),
      status: statusSchema.optional(),
      limit: z.int().min(1).max(FLOW_LIMITS.runs).optional(),
    }),
    examples: ["", "ID --wait-s 60", "--status failed"],
    deadlineMs: ({ wait_s = 0 }) => (wait_s + 30) * 1000,
  }),

  cancel: operation({
    ...steering,
    description: "Ends a run or group before its next input.",
    group: "default",
    deadlineMs: seconds(120),
  }),

  pause: operation({ ...steering, description: "Holds a run or group before its next step.", group: "jobs" }),

  resume: operation({ ...steering, description: "Lets a paused or parked run or group go on.", group: "jobs" }),

  run_steps: operation({
    ...host,
    description: "A run with each of its steps, and what its runner noted.",
    effect: "observe",
    group: "jobs",
    main: "id",
    input: z.strictObject({ id }),
    output: z.object({ run: runSchema, steps: z.array(runStepSchema), notes: z.array(noteSchema) }),
    text: ({ run, steps }) => [runLine(run), ...steps.map(stepLine)].join("\n"),
  }),

  run_frame: operation({
    ...host,
    description: "The frame that a run's step acted on, or that a value was read from. By default, the last one kept.",
    effect: "observe",
    group: "jobs",
    main: "id",
    input: z.strictObject({ id, step: z.int().min(1).optional(), value: id.optional() }),
    /** One pixel per point. */
    output: z.object({ step: z.number(), sha256: z.string(), ...imageFields }),
    examples: ["ID --value version -o version.jpg"],
    text: ({ step, sha256 }) => `step ${step}, sha256 ${sha256}`,
  }),

  queues: operation({
    ...host,
    description: "How many of this host's runs wait for each phone and tag, and what each phone is running.",
    effect: "observe",
    group: "jobs",
    input: z.strictObject({}),
    output: z.object({
      store: z.enum(["embedded", "redis"]),
      /** Of the store's process, while it runs. */
      store_pid: z.number().nullable(),
      phones: z.array(z.object({ phone: z.string(), queued: z.number(), running: z.string().nullable() })),
      tags: z.array(z.object({ tag: z.string(), queued: z.number() })),
      problems: z.array(z.string()),
    }),
    text: ({ phones, tags, problems }) =>
      [
        ...phones.map(({ phone, queued, running }) => `${phone}: ${queued} queued, running ${running ?? "nothing"}`),
        ...tags.map(({ tag, queued }) => oneLine(`tag ${tag}: ${queued} queued`)),
        ...problems,
      ].join("\n") || "none",
  }),

  schedule: operation({
    ...host,
    ...schedulesResult,
    description: "Runs a saved flow on a cron schedule. A schedule of the same name is replaced.",
    effect: "manage",
    group: "jobs",
    main: "name",
    input: z.strictObject({
      name: id,
      cron: id.describe("Five fields, or six with seconds first"),
      timezone: id.optional().describe("Such as Europe/Paris. Unset, the host's"),
      flow: id,
      ...placementFields,
      vars: varsSchema.optional(),
      missed: scheduleSchema.shape.missed.default("skip").describe("For times that passed while the bridge was down"),
    }),
    examples: ['nightly --cron "0 3 * * *" --flow ios-version --all'],
  }),

  schedules: operation({
    ...host,
    ...schedulesResult,
    description: "Lists the schedules.",
    effect: "observe",
    group: "jobs",
    input: z.strictObject({}),
  }),

  unschedule: operation({
    ...host,
    ...schedulesResult,
    description: "Deletes a schedule, and lists those that remain.",
    effect: "manage",
    group: "jobs",
    main: "name",
    input: z.strictObject({ name: id }),
  }),
};
