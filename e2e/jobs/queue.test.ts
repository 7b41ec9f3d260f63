import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { startFleet } from "../support/fleet.ts";
import {
  auditMarked,
  countMarks,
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

let sim;
beforeAll(async () => {
  sim = await startSim({ phones: 2, wda: "all", "transition-ms": 0 });
});
afterAll(() => sim?.stop());

function textUnder(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map(({ parentPath, name }) => readFileSync(path.join(parentPath, name), "latin1")).join("");
}

describe.each(["embedded", "redis"])("the queue on the %s store", (store) => {
  let redis;
  let fleet;
  let config;

  beforeAll(async () => {
    if (store === "redis" && !findProgram("redis-server")) return;
    redis = store === "redis" ? await startRedis() : undefined;
    config = {
      // A ticket that a killed store had taken stays out of reach for host_lost_s.
      queue: redis ? { url: redis.url, host_lost_s: 3 } : {},
      phones: { alpha: { tags: ["pool"] }, bravo: { tags: ["pool"] } },
    };
    fleet = await startFleet({ simulator: sim, config });
  });
  afterAll(async () => {
    await fleet?.stop();
    await redis?.stop();
  });
  beforeEach(async (context) => {
    if (store === "redis") needProgram(context, "redis-server");
    await Promise.all(["alpha", "bravo"].map((name) => sim.fault(name, "clear_inputs")));
  });
  afterEach(() => fleet?.configure(config));

  const submit = async (steps, args = {}, header = {}) =>
    (
      await fleet.client.run({
        flow: flowOf(steps, header),
        ...(!args.tag && !args.all && { phone: "alpha" }),
        ...args,
      })
    ).runs[0];
  const read = async ({ id }) => (await fleet.client.runs({ id })).runs[0];
  const end = async ({ id }) => (await ended(fleet.client, id))[0];
  const reaches = (run, shape) => expect.poll(() => read(run), { timeout: 60_000 }).toMatchObject(shape);
  const marked = (name, marks) => expect.poll(() => marksOn(sim, name), { timeout: 60_000 }).toEqual(marks);
  const hold = (phone) => fleet.client.lease({ phone, wait_s: 30, holder: "an agent" });
  const forever = { sleep: 600_000 };

  it("runs a flow once on each phone, and lists the runs newest first", async () => {
    const { group } = await submit([mark("${phone}")], { all: true });
    expect(await ended(fleet.client, group)).toMatchObject([
      { phone: "alpha", status: "passed" },
      { phone: "bravo", status: "passed" },
    ]);
    expect([await marksOn(sim, "alpha"), await marksOn(sim, "bravo")]).toEqual([["alpha"], ["bravo"]]);
    expect((await fleet.client.runs({ limit: 2 })).runs.map(({ phone }) => phone)).toEqual(["bravo", "alpha"]);
    expect((await fleet.client.runs({ phone: "BRAVO", status: "passed" })).runs).toHaveLength(1);
    expect((await fleet.client.queues({})).store).toBe(store);
  });

  it("waits behind a live agent, then goes by priority and by age", async () => {
    const lease = await hold("alpha");
    const low = await submit([mark("low")], { priority: -5 });
    await submit([mark("first")]);
    await submit([mark("second")]);
    await submit([mark("urgent")], { priority: 10 });
    await reaches(low, { status: "queued", waiting: "alpha is held by an agent" });
    expect((await fleet.client.queues({})).phones[0]).toEqual({ phone: "alpha", queued: 4, running: null });
    await lease.release();
    await end(low);
    expect(await marksOn(sim, "alpha")).toEqual(["urgent", "first", "second", "low"]);
  });

  it("lets a waiting agent in between two runs", async () => {
    const first = await submit([mark("first"), forever]);
    const second = await submit([mark("second")]);
    await marked("alpha", ["first"]);
    expect((await fleet.phone("alpha")).holder).toBe(`run ${first.id}`);
    const waiting = hold("alpha");
    await until(async () => (await fleet.phone("alpha")).waiters.length > 0);
    await fleet.client.cancel({ id: first.id });
    const lease = await waiting;
    expect((await read(second)).status).toBe("queued");
    await lease.release();
    expect((await end(second)).status).toBe("passed");
  });

  it("gives a tag's runs to the phone that is free", async () => {
    const lease = await hold("alpha");
    const runs = await ended(fleet.client, await submitMarked(fleet.client, "pool", 3));
    expect(runs.map(({ phone, status }) => `${phone} ${status}`)).toEqual(Array(3).fill("bravo passed"));
    await until(async () => (await fleet.phone("alpha")).waiters.length === 0);
    await lease.release();
  });

  it("says why a run waits for a locked phone, ends it at its deadline, and goes on once it is unlocked", async () => {
    await sim.fault("alpha", "lock");
    const patient = await submit([mark("patient")]);
    await reaches(patient, { status: "queued", waiting: "alpha is locked" });
    const hasty = await submit([mark("hasty")], { start_within_s: 0.8 });
    expect(await end(await submit([mark("any")], { tag: "pool" }))).toMatchObject({ phone: "bravo", status: "passed" });
    expect(await end(hasty)).toMatchObject({ status: "not_run", fault: "rig", error: { code: "locked" } });
    await sim.fault("alpha", "unlock");
    expect((await end(patient)).status).toBe("passed");
    expect(await marksOn(sim, "alpha")).toEqual(["patient"]);
  });

  it("cancels a group before any further input, not even that of finally", async () => {
    const each = Array.from({ length: 150 }, (_, index) => ({ n: `${index + 1}` }));
    const { group } = await submit([mark("${n}"), forever, mark("late")], { each }, { finally: [mark("finally")] });
    await marked("alpha", ["1"]);
    const { runs } = await fleet.client.cancel({ id: group });
    expect(runs.map(({ status }) => status)).toEqual(Array(150).fill("cancelled"));
    await end(await submit([mark("next")]));
    expect(await marksOn(sim, "alpha")).toEqual(["1", "next"]);
  });

  it("pauses a queued run out of the line and a running one between steps", async () => {
    const lease = await hold("alpha");
    const run = await submit([mark("a"), { repeat: 1000, steps: [{ sleep: 20 }, "status"] }]);
    expect((await fleet.client.pause({ id: run.id })).runs[0].status).toBe("paused");
    await lease.release();
    await end(await submit([mark("other")]));
    await fleet.client.resume({ id: run.id });
    await marked("alpha", ["other", "a"]);

    await fleet.client.pause({ id: run.id });
    await reaches(run, { status: "paused", waiting: "for resume" });
    const { step } = await read(run);
    await end(await submit([mark("meanwhile")], { phone: "bravo" }));
    expect((await read(run)).step).toEqual(step);
    await fleet.client.resume({ id: run.id });
    await until(async () => (await read(run)).step.index > step.index);
    await fleet.client.cancel({ id: run.id });
  });

  it("ends a run that is out of time, and still tidies up", async () => {
    const run = await end(await submit([forever], { timeout_s: 0.2 }, { finally: [mark("finally")] }));
    expect(run).toMatchObject({ status: "failed", error: { code: "timeout" } });
    expect(await marksOn(sim, "alpha")).toEqual(["finally"]);
  });

  it("repeats an input whose reply was lost only if the flow allows it, and then on another phone", async () => {
    const steps = [{ press: { button: "home", look: false } }];
    await sim.fault("alpha", "drop_reply");
    const lost = await end(await submit(steps));
    expect(lost).toMatchObject({
      status: "interrupted",
      fault: "rig",
      attempt: 1,
      step: { summary: expect.stringContaining("press") },
    });
    expect((await sim.truth("alpha")).inputs).toHaveLength(1);

    const lease = await hold("alpha");
    await sim.fault("bravo", "drop_reply");
    const repeated = await submit(steps, { tag: "pool" }, { repeatable: true });
    await reaches(repeated, { attempt: 2 });
    await lease.release();
    expect(await end(repeated)).toMatchObject({ status: "passed", attempt: 2 });
    await fleet.untilReady();
  });

  it("keeps a secret out of its journal and out of the store", async () => {
    const lease = await hold("alpha");
    const secret = "correct-horse-battery";
    const run = await submit([{ expect: { absent: "${word}" } }], {
      secrets: { word: secret },
      vars: { word: secret },
    });
    expect(textUnder(path.join(fleet.home.stateDir, "runs")) + (redis ? textUnder(redis.folder) : "")).not.toContain(
      secret,
    );
    await killProcess(fleet.bridge);
    await fleet.startBridge();
    await fleet.client.release({ lease: lease.token });
    expect(await end(run)).toMatchObject({ status: "not_run", error: { message: expect.stringContaining("secrets") } });
  });

  it("loses no run and repeats no input when the store and then the bridge are killed", async () => {
    const caught = await submit([mark("caught"), forever, mark("never")]);
    await marked("alpha", ["caught"]);
    const lease = await hold("bravo");
    const group = await submitMarked(fleet.client, "pool", 12, 30);
    process.kill((await fleet.client.queues({})).store_pid, "SIGKILL");
    await lease.release();
    await until(async () => (await countMarks(sim, ["bravo"])) >= 3);
    await killProcess(fleet.bridge);
    await fleet.startBridge();

    expect(await end(caught)).toMatchObject({
      status: "interrupted",
      step: { index: 1 },
      error: { delivered: "unknown" },
    });
    expect(await auditMarked(sim, await ended(fleet.client, group), 12)).toBeLessThanOrEqual(1);
    expect(await marksOn(sim, "alpha")).not.toContain("never");
  });

  it("runs a schedule, and skips a time while the last run is still at work", async () => {
    await fleet.client.save_flow({ name: "tick", yaml: flowOf([mark("tick"), forever]) });
    const schedule = { name: "often", cron: "* * * * * *", flow: "tick", phone: "alpha" };
    await expect(fleet.client.schedule({ ...schedule, flow: "account-check" })).rejects.toThrow(
      /"handle" has no value/,
    );
    await fleet.client.schedule(schedule);
    await marked("alpha", ["tick"]);
    const { last } = await until(async () =>
      (await fleet.client.schedules({})).schedules.find(({ last }) => last?.skipped),
    );
    expect(await fleet.client.unschedule({ name: "often" })).toEqual({ schedules: [] });
    const { runs } = await fleet.client.cancel({ id: last.group });
    expect(runs).toMatchObject([{ caller: "schedule often", status: "cancelled" }]);
  });

  it("refuses new runs when the disk is full", async () => {
    fleet.configure({ ...config, jobs: { min_free_mb: 1e12 } });
    await expect(submit([mark("a")])).rejects.toThrow(/The disk is full/);
  });

  if (store === "embedded") {
    it("shuts the store down when idle, and starts it only for a run that has to wait", async () => {
      fleet.configure({ ...config, queue: { idle_s: 0.1 } });
      await until(async () => (await fleet.client.queues({})).store_pid === null);
      const first = await submit([mark("first"), forever]);
      await marked("alpha", ["first"]);
      expect((await fleet.client.queues({})).store_pid).toBeNull();
      const second = await submit([mark("second")]);
      await fleet.client.cancel({ id: first.id });
      expect((await end(second)).status).toBe("passed");
    });
  }
});
