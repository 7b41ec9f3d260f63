// Three bridges drain one queue in Redis while one is killed. It checks its own outcome.
import assert from "node:assert/strict";
import { startFleet } from "@phonefleet/e2e/fleet";
import { auditMarked, countMarks, killProcess, startRedis, submitMarked, until } from "@phonefleet/e2e/jobs";
import { startSim } from "@phonefleet/e2e/sim";
import { DRAIN_LIMIT_MS, drained, pooled } from "./support/draining.ts";

const RUNS = 420;
const PHONES_PER_HOST = 7;

/** The bridge that is killed is the one that submitted the runs. */
export default async function hosts() {
  const [sim, redis] = await Promise.all([startSim({ phones: 3 * PHONES_PER_HOST }), startRedis()]);
  const fleets = [];
  try {
    for (let index = 0; index < 3; index++) {
      const only = sim.phones.slice(index * PHONES_PER_HOST, (index + 1) * PHONES_PER_HOST).map(({ name }) => name);
      const config = { queue: { url: redis.url, host_name: `host-${index + 1}` }, phones: pooled(only) };
      fleets.push(await startFleet({ simulator: sim, only, config }));
    }
    const [doomed, reader] = fleets;
    const group = await submitMarked(doomed.client, "pool", RUNS, 200);
    await until(async () => (await countMarks(sim)) >= RUNS / 2, DRAIN_LIMIT_MS);
    await killProcess(doomed.bridge);
    const runs = await drained(reader.client, group);
    const interrupted = await auditMarked(sim, runs, RUNS);
    assert.ok(interrupted <= PHONES_PER_HOST, `${interrupted} runs were interrupted`);
    const shares = [1, 2, 3].map((number) => runs.filter(({ host }) => host === `host-${number}`).length);
    console.log(
      `${RUNS} runs, 3 bridges (${shares.join(", ")}), one killed: ${RUNS - interrupted} passed, ${interrupted} interrupted, no input twice`,
    );
  } finally {
    await Promise.all(fleets.map((fleet) => fleet.stop()));
    await Promise.all([sim.stop(), redis.stop()]);
  }
}
