import { createHash } from "node:crypto";

/** Stands for "this operation on this phone with these arguments", leaving out those named. It holds no typed text. */
export function callKey(name: string, udid: string | undefined, args: object, leftOut: readonly string[]): string {
  const kept = Object.entries(args).filter(([key, value]) => value !== undefined && !leftOut.includes(key));
  kept.sort(([a], [b]) => (a < b ? -1 : 1));
  return createHash("sha256")
    .update(JSON.stringify([name, udid, kept]))
    .digest("base64url");
}
