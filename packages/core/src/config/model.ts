import { z } from "zod";

export const modelSchema = z.strictObject({
  url: z.string().optional().describe("An OpenAI-compatible endpoint. Unset, no frame leaves the host"),
});
