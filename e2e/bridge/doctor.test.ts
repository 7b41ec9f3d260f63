import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { loadConfig } from "@phonefleet/core";
import { stopOcr } from "@phonefleet/vision";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { makeHome, startFleet } from "../support/fleet.ts";

let fleet;
beforeAll(async () => {
  fleet = await startFleet({ sim: { phones: 2, wda: 1 }, config: { phones: { bravo: { driver: "wda" } } } });
});
afterAll(() => fleet?.stop());

afterEach(async () => {
  await Promise.all(fleet.names.map((name) => fleet.sim.fault(name, "reset")));
  await fleet.untilReady();
});

async function firstProblem(home = fleet.home, options = {}) {
  const { json, code } = await home.cli(["doctor", "--json"], options);
  const problem = json.findings.find(({ status }) => status === "failure");
  expect(code).toBe(problem ? 1 : 0);
  return problem ?? json.findings.find(({ status }) => status === "warning");
}

test("it walks the whole chain, and a missing ffmpeg costs only video", async () => {
  const { json, code } = await fleet.cli(["doctor", "--json"], { env: { PATH: fleet.home.configDir } });
  expect(json.findings.map(({ check, status }) => `${check} ${status}`)).toEqual([
    "Node ok",
    "usbmuxd ok",
    "trust ok",
    "config ok",
    "connection ok",
    "Developer Mode ok",
    "tunnel daemon ok",
    "developer image ok",
    "capture ok",
    "OCR ok",
    "WebDriverAgent ok",
    "ffmpeg warning",
    "queue ok",
  ]);
  expect(code).toBe(0);
});

test.each([
  ["alpha", "unplug", "connection", /Plug it in/],
  ["alpha", "untrusted", "trust", /Trust/],
  ["alpha", "developer_mode_off", "Developer Mode", /Settings > Privacy & Security > Developer Mode/],
  ["alpha", "no_tunnel", "tunnel daemon", /tunnel|replug/i],
  ["alpha", "no_developer_image", "developer image", /mounter auto-mount/],
  ["bravo", "wda_passcode_prompt", "WebDriverAgent", /passcode/],
])("%s with the fault %s fails at %s, with the fix", async (phone, fault, check, fix) => {
  await fleet.sim.fault(phone, fault);
  await expect.poll(async () => (await fleet.phone(phone)).state, { timeout: 60_000 }).not.toMatch(/ready|connecting/);
  await expect
    .poll(() => firstProblem(), { timeout: 60_000 })
    .toMatchObject({ check, detail: expect.stringContaining(phone), fix: expect.stringMatching(fix) });
});

test("a dark screen is noticed at capture", async () => {
  await fleet.sim.fault("alpha", "lock");
  expect(await firstProblem()).toMatchObject({ check: "capture", fix: expect.stringContaining("Wake") });
});

test("a Node that is too old is refused by name", () => {
  const pretend = 'Object.defineProperty(process.versions, "node", { value: "24.9.0" })';
  const launcher = fileURLToPath(new URL("../../bin/phonefleet.mjs", import.meta.url));
  const args = [`--import=data:text/javascript,${encodeURIComponent(pretend)}`, launcher, "doctor"];
  const { stderr, status } = spawnSync(process.execPath, args, { env: fleet.home.env, encoding: "utf8" });
  expect(stderr).toContain("needs Node 26 or later, and this is 24.9.0");
  expect(status).toBe(1);
});

test("OCR models that cannot be loaded are a failure, and WASM is a warning", async () => {
  const home = makeHome(fleet.sim);
  onTestFinished(() => home.remove());
  const phones = { alpha: { udid: fleet.sim.phone("alpha").udid } };
  async function findingWith(ocr) {
    home.writeConfig({ phones, ocr });
    const { json } = await home.cli(["doctor", "--json"]);
    return json.findings.find(({ check }) => check === "OCR");
  }
  const missing = path.join(home.configDir, "missing.onnx");
  const models = { detection: missing, recognition: missing, dictionary: missing };
  expect(await findingWith({ models })).toMatchObject({
    status: "failure",
    detail: expect.stringContaining(missing),
    fix: expect.stringContaining("ocr.models"),
  });
  await stopOcr(home);
  expect(await findingWith({ backend: "wasm" })).toMatchObject({
    status: "warning",
    fix: expect.stringContaining("ocr.backend"),
  });
});

test("a new user is sent to usbmuxd, then to setup, and a dead queue is named", async () => {
  const [cutOff, fresh] = [makeHome(), makeHome(fleet.sim)];
  onTestFinished(() => Promise.all([cutOff.remove(), fresh.remove()]));
  expect(await firstProblem(cutOff)).toMatchObject({ check: "usbmuxd", status: "failure" });
  expect(await firstProblem(fresh)).toMatchObject({ check: "config", fix: expect.stringContaining("setup --all") });

  const url = `redis://user:hunter2@127.0.0.1:1`;
  fresh.writeConfig({ phones: { bravo: { udid: fleet.sim.phone("bravo").udid } }, queue: { url } });
  const report = path.join(fresh.configDir, "report.txt");
  await fleet.sim.fault("alpha", "untrusted");
  await fresh.cli(["doctor", "--report", report]);
  const text = readFileSync(report, "utf8");
  expect(text).toMatch(/^failure trust: phone 2[\s\S]*^failure queue/m);
  expect(text).not.toMatch(new RegExp(["alpha|bravo|hunter2", ...fleet.sim.phones.map(({ udid }) => udid)].join("|")));
});

test("a phone's trial of settings outlasts another phone's, and a saved config", async () => {
  const { client, operator } = fleet;
  await fleet.sim.fault("alpha", "no_builtin_keyboard");
  await fleet.sim.fault("alpha", "launch", { app: "Notes" });
  await operator.try_settings({ phone: "alpha", keyboard_surface: "created" });
  onTestFinished(() => operator.try_settings({ phone: "alpha" }));
  await operator.try_settings({ phone: "bravo", touch_gate: "stream" });
  expect(await operator.try_settings({ phone: "bravo" })).toMatchObject({ touch_gate: "none" });
  fleet.configure({ phones: { bravo: { driver: "wda" } } });

  await client.type({ phone: "alpha", text: "a", look: false });
  await expect.poll(() => fleet.sim.truth("alpha")).toMatchObject({ focused_text: "a", rejected: [] });
});

test("--live finds that a phone needs a stream and a created keyboard, and saves that", async () => {
  await fleet.sim.fault("alpha", "touch_gate");
  await fleet.sim.fault("alpha", "no_builtin_keyboard");
  const { json } = await fleet.cli(["doctor", "--live", "alpha", "--save", "--json"]);
  expect(json.findings.filter(({ status }) => status === "failure")).toEqual([]);
  expect(loadConfig(fleet.home).phones.alpha).toMatchObject({ touch_gate: "stream", keyboard_surface: "created" });
  expect(await fleet.sim.truth("alpha")).toMatchObject({ app: "com.apple.springboard" });
});
