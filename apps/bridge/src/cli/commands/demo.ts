import { setTimeout as sleep } from "node:timers/promises";
import { demoService, useSimulatedFleet } from "@phonefleet/core";
import type { Command } from "commander";
import { STOP_SIGNALS } from "../../signals.ts";
import { fetchCredentials } from "../connection.ts";
import { paint, printLine, printProgress, wantsJson, withExamples } from "../output.ts";
import { printCredentials, stopDemo } from "./bridge.ts";

const STAY_UP_CHECK_MS = 1000;

export function addDemoCommand(program: Command): void {
  const command = program
    .command("demo")
    .description("Starts seven simulated phones and a bridge, and reads each phone's iOS version from its screen.")
    .option("--once", "Stop when the task is done")
    .action(({ once }: { once?: boolean }) => runDemo(command, once === true));
  withExamples(command, ["", "--once"]);
}

async function runDemo(command: Command, once: boolean): Promise<void> {
  // A fleet that was already up belongs to whoever started it.
  const ownsFleet = demoService().pid === undefined;
  const cleanUp = async () => ownsFleet && (await stopDemo());
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => void cleanUp().finally(() => process.exit(once ? 1 : 0)));
  }

  try {
    printProgress("Starting seven simulated phones. Nothing here touches a real one.");
    await useSimulatedFleet();
    if (!(await runTask(command))) process.exitCode = 1;
    if (once) return;

    printCredentials(command, await fetchCredentials());
    printProgress("Add --sim to any command to use these phones, as in `phonefleet look alpha --sim`. Ctrl-C stops.");
    while (demoService().pid !== undefined) await sleep(STAY_UP_CHECK_MS);
  } finally {
    await cleanUp();
  }
}

async function runTask(command: Command): Promise<boolean> {
  const { readEveryPhone } = await import("../../demo-task.ts");
  const readings = await readEveryPhone();
  if (wantsJson(command)) printLine(JSON.stringify({ phones: readings }));
  else {
    for (const { alias, ios_version, model_name, error } of readings) {
      printLine(`${alias.padEnd(8)} ${error ? paint("red", error) : `iOS ${ios_version}  ${model_name}`}`);
    }
  }
  return readings.length > 0 && readings.every(({ error }) => !error);
}
