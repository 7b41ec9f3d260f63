// A long queue, with its bridge killed again and again. It checks its own outcome.
import assert from "node:assert/strict";
import { startFleet } from "@phonefleet/e2e/fleet";
import { auditMarked, countMarks, killProcess, submitMarked, until } from "@phonefleet/e2e/jobs";
import { startSim } from "@phonefleet/e2e/sim";
import { DRAIN_LIMIT_MS, drained, pooled } from "./support/draining.ts";

const RUNS = 1000;
const KILLS = 20;
const PHONES = 7;

/** The kills are spread over the work by the phones' own logs, so each one lands while runs are in progress. */
export default async function kills() {
  const sim = await startSim({ phones: PHONES, wda: Math.floor(PHONES / 2) });
  const fleet = await startFleet({ simulator: sim, config: { phones: pooled(sim.phones.map(({ name }) => name)) } });
  try {
    const group = await submitMarked(fleet.client, "pool", RUNS, 20);
    const marksBetweenKills = Math.floor(RUNS / KILLS);
    for (let kill = 0; kill < KILLS; kill++) {
      const due = (await countMarks(sim)) + marksBetweenKills;
      await until(async () => (await countMarks(sim)) >= due, DRAIN_LIMIT_MS / KILLS);
      await killProcess(fleet.bridge);
      await fleet.startBridge();
    }
    const interrupted = await auditMarked(sim, await drained(fleet.client, group), RUNS);
    assert.ok(interrupted <= KILLS * PHONES, `${interrupted} runs were interrupted`);
    console.log(
      `${RUNS} runs, ${PHONES} phones, ${KILLS} kills: ${RUNS - interrupted} passed, ${interrupted} interrupted, no input twice`,
    );
  } finally {
    await fleet.stop();
    await sim.stop();
  }
}
