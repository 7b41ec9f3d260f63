import { DEFAULT_PHONE_SETTINGS, Deadline } from "@phonefleet/core";
import { PhoneLink, Registry } from "@phonefleet/device";
import sharp from "sharp";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { startSim } from "../support/sim.ts";

const SETTINGS = "com.apple.Preferences";
const PATIENT = { timeout: 45_000 };
const log = { debug() {}, info() {}, warn() {}, error() {} };

let sim;
let registry;
let link;

const truth = () => sim.truth("alpha");
const fault = (kind, details?) => sim.fault("alpha", kind, details);
const inputsOf = async (kind) => (await truth()).inputs.filter((input) => input.kind === kind);
const drive = (work, ms = 30_000) => Deadline.run(ms, (deadline) => work(link.driver(), deadline));
const call = (method, ...args) => drive((driver, deadline) => driver[method](...args, deadline));
const press = (x, y, atMs = 0) => [0, 50].map((offset) => ({ x, y, atMs: atMs + offset }));
const touch = (strokes, ms?) => drive((driver, deadline) => driver.touch(strokes, undefined, deadline), ms);
const tap = (ms?) => touch([press(5, 500)], ms);
const untilState = (state) => expect.poll(() => link.status.condition.state, PATIENT).toBe(state);

beforeAll(async () => {
  sim = await startSim({ phones: 1, wda: "all" });
  const { udid } = sim.phones[0];
  link = new PhoneLink({ udid, log, settings: { ...DEFAULT_PHONE_SETTINGS, driver: "wda" } });
  registry = new Registry({ env: sim.env, onChange: () => link.setRoute(registry.route(udid)) });
});
afterAll(async () => {
  link?.close();
  registry?.close();
  await sim?.stop();
});
beforeEach(async () => {
  await untilState("ready");
  await sim.fault("alpha", "reset");
});

test("watching leaves another tool's session alone, and inputs share one session", async () => {
  await fault("wda_session_replaced");
  const before = (await truth()).wda;
  for (const method of ["display", "still", "foregroundApp", "locked", "alert"]) await call(method);
  await call("tree", { maxDepth: 10 });
  expect((await truth()).wda).toEqual(before);

  expect(await tap()).toBe("yes");
  const { connections } = await truth();
  await tap();
  expect(await truth()).toMatchObject({ connections, wda: { sessions_opened: before.sessions_opened + 1 } });
  expect(await inputsOf("tap")).toMatchObject([
    { x: 5, y: 500 },
    { x: 5, y: 500 },
  ]);
});

test("an input goes through once when another tool has replaced the session", async () => {
  await tap();
  await fault("wda_session_replaced");
  await tap();
  expect(await inputsOf("tap")).toHaveLength(2);
});

test("a tap whose reply is lost is unknown, and is not sent again", async () => {
  await fault("drop_reply");
  await expect(tap()).rejects.toMatchObject({ code: "offline", delivered: "unknown" });
  await expect.poll(() => call("locked"), PATIENT).toBe("no");
  expect(await inputsOf("tap")).toHaveLength(1);
});

test("strokes become a double tap, a long press and a swipe", async () => {
  await touch([press(5, 500), press(5, 500, 55)]);
  expect((await inputsOf("tap"))[1]).toMatchObject({ count: 2 });
  await call("launch", SETTINGS, {});
  await touch([[0, 900].map((atMs) => ({ x: 5, y: 400, atMs }))]);
  await touch([
    [
      { x: 200, y: 600, atMs: 0 },
      { x: 200, y: 300, atMs: 250 },
    ],
  ]);
  expect(await inputsOf("long_press")).toMatchObject([{ duration_ms: 900 }]);
  expect(await inputsOf("swipe")).toMatchObject([{ y: 600, to_y: 300, duration_ms: 250 }]);
});

test("types any script in whole characters, and refuses a chord before any key", async () => {
  const text = "é👩‍👩‍👧你好שלום".repeat(20);
  await call("openUrl", "sms:+15555550102");
  await call("typeText", `${text}x`);
  await call("pressKeys", [{ key: "backspace" }]);
  const chords = [{ key: "b" }, { key: "a", modifiers: ["cmd"] }];
  await expect(call("pressKeys", chords)).rejects.toMatchObject({ code: "unsupported", delivered: "no" });
  expect((await truth()).focused_text).toBe(text);
});

