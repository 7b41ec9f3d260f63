import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { startFleet } from "@phonefleet/e2e/fleet";
import { startSim } from "@phonefleet/e2e/sim";
import { using } from "./support/cleanup.ts";
import { keptOf } from "./support/only.ts";
import { marksOf, usageOf } from "./support/processes.ts";
import { figure, sample, spread, startTable, timeOf } from "./support/timing.ts";

const DEFAULTS = { defaults: { access: "confirm", touch_gate: "auto" } };
const DRIVERS = { all: "WebDriverAgent", none: "CoreDevice" };
const COLD_STARTS = 5;
const REST_MS = 10_000;
/** A worker collects the garbage of its start once, within this time. */
const AFTER_THE_START_MS = 15_000;
const BEFORE_A_FIRST_TASK_MS = 5000;
const MINUTE_MS = 60_000;
const TWO_FIRST_TASKS_MS = 35_000;
const AFTER_THE_DEMO_MS = 60_000;

/** Settings > General > About on these phones at once, checked against the simulator's truth. */
async function readVersions(fleet, { tool }, phones: string[]): Promise<void> {
  const read = async (phone: string) => {
    await tool("launch", { phone, app: "Settings", restart: true });
    await tool("tap", { phone, text: "General" });
    const { text } = await tool("tap", { phone, text: "About" });
    assert(text.includes((await fleet.sim.truth(phone)).version), text);
  };
  await Promise.all(phones.map(read));
}

async function restOf(fleet): Promise<string> {
  const before = usageOf(marksOf(fleet));
  await sleep(REST_MS);
  // By process, since one that ends meanwhile takes all its time out of the total.
  let cpuSeconds = 0;
  for (const [pid, seconds] of usageOf(marksOf(fleet)).cpuSecondsByPid) {
    cpuSeconds += seconds - (before.cpuSecondsByPid.get(pid) ?? 0);
  }
  const percent = (cpuSeconds * 100_000) / REST_MS;
  return `${figure(before.pssMb)} MB PSS in ${before.processes} processes, ${percent.toFixed(1)}% of a core`;
}

/** The simulator draws every screen anew when the clock in the status bar changes. */
async function untilMinuteHasRoom(): Promise<void> {
  const leftMs = MINUTE_MS - (Date.now() % MINUTE_MS);
  if (leftMs < TWO_FIRST_TASKS_MS) await sleep(leftMs);
}

async function aboutTask(wda: string, addRow): Promise<void> {
  await using(startSim({ phones: 7, wda, latency: "usb" }), async (simulator) => {
    const goHome = () =>
      Promise.all(simulator.phones.map(({ name }) => simulator.fault(name, "home"))).then(() => sleep(500));

    await untilMinuteHasRoom();
    await using(startFleet({ simulator, config: DEFAULTS }), async (fleet) => {
      const mcp = await fleet.mcp();
      const way = wda === "all" ? "trees" : "OCR";
      const first = await timeOf(() => readVersions(fleet, mcp, fleet.names));
      addRow(`About by ${way} with USB latency: seven phones, the first time`, `${figure(first)} ms`);
    });

    // The first figure includes the simulator's drawing of each screen, on these same cores. The next does not.
    await goHome();
    await using(startFleet({ simulator, config: DEFAULTS }), async (fleet) => {
      const mcp = await fleet.mcp();
      await sleep(BEFORE_A_FIRST_TASK_MS);
      const first = await timeOf(() => readVersions(fleet, mcp, fleet.names));
      addRow("The same, a new bridge's first task, 5 s after its start", `${figure(first)} ms`);
      const rounds = { rounds: 3, warmUp: 0, before: goHome };
      addRow("The same, again", `${spread(await sample(rounds, () => readVersions(fleet, mcp, fleet.names)))} ms`);
      addRow("The same, one phone", `${spread(await sample(rounds, () => readVersions(fleet, mcp, ["alpha"])))} ms`);
    });
  });
}

async function coldStart(wda: string, addRow): Promise<void> {
  await using(startSim({ phones: 7, wda }), async (simulator) => {
    const starts: number[] = [];
    for (let round = 0; round < COLD_STARTS; round++) {
      const begunAt = performance.now();
      await using(startFleet({ simulator, config: DEFAULTS }), async () => starts.push(performance.now() - begunAt));
    }
    addRow(`Cold start to seven ready phones, ${DRIVERS[wda]}`, `${spread(starts)} ms`);
  });
}

async function atRest(wda: string, addRow): Promise<void> {
  await using(startFleet({ sim: { phones: 7, wda }, config: DEFAULTS }), async (fleet) => {
    await sleep(AFTER_THE_START_MS);
    addRow(`At rest, fresh, ${DRIVERS[wda]}`, await restOf(fleet));
    const mcp = await fleet.mcp();
    await readVersions(fleet, mcp, fleet.names);
    await mcp.close();
    await sleep(AFTER_THE_DEMO_MS);
    addRow("The same, a minute after the task", await restOf(fleet));
  });
}

/** The figures that have no peer, under default settings. Memory and CPU need Linux. */
export default async function fleetBenchmark({ only }: Record<string, string | undefined> = {}): Promise<void> {
  const addRow = startTable("Measure", "Result (median / p95)");
  for (const [, measure] of keptOf({ aboutTask, coldStart, atRest }, only)) {
    for (const [, wda] of keptOf({ wda: "all", coredevice: "none" }, only)) await measure(wda, addRow);
  }
}
