import { existsSync } from "node:fs";
import path from "node:path";
import { text as readAll } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { contracts, type OperationName, operationNames } from "@phonefleet/api";
import type { Client, Lease } from "@phonefleet/client";
import { currentHome, PhonefleetError } from "@phonefleet/core";
import type { Command } from "commander";
import { exitCodeAfter, STOP_SIGNALS } from "../../signals.ts";
import { connectFromCli } from "../connection.ts";
import { print, printProgress, withExamples } from "../output.ts";

/** Short, because the client renews it: a script that is killed frees its phone this soon. */
const LEASE_TTL_S = 15;
const SCRIPT_NAME = "stdin";

/** `new Function` puts two lines of its own before the script. */
const WRAPPER_LINES = 2;

const AsyncFunction = (async () => {}).constructor as new (body: string) => () => Promise<unknown>;

interface ExecOptions {
  tag?: string;
  wait: number;
  helpers?: string;
}

export function addExecCommand(program: Command): void {
  const command = program
    .command("exec")
    .description("Runs JavaScript from stdin under one lease, with each operation in scope as a function.")
    .argument("[phone]")
    .option("--tag <tag>", "Take any phone with this tag")
    .option("--wait <seconds>", "How long to wait for the phone", Number, 0)
    .option("--helpers <file>", "A module whose exports are in scope too. Unset, helpers.mjs beside the config")
    .action((phone: string | undefined, options: ExecOptions) => exec(command, phone, options));
  withExamples(command, [`alpha <<< 'await launch("Settings"); return (await look()).elements.length'`]);
}

async function exec(command: Command, phone: string | undefined, { tag, wait, helpers }: ExecOptions): Promise<void> {
  if (process.stdin.isTTY) printProgress("Type the script, then Ctrl-D.");
  const source = await readAll(process.stdin);
  const script = await blamingScript(async () => new AsyncFunction(`${source}\n//# sourceURL=${SCRIPT_NAME}`));

  const fleet = await connectFromCli();
  const lease = await fleet.lease({ phone, tag, wait_s: wait, ttl_s: LEASE_TTL_S }, { onProgress: printProgress });
  for (const signal of STOP_SIGNALS) {
    process.once(signal, () => void lease.release().finally(() => process.exit(exitCodeAfter(signal))));
  }

  try {
    // As globals, so that the user's helper module sees them too.
    Object.assign(globalThis, scopeOf(fleet, lease));
    Object.assign(globalThis, await blamingScript(() => importHelpers(helpers)));
    const result = await blamingScript(script);
    if (result !== undefined) print(command, result, typeof result === "string" ? result : JSON.stringify(result));
  } finally {
    await lease.release();
  }
}

/** A bare first argument fills the operation's main one, as in `tap("General", { look: false })`. */
function scopeOf(fleet: Client, lease: Lease): Record<string, unknown> {
  const takesLease = (name: OperationName) => "lease" in contracts[name].input.shape && name !== "release";
  const functions = operationNames.filter(takesLease).map((name) => {
    const { main = "phone" } = contracts[name];
    const call = (first?: unknown, more?: object) => {
      const isBare = first !== undefined && (typeof first !== "object" || Array.isArray(first));
      const args = isBare ? { [main]: first, ...more } : (first as object);
      return fleet.call(name, { lease: lease.token, ...args } as never);
    };
    return [name, call] as const;
  });
  return { ...Object.fromEntries(functions), fleet, phone: lease.phones[0], sleep };
}

async function importHelpers(named: string | undefined): Promise<object> {
  const file = named ?? path.join(currentHome().configDir, "helpers.mjs");
  return named || existsSync(file) ? ((await import(pathToFileURL(file).href)) as object) : {};
}

/** A mistake in the script is the user's to fix, so it is not reported as a fault of ours. */
async function blamingScript<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof PhonefleetError) throw error;
    const line = new RegExp(`${SCRIPT_NAME}:(\\d+)`).exec(error instanceof Error ? (error.stack ?? "") : "")?.[1];
    const place = line ? ` at line ${Number(line) - WRAPPER_LINES}` : "";
    throw new PhonefleetError("invalid_argument", `The script failed${place}: ${String(error)}`, {
      hint: "Correct the script. Any input before that line has been sent.",
      delivered: line ? "unknown" : "no",
    });
  }
}
