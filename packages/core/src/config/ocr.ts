import { z } from "zod";

export const ocrSchema = z.strictObject({
  min_confidence: z.number().min(0).max(1).default(0.5).describe("Lines read with less confidence are dropped"),
});
