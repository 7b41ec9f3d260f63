import { z } from "zod";

export const MODEL_FAMILIES = ["ui-tars", "ui-tars-1.5", "doubao", "qwen2-vl", "qwen2.5-vl", "qwen3-vl"] as const;

export const MOST_AGENT_STEPS = 1000;

function isEndpoint(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, username, password, search, hash } = new URL(text);
  return ["http:", "https:"].includes(protocol) && !(username || password || search || hash);
}

/** Which model to ask, and how it answers. The operator may also give these for one run. */
export const modelChoiceSchema = z.strictObject({
  url: z
    .string()
    .trim()
    .refine(isEndpoint, "must be an http or https URL with no password or query, such as http://127.0.0.1:8000/v1")
    .optional()
    .describe("An OpenAI-compatible endpoint. Unset, no frame leaves the host"),
  name: z.string().trim().min(1).max(200).optional().describe("The model's name at that endpoint"),
  family: z.enum(MODEL_FAMILIES).optional().describe("A preset for `coordinates` and the prompt"),
  coordinates: z
    .enum(["0-1000", "pixels"])
    .optional()
    .describe("How the model names a place. Required unless `family` is given"),
  replies: z
    .enum(["text", "tools"])
    .optional()
    .describe("Ask for `Thought:` and `Action:` text, the default, or for tool calls. Both are always understood"),
});

export type ModelChoice = z.output<typeof modelChoiceSchema>;

export const modelSchema = modelChoiceSchema.extend({
  api_key_secret: z.string().optional().describe("The name of the secret that holds the key. It goes only to `url`"),
  parameters: z
    .record(z.string(), z.unknown())
    .default({})
    .describe("More fields for each request to `url`, such as `temperature` or `max_tokens`"),
  scale: z.number().min(0.5).max(3).default(1).describe("Pixels per point in the image that the model gets"),
  timeout_s: z.number().positive().max(300).default(120).describe("How long one request may take"),
  retries: z.int().min(0).max(20).default(5).describe("Further tries after a rate limit, an outage or a timeout"),
  max_steps: z.int().min(1).max(MOST_AGENT_STEPS).default(50).describe("Rounds that a run may take"),
  max_tokens: z.int().min(1).default(500_000).describe("Tokens that a run may use, sent and received"),
  history_rounds: z.int().min(1).max(100).default(8).describe("Earlier rounds that each request carries as text"),
  flows: z.array(z.string()).default([]).describe("Saved flows that the model may call, unless a run names its own"),
  memo_reuses: z
    .int()
    .min(0)
    .default(10)
    .describe("Replays of a remembered action before the model is asked again. 0 turns the memo off"),
  name_screens: z.boolean().default(false).describe("Send screens that no record knows to the model, to be named"),
  interpret_teaching: z.boolean().default(false).describe("Send the frames of unclear taught steps to the model"),
});

export type ModelConfig = z.output<typeof modelSchema>;
