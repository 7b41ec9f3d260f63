import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { startFleet } from "../support/fleet.ts";
import { startEndpoint } from "../support/model-endpoint.ts";

export const PATIENT = { timeout: 60_000 };
export const FINISH = "Thought: That is all.\nAction: finished()";

/** One phone and one endpoint for a file's tests, both as new before each. */
export function useRig({ wda = "all", env } = {}) {
  let goals = 0;
  const rig = {
    configure({ model, ...rest } = {}) {
      rig.fleet.configure({ ...rest, model: { url: rig.endpoint.url, name: "doubao", family: "doubao", ...model } });
    },
    /** The goal is a new one unless it is given, so that the memo knows nothing of it. */
    async start(args = {}, client = rig.fleet.client) {
      return (await client.agent({ goal: `Task ${++goals}`, ...args })).runs[0].id;
    },
    progress: (id) => rig.fleet.client.agent_rounds({ id, last: 100 }),
    async end(id) {
      await rig.fleet.client.runs({ id, wait_s: 80 });
      return rig.progress(id);
    },
    pursue: async (args, client) => rig.end(await rig.start(args, client)),
    async paused(id) {
      await expect.poll(async () => (await rig.progress(id)).run.status, PATIENT).toBe("paused");
      return (await rig.progress(id)).run;
    },
    truth: () => rig.fleet.sim.truth("alpha"),
    taps: async () => (await rig.truth()).inputs.filter(({ kind }) => kind === "tap"),
    fault: (kind, details) => rig.fleet.sim.fault("alpha", kind, details),
  };

  beforeAll(async () => {
    rig.fleet = await startFleet({ sim: { phones: 1, wda, "transition-ms": 0 }, env });
    rig.endpoint = await startEndpoint(rig.fleet.home);
  });
  beforeEach(async () => {
    rig.endpoint.reset();
    rig.configure();
    await rig.fault("reset");
    await rig.fleet.untilReady();
  });
  afterEach(async () => {
    const { runs } = await rig.fleet.client.runs({});
    for (const { id, ended_at } of runs) if (!ended_at) await rig.fleet.client.cancel({ id });
  });
  afterAll(async () => {
    rig.endpoint?.stop();
    await rig.fleet?.stop();
  });
  return rig;
}
