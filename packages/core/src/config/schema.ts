import { z } from "zod";
import { jobSections } from "./jobs.ts";
import { messagesSchema } from "./messages.ts";
import { modelSchema } from "./model.ts";
import { ocrSchema } from "./ocr.ts";
import { aliasSchema, phoneEntrySchema, phoneSettingsSchema } from "./phone.ts";

const command = z.array(z.string()).min(1);

const secretSourceSchema = z
  .strictObject({ env: z.string().optional(), file: z.string().optional(), command: command.optional() })
  .refine((source) => Object.keys(source).length === 1, "give exactly one of env, file and command");

export type SecretSource = z.output<typeof secretSourceSchema>;

const bridgeSchema = z.strictObject({
  port: z.int().min(0).max(65_535).optional().describe("The loopback port. Unset, 7420 or else any free one"),
  tool_groups: z.array(z.string()).default([]).describe("Groups of MCP tools to list beside the default one"),
  max_waiting_calls: z.int().min(1).default(256).describe("Calls that may wait for one phone before `busy`"),
  idle_lease_s: z.number().positive().default(60).describe("How long an MCP connection keeps a phone it is not using"),
});

const approvalsSchema = z.strictObject({
  ttl_s: z.number().positive().default(300).describe("How long a request, and then its approval, stays valid"),
  notify_command: command.optional().describe("Run for each request, with the request as JSON on stdin"),
});

export const configSchema = z.strictObject({
  version: z.literal(1).default(1).describe("The format of this file"),
  bridge: bridgeSchema.prefault({}),
  defaults: phoneSettingsSchema
    .partial()
    .default({})
    .describe("Settings for every phone. A phone's own table overrides them."),
  phones: z
    .record(aliasSchema, phoneEntrySchema)
    .default({})
    .describe("One table for each phone. It also takes every key of `[defaults]`."),
  secrets: z
    .record(z.string(), secretSourceSchema)
    .default({})
    .describe('Each is `NAME = { env = "VARIABLE" }`, `{ file = "PATH" }` or `{ command = ["program", "argument"] }`.'),
  approvals: approvalsSchema.prefault({}),
  ocr: ocrSchema.prefault({}),
  ...jobSections,
  model: modelSchema.prefault({}),
  messages: messagesSchema.optional(),
});

export type Config = z.output<typeof configSchema>;
