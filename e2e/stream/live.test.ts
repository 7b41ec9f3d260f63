import { statSync } from "node:fs";
import path from "node:path";
import sharp from "sharp";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { startFleet } from "../support/fleet.ts";
import { isDecodedVideo } from "../support/live-pictures.ts";
import { needProgram } from "../support/programs.ts";
import { startSim } from "../support/sim.ts";
import {
  colourOf,
  ffmpegsOf,
  PATIENT,
  POINTS,
  paint,
  paintCorner,
  readVideo,
  run,
  show,
  stillRunning,
  untilStreaming,
  watch,
} from "./support.ts";

const SECRET = "walrus-meadow-lantern";

// alpha and charlie stream HEVC, bravo's iOS is too old to, and delta runs WebDriverAgent.
let sim;
beforeAll(async () => {
  sim = await startSim({ phones: 4, wda: 1, "transition-ms": 0 });
});
afterAll(() => sim?.stop());

async function fleetOf(only, { config = {}, env } = {}) {
  const fleet = await startFleet({ simulator: sim, only, env, config: { defaults: { live_view: "auto" }, ...config } });
  onTestFinished(() => fleet.stop());
  return fleet;
}

/** The brightness of the darkest and the lightest pixel in a strip of a picture. */
async function contrastIn(jpeg, strip) {
  const pixels = await sharp(jpeg).extract(strip).greyscale().raw().toBuffer();
  return Math.max(...pixels) - Math.min(...pixels);
}

// The simulator encodes these at full size. On a loaded machine that can be so slow that the stream is started again.
describe("on a phone's own screens", { timeout: 240_000 }, () => {
  test("a secret is neither shown nor recorded", async (context) => {
    needProgram(context, "ffmpeg");
    const fleet = await fleetOf(["alpha"]);
    await sim.fault("alpha", "launch", { app: "Notes" });
    const view = await watch(fleet, "alpha");
    await untilStreaming(view);

    await fleet.client.start_recording();
    view.pictures.length = 0;
    await fleet.client.type({ text: SECRET, sensitive: true });
    const typedAt = Date.now();
    const { x, y, width } = (await sim.truth("alpha")).texts.find(({ text }) => text === SECRET);
    // It starts past the first character, where the caret blinks in an empty note.
    const strip = { left: Math.round(x - width / 2) + 10, top: Math.round(y) - 3, width: 100, height: 6 };
    await expect.poll(() => view.seenAt, PATIENT).toBeGreaterThan(typedAt);
    const { path: file } = await fleet.client.stop_recording();
    const crop = `format=gray,crop=${strip.width}:${strip.height}:${strip.left}:${strip.top}`;
    const args = ["-v", "error", "-i", file, "-vf", crop, "-fps_mode", "passthrough", "-f", "rawvideo", "-"];
    const { stdout: recorded } = await run("ffmpeg", args, { encoding: "buffer" });

    // Ink is nearly black, and a cover is mid grey.
    expect(recorded.reduce((a, b) => Math.min(a, b))).toBeGreaterThan(70);
    expect((await sharp(view.pictures.at(-1)).extract(strip).greyscale().raw().toBuffer())[0]).toBeLessThan(120);
    for (const jpeg of view.pictures) expect(await contrastIn(jpeg, strip)).toBeLessThan(40);

    // A new worker first sees a screen without the secret, and must still cover it when it comes back.
    await sim.fault("alpha", "home");
    await fleet.operator.reset();
    const restartedAt = Date.now();
    await expect.poll(() => view.seenAt, PATIENT).toBeGreaterThan(restartedAt + 1000);
    await fleet.client.launch({ app: "Notes" });
    const brightness = async () => (await sharp(view.pictures.at(-1)).extract(strip).greyscale().raw().toBuffer())[0];
    await expect.poll(brightness, PATIENT).toBeLessThan(120);
    await expect.poll(() => contrastIn(view.pictures.at(-1), strip), PATIENT).toBeLessThan(40);
  });

  test("no video is passed on while a passcode is entered", async (context) => {
    needProgram(context, "ffmpeg");
    const config = { phones: { alpha: { passcode_secret: "pin" } }, secrets: { pin: { env: "PIN" } } };
    const fleet = await fleetOf(["alpha"], { config, env: { PIN: "481516" } });
    await sim.fault("alpha", "passcode", { passcode: "481516" });
    await sim.fault("alpha", "lock");
    const view = await watch(fleet, "alpha");
    await untilStreaming(view);

    await fleet.client.unlock();
    const digits = (await sim.truth("alpha")).inputs.slice(-6).map(({ at }) => at);
    // Video lags behind the screen, so the last key may still be lit in it a moment later.
    const safeFrom = digits[5] + 900;
    await expect.poll(() => view.seenAt, PATIENT).toBeGreaterThan(safeFrom);
    const meanwhile = view.frames.filter(({ earliest, latest }) => earliest > digits[0] && latest < safeFrom);
    expect(meanwhile.filter(({ jpeg }) => jpeg && isDecodedVideo(jpeg)).length).toBe(0);
  });
});

