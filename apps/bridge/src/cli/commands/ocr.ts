import { readFileSync, statSync } from "node:fs";
import { currentHome, Deadline, hasCode, loadConfig, messageOf, oneLine, PhonefleetError } from "@phonefleet/core";
import type { Command } from "commander";
import { print, withExamples } from "../output.ts";

const LARGEST_FILE_BYTES = 64 * 1024 * 1024;
const DEADLINE_MS = 60_000;

export function addOcrCommand(program: Command): void {
  const command = program
    .command("ocr")
    .description("Reads the text in an image. Each line's x and y are its centre, in the image's pixels.")
    .argument("<file>", "A PNG, JPEG, WebP, GIF or TIFF")
    .option("--lang <tag>", "en, zh, ja, de, fr or es. Unset, it is detected")
    .option("--min-confidence <share>", "Drop lines read with less confidence, from 0 to 1")
    .action(async (file: string, { lang, minConfidence }: { lang?: string; minConfidence?: string }) => {
      const { checkLanguage, OcrClient, outlineFromOcr } = await import("@phonefleet/vision");
      if (lang !== undefined) checkLanguage(lang);
      const home = currentHome();
      const { ocr } = loadConfig(home);
      const min_confidence = minConfidence === undefined ? ocr.min_confidence : shareFrom(minConfidence);
      const image = readImage(file);

      const client = new OcrClient(home, { ...ocr, min_confidence });
      const reading = Deadline.run(DEADLINE_MS, (deadline) => client.read(image, { lang }, deadline));
      const page = await reading.finally(() => client.close());
      const lines = outlineFromOcr(page, page).elements.map(({ role: _role, ...line }) => line);
      const text = lines.map((line) => `${line.x},${line.y}\t${line.confidence?.toFixed(2)}\t${oneLine(line.text)}`);
      print(command, { width: page.width, height: page.height, lines }, text.join("\n") || "No text was found.");
    });
  withExamples(command, ["screen.png", "screen.png --lang de --json"]);
}

function shareFrom(text: string): number {
  const share = Number(text);
  if (text.trim() && share >= 0 && share <= 1) return share;
  throw new PhonefleetError("invalid_argument", `--min-confidence must be from 0 to 1, not ${JSON.stringify(text)}`);
}

function readImage(file: string): Buffer {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new Error("it is not a file");
    if (stats.size > LARGEST_FILE_BYTES) throw new Error(`it is larger than the limit of ${LARGEST_FILE_BYTES} bytes`);
    return readFileSync(file);
  } catch (cause) {
    const code = hasCode(cause, "ENOENT") ? "not_found" : "invalid_argument";
    throw new PhonefleetError(code, `Cannot read ${file}: ${messageOf(cause)}`, { hint: "Check the path.", cause });
  }
}
