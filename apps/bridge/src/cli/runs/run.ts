import { setTimeout as sleep } from "node:timers/promises";
import { contracts, hasEnded, type Input, type Output, type Run, runLine } from "@phonefleet/api";
import type { Client } from "@phonefleet/client";
import { hasCode, messageOf, PhonefleetError, udidKey } from "@phonefleet/core";
import { flowsNamed } from "@phonefleet/flows";
import { tally } from "@phonefleet/jobs";
import type { Command } from "commander";
import { exitCodeAfter, STOP_SIGNALS } from "../../signals.ts";
import { connectFromCli } from "../connection.ts";
import { paint, print, printError, printProgress, wantsJson } from "../output.ts";
import { checkReportFiles, type ReportFiles, writeReports } from "./reports.ts";
import { type CheckedFlow, type RunOptions, submissionsOf } from "./submissions.ts";

const EXIT = { passed: 0, failed: 1, usage: 2, rig: 3, cancelled: 4 };
const CALLERS_MISTAKES = [
  "invalid_argument",
  "not_found",
  "unknown_phone",
  "ambiguous",
  "unauthorized",
  "denied",
  "unsupported",
];
const WAIT_S = 300;
/** Runs outlive their bridge, so one that is being restarted is waited for. */
const RECONNECT = { tries: 60, everyMs: 1000 };

/** Exit code 1 is kept for a verdict, so that CI never takes a missing file or a full disk for a failing app. */
export async function withRunExitCodes(command: Command, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (thrown) {
    const error = PhonefleetError.from(thrown);
    printError(error, wantsJson(command));
    process.exitCode = hasCode(error, ...CALLERS_MISTAKES) ? EXIT.usage : EXIT.rig;
  }
}

export async function runFlows(command: Command, argument: string): Promise<void> {
  const options = command.opts<RunOptions & ReportFiles & { detach?: boolean; check?: boolean }>();
  const sources = flowsNamed(argument);
  const client = await connectFromCli();
  const flows: CheckedFlow[] = [];
  for (const source of sources) flows.push({ source, info: await client.check_flow(source) });
  const submissions = submissionsOf(flows, { ...options, phone: await distinctPhones(client, options.phone) });
  const isPlaced = [options.phone, options.tag, options.all].some(Boolean);
  // One submission is refused whole by `run` itself. Of several, none may start before the last is known to be good.
  const needsChecking = options.check ? isPlaced : submissions.length > 1;
  if (needsChecking) {
    for (const submission of submissions) await client.check_run(submission);
  }
  if (options.check) {
    const infos = flows.map(({ info }) => info);
    return print(command, { flows: infos }, infos.map((info) => contracts.check_flow.text(info)).join("\n"));
  }
  checkReportFiles(options, options.each);

  const queued: Run[] = [];
  const submitted = submitAll(client, submissions, queued);
  if (options.detach) {
    await submitted;
    const advice = `Follow with: phonefleet report ${groupsOf(queued).join(" ")}`;
    return print(command, { runs: queued }, [...queued.map(runLine), advice].join("\n"));
  }

  let signalled: NodeJS.Signals | undefined;
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => {
      if (signalled) process.exit(exitCodeAfter(signal));
      signalled = signal;
      printProgress("Cancelling. A second signal leaves without waiting.");
      submitted.then(() => cancelAll(client, queued)).catch((error: unknown) => printProgress(messageOf(error)));
    });
  }
  await submitted;
  await finish(command, client, groupsOf(queued));
  if (signalled) process.exitCode = exitCodeAfter(signalled);
}

export async function reportRuns(command: Command, ids: string[]): Promise<void> {
  checkReportFiles(command.opts<ReportFiles>());
  await finish(command, await connectFromCli(), ids);
}

/** An alias in another letter case, or a UDID beside its alias, would run the flow twice on one phone. */
async function distinctPhones(client: Client, names: string[] | undefined): Promise<string[] | undefined> {
  if (!names || names.length === 1) return names;
  const { phones } = await client.devices({});
  const keyOf = (name: string) => {
    const named = phones.find(({ alias }) => alias.toLowerCase() === name.trim().toLowerCase());
    return udidKey(named?.udid ?? name);
  };
  return [...new Map(names.map((name) => [keyOf(name), name])).values()];
}

function groupsOf(runs: Run[]): string[] {
  return [...new Set(runs.map(({ group }) => group))];
}

/** If one is refused, those before it are cancelled, so that nothing is left running with no one following it. */
async function submitAll(client: Client, submissions: Input<"run">[], queued: Run[]): Promise<void> {
  try {
    for (const submission of submissions) queued.push(...(await client.run(submission)).runs);
  } catch (thrown) {
    const error = PhonefleetError.from(thrown);
    if (queued.length === 0) throw error;
    await cancelAll(client, queued);
    const earlier = `The runs queued before it were cancelled, and may have begun: ${groupsOf(queued).join(", ")}.`;
    throw error.with({ delivered: "unknown", hint: `${earlier} ${error.hint}` });
  }
}

/** The last first, so that a phone does not go on to a run that is about to be cancelled. */
async function cancelAll(client: Client, runs: Run[]): Promise<void> {
  const lastFirst = groupsOf(runs).reverse();
  await Promise.all(lastFirst.map((id) => client.cancel({ id })));
}

async function follow(client: Client, id: string): Promise<Output<"runs">> {
  for (let failures = 0; ;) {
    try {
      const result = await client.runs({ id, wait_s: WAIT_S }, { onProgress: printProgress });
      if (result.runs.every(hasEnded)) return result;
      failures = 0;
    } catch (error) {
      if (!hasCode(error, "offline", "cancelled") || ++failures > RECONNECT.tries) {
        throw PhonefleetError.from(error).with({ hint: `Follow the runs again with \`phonefleet report ${id}\`.` });
      }
      if (failures === 1) printProgress(`${messageOf(error)}. Trying again.`);
      await sleep(RECONNECT.everyMs);
    }
  }
}

async function finish(command: Command, client: Client, ids: string[]): Promise<void> {
  const results = await Promise.all(ids.map((id) => follow(client, id)));
  // A run may have been named beside its group.
  const runs = [...new Map(results.flatMap(({ runs }) => runs).map((run) => [run.id, run])).values()];
  const deleted = results.reduce((sum, result) => sum + (result.deleted ?? 0), 0) || undefined;
  await writeReports(client, runs, command.opts<ReportFiles>());
  const lines = runs.map((run) => paint(run.status === "passed" ? "green" : "red", runLine(run)));
  const gone = deleted ? `, and ${deleted} no longer kept, whose verdicts are unknown` : "";
  print(command, { runs, deleted }, [...lines, tally(runs) + gone].join("\n"));
  process.exitCode = exitCodeOf({ runs, deleted });
}

function exitCodeOf({ runs, deleted }: Output<"runs">): number {
  if (runs.some(({ status, fault }) => status === "failed" && fault !== "rig")) return EXIT.failed;
  if (deleted || runs.some(({ fault }) => fault === "rig")) return EXIT.rig;
  return runs.some(({ status }) => status === "cancelled") ? EXIT.cancelled : EXIT.passed;
}
