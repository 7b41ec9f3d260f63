import { fork } from "node:child_process";
import { once } from "node:events";
import { configSchema, entryPath, Roster } from "@phonefleet/core";
import { Registry } from "@phonefleet/device";
import sharp from "sharp";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { makeHome } from "../support/fleet.ts";
import { endProcess, startSim } from "../support/sim.ts";

const PATIENT = { timeout: 60_000 };
const received = [];
let sim;
let home;
let registry;
let worker;
let lastId = 0;

const ofType = (wanted) => received.filter(({ type }) => type === wanted);
const pictures = () => ofType("frame").filter(({ frame }) => frame.jpeg);

/** Everything that the worker sent before this has arrived once it resolves. */
async function call(name, args, deadlineAt = Date.now() + 60_000) {
  const id = ++lastId;
  worker.send({ type: "call", id, name, args, deadlineAt, byOperator: false });
  await expect.poll(() => received.some((message) => message.id === id), PATIENT).toBe(true);
  return received.find((message) => message.id === id);
}

beforeAll(async () => {
  sim = await startSim({ phones: 1 });
  home = makeHome(sim);
  registry = new Registry({ env: sim.env });
  await registry.scanned;
  const { udid } = sim.phone("alpha");
  const config = configSchema.parse({ phones: { alpha: { udid, access: "full" } } });
  const { configFile, configDir, stateDir } = home;
  worker = fork(entryPath("phone-worker"), { serialization: "advanced", execArgv: [], env: home.env });
  worker.on("message", (message) => received.push(message));
  const phone = new Roster(config).resolve("alpha");
  worker.send({ type: "configure", phone, config, home: { configFile, configDir, stateDir } });
  worker.send({ type: "route", route: registry.route(udid) });
  await vi.waitUntil(() => ofType("report").at(-1)?.report.state === "ready", PATIENT);
});

afterAll(async () => {
  registry?.close();
  if (worker) await endProcess(worker);
  await home?.remove();
  await sim?.stop();
});

test("a call that has expired, or has no lease, sends nothing", async () => {
  const tap = { x: 100, y: 300, look: false };
  expect((await call("tap", tap, Date.now() - 1)).error).toMatchObject({ code: "timeout", delivered: "no" });
  expect((await call("tap", tap)).error).toMatchObject({ code: "lease_lost", delivered: "no" });
  expect((await sim.truth("alpha")).inputs).toEqual([]);
});

test("the phone is kept awake only while it is leased", async () => {
  for (const leased of [true, false]) {
    worker.send({ type: "leased", leased });
    await expect.poll(async () => (await sim.truth("alpha")).kept_awake, PATIENT).toBe(leased);
  }
});

test("live frames flow only while watched, and carry a picture only when it changed", async () => {
  expect(ofType("frame")).toEqual([]);
  worker.send({ type: "watch", watching: true });
  await expect.poll(() => ofType("frame").length - pictures().length, PATIENT).toBeGreaterThan(1);
  const [{ frame }] = pictures();
  expect(await sharp(frame.jpeg).metadata()).toMatchObject({ width: frame.width, height: frame.height });

  const shown = pictures().length;
  await sim.fault("alpha", "launch", { app: "Settings" });
  await expect.poll(() => pictures().length, PATIENT).toBeGreaterThan(shown);

  worker.send({ type: "watch", watching: false });
  await call("status", {});
  const total = ofType("frame").length;
  await sim.fault("alpha", "home");
  await call("wait_for", { still: true, timeout_s: 30 });
  expect(ofType("frame")).toHaveLength(total);
});

test("the worker answers a ping, and ends with its bridge", async () => {
  worker.send({ type: "ping" });
  await expect.poll(() => ofType("pong"), PATIENT).toHaveLength(1);
  worker.disconnect();
  expect(await once(worker, "exit")).toEqual([0, null]);
});
