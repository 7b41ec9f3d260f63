import { closeSync, existsSync, mkdirSync, openSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Run } from "@phonefleet/api";
import type { Client } from "@phonefleet/client";
import { hasCode, messageOf, PhonefleetError } from "@phonefleet/core";
import { csvReport, htmlReport, junitReport, type ReportedRun } from "@phonefleet/jobs";

/** A browser is slow to open a page much larger than this. */
const MOST_FRAME_CHARACTERS = 64 * 1024 * 1024;

export interface ReportFiles {
  junit?: string;
  csv?: string;
  html?: string;
}

/** Finds a path that cannot be written before the runs start, and not an hour later. */
export function checkReportFiles({ junit, csv, html }: ReportFiles, input?: string): void {
  const files = [junit, csv, html].filter((file) => file !== undefined);
  const named = [...files, ...(input ? [input] : [])].map((file) => path.resolve(file));
  // On a Mac, names that differ only in letter case are one file.
  const folded = named.map((file) => file.toLowerCase());
  const double = named.find((file, index) => folded.indexOf(file.toLowerCase()) !== index);
  if (double) throw new PhonefleetError("invalid_argument", `${double} is named twice, and would be overwritten`);
  for (const file of files) {
    try {
      mkdirSync(path.dirname(file), { recursive: true });
      const isNew = !existsSync(file);
      closeSync(openSync(file, "a"));
      // An empty report, left by a run that is then refused, would break the tool that reads it.
      if (isNew) rmSync(file);
    } catch (error) {
      throw new PhonefleetError("invalid_argument", `Cannot write the report ${file}: ${messageOf(error)}`);
    }
  }
}

export async function writeReports(client: Client, runs: Run[], { junit, csv, html }: ReportFiles): Promise<void> {
  if (junit) writeFileSync(junit, junitReport(runs));
  if (csv) writeFileSync(csv, csvReport(runs));
  if (!html) return;
  const reported: ReportedRun[] = [];
  for (const run of runs) {
    const { steps = [] } = (await unlessGone(client.run_steps({ id: run.id }))) ?? {};
    reported.push({ run, steps });
  }
  writeFileSync(html, htmlReport(reported, await framesOf(client, reported)));
}

/** When not all fit, those of failures and of values come first. */
async function framesOf(client: Client, reported: ReportedRun[]): Promise<Map<string, string>> {
  const wanted = reported.flatMap(({ run, steps }) =>
    steps.map(({ index, sha256 }) => {
      const isFailure = run.status !== "passed" && run.step?.index === index;
      const isRead = Object.values(run.readings).some(({ step }) => step === index);
      return { id: run.id, step: index, sha256, rank: 2 * Number(isFailure) + Number(isRead) };
    }),
  );
  const frames = new Map<string, string>();
  let characters = 0;
  for (const { id, step, sha256 } of wanted.sort((a, b) => b.rank - a.rank)) {
    if (!sha256 || frames.has(sha256) || characters > MOST_FRAME_CHARACTERS) continue;
    const frame = await unlessGone(client.run_frame({ id, step }));
    if (frame) frames.set(sha256, frame.image);
    characters += frame?.image.length ?? 0;
  }
  return frames;
}

function unlessGone<T>(call: Promise<T>): Promise<T | undefined> {
  return call.catch((error: unknown) => {
    if (hasCode(error, "not_found", "stale")) return undefined;
    throw error;
  });
}
