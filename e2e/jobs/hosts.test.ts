import { afterAll, beforeAll, beforeEach, expect, it } from "vitest";
import { startFleet } from "../support/fleet.ts";
import {
  auditMarked,
  ended,
  flowOf,
  killProcess,
  mark,
  marksOn,
  startRedis,
  submitMarked,
  until,
} from "../support/jobs.ts";
import { findProgram, needProgram } from "../support/programs.ts";
import { startSim } from "../support/sim.ts";

const NAMES = ["alpha", "bravo", "charlie"];
let sim;
let redis;
let hosts = [];

beforeAll(async () => {
  if (!findProgram("redis-server")) return;
  [sim, redis] = await Promise.all([startSim({ phones: 3, wda: "all", "transition-ms": 0 }), startRedis()]);
  const starts = NAMES.map(async (name, index) => {
    const queue = { url: redis.url, host_name: `host-${name}`, host_lost_s: 4 };
    const config = { queue, phones: { [name]: { tags: ["pool"] } } };
    hosts[index] = await startFleet({ simulator: sim, only: [name], config });
  });
  await Promise.all(starts);
});
afterAll(async () => {
  await Promise.all(hosts.map((host) => host.stop()));
  await Promise.all([sim?.stop(), redis?.stop()]);
  hosts = [];
});
beforeEach(async (context) => {
  needProgram(context, "redis-server");
  await Promise.all(NAMES.map((name) => sim.fault(name, "clear_inputs")));
});

const submit = async ({ client }, phone, steps) => (await client.run({ flow: flowOf(steps), phone })).runs[0];
const forever = { sleep: 600_000 };

it("lists every phone, and runs, reads and cancels on another host", async () => {
  const [a, , c] = hosts;
  await expect.poll(() => a.phone("bravo"), { timeout: 60_000 }).toMatchObject({ host: "host-bravo", state: "ready" });
  const { id } = await submit(a, "bravo", [{ launch: "Settings" }, { extract: { as: "row", text: "General" } }]);
  for (const { client } of [a, c]) {
    expect(await ended(client, id)).toMatchObject([
      { status: "passed", host: "host-bravo", values: { row: "General" } },
    ]);
    expect((await client.run_steps({ id })).steps).toHaveLength(2);
  }

  const slow = await submit(a, "bravo", [mark("a"), forever]);
  await until(async () => (await marksOn(sim, "bravo")).length === 1);
  expect((await c.client.cancel({ id: slow.id })).runs).toMatchObject([{ status: "cancelled" }]);
  await expect(a.client.run({ flow: "ios-version", phone: "bravo", secrets: { pin: "s3cr3t" } })).rejects.toThrow(
    /stays on this host/,
  );
});

it("keeps live calls and started runs going while Redis is away, and queued runs through it", async () => {
  const [a, b] = hosts;
  const started = await submit(a, "bravo", [
    mark("started"),
    { wait_for: { text: "Go on", timeout_s: 70 } },
    { tap: "Go on" },
  ]);
  const queued = await submit(a, "bravo", [mark("queued")]);
  await until(async () => (await marksOn(sim, "bravo")).length === 1);
  await redis.kill();
  await until(async () => (await a.client.devices()).problems.some((problem) => problem.includes("cannot be reached")));
  expect((await a.client.queues({})).problems).toEqual([expect.stringContaining("cannot be reached")]);
  await expect(submit(a, "alpha", [mark("refused")])).rejects.toMatchObject({ code: "offline" });
  await a.client.batch({ phone: "alpha", steps: [mark("live")] });
  await sim.fault("bravo", "alert", { title: "Waiting", buttons: ["Go on"] });
  expect(await ended(b.client, started.id)).toMatchObject([{ status: "passed" }]);

  await redis.start();
  for (const { id } of [started, queued]) expect(await ended(a.client, id)).toMatchObject([{ status: "passed" }]);
  expect([await marksOn(sim, "alpha"), await marksOn(sim, "bravo")]).toEqual([["live"], ["started", "queued"]]);
});

it("ends a run that vanishes from Redis as interrupted, and never runs it", async () => {
  const [a] = hosts;
  const lease = await a.client.lease({ phone: "alpha" });
  const { id } = await submit(a, "alpha", [mark("vanished")]);
  await redis.send(`DEL phonefleet:run:${id}`);
  expect(await ended(a.client, id)).toMatchObject([{ status: "interrupted" }]);
  await lease.release();
  await ended(a.client, (await submit(a, "alpha", [mark("next")])).id);
  expect(await marksOn(sim, "alpha")).toEqual(["next"]);
});

it("stops a run that was given up while its host stood still", async () => {
  const [a, , c] = hosts;
  const { id } = await submit(a, "charlie", [mark("before"), forever]);
  await until(async () => (await marksOn(sim, "charlie")).length === 1);
  c.bridge.kill("SIGSTOP");
  const [declared] = await ended(a.client, id).finally(() => c.bridge.kill("SIGCONT"));
  expect(declared.status).toBe("interrupted");
  expect(await ended(c.client, id)).toMatchObject([{ status: "interrupted" }]);
  await until(async () => (await c.phone("charlie")).holder === null);
});

it("drains a tag's queue when the host that filled it is killed, and interrupts only what that host was running", async () => {
  const [a, b] = hosts;
  const caught = await submit(b, "alpha", [mark("caught"), forever]);
  await until(async () => (await marksOn(sim, "alpha")).length === 1);
  const group = await submitMarked(a.client, "pool", 12, 50);
  await killProcess(a.bridge);

  expect(await auditMarked(sim, await ended(b.client, group), 12)).toBe(0);
  const [lost] = await ended(b.client, caught.id);
  expect(lost).toMatchObject({
    status: "interrupted",
    error: { message: expect.stringMatching(/host-alpha was lost .*step 1/) },
  });
  expect(await b.phone("alpha")).toMatchObject({ state: "offline" });
});
