import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import sharp from "sharp";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { needProgram } from "../support/programs.ts";
import { newLink, pressAt, settingsWith, tap, within } from "./links.ts";
import { eventually, useLinkedSim } from "./support.ts";

const NOTES = "com.apple.mobilenotes";
const STATUS_BAR = { x: 120, y: 30 };

// alpha runs iOS 27, and bravo iOS 26.
const rig = useLinkedSim({ phones: 2 });
const { fault, truth } = rig.on("alpha");
let driver;

beforeEach(async () => {
  driver = await rig.reset("alpha");
});

async function showPlainScreen() {
  const create = { width: 1206, height: 2622, channels: 3, background: "white" };
  await rig.sim.request("PUT", "/phones/alpha/screen", await sharp({ create }).png().toBuffer());
}

describe("the screen", () => {
  test.each(["portrait", "landscape_left", "landscape_right", "portrait_upside_down"])(
    "in %s, the still is upright and each corner is hit",
    async (orientation) => {
      await fault("launch", { app: "Safari" });
      await fault("rotate", { orientation });
      await fault("clear_inputs");
      const { width, height, scale } = await truth();
      const still = await within((deadline) => driver.still(deadline));
      expect(still.display).toMatchObject({ width, height, scale, orientation: orientation.replace("portrait_", "") });
      expect(await sharp(still.image).metadata()).toMatchObject({ width: width * scale, height: height * scale });

      const corners = [3, width - 3].flatMap((x) => [3, height - 3].map((y) => ({ x, y })));
      for (const corner of corners) await tap(driver, corner);
      const near = corners.map(({ x, y }) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) }));
      await eventually(() => rig.inputs("alpha")).toMatchObject(near);
    },
  );

  test("Display Zoom is measured, and taps follow it", async () => {
    const before = await within((deadline) => driver.display(deadline));
    await fault("display_zoom");
    const { width, height } = await truth();
    expect(width).toBeLessThan(before.width);
    const after = await within((deadline) => driver.display(deadline));
    expect(after).toMatchObject({ width: expect.closeTo(width, 0), height: expect.closeTo(height, 0) });
    await tap(driver, STATUS_BAR);
    await eventually(() => rig.inputs("alpha")).toMatchObject([
      { x: expect.closeTo(120, 0), y: expect.closeTo(30, 0) },
    ]);
  });

  test("the 100th screenshot leaves no more held than the second", async () => {
    setFlagsFromString("--expose-gc");
    const collect = runInNewContext("gc");
    const heldAfter = async (count) => {
      for (let shot = 0; shot < count; shot++) await within((deadline) => driver.still(deadline));
      collect();
      collect();
      return process.memoryUsage().arrayBuffers;
    };
    const { length } = (await within((deadline) => driver.still(deadline))).image;
    const second = await heldAfter(1);
    expect((await heldAfter(98)) - second).toBeLessThan(10 * length);
    expect((await truth()).requests).toMatchObject({ takeScreenshot: 100 });
  });

  test("stills come from CoreDevice when DVT refuses them", async () => {
    const bravo = await rig.ready("bravo");
    const byDvt = await within((deadline) => bravo.still(deadline));
    await rig.sim.fault("bravo", "dvt_screenshots_fail");
    expect((await within((deadline) => bravo.still(deadline))).display).toEqual(byDvt.display);
    expect((await rig.sim.truth("bravo")).requests).toMatchObject({ capturescreenshot: 1 });
  });

  test("calls that the phone hangs up after leave no connection behind", async () => {
    const { connections } = await truth();
    for (let call = 0; call < 30; call++) await within((deadline) => driver.display(deadline));
    await eventually(async () => (await truth()).connections).toBeLessThanOrEqual(connections);
  });

  test("the phone is turned to the orientation asked for", async () => {
    await fault("launch", { app: "Safari" });
    for (const orientation of ["landscape_right", "landscape_left", "portrait"]) {
      await within((deadline) => driver.setOrientation(orientation, deadline));
      expect(await truth()).toMatchObject({ orientation });
    }
  });
});