describe("on painted screens", () => {
  beforeEach(async () => {
    for (const { name } of sim.phones) {
      await sim.fault(name, "reset");
      await paint(sim, name, "white");
    }
  });

  test("two phones captured at once each show and record their own screen, without padding", async (context) => {
    needProgram(context, "ffmpeg");
    const fleet = await fleetOf(["alpha", "charlie"]);
    const own = Object.entries({ alpha: "red", charlie: "blue" });
    await Promise.all(
      own.map(async ([phone, colour]) => {
        const [view, second] = [await watch(fleet, phone), await watch(fleet, phone)];
        await untilStreaming(view);
        await fleet.client.start_recording({ phone });
        const { worker_pid } = await fleet.phone(phone);
        await expect.poll(() => ffmpegsOf(worker_pid), PATIENT).toHaveLength(2);
        await paint(sim, phone, colour);
        // It is the last picture that the stream sends, so nothing pushes it out of the decoder.
        await expect.poll(() => colourOf(view.pictures.findLast(isDecodedVideo)), PATIENT).toBe(colour);
        await expect.poll(second.colour, PATIENT).toBe(colour);

        const video = await fleet.client.stop_recording({ phone });
        expect(new Set(await Promise.all(view.pictures.map(colourOf)))).toEqual(new Set(["white", colour]));
        expect(await sharp(view.pictures.findLast(isDecodedVideo)).metadata()).toMatchObject(POINTS);
        expect((await readVideo(video.path)).colours).toEqual(["white", colour]);
      }),
    );
  });

  test("video is turned upright, however the phone is held", async (context) => {
    needProgram(context, "ffmpeg");
    const view = await watch(await fleetOf(["alpha"]), "alpha");
    await untilStreaming(view);
    async function latestVideo() {
      const jpeg = view.pictures.findLast(isDecodedVideo);
      return { width: (await sharp(jpeg).metadata()).width, corner: await colourOf(jpeg) };
    }

    for (const [orientation, corner] of Object.entries({
      landscape_left: "red",
      landscape_right: "green",
      portrait_upside_down: "blue",
    })) {
      const size = orientation.startsWith("landscape") ? { width: POINTS.height, height: POINTS.width } : POINTS;
      // The painted screen sets the panel's size, so it takes its new shape first.
      await paintCorner(sim, "alpha", "white", size);
      await sim.fault("alpha", "rotate", { orientation });
      await paintCorner(sim, "alpha", corner, size);
      await expect.poll(latestVideo, PATIENT).toEqual({ width: size.width, corner });
    }
  });

  test("a resting screen stays fresh with no new pictures, a hung phone ages, and a stopped stream is noticed", async (context) => {
    needProgram(context, "ffmpeg");
    const fleet = await fleetOf(["alpha"]);
    const view = await watch(fleet, "alpha");
    await untilStreaming(view);
    const isResting = () => view.frames.length > 3 && view.frames.slice(-3).every(({ changed }) => !changed);
    await expect.poll(() => isResting() && Date.now() - view.seenAt < 3000, PATIENT).toBe(true);

    await sim.fault("alpha", "hang");
    const hungAt = Date.now();
    await expect.poll(() => Date.now() - view.seenAt, PATIENT).toBeGreaterThan(3000);
    expect(view.seenAt).toBeLessThan(hungAt + 1000);
    await sim.fault("alpha", "resume");

    await sim.fault("alpha", "stop_streams");
    await show(fleet, "alpha", view, "green");

    view.stop();
    const { worker_pid } = await fleet.phone("alpha");
    await expect.poll(() => ffmpegsOf(worker_pid), PATIENT).toEqual([]);
  });

  test("ffmpeg's death costs no picture, and a killed worker leaves no ffmpeg and a playable file", async (context) => {
    needProgram(context, "ffmpeg");
    const fleet = await fleetOf(["alpha"]);
    const view = await watch(fleet, "alpha");
    await untilStreaming(view);
    const { worker_pid } = await fleet.phone("alpha");
    const [decoder] = await ffmpegsOf(worker_pid);
    process.kill(decoder, "SIGKILL");
    await show(fleet, "alpha", view, "green");
    view.pictures.length = 0;
    await untilStreaming(view);

    const { path: file } = await fleet.client.start_recording();
    await expect.poll(() => ffmpegsOf(worker_pid), PATIENT).toHaveLength(2);
    const children = await ffmpegsOf(worker_pid);
    process.kill(worker_pid, "SIGKILL");
    await expect.poll(() => stillRunning(children), PATIENT).toEqual([]);
    expect((await readVideo(file)).colours).toEqual(["green"]);
  });

  test("stills take over from a refused stream", async (context) => {
    needProgram(context, "ffmpeg");
    await sim.fault("alpha", "stream_refused");
    const fleet = await fleetOf(["alpha"]);
    const view = await watch(fleet, "alpha");
    await expect.poll(async () => (await sim.truth("alpha")).requests, PATIENT).toHaveProperty("startmediastream");
    for (const colour of ["red", "green"]) await show(fleet, "alpha", view, colour);
    expect(view.pictures.some(isDecodedVideo)).toBe(false);
  });

  test("without ffmpeg, viewers get stills or WebDriverAgent's video, and recording says what is missing", async () => {
    const fleet = await fleetOf(["charlie", "delta"], { env: { PATH: "/nowhere" } });
    const { streams } = await sim.truth("charlie");
    await show(fleet, "charlie", await watch(fleet, "charlie"), "red");
    expect((await sim.truth("charlie")).streams).toBeLessThanOrEqual(streams);
    await expect(fleet.client.record({ phone: "charlie", duration_s: 1 })).rejects.toMatchObject({
      code: "unsupported",
      message: expect.stringContaining("ffmpeg"),
    });

    const view = await watch(fleet, "delta");
    let colour = "red";
    async function stillsForAChange() {
      const count = async () =>
        Object.entries((await sim.truth("delta")).requests).filter(([name]) => /screenshot/i.test(name));
      const before = await count();
      colour = colour === "red" ? "blue" : "red";
      await show(fleet, "delta", view, colour);
      return before.length > 0 && JSON.stringify(await count()) === JSON.stringify(before) ? "none" : "some";
    }
    await fleet.client.screen({ phone: "delta" });
    await expect.poll(stillsForAChange, PATIENT).toBe("none");
    expect(await sharp(view.pictures.at(-1)).metadata()).toMatchObject(POINTS);
  });

  test("a recording from stills keeps time, is private, and ends at its limit", async (context) => {
    needProgram(context, "ffmpeg");
    const fleet = await fleetOf(["bravo"]);
    const { client, cli, home } = fleet;
    await expect(client.stop_recording()).rejects.toMatchObject({ code: "not_found" });

    const askedAt = Date.now();
    await client.start_recording();
    const startedAt = Date.now();
    await expect(client.start_recording()).rejects.toMatchObject({ code: "busy" });
    const view = await watch(fleet, "bravo");
    await expect.poll(() => view.seenAt, PATIENT).toBeGreaterThan(startedAt + 700);
    const whiteAt = view.seenAt;
    await show(fleet, "bravo", view, "red");
    const redAt = Date.now();
    const stopped = await client.stop_recording();

    const video = await readVideo(stopped.path);
    const changedMs = video.pictures.find(({ colour }) => colour === "red").at * 1000;
    expect(changedMs).toBeGreaterThanOrEqual(whiteAt - startedAt - 100);
    expect(changedMs).toBeLessThanOrEqual(redAt - askedAt);
    expect(video.seconds).toBeCloseTo(stopped.duration_s, 1);
    expect(stopped).toMatchObject({ ...POINTS, ended: "stopped", bytes: statSync(stopped.path).size });
    expect(statSync(stopped.path).mode & 0o777).toBe(0o600);
    expect(await client.stop_recording()).toEqual(stopped);

    const copy = path.join(home.configDir, "a copy.mp4");
    const { json } = await cli(["record", "bravo", "1", "-o", copy, "--json"]);
    expect(json).toMatchObject({ duration_s: 1, ended: "time_limit" });
    expect(await readVideo(copy)).toMatchObject({ seconds: expect.closeTo(1, 1), colours: ["red"] });
  });
});
