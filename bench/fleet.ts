import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { startFleet } from "@phonefleet/e2e/fleet";
import { startSim } from "@phonefleet/e2e/sim";
import { usageOf } from "./support/processes.ts";
import { figure, sample, spread, startTable, timeOf } from "./support/timing.ts";

const DEFAULTS = { defaults: { access: "confirm", touch_gate: "auto" } };
const REST_MS = 10_000;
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
  const mark = `PHONEFLEET_HOME=${fleet.home.configDir}`;
  const before = usageOf(mark);
  await sleep(REST_MS);
  const { processes, pssMb, cpuSeconds } = usageOf(mark);
  const percent = ((cpuSeconds - before.cpuSeconds) * 100_000) / REST_MS;
  return `${figure(pssMb)} MB PSS in ${processes} processes, ${percent.toFixed(1)}% of a core`;
}

async function withFleet(sim: object, work: (fleet) => Promise<void>): Promise<void> {
  const fleet = await startFleet({ sim, config: DEFAULTS });
  await work(fleet).finally(() => fleet.stop());
}

/** The figures that have no peer, under default settings. Memory and CPU need Linux. */
export default async function fleetBenchmark(): Promise<void> {
  const addRow = startTable("Measure", "Result (median / p95)");

  for (const wda of ["all", "none"]) {
    await withFleet({ phones: 7, wda, latency: "usb" }, async (fleet) => {
      const mcp = await fleet.mcp();
      const way = wda === "all" ? "trees" : "OCR";
      const goHome = () => Promise.all(fleet.names.map((name) => fleet.sim.fault(name, "home"))).then(() => sleep(500));
      const rounds = { rounds: 5, warmUp: 0, before: goHome };
      const first = await timeOf(() => readVersions(fleet, mcp, fleet.names));
      const seven = await sample(rounds, () => readVersions(fleet, mcp, fleet.names));
      const one = await sample(rounds, () => readVersions(fleet, mcp, ["alpha"]));
      addRow(`About by ${way} with USB latency: seven phones, the first time`, `${figure(first)} ms`);
      addRow("The same, again", `${spread(seven)} ms`);
      addRow("The same, one phone", `${spread(one)} ms`);
    });
  }

  for (const wda of ["all", "none"]) {
    const simulator = await startSim({ phones: 7, wda });
    let fleet;
    const start = async () => (fleet = await startFleet({ simulator, config: DEFAULTS }));
    try {
      const starts = await sample({ rounds: 5, warmUp: 1, before: async () => fleet?.stop() }, start);
      const driver = wda === "all" ? "WebDriverAgent" : "CoreDevice";
      addRow(`Cold start to seven ready phones, ${driver}`, `${spread(starts)} ms`);
      await sleep(2000);
      addRow("At rest, fresh", await restOf(fleet));

      const mcp = await fleet.mcp();
      await readVersions(fleet, mcp, fleet.names);
      await mcp.close();
      await sleep(AFTER_THE_DEMO_MS);
      addRow("At rest, a minute after the task", await restOf(fleet));
    } finally {
      await fleet?.stop();
      await simulator.stop();
    }
  }
}
