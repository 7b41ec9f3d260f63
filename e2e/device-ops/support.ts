import { afterAll, beforeAll, expect } from "vitest";
import { startFleet } from "../support/fleet.ts";

/** The simulator runs WebDriverAgent on its last phone. */
export const PHONES = [
  { phone: "alpha", driver: "coredevice" },
  { phone: "bravo", driver: "wda" },
];

export const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 100 });

/** One phone on each driver, shared by a file's tests. `on(phone)` gives what a test needs, aimed at that phone. */
export function useMixedFleet({ env, secrets } = {}) {
  const settings = { alpha: {}, bravo: {} };
  const config = () => ({
    secrets,
    phones: Object.fromEntries(PHONES.map(({ phone, driver }) => [phone, { driver, ...settings[phone] }])),
  });
  const rig = {
    fleet: undefined,
    on(phone) {
      function configure(own = {}) {
        settings[phone] = own;
        rig.fleet.configure(config());
      }
      return {
        configure,
        call: (name, args = {}) => rig.fleet.client.call(name, { phone, ...args }),
        asOperator: (name, args = {}) => rig.fleet.operator.call(name, { phone, ...args }),
        fault: (kind, details?) => rig.fleet.sim.fault(phone, kind, details),
        truth: () => rig.fleet.sim.truth(phone),
        reset: async () => {
          configure();
          await rig.fleet.sim.fault(phone, "reset");
        },
      };
    },

    /** Expects a call to ask for approval, grants that, and returns the argument to repeat it with. */
    async approve(asking) {
      const error = await asking.catch((thrown) => thrown);
      expect(error).toMatchObject({ code: "needs_approval", delivered: "no" });
      await rig.fleet.operator.approve({ id: error.details.approval });
      return { approval: error.details.approval };
    },
  };
  beforeAll(async () => {
    rig.fleet = await startFleet({ sim: { phones: 2, wda: 1, "transition-ms": 0 }, config: config(), env });
  });
  afterAll(() => rig.fleet?.stop());
  return rig;
}
