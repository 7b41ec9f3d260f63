import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { hasCode, PhonefleetError } from "@phonefleet/core";
import type { Terms } from "./protocol.ts";
import type { Grant, Loss } from "./types.ts";

// Only the daemon writes a journal. Clients read it to learn what they can without starting one.

export const JOURNAL_VERSION = 1;

export interface LeaseRecord extends Terms, Grant {
  /** The token's hash. The token itself is never stored. */
  id: string;
  since: number;
  usedAt: number;
  /** Set when the lease is over but for an input that is still in flight. */
  ending?: Loss;
  /** The operator who had the phone since this lease's last input. */
  interruptedBy?: string;
}

export interface InputRecord {
  /** The worker's presence file. */
  name: string;
  leaseId: string;
  deadlineAt: number;
  cancelled?: boolean;
}

export interface PhoneRecord {
  fence: number;
  previous?: Grant["previous"];
  lease?: LeaseRecord;
  takeOver?: LeaseRecord;
  inputs: InputRecord[];
}

export interface EndedLease extends Loss {
  id: string;
}

/** After the line with the version, each line holds the whole state, and the leases that ended on the way to it. */
export interface JournalLine {
  version?: number;
  state?: PhoneRecord;
  ended?: EndedLease[];
}

export interface JournalContents {
  state?: PhoneRecord;
  ended: EndedLease[];
}

export function leaseId(token: string): string {
  return createHash("sha256").update(token).digest("base64url").slice(0, 22);
}

export function readJournal(file: string): JournalContents {
  try {
    return parseJournal(readFileSync(file, "utf8"), file);
  } catch (error) {
    if (hasCode(error, "ENOENT")) return { ended: [] };
    throw error;
  }
}

export function parseJournal(text: string, file: string): JournalContents {
  const contents: JournalContents = { ended: [] };
  for (const { version, state, ended } of text.split("\n").map(parseLine)) {
    if (version !== undefined && version !== JOURNAL_VERSION) {
      const hint = "Use the version of Phonefleet that wrote it, or remove the file once the phone is free.";
      throw new PhonefleetError("unsupported", `${file} has format ${version}, not ${JOURNAL_VERSION}`, { hint });
    }
    if (state) contents.state = state;
    if (ended) contents.ended.push(...ended);
  }
  return contents;
}

/** A line that a crash cut short was never acknowledged, so it is passed over. */
function parseLine(line: string): JournalLine {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    return {};
  }
}

export function liveLeases(state: Pick<PhoneRecord, "lease" | "takeOver"> | undefined): LeaseRecord[] {
  return [state?.lease, state?.takeOver].filter((lease) => lease !== undefined);
}
