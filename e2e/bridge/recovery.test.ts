import { once } from "node:events";
import { isAlive } from "@phonefleet/core";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { startFleet } from "../support/fleet.ts";

const PATIENT = { timeout: 60_000 };

let fleet;
beforeAll(async () => {
  fleet = await startFleet({ sim: { phones: 2, wda: 1 } });
});
afterAll(() => fleet?.stop());

beforeEach(async () => {
  await Promise.all(fleet.names.map((name) => fleet.sim.fault(name, "reset")));
  await fleet.untilReady();
});

const tap = (phone, more = {}) => fleet.client.tap({ phone, x: 200, y: 30, look: false, ...more });
const stateOf = async (phone) => (await fleet.phone(phone)).state;

async function expectTaps(phone, count) {
  const taps = async () => (await fleet.sim.truth(phone)).inputs.filter(({ kind }) => kind === "tap").length;
  await expect.poll(taps, PATIENT).toBe(count);
}

describe.each([
  ["alpha", "bravo"],
  ["bravo", "alpha"],
])("trouble on %s", (phone, other) => {
  test("unplugged, it says so; plugged in again, it is ready under the same alias", async () => {
    await fleet.sim.fault(phone, "unplug");
    await expect.poll(() => stateOf(phone), PATIENT).toBe("offline");
    await expect(tap(phone)).rejects.toMatchObject({ code: "offline", delivered: "no" });
    await tap(other);

    await fleet.sim.fault(phone, "replug");
    await fleet.untilReady();
    await tap(phone);
    await expectTaps(phone, 1);
    await expectTaps(other, 1);
  });

  test("while it hangs, the other phone's calls go on", async () => {
    await fleet.sim.fault(phone, "hang");
    let hasEnded = false;
    const stuck = fleet.client
      .screen({ phone })
      .catch((error) => error.code)
      .finally(() => (hasEnded = true));
    await tap(other);
    expect(hasEnded).toBe(false);
    expect(await stuck).toMatch(/timeout|offline/);
    await fleet.sim.fault(phone, "resume");
  });
});

test("an input whose reply was lost is unknown, and a retry by request_id sends nothing", async () => {
  await tap("bravo");
  await fleet.sim.fault("bravo", "drop_reply");
  const first = await tap("bravo", { request_id: "lost" }).catch((error) => error);
  expect(first).toMatchObject({ delivered: "unknown" });
  await fleet.untilReady();
  await expect(tap("bravo", { request_id: "lost" })).rejects.toMatchObject({ code: first.code, delivered: "unknown" });
  await expect(tap("bravo", { request_id: "lost", x: 1 })).rejects.toMatchObject({ code: "invalid_argument" });
  await expectTaps("bravo", 2);
});

test("a worker that is stopped is replaced, and its input is never sent late", async () => {
  const { worker_pid } = await fleet.phone("bravo");
  process.kill(worker_pid, "SIGSTOP");
  const stuck = tap("bravo").catch((error) => error);
  await tap("alpha");
  expect(await stuck).toMatchObject({ code: "offline", delivered: "unknown" });
  await fleet.untilReady();
  expect(isAlive(worker_pid)).toBe(false);
  await tap("bravo");
  await expectTaps("bravo", 1);
});

test("a phone that keeps losing its worker is quarantined with the cause, until it is reset", async () => {
  await expect
    .poll(async () => {
      const { state, worker_pid } = await fleet.phone("bravo");
      if (worker_pid && isAlive(worker_pid)) process.kill(worker_pid, "SIGKILL");
      return state;
    }, PATIENT)
    .toBe("quarantined");
  await expect(tap("bravo")).rejects.toMatchObject({ code: "offline", message: expect.stringContaining("SIGKILL") });
  await tap("alpha");
  await fleet.cli(["reset", "bravo"]);
  await tap("bravo");
  await expectTaps("bravo", 1);
});

test("calls to a suspended bridge end, and a long call to a live one does not", async () => {
  const other = await startFleet({ simulator: fleet.sim, only: ["bravo"] });
  onTestFinished(() => other.stop());
  const agent = await fleet.mcp();
  await agent.tool("devices");
  const longCall = other.client.wait_for({ text: "Awake", timeout_s: 100 });
  const progress = [];
  const held = await fleet.client.lease({ phone: "alpha" });
  const inLine = fleet.client.acquire(
    { phone: "alpha", wait_s: 100, ttl_s: 5 },
    { onProgress: (line) => progress.push(line) },
  );
  await expect.poll(() => progress, PATIENT).not.toEqual([]);

  fleet.bridge.kill("SIGSTOP");
  const outcomes = await Promise.all([
    inLine.catch((error) => error),
    fleet.client.devices().catch((error) => error),
    fleet.cli(["devices", "--json"]).then(({ json }) => json.error),
    agent.tool("devices").then(({ text }) => text),
    fleet.mcp().catch((error) => error.message),
  ]).finally(() => fleet.bridge.kill("SIGCONT"));
  const silent = { code: "offline", delivered: "unknown", message: expect.stringContaining("silent") };
  const saysSilent = expect.stringMatching(/offline: .*silent/);
  expect(outcomes).toMatchObject([silent, silent, silent, saysSilent, saysSilent]);

  await held.release();
  expect(await agent.tool("devices")).toMatchObject({ isError: false });
  await fleet.sim.fault("bravo", "alert", { title: "Awake" });
  await longCall;
});

test("after kill -9 of the bridge its workers end, and leases, request ids and an MCP client carry on", async () => {
  const agent = await fleet.mcp();
  const { lease } = await fleet.client.acquire({ phone: "bravo" });
  const call = { lease, x: 200, y: 30, look: false, request_id: "once" };
  const first = await agent.tool("tap", call);
  const { phones } = await fleet.client.devices();

  const cutOff = agent.tool("wait_for", { phone: "bravo", text: "never", timeout_s: 60 });
  await agent.client.ping();
  fleet.bridge.kill("SIGKILL");
  await once(fleet.bridge, "exit");
  expect((await cutOff).text).toMatch(/^offline/);
  await expect.poll(() => phones.some(({ worker_pid }) => isAlive(worker_pid)), PATIENT).toBe(false);

  expect(await agent.tool("tap", call)).toEqual(first);
  expect(await agent.tool("tap", { ...call, request_id: "twice" })).toMatchObject({ isError: false });
  await expectTaps("bravo", 2);
  await agent.tool("release", { lease });
});
