import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { endProcess } from "../support/sim.ts";
import { eventually, PHONES, useMixedFleet } from "./support.ts";

const PASSCODES = { right: "804715", wrong: "913608", short: "7391" };
const FLOW = "name: open\nsteps:\n  - expect: Utilities\n  - launch: Settings";

const rig = useMixedFleet({
  env: Object.fromEntries(Object.entries(PASSCODES).map(([name, digits]) => [`PASSCODE_${name}`, digits])),
  secrets: Object.fromEntries(Object.keys(PASSCODES).map((name) => [name, { env: `PASSCODE_${name}` }])),
});

const runOf = (id) => async () => (await rig.fleet.client.runs({ id })).runs[0];

async function lockWith(phone, secret, passcode = PASSCODES.right) {
  const { call, configure, fault } = rig.on(phone);
  configure({ passcode_secret: secret });
  await fault("passcode", { passcode });
  expect(await call("lock")).toEqual({ delivered: "yes", locked: "yes" });
}

describe.each(PHONES)("on $driver", ({ phone }) => {
  const { call, asOperator, fault, truth, reset } = rig.on(phone);
  beforeEach(async () => {
    await reset();
    await asOperator("allow_unlock");
  });

  test("a phone with no passcode refuses input while locked, and unlock wakes and opens it", async () => {
    expect(await call("unlock", { look: false })).toMatchObject({ was_locked: false, delivered: "no" });
    await call("lock");
    await expect(call("launch", { app: "Notes" })).rejects.toMatchObject({ code: "locked", delivered: "no" });
    expect(await call("unlock")).toMatchObject({ was_locked: true, delivered: "yes", changed: "yes" });
    expect(await truth()).toMatchObject({ locked: false, screen_on: true });
  });

  test("a declared passcode unlocks the phone before an input", async () => {
    await lockWith(phone, "short", PASSCODES.short);
    await call("launch", { app: "Notes", look: false });
    expect(await truth()).toMatchObject({ app_name: "Notes", failed_passcode_attempts: 0 });
  });

  test("a passcode that is missing or of the wrong length is not tried, and stale digits are cleared", async () => {
    await lockWith(phone, undefined);
    await expect(call("unlock")).rejects.toMatchObject({
      code: "locked",
      hint: expect.stringContaining("passcode_secret"),
    });
    const { configure } = rig.on(phone);
    configure({ passcode_secret: "short" });
    await expect(call("unlock")).rejects.toThrow("The phone wants 6 digits");
    expect(await truth()).toMatchObject({ page: "Passcode", passcode_digits_entered: 0 });

    await fault("passcode_digits", { digits: "12" });
    configure({ passcode_secret: "right" });
    await call("unlock", { look: false });
    expect(await truth()).toMatchObject({ locked: false, failed_passcode_attempts: 0 });
  });

  test("a queued run starts on a locked phone, even when its first step only looks", async () => {
    await lockWith(phone, "right");
    const [{ id }] = (await call("run", { flow: FLOW })).runs;
    await eventually(runOf(id)).toMatchObject({ status: "passed", attempt: 1 });
  });
});

describe("an attempt that was not seen to succeed", () => {
  const names = PHONES.map(({ phone }) => phone);
  const onEach = (work) => Promise.all(names.map((phone) => work(rig.on(phone), phone)));
  const blocked = { code: "locked", hint: expect.stringContaining("allow-unlock") };
  beforeEach(() => onEach(({ reset, asOperator }) => reset().then(() => asOperator("allow_unlock"))));

  test("is never repeated, even after a restart, until the operator allows it", async () => {
    await onEach(async ({ call }, phone) => {
      await lockWith(phone, "wrong");
      await expect(call("launch", { app: "Notes" })).rejects.toMatchObject({ ...blocked, delivered: "no" });
      expect(await rig.fleet.phone(phone)).toMatchObject({ state: "needs_person", fix: blocked.hint });
    });
    await endProcess(rig.fleet.bridge);
    await rig.fleet.startBridge();

    await onEach(async ({ call, asOperator, configure, truth }, phone) => {
      configure({ passcode_secret: "right" });
      await eventually(() => rig.fleet.phone(phone)).toMatchObject({ state: "needs_person" });
      await expect(call("unlock")).rejects.toMatchObject({ ...blocked, delivered: "no" });
      await expect(call("allow_unlock")).rejects.toMatchObject({ code: "denied" });
      const [{ id }] = (await call("run", { flow: FLOW })).runs;
      await eventually(runOf(id)).toMatchObject({ status: "queued", waiting: expect.stringContaining("needs_person") });
      expect(await truth()).toMatchObject({ locked: true, failed_passcode_attempts: 1 });

      expect(await asOperator("allow_unlock")).toEqual({ was_blocked: true });
      await eventually(runOf(id)).toMatchObject({ status: "passed" });
      expect((await truth()).failed_passcode_attempts).toBe(1);
    });
  });

  test("blocks the next when its reply was lost, though a phone that is open can be used", async () => {
    const { call, configure, fault, truth } = rig.on("bravo");
    await lockWith("bravo", undefined);
    await expect(call("unlock")).rejects.toThrow("asks for its passcode");
    configure({ passcode_secret: "wrong" });
    await fault("drop_reply");
    await expect(call("unlock")).rejects.toMatchObject(blocked);
    expect((await truth()).failed_passcode_attempts).toBe(1);

    await fault("unlock");
    await eventually(() => rig.fleet.phone("bravo")).toMatchObject({ state: "ready", fix: blocked.hint });
    await call("launch", { app: "Notes", look: false });
  });
});

