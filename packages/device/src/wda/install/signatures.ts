import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { type Home, privateDir, readTextFile, udidKey } from "@phonefleet/core";
import { z } from "zod";

const DAY_MS = 86_400_000;
/** A free account's signature lasts seven days. */
const WARN_WITHIN_MS = 3 * DAY_MS;
const LARGEST_RECORD_BYTES = 4096;

const signatureSchema = z.object({
  version: z.literal(1),
  bundle_id: z.string(),
  team: z.string(),
  expires_at: z.iso.datetime(),
});

/** What `wda install` last put on a phone. */
export type Signature = z.output<typeof signatureSchema>;

function recordFile(home: Home, udid: string): string {
  return path.join(home.stateDir, "wda", `${udidKey(udid)}.json`);
}

export function saveSignature(home: Home, udid: string, signature: Signature): void {
  privateDir(home.stateDir, "wda");
  writeFileSync(recordFile(home, udid), JSON.stringify(signature));
}

export function readSignature(home: Home, udid: string): Signature | undefined {
  const file = recordFile(home, udid);
  if (!existsSync(file)) return undefined;
  return signatureSchema.parse(JSON.parse(readTextFile(file, LARGEST_RECORD_BYTES)));
}

/** A warning if the phone's runner has stopped launching, or soon will. */
export function signatureWarning(home: Home, phone: { alias: string; udid: string }, now = Date.now()) {
  const signature = readSignature(home, phone.udid);
  if (!signature) return undefined;
  const leftMs = Date.parse(signature.expires_at) - now;
  if (leftMs > WARN_WITHIN_MS) return undefined;
  const when = `${leftMs > 0 ? "expires" : "expired"} at ${signature.expires_at}`;
  return `WebDriverAgent's signature on ${phone.alias} ${when}. Run \`phonefleet wda install ${phone.alias}\`.`;
}