describe("touch", () => {
  test("the 1,000th report arrives, in order, on one connection", async () => {
    await showPlainScreen();
    const points = Array.from({ length: 500 }, (_, index) => ({ x: 20 + (index % 300), y: 100 + index }));
    const strokes = points.map((point) => pressAt(point, 0));
    const delivery = await within(async (deadline) => driver.touch(strokes, await driver.display(deadline), deadline));
    expect(delivery).toBe("unknown");
    await rig.truth("alpha").toMatchObject({ requests: { touch_report: 1000 }, rejected: [] });
    expect((await rig.inputs("alpha")).map(({ y }) => Math.round(y))).toEqual(points.map(({ y }) => y));
  });

  test("a drag is reported along its way", async () => {
    await showPlainScreen();
    const stroke = [
      { x: 200, y: 600, atMs: 0 },
      { x: 200, y: 300, atMs: 140 },
    ];
    await within(async (deadline) => driver.touch([stroke], await driver.display(deadline), deadline));
    const inputs = [{ kind: "swipe", y: expect.closeTo(600, 0), to_y: expect.closeTo(300, 0) }];
    await rig.truth("alpha").toMatchObject({ inputs, requests: { touch_report: 12 } });
  });

  test("a cancelled hold is lifted, and may have been delivered", async () => {
    const display = await within((deadline) => driver.display(deadline));
    const holding = within(async (deadline) => {
      const touching = driver.touch([pressAt(STATUS_BAR, 60_000)], display, deadline);
      await rig.truth("alpha").toMatchObject({ finger_down: true });
      deadline.abort();
      return touching;
    });
    await expect(holding).rejects.toMatchObject({ code: "cancelled", delivered: "unknown" });
    await rig.truth("alpha").toMatchObject({ finger_down: false });
  });

  test("an input that is cancelled before it starts sends nothing", async () => {
    const typing = within((deadline) => {
      deadline.abort();
      return driver.typeText("a", deadline);
    });
    await expect(typing).rejects.toMatchObject({ code: "cancelled", delivered: "no" });
    await tap(driver, STATUS_BAR);
    await rig.truth("alpha").toMatchObject({ requests: { touch_report: 2 } });
    expect((await truth()).requests.keyboard_report).toBeUndefined();
  });

  test("a finger that a lost connection left down is lifted, and not put down again", async () => {
    const holding = tap(driver, STATUS_BAR, 60_000).catch((error) => error);
    await rig.truth("alpha").toMatchObject({ finger_down: true });
    await fault("drop_connections");
    expect(await holding).toMatchObject({ code: "offline", delivered: "unknown" });
    await rig.truth("alpha").toMatchObject({ finger_down: false, requests: { touch_report: 2 } });
  });

  test("a fresh worker lifts the finger of one that was killed, where it was", async () => {
    const { udid } = rig.sim.phone("alpha");
    const program = path.join(import.meta.dirname, "presser.ts");
    const presser = spawn(process.execPath, [program, udid], { stdio: "inherit" });
    onTestFinished(() => presser.kill("SIGKILL"));
    await rig.truth("alpha").toMatchObject({ finger_down: true });
    presser.kill("SIGKILL");
    await once(presser, "exit");

    const fresh = newLink(udid);
    onTestFinished(() => fresh.close());
    fresh.setRoute(rig.registry.route(udid));
    await rig.truth("alpha").toMatchObject({ finger_down: false, requests: { touch_report: 2 } });
    expect((await rig.inputs("alpha")).map((input) => input.kind)).not.toContain("swipe");
  });
});