describe("while the digits go in", () => {
  const { call, asOperator, configure, truth, reset } = rig.on("bravo");
  async function beginUnlocking(key_gap_ms) {
    await reset();
    await asOperator("allow_unlock");
    await lockWith("bravo", "right");
    configure({ passcode_secret: "right", key_gap_ms });
    const outcome = call("unlock", { look: false }).catch((error) => error);
    await eventually(async () => (await truth()).inputs.some(({ kind }) => kind === "text")).toBe(true);
    return { outcome };
  }

  test("no frame is taken", async () => {
    const { outcome } = await beginUnlocking(200);
    await call("screen");
    expect((await truth()).locked).toBe(false);
    expect(await outcome).toMatchObject({ was_locked: true });
  });

  test("a worker that dies leaves the attempt on record", async () => {
    const { worker_pid } = await rig.fleet.phone("bravo");
    const { outcome } = await beginUnlocking(3000);
    process.kill(worker_pid, "SIGKILL");
    expect(await outcome).toMatchObject({ delivered: "unknown" });
    await eventually(() => rig.fleet.phone("bravo")).toMatchObject({ fix: expect.stringContaining("allow-unlock") });
  });
});

describe("without WebDriverAgent", () => {
  const { call, asOperator, fault, truth, reset } = rig.on("alpha");
  beforeEach(() => reset().then(() => asOperator("allow_unlock")));

  test("a phone that does not report its lock is opened, but gets no passcode", async () => {
    await fault("lock_unreported");
    await fault("lock");
    expect(await call("unlock", { look: false })).toMatchObject({ was_locked: true });
    expect((await truth()).locked).toBe(false);

    rig.on("alpha").configure({ passcode_secret: "right" });
    await fault("passcode", { passcode: PASSCODES.right });
    await fault("lock");
    await expect(call("unlock")).rejects.toThrow("does not say that it is locked");
    expect(await truth()).toMatchObject({ locked: true, passcode_digits_entered: 0, failed_passcode_attempts: 0 });
  });

  test("a phone whose keyboard layout is not known has its keys tapped", async () => {
    await fault("identity", { language: "fr" });
    await asOperator("reset");
    await rig.fleet.untilReady(["alpha"]);
    await lockWith("alpha", "right");
    await call("unlock", { look: false });
    const { locked, failed_passcode_attempts, inputs } = await truth();
    expect([locked, failed_passcode_attempts]).toEqual([false, 0]);
    expect(inputs.filter(({ kind }) => kind === "tap")).toHaveLength(6);
  });
});

test("no passcode is in a reply, the trace or any file that the bridge keeps", async () => {
  const { call, asOperator, reset } = rig.on("alpha");
  await reset();
  await asOperator("allow_unlock");
  await lockWith("alpha", "right");
  const replies = [await call("unlock"), await call("trace")];

  const entries = readdirSync(rig.fleet.home.stateDir, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => path.join(parentPath, name));
  const kept = [JSON.stringify(replies), ...files.map((file) => readFileSync(file, "latin1"))].join("\n");
  expect(kept).toContain('"operation":"unlock"');
  expect(kept).not.toMatch(new RegExp(`\\b(${PASSCODES.right}|${PASSCODES.wrong})\\b`));
});

test("a guess at the passcode comes back as it was sent, right or wrong", async () => {
  const { call, asOperator, reset } = rig.on("bravo");
  await reset();
  await asOperator("allow_unlock");
  await lockWith("bravo", "right");
  await call("launch", { app: "Notes" });
  await expect(call("type", { secret: "right" })).rejects.toMatchObject({ code: "denied", delivered: "no" });

  const guesses = `804714 ${PASSCODES.right} 804716`;
  await call("type", { text: guesses });
  await call("write_clipboard", { text: guesses });
  const refusal = await call("tap", { text: `No ${guesses}` }).catch((error) => error.message);
  for (const reply of [await call("look"), await call("read_clipboard"), await call("trace"), refusal]) {
    expect(JSON.stringify(reply)).toContain(guesses);
  }
});
