import { z } from "zod";

const modelFile = z.string().regex(/^\//, "must be an absolute path");

export const ocrSchema = z.strictObject({
  min_confidence: z.number().min(0).max(1).default(0.5).describe("Lines read with less confidence are dropped"),
  threads: z
    .int()
    .min(1)
    .max(8)
    .optional()
    .describe("The most threads that read. Unset, two if cores and memory allow"),
  idle_s: z.number().min(1).max(86_400).default(30).describe("How long the OCR pool stays up with nothing to read"),
  backend: z.enum(["auto", "wasm"]).default("auto").describe("`auto` takes native ONNX Runtime where it loads"),
  models: z
    .strictObject({
      detection: modelFile.describe("A PP-OCR detection model in ONNX format"),
      recognition: modelFile.describe("A PP-OCR recognition model in ONNX format"),
      dictionary: modelFile.describe("The recognition model's characters, one on each line"),
    })
    .optional()
    .describe("Models to use in place of the PP-OCRv4 ones that are installed"),
});

export type OcrConfig = z.output<typeof ocrSchema>;
