import { appendFileSync } from "node:fs";
import { open, readFile } from "node:fs/promises";
import type { RunNote, RunStep } from "@phonefleet/api";
import { hasCode, PhonefleetError } from "@phonefleet/core";
import type { RunRecord, RunRequest, RunState } from "../record.ts";

const JOURNAL_VERSION = 1;

/** A later `state` replaces an earlier one, and a later `step` replaces the one with its index. */
export type Entry =
  { version: number; request: RunRequest } | { state: RunState } | { step: RunStep } | { note: RunNote };

export function entriesOf({ request, state, steps, notes }: RunRecord): Entry[] {
  const history = [...steps.map((step) => ({ step })), ...notes.map((note) => ({ note }))];
  return [{ version: JOURNAL_VERSION, request }, ...history, { state }];
}

/** Each entry starts a line, so one that was cut short by a crash cannot spoil the next. */
export function journalText(entries: Entry[]): string {
  return entries.map((entry) => `\n${JSON.stringify(entry)}`).join("");
}

/** The write goes to the page cache, which keeps it through a kill. `syncFile` keeps it through a power cut. */
export function append(file: string, entries: Entry[]): void {
  try {
    appendFileSync(file, journalText(entries), { mode: 0o600 });
  } catch (error) {
    throw hasCode(error, "ENOSPC", "EDQUOT") ? diskFull(`There is no room to write ${file}`) : error;
  }
}

export async function syncFile(file: string): Promise<void> {
  const handle = await open(file, "r");
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}

export function diskFull(detail: string): PhonefleetError {
  const hint = "Free some space, or lower jobs.keep_mb or jobs.keep_days in the config.";
  return new PhonefleetError("busy", `The disk is full. ${detail}`, { hint });
}

export async function readJournal(file: string): Promise<RunRecord | undefined> {
  return parseJournal(await readFile(file, "utf8"), file);
}

/** Undefined when the submission itself was cut short, which means that it was never acknowledged. */
export function parseJournal(text: string, file: string): RunRecord | undefined {
  const record: Partial<RunRecord> & Pick<RunRecord, "steps" | "notes"> = { steps: [], notes: [] };
  for (const entry of text.split("\n").flatMap(parseLine)) {
    if ("version" in entry && entry.version !== JOURNAL_VERSION) {
      const message = `${file} has format ${entry.version}, and this Phonefleet reads format ${JOURNAL_VERSION}`;
      throw new PhonefleetError("unsupported", message, { hint: "Upgrade Phonefleet. The file has not been changed." });
    }
    if ("request" in entry) record.request = entry.request;
    if ("state" in entry) record.state = entry.state;
    if ("step" in entry) record.steps[entry.step.index - 1] = entry.step;
    if ("note" in entry) record.notes.push(entry.note);
  }
  const { request, state, steps, notes } = record;
  return request && state && { request, state, steps: steps.filter(Boolean), notes };
}

function parseLine(line: string): Entry[] {
  try {
    return line.startsWith("{") ? [JSON.parse(line)] : [];
  } catch {
    return [];
  }
}
