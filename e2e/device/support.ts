import { afterAll, beforeAll, expect, vi } from "vitest";
import { startSim } from "../support/sim.ts";
import { linkPhones, settingsWith } from "./links.ts";

export function eventually(read) {
  return expect.poll(read, { timeout: 40_000, interval: 25 });
}

/** Points this process at the simulator, so that nothing in it can look for a real phone. */
export async function startSimHere(options) {
  const sim = await startSim({ "transition-ms": 0, ...options });
  for (const [name, value] of Object.entries(sim.env)) vi.stubEnv(name, value);
  return sim;
}

/** One simulator and its links for a whole file. The object is filled in before the first test. */
export function useLinkedSim(options) {
  const rig = {
    state: (name) => rig.links[name].status.condition.state,
    inputs: async (name) => (await rig.sim.truth(name)).inputs,
    truth: (name) => eventually(() => rig.sim.truth(name)),
    on: (name) => ({ fault: (kind, details) => rig.sim.fault(name, kind, details), truth: () => rig.sim.truth(name) }),
    /** Makes the phone and its settings as new, and returns its driver. */
    async reset(name) {
      await rig.ready(name);
      await rig.sim.fault(name, "reset");
      rig.links[name].setSettings(settingsWith());
      return rig.ready(name);
    },
    async ready(name) {
      await eventually(() => rig.state(name)).toBe("ready");
      return rig.links[name].driver();
    },
    /** Runs `cause`, and waits until the phone is ready on a new connection. */
    async reconnected(name, cause) {
      const { connection } = rig.links[name].status;
      await cause();
      await eventually(() => rig.links[name].status.connection).toBeGreaterThan(connection);
      return rig.ready(name);
    },
  };
  beforeAll(async () => {
    rig.sim = await startSimHere(options);
    Object.assign(rig, await linkPhones(rig.sim.phones, rig.sim.env));
  });
  afterAll(async () => {
    rig.close?.();
    await rig.sim?.stop();
  });
  return rig;
}
