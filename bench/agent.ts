import assert from "node:assert/strict";
import { startFleet } from "@phonefleet/e2e/fleet";
import { startEndpoint } from "@phonefleet/e2e/model-endpoint";

const RUNS = 5;

/**
 * Takes one phone to About. The loop's own time is a round's, less its waits for the model and for calls to the phone,
 * and the target is 50 ms. Those calls are timed by the call path, so the journal's writes count as the loop's.
 */
export default async function benchAgent(): Promise<void> {
  const fleet = await startFleet({ sim: { phones: 1, wda: "all" } });
  const endpoint = await startEndpoint(fleet.home);
  const watching = new AbortController();
  const events = [];
  const watched = (async () => {
    for await (const event of fleet.client.events({ signal: watching.signal })) events.push(event);
  })();

  async function pursue(goal: string, memo: boolean) {
    await fleet.sim.fault("alpha", "reset");
    endpoint.reset();
    const [{ id }] = (await fleet.client.agent({ goal, memo })).runs;
    assert.equal((await fleet.client.runs({ id, wait_s: 300 })).runs[0].status, "passed");
    assert.equal((await fleet.sim.truth("alpha")).page, "About");
    return { overheads: overheadsOf(id, events), calls: endpoint.requests.length };
  }

  try {
    const rows = {};
    for (const family of ["doubao", "ui-tars-1.5"]) {
      fleet.configure({ model: { url: endpoint.url, name: family, family } });
      const goal = `Open About, as ${family}`;
      const first = await pursue(goal, true);
      const repeated = await pursue(goal, true);
      const times: number[] = [];
      for (let run = 0; run < RUNS; run++) times.push(...(await pursue(goal, false)).overheads);
      times.sort((a, b) => a - b);
      rows[family] = {
        "loop ms a step, median": Math.round(times[times.length >> 1]),
        slowest: Math.round(times.at(-1)),
        "model calls": first.calls,
        "when repeated": repeated.calls,
      };
    }
    console.table(rows);
  } finally {
    watching.abort();
    await watched;
    endpoint.stop();
    await fleet.stop();
  }
}

/** The time that at least one of these calls was under way. Frames are kept in the background, so calls overlap. */
function coveredMs(calls): number {
  const spans = calls.map(({ at, ms }) => [Date.parse(at) - ms, Date.parse(at)]).sort((a, b) => a[0] - b[0]);
  let [covered, reached] = [0, 0];
  for (const [start, end] of spans) {
    covered += Math.max(0, end - Math.max(start, reached));
    reached = Math.max(reached, end);
  }
  return covered;
}

function overheadsOf(id: string, events): number[] {
  const overheads: number[] = [];
  let calls = [];
  for (const event of events) {
    if (event.type === "call" && event.caller === `run ${id}` && event.phone) calls.push(event);
    if (event.type !== "agent" || event.run !== id || !event.round) continue;
    const { total, model, phone } = event.round.ms;
    overheads.push(total - model - Math.min(phone, coveredMs(calls)));
    calls = [];
  }
  return overheads;
}
