import { aliasSchema, oneLine, PHONE_STATES, phoneSettingsSchema } from "@phonefleet/core";
import { z } from "zod";
import { operation, seconds } from "../contract.ts";
import { certainty, id, imageFields, inputFields, phoneFields, targetSchema } from "../fields.ts";

const phoneSchema = z.object({
  alias: z.string(),
  udid: z.string(),
  state: z.enum(PHONE_STATES),
  cause: z.string().optional(),
  fix: z.string().optional(),
  driver: z.string().nullable(),
  model: z.string().optional(),
  ios_version: z.string().optional(),
  tags: z.array(z.string()),
  holder: z.string().nullable(),
  waiters: z.array(z.string()),
  taken_over: z.boolean(),
  /** As last read. `status` reads it afresh. */
  locked: certainty,
  battery: z.number().optional(),
  worker_pid: z.number().nullable(),
  /** Set for a phone on another host, which takes jobs but not live calls. */
  host: z.string().optional(),
});

export type PhoneSummary = z.output<typeof phoneSchema>;

function phoneLine({ alias, state, driver, tags, holder, waiters, cause, fix, locked, host }: PhoneSummary): string {
  const parts = [
    `${alias} ${state}`,
    host && `on ${host}`,
    locked === "yes" && "locked",
    driver,
    tags.join(" "),
    holder && `held by ${holder}`,
    waiters.length > 0 && `${waiters.length} waiting`,
    cause,
    fix && `fix: ${fix}`,
  ];
  return oneLine(parts.filter(Boolean).join(", "));
}

const traceStepSchema = z.object({
  at: z.string(),
  phone: z.string(),
  caller: z.string(),
  operation: z.string(),
  args: z.record(z.string(), z.unknown()),
  target: targetSchema.optional(),
  /** The app in front afterwards. */
  app: z.string().nullable(),
});

export type TraceStep = z.output<typeof traceStepSchema>;

export const phoneOperations = {
  devices: operation({
    description: "Lists the phones with state, tags and holder.",
    scope: "host",
    effect: "observe",
    group: "default",
    input: z.strictObject({}),
    output: z.object({
      phones: z.array(phoneSchema),
      /** UDIDs that are attached but not in the config. */
      unconfigured: z.array(z.string()),
      halted: z.boolean(),
      problems: z.array(z.string()),
    }),
    deadlineMs: seconds(10),
    text: ({ phones, unconfigured, halted, problems }) => {
      const lines = [...phones.map(phoneLine), ...problems];
      if (halted) lines.push("All input is halted.");
      if (unconfigured.length > 0) lines.push(`${unconfigured.length} more attached: run \`phonefleet setup --all\`.`);
      return lines.join("\n") || "No phone is attached or configured.";
    },
  }),

  overview: operation({
    description: "One contact sheet of all screens, and a line for each phone.",
    scope: "host",
    effect: "observe",
    group: "default",
    input: z.strictObject({ tag: id.optional() }),
    output: z.object({ phones: z.array(phoneSchema), width: z.number(), height: z.number(), ...imageFields }),
    examples: ["-o fleet.jpg"],
    deadlineMs: seconds(15),
    text: ({ phones }) => phones.map(phoneLine).join("\n"),
  }),

  identify: operation({
    description: "Makes a phone show itself by stepping its volume up and down, and prints what tells it apart.",
    scope: "host",
    effect: "input",
    group: "fleet",
    input: z.strictObject(phoneFields),
    output: z.object({ alias: z.string(), udid: z.string(), name: z.string(), model: z.string() }),
    examples: ["iphone-6f70"],
    deadlineMs: seconds(30),
    text: ({ alias, udid, name, model }) => `${alias} showed its volume bar: "${oneLine(name)}", ${model}, ${udid}`,
  }),

  rename: operation({
    description: "Gives a phone a new alias in the config.",
    scope: "host",
    effect: "manage",
    group: "operator",
    main: "to",
    input: z.strictObject({ phone: id, to: aliasSchema }),
    output: z.object({ alias: z.string(), udid: z.string() }),
    examples: ["iphone-6f70 checkout"],
    deadlineMs: seconds(10),
    text: ({ alias, udid }) => `${udid} is now ${alias}`,
  }),

  reset: operation({
    description: "Restarts a phone's worker and lifts its quarantine.",
    scope: "host",
    effect: "manage",
    group: "operator",
    input: z.strictObject({ phone: phoneFields.phone }),
    output: z.object({ alias: z.string() }),
    examples: ["alpha"],
    deadlineMs: seconds(10),
    text: ({ alias }) => `${alias} is reconnecting`,
  }),

  try_settings: operation({
    description:
      "Overrides a phone's input settings for five minutes, without saving them. It ends that phone's earlier trial.",
    scope: "host",
    effect: "manage",
    group: "operator",
    input: z.strictObject({
      phone: phoneFields.phone,
      ...phoneSettingsSchema.pick({ touch_gate: true, keyboard_surface: true }).partial().shape,
    }),
    output: z.object({ alias: z.string(), touch_gate: z.string(), keyboard_surface: z.string() }),
    examples: ["alpha --touch-gate none"],
    deadlineMs: seconds(10),
    text: ({ alias, touch_gate, keyboard_surface }) =>
      `${alias}: touch_gate ${touch_gate}, keyboard_surface ${keyboard_surface}`,
  }),

  trace: operation({
    description: "The recent inputs on a phone and the controls that they hit. Kept in memory only.",
    scope: "host",
    effect: "observe",
    group: "fleet",
    input: z.strictObject({ phone: inputFields.phone, last: z.int().min(1).max(200).default(50) }),
    output: z.object({ steps: z.array(traceStepSchema) }),
    deadlineMs: seconds(10),
    text: ({ steps }) =>
      steps
        .map((step) => oneLine(`${step.at} ${step.caller}: ${step.operation} ${JSON.stringify(step.args)}`))
        .join("\n") || "none",
  }),
};
