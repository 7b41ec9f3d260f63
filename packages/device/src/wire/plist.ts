import { PhonefleetError } from "@phonefleet/core";
import { build, type PlistValue, parse, parseBinary } from "plist";
import type { z } from "zod";

export type Dictionary = Record<string, unknown>;

export function isDictionary(value: unknown): value is Dictionary {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Phones send both kinds of plist. */
export function parsePlist(data: Uint8Array): unknown {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  return bytes.toString("latin1", 0, 6) === "bplist" ? parseBinary(bytes) : parse(bytes.toString());
}

export function buildPlist(message: Dictionary): Buffer {
  return Buffer.from(build(message as PlistValue, { pretty: false }));
}

/** Checks what a phone sent. `what` names it, as in "display information". */
export function readReply<Schema extends z.ZodType>(schema: Schema, reply: unknown, what: string): z.output<Schema> {
  const result = schema.safeParse(reply);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const problem = `${issue?.path.join(".")}: ${issue?.message}`;
  throw new PhonefleetError("device_error", `The phone sent ${what} in a form that is not known (${problem})`);
}
