import { oneLine } from "@phonefleet/core";
import { z } from "zod";
import { operation, seconds } from "../contract.ts";
import { elementSchema, id, imageFields, phoneFields, searchText } from "../fields.ts";
import { flowOperations } from "./flows.ts";

const position = z.int().min(1);
const stepYaml = z.string().min(1).max(4000).describe('One step as a flow writes it, such as "tap: Search"');

const draftStepSchema = z.object({
  /** From 1. An edit that adds, moves or removes a step numbers them afresh. */
  number: z.number(),
  /** The step on one line, as `replace` takes it. Empty for one that could not be told. */
  yaml: z.string(),
  /** The screen that must show before the step runs. */
  screen: z.string().optional(),
  /** The picture that it acted on, and the place on it in points. */
  view: z.number().optional(),
  x: z.number().optional(),
  y: z.number().optional(),
  note: z.string().optional(),
  /** It must be answered, with `replace`, `confirm` or `remove`, before the flow can be saved. */
  question: z.string().optional(),
  /** Likely answers, each as `replace` takes it. */
  choices: z.array(z.string()).optional(),
});

const draftSchema = z.object({
  id: z.string(),
  name: z.string(),
  steps: z.array(draftStepSchema),
  /** The screens that were seen, in order, each with the texts that can be picked as values. */
  views: z.array(
    z.object({
      number: z.number(),
      screen: z.string(),
      width: z.number(),
      height: z.number(),
      elements: z.array(elementSchema.pick({ text: true, x: true, y: true, width: true, height: true })),
    }),
  ),
  /** What was typed. `example` is the value in the demonstration, and the flow's default. */
  vars: z.array(z.object({ name: z.string(), example: z.string() })),
  /** The flow file as it stands. */
  yaml: z.string(),
  /** Why it cannot be saved yet. */
  problem: z.string().optional(),
});

export type Draft = z.output<typeof draftSchema>;

const editSchema = z.discriminatedUnion("action", [
  z.strictObject({ action: z.literal("name"), name: id, description: z.string().max(500).optional() }),
  z.strictObject({ action: z.literal("replace"), step: position, yaml: stepYaml }),
  z.strictObject({ action: z.literal("insert"), after: z.int().min(0), yaml: stepYaml }),
  z.strictObject({ action: z.literal("move"), step: position, to: position }),
  z.strictObject({ action: z.literal("remove"), step: position }),
  z.strictObject({ action: z.literal("confirm"), step: position }),
  z.strictObject({ action: z.literal("rename_variable"), name: id, to: id }),
  /** Puts the example back as fixed text. */
  z.strictObject({ action: z.literal("drop_variable"), name: id }),
  /** Picks a value by a point or by its text, on the last view unless one is given. */
  z.strictObject({
    action: z.literal("extract"),
    view: position.optional(),
    x: z.number().optional(),
    y: z.number().optional(),
    text: searchText.optional(),
    as: id.optional(),
  }),
]);

export type DraftEdit = z.output<typeof editSchema>;

export function draftLines({ steps }: Draft): string[] {
  return steps.map(({ number, yaml, screen, note, question }) => {
    const remarks = [screen && `on ${screen}`, note, question].filter(Boolean).join("; ");
    return oneLine(`${number}. ${yaml || "?"}${remarks ? `  (${remarks})` : ""}`);
  });
}

const teaching = { scope: "host", effect: "manage", group: "jobs", deadlineMs: seconds(30) } as const;
const givesDraft = {
  ...teaching,
  output: draftSchema,
  text: (draft: Draft) => [`draft ${draft.id}`, ...draftLines(draft), draft.problem].filter(Boolean).join("\n"),
};

export const recallOperations = {
  recall: operation({
    description: "What the screen said when a recent tap or swipe was aimed. trace gives the frame.",
    scope: "phone",
    effect: "observe",
    group: "jobs",
    main: "frame",
    input: z.strictObject({ ...phoneFields, frame: id }),
    output: z.object({ width: z.number(), height: z.number(), elements: z.array(elementSchema.omit({ ref: true })) }),
    examples: ["alpha FRAME"],
    deadlineMs: seconds(10),
    text: ({ elements }) => elements.map(({ text, role }) => oneLine(text || role)).join("\n"),
  }),
};

export const teachOperations = {
  teach_draft: operation({
    ...givesDraft,
    description: "Drafts a flow from a finished run, or from the recent inputs on a phone.",
    input: z.strictObject({
      phone: phoneFields.phone,
      run: id.optional(),
      since: z.iso.datetime({ offset: true }).optional().describe("Only inputs from this time on"),
      caller: id.optional().describe("Only this caller's inputs, as trace names it"),
      last: z.int().min(1).max(200).optional().describe("Only this many of the latest inputs"),
    }),
    examples: ["--phone alpha --last 6", "--run ID"],
    deadlineMs: seconds(300),
  }),

  teach_video: operation({
    ...givesDraft,
    description: "Drafts a flow from a screen recording on the bridge's host. It needs ffmpeg.",
    group: "operator",
    main: "file",
    input: z.strictObject({ file: z.string().min(1).max(4096).describe("An absolute path") }),
    deadlineMs: seconds(900),
  }),

  teach_edit: operation({
    ...givesDraft,
    description: "Corrects a draft, or picks values to extract. The edits apply in order, all or none.",
    main: "id",
    input: z.strictObject({ id, edits: z.array(editSchema).max(100).default([]) }),
    examples: [`ID --edits '[{"action":"extract","text":"1,413"}]'`],
  }),

  teach_view: operation({
    ...teaching,
    description: "The picture of one of a draft's views.",
    effect: "observe",
    main: "id",
    input: z.strictObject({ id, view: position }),
    output: z.object({ view: z.number(), ...imageFields }),
    examples: ["ID --view 2 -o view.jpg"],
    text: ({ view }) => `view ${view}`,
  }),

  teach_save: operation({
    ...teaching,
    description: "Confirms a draft, and saves it as an ordinary flow.",
    main: "id",
    input: z.strictObject({ id, name: id.optional(), replace: z.boolean().optional() }),
    output: flowOperations.save_flow.output,
    text: ({ name }) => `saved ${name}`,
  }),
};