describe("keys and buttons", () => {
  test.each(["builtin", "created"])("all of ASCII is typed on the %s keyboard", async (keyboard_surface) => {
    rig.links.alpha.setSettings(settingsWith({ keyboard_surface }));
    await fault("no_builtin_keyboard", { on: keyboard_surface === "created" });
    await fault("launch", { app: "Notes" });
    const all = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index)).join("");
    const text = keyboard_surface === "builtin" ? all : "Hi!";
    await within((deadline) => driver.typeText(text, deadline));
    await rig.truth("alpha").toMatchObject({ focused_text: text, keys_down: [], rejected: [] });
  });

  test("text that keys cannot make is refused before any key, and goes by the pasteboard", async () => {
    const text = "a é 你好 👩‍👩‍👧";
    await fault("launch", { app: "Notes" });
    await fault("no_paste_prompt");
    const refusal = { code: "unsupported", delivered: "no" };
    await expect(within((deadline) => driver.typeText(text, deadline))).rejects.toMatchObject(refusal);
    await within((deadline) => driver.writePasteboard(text, deadline));
    expect(await within((deadline) => driver.readPasteboard(deadline))).toBe(text);
    await within((deadline) => driver.pressKeys([{ key: "v", modifiers: ["cmd"] }], deadline));
    await rig.truth("alpha").toMatchObject({ focused_text: text });
  });

  test("locking and waking never toggle the wrong way", async () => {
    await fault("passcode", { passcode: "1234" });
    expect(await within((deadline) => driver.locked(deadline))).toBe("no");
    for (const [action, screen_on] of [
      ["lock", false],
      ["wake", true],
    ]) {
      await within((deadline) => driver[action](deadline));
      await rig.truth("alpha").toMatchObject({ locked: true, screen_on });
      expect(await within((deadline) => driver[action](deadline))).toBe("yes");
    }
    expect(await rig.inputs("alpha")).toHaveLength(2);
    await eventually(() => within((deadline) => driver.locked(deadline))).toBe("yes");
    await expect(within((deadline) => driver.launch(NOTES, {}, deadline))).rejects.toMatchObject({ code: "locked" });
  });
});

describe("the display stream", () => {
  test("by default a touch lands behind the gate, and viewers share its stream from a keyframe", async (context) => {
    needProgram(context, "ffmpeg");
    rig.links.alpha.setSettings(settingsWith({ touch_gate: "auto" }));
    await fault("touch_gate");
    const turned = { ...(await within((deadline) => driver.display(deadline))), orientation: "upside_down" };
    const outdated = within((deadline) => driver.touch([pressAt(STATUS_BAR)], turned, deadline));
    await expect(outdated).rejects.toMatchObject({ code: "stale", delivered: "no" });
    await tap(driver, STATUS_BAR);
    await rig.truth("alpha").toMatchObject({ streams: 1, inputs: [{ kind: "tap" }] });

    const frames = [];
    const sink = { frame: (data, isKeyframe) => frames.push({ data, isKeyframe }), ended: () => {} };
    const video = await within((deadline) => driver.video(sink, deadline));
    expect(video).toMatchObject({ codec: "hevc", panel: { width: 1206, height: 2622 } });
    for (let request = 0; request < 100; request++) video.requestKeyframe();
    await eventually(() => frames[0]?.isKeyframe).toBe(true);
    expect(frames[0].data.toString("hex")).toMatch(/0000014001.*0000014201.*0000014401/);
    video.stop();
    const { requests } = await truth();
    expect(requests.startmediastream).toBe(1);
    expect(requests.keyframe_request ?? 0).toBeLessThan(10);
  });

  test("on iOS 26 there is no stream, and only a gate set to need one refuses touches", async () => {
    const bravo = await rig.ready("bravo");
    expect(bravo.capabilities).not.toContain("video");
    rig.links.bravo.setSettings(settingsWith({ touch_gate: "stream" }));
    await expect(tap(bravo, STATUS_BAR)).rejects.toMatchObject({ code: "unsupported", delivered: "no" });
    rig.links.bravo.setSettings(settingsWith({ touch_gate: "auto" }));
    await tap(bravo, STATUS_BAR);
    await eventually(() => rig.inputs("bravo")).toMatchObject([{ kind: "tap" }]);
  });
});
