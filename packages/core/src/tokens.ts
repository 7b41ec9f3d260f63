import { randomBytes } from "node:crypto";
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { hasCode, PhonefleetError } from "./errors.ts";
import { type Home, privateDir } from "./paths.ts";

const SHORTEST_TOKEN = 16;

export type Role = "agent" | "operator";

/** The role's token, made on first use and kept in a file that only this user can read. */
export function readToken(home: Home, role: Role): string {
  const file = path.join(privateDir(home.stateDir), `${role}.token`);
  if (!existsSync(file)) createToken(file);
  const token = readFileSync(file, "utf8").trim();
  if (token.length >= SHORTEST_TOKEN) return token;
  throw new PhonefleetError("invalid_argument", `${file} is too short to be a token`, {
    hint: "Delete it, and a new one is made.",
  });
}

/** Linking a finished file into place means that of two racing processes, both read the winner's token. */
function createToken(file: string): void {
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, `${randomBytes(24).toString("hex")}\n`, { mode: 0o600 });
  try {
    linkSync(draft, file);
  } catch (error) {
    if (!hasCode(error, "EEXIST")) throw error;
  } finally {
    rmSync(draft);
  }
}
