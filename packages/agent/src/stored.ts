import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { messageOf, PhonefleetError, privateDir, validate } from "@phonefleet/core";
import writeFileAtomic from "write-file-atomic";
import type { z } from "zod";

export function readStored<Schema extends z.ZodType>(file: string, schema: Schema): z.output<Schema> | undefined {
  if (!existsSync(file)) return undefined;
  try {
    return validate(schema, JSON.parse(readFileSync(file, "utf8")), "its content");
  } catch (cause) {
    const hint = "Mend the file, or remove it.";
    throw new PhonefleetError("invalid_argument", `Cannot read ${file}: ${messageOf(cause)}`, { hint, cause });
  }
}

/** Writes to one file happen in the order of the calls. */
export function writeStored(file: string, content: { version: 1; [key: string]: unknown }): Promise<void> {
  privateDir(path.dirname(file));
  return writeFileAtomic(file, JSON.stringify(content));
}
