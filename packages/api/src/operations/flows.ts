import { oneLine } from "@phonefleet/core";
import { z } from "zod";
import { operation, seconds } from "../contract.ts";
import { id, inputFields, phoneFields } from "../fields.ts";
import { FLOW_LIMITS, stepSchema, valueSchema, varsSchema } from "../steps.ts";

const flowInfoSchema = z.object({
  name: z.string(),
  description: z.string().optional(),
  /** `text` is a flow that was passed in and is not saved. */
  origin: z.enum(["shipped", "saved", "text"]),
  /** Its inputs. One with no default must come with the run, or from the phone's own variables. */
  vars: z.array(z.object({ name: z.string(), default: z.string().optional(), description: z.string().optional() })),
  /** The names of the values that it reads. */
  values: z.array(z.string()),
  /** The SHA-256 of its text and of all that it includes. */
  hash: z.string(),
  approved: z.boolean(),
  /** Why a saved flow cannot run. */
  problem: z.string().optional(),
});

export type FlowInfo = z.output<typeof flowInfoSchema>;

function flowLine({ name, description, vars, approved, problem }: FlowInfo): string {
  const inputs = vars.map((input) => (input.default === undefined ? input.name : `${input.name}=${input.default}`));
  const about = problem ?? description;
  return oneLine(`${name}(${inputs.join(", ")})${approved ? " approved" : ""}${about ? `: ${about}` : ""}`);
}

const library = { scope: "host", group: "jobs", deadlineMs: seconds(30) } as const;
const describesOne = { output: flowInfoSchema, text: (flow: FlowInfo) => `${flowLine(flow)}\nhash ${flow.hash}` };

export const flowOperations = {
  batch: operation({
    description: 'Runs steps such as [{"launch":"Settings"},{"tap":"General"}] until one fails.',
    scope: "host",
    effect: "input",
    group: "default",
    main: "steps",
    input: z.strictObject({
      ...phoneFields,
      steps: z.array(stepSchema).min(1).max(FLOW_LIMITS.batchSteps),
      vars: varsSchema.optional(),
      request_id: inputFields.request_id,
    }),
    output: z.object({
      steps: z.array(z.object({ operation: z.string(), result: z.unknown() })),
      values: z.record(z.string(), valueSchema),
      /** What each step that observed saw, and what the last input changed. */
      summary: z.string(),
    }),
    examples: [`alpha '[{"launch":"Settings"},{"tap":"General"}]'`],
    deadlineMs: seconds(900),
    text: ({ summary }) => summary,
  }),

  flows: operation({
    ...library,
    description: "Lists the saved and shipped flows, with their inputs.",
    effect: "observe",
    input: z.strictObject({}),
    output: z.object({ flows: z.array(flowInfoSchema) }),
    text: ({ flows }) => flows.map(flowLine).join("\n") || "none",
  }),

  get_flow: operation({
    ...library,
    description: "A saved or shipped flow's YAML.",
    effect: "observe",
    main: "name",
    input: z.strictObject({ name: id }),
    output: flowInfoSchema.extend({ yaml: z.string() }),
    examples: ["ios-version"],
    text: ({ yaml }) => yaml,
  }),

  check_flow: operation({
    ...library,
    ...describesOne,
    description: "Checks a flow (saved name or YAML) without touching a phone. An error gives the file and line.",
    effect: "observe",
    main: "flow",
    input: z.strictObject({
      flow: z.string(),
      files: varsSchema.optional().describe("The text of files that it includes, by path. flow may name one of them"),
    }),
    examples: ["ios-version"],
  }),

  save_flow: operation({
    ...library,
    ...describesOne,
    description: "Checks a flow and saves it in the flows folder.",
    effect: "manage",
    main: "yaml",
    input: z.strictObject({
      yaml: z.string(),
      name: id.optional().describe("Unset, the name in the YAML"),
      replace: z.boolean().optional().describe("Overwrite a saved flow of that name"),
    }),
  }),

  delete_flow: operation({
    ...library,
    description: "Deletes a saved flow.",
    effect: "manage",
    main: "name",
    input: z.strictObject({ name: id }),
    output: z.object({ name: z.string() }),
    text: ({ name }) => `deleted ${name}`,
  }),

  approve_flow: operation({
    ...library,
    description: "Lets the flow with this hash send, pay, post and delete on this host without asking each time.",
    effect: "manage",
    group: "operator",
    main: "hash",
    input: z.strictObject({
      hash: z.string().regex(/^[0-9a-f]{64}$/, "is not the 64 digits that check_flow gives"),
      revoke: z.boolean().optional(),
    }),
    output: z.object({ hash: z.string(), approved: z.boolean() }),
    text: ({ hash, approved }) => `${hash} is ${approved ? "approved" : "not approved"}`,
  }),

  flow_schema: operation({
    ...library,
    description: "The JSON Schema of a flow, for editors.",
    effect: "observe",
    input: z.strictObject({}),
    output: z.record(z.string(), z.unknown()),
    text: (schema) => JSON.stringify(schema, null, 2),
  }),
};