test("launches and ends apps, and leaves the app in front after using the pasteboard", async () => {
  await call("launch", SETTINGS, {});
  await call("writePasteboard", "naïve 你好");
  expect(await call("readPasteboard")).toBe("naïve 你好");
  expect(await call("foregroundApp")).toEqual({ bundleId: SETTINGS });
  expect([await call("terminate", SETTINGS), await call("terminate", SETTINGS)]).toEqual([true, false]);
  await expect(call("launch", "com.example.none", {})).rejects.toMatchObject({ code: "not_found", delivered: "no" });
});

test("reads and answers an alert, and sets the location", async () => {
  await fault("alert", { title: "Allow?", buttons: ["No", "Yes"] });
  expect(await call("alert")).toMatchObject({ text: expect.stringContaining("Allow?"), buttons: ["No", "Yes"] });
  const wrong = call("answerAlert", { action: "accept", button: "Maybe" });
  await expect(wrong).rejects.toMatchObject({ code: "not_found", delivered: "no" });
  await call("answerAlert", { action: "dismiss" });
  await call("setLocation", { latitude: 51.5, longitude: -0.1 });
  expect(await truth()).toMatchObject({ alert: null, inputs: [{ text: "No" }], location: { latitude: 51.5 } });
});

test.each(["landscape_left", "landscape_right"])("stills and video are upright in %s", async (orientation) => {
  await call("launch", SETTINGS, {});
  await call("setOrientation", orientation);
  const { width, height, scale } = await truth();
  const { image, display } = await call("still");
  expect(display).toEqual({ width, height, scale, orientation });

  const frames = [];
  const video = await call("video", { frame: (jpeg) => frames.push(jpeg), ended() {} });
  await expect.poll(() => frames.length, PATIENT).toBeGreaterThan(1);
  video.stop();
  for (const picture of [image, frames[1]]) expect((await sharp(picture).metadata()).width).toBe(width * scale);
});

test("auto-lock is reported as locked, and wake lights a phone that Home does not", async () => {
  await fault("lock");
  for (const attempt of [tap, () => call("tree", {}), () => call("launch", SETTINGS, {})]) {
    await expect(attempt()).rejects.toMatchObject({ code: "locked", delivered: "no" });
  }
  await call("pressButton", "home");
  expect(await truth()).toMatchObject({ locked: true, screen_on: false });
  expect(await call("wake")).toBe("yes");
  expect((await truth()).screen_on).toBe(true);
});

test("a tree that is too deep comes back shallower, and says that it is cut", async () => {
  await call("launch", SETTINGS, {});
  await fault("deep_tree", { depth: 70 });
  expect((await call("tree", {})).cutAtDepth).toBe(60);
  await fault("wda_deep_tree", { depth: 30 });
  expect((await call("tree", {})).cutAtDepth).toBe(25);
  await fault("deep_tree", { depth: 0 });
  expect((await call("tree", {})).cutAtDepth).toBeUndefined();
});

test("behind a slow tree, stills go on and an input that times out never lands", async () => {
  await call("still");
  await fault("wda_slow_tree", { ms: 4000 });
  await expect(drive((driver, deadline) => driver.tree({}, deadline), 300)).rejects.toMatchObject({ code: "timeout" });
  await expect(tap(100)).rejects.toMatchObject({ code: "timeout", delivered: "no" });
  const screenReads = (await truth()).requests["wda GET /wda/screen"];
  expect((await call("still")).display.width).toBe((await truth()).width);
  expect((await truth()).requests["wda GET /wda/screen"]).toBe(screenReads);
  await call("locked");
  expect(await inputsOf("tap")).toEqual([]);
});

test("a hung phone's tap ends by its deadline as unknown", async () => {
  await tap();
  await fault("hang");
  await expect(tap(300)).rejects.toMatchObject({ code: "timeout", delivered: "unknown" });
  await fault("resume");
});

test("a runner that dies is started again", async () => {
  await fault("wda_kill");
  await expect(tap()).rejects.toMatchObject({ code: "offline" });
  await expect.poll(() => call("locked"), PATIENT).toBe("no");
  await tap();
  expect(await truth()).toMatchObject({ wda: { starts: 1 }, inputs: [{ kind: "tap" }] });
});

test("a runner held at the passcode prompt needs a person, and is started only once", async () => {
  await fault("wda_passcode_prompt");
  await call("locked").catch(() => {});
  await untilState("needs_person");
  expect(link.status.condition.fix).toContain("passcode");
  await fault("wda_passcode_entered");
  await untilState("ready");
  expect((await truth()).wda.starts).toBe(1);
}, 90_000);
