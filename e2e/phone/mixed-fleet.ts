import { afterAll, beforeAll, beforeEach, test } from "vitest";
import { startFleet } from "../support/fleet.ts";

const OPERATIONS = ["status", "screen", "look", "find_text", "wait_for", "expect", "extract"];
const INPUTS = ["tap", "swipe", "scroll", "type", "press", "launch", "open_url"];

function phoneIn(fleet, name, driver) {
  const calls = [...OPERATIONS, ...INPUTS].map((operation) => [
    operation,
    (args, options) => fleet.client.call(operation, { phone: name, ...args }, options),
  ]);
  const phone = {
    ...Object.fromEntries(calls),
    name,
    driver,
    truth: () => fleet.sim.truth(name),
    inputs: async () => (await phone.truth()).inputs,
    fault: (kind, details) => fleet.sim.fault(name, kind, details),

    /** Starts an app afresh, or opens a URL, and empties the phone's log of inputs. */
    async open(place) {
      await (place.includes(":") ? phone.open_url({ url: place }) : phone.launch({ app: place, restart: true }));
      await phone.fault("clear_inputs");
    },

    /** Where a control or a text really is. */
    async pointOf(label) {
      const { controls, texts } = await phone.truth();
      const { x, y } = controls.find((one) => one.label === label) ?? texts.find((one) => one.text === label);
      return { x, y };
    },

    /** Runs `work` while a fault is switched on. */
    async during(kind, work, [on, off] = [{ on: true }, { on: false }]) {
      await phone.fault(kind, on);
      try {
        await work();
      } finally {
        await phone.fault(kind, off);
      }
    },
  };
  return phone;
}

/** Gives a test file one phone on each driver. `configure` changes the phones' settings until the test ends. */
export function useMixedFleet({ defaults, config, env, sim } = {}) {
  const rig = {
    configure(settings = {}) {
      const url_schemes = ["https", "tel", "sms", "prefs", "chirp"];
      rig.fleet.configure({ ...config, defaults: { url_schemes, ...defaults, ...settings } });
    },

    /** One test, run on both phones at once. */
    onBoth: (title, work, timeout) => {
      test(title, { timeout }, async () => {
        const phones = [rig.coredevice, rig.wda];
        const results = await Promise.allSettled(phones.map(async (phone) => work(phone)));
        const failed = results.findIndex(({ status }) => status === "rejected");
        if (failed < 0) return;
        const { reason } = results[failed];
        reason.message = `${phones[failed].driver}: ${reason.message}`;
        throw reason;
      });
    },
  };

  beforeAll(async () => {
    rig.fleet = await startFleet({ sim: { phones: 2, wda: 1, ...sim }, config, env });
    rig.coredevice = phoneIn(rig.fleet, "alpha", "coredevice");
    rig.wda = phoneIn(rig.fleet, "bravo", "wda");
  });
  beforeEach(async () => {
    rig.configure();
    await rig.fleet.untilReady();
  });
  afterAll(() => rig.fleet?.stop());
  return rig;
}

export const textsOf = (elements) => elements.map(({ text }) => text);

export const refusal = (code) => ({ code, delivered: "no" });
