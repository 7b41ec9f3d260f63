import { execFile } from "node:child_process";
import { promisify } from "node:util";
import sharp from "sharp";
import { expect, onTestFinished } from "vitest";
import { isDecodedVideo } from "../support/live-pictures.ts";
import { watchLive } from "../support/live-viewer.ts";

export const PATIENT = { timeout: 90_000, interval: 100 };
export const COLOURS = { red: [220, 30, 30], green: [30, 200, 30], blue: [30, 30, 220], white: [250, 250, 250] };
/** Small, so that the simulator's encoder has little to do. Its coded picture is padded on both sides. */
export const POINTS = { width: 110, height: 230 };

export const run = promisify(execFile);

/** A plain picture of that many pixels. */
export function sheet(colour, width, height) {
  const [r, g, b] = COLOURS[colour];
  return sharp({ create: { width, height, channels: 3, background: { r, g, b } } });
}

async function putScreen(sim, name, picture) {
  await sim.request("PUT", `/phones/${name}/screen`, await picture.png().toBuffer());
}

export function paint(sim, name, colour) {
  return putScreen(sim, name, sheet(colour, POINTS.width * 3, POINTS.height * 3));
}

/** A white screen with a colour in its bottom right corner, which shows whether a picture of it is upright. */
export async function paintCorner(sim, name, colour, { width, height }) {
  const corner = { input: await sheet(colour, 120, 120).png().toBuffer(), gravity: "southeast" };
  await putScreen(sim, name, sheet("white", width * 3, height * 3).composite([corner]));
}

export function colourName(pixel) {
  const isNear = (colour) => colour.every((value, channel) => Math.abs(value - pixel[channel]) < 24);
  return Object.keys(COLOURS).find((name) => isNear(COLOURS[name])) ?? `rgb(${pixel.join(",")})`;
}

/** The colour of the bottom right corner, where padding would show. */
export async function colourOf(jpeg) {
  return jpeg && colourName((await sharp(jpeg).raw().toBuffer()).subarray(-3));
}

/**
 * Watches one phone until the test ends. A frame gives its age when it was sent, which was at some time between the
 * frame before it and its own arrival. So it was captured between `earliest` and `latest`, however slow this machine is.
 */
export async function watch(fleet, name) {
  const view = { frames: [], pictures: [], seenAt: 0, colour: () => colourOf(view.pictures.at(-1)) };
  let askedAt = Date.now();
  view.stop = await watchLive(fleet, [name], (frame) => {
    view.seenAt = askedAt - frame.age_ms;
    askedAt = Date.now();
    view.frames.push({ ...frame, earliest: view.seenAt, latest: askedAt - frame.age_ms });
    if (frame.jpeg) view.pictures.push(frame.jpeg);
  });
  onTestFinished(view.stop);
  return view;
}

export function untilStreaming(view) {
  return expect.poll(() => view.pictures.some(isDecodedVideo), PATIENT).toBe(true);
}

export async function show(fleet, name, view, colour) {
  await paint(fleet.sim, name, colour);
  await expect.poll(view.colour, PATIENT).toBe(colour);
}

async function processes() {
  const { stdout } = await run("ps", ["-A", "-o", "pid=,ppid=,stat=,comm="]);
  const rows = stdout.split("\n").map((line) => line.trim().split(/\s+/));
  return rows.filter(([, , state, command]) => command?.endsWith("ffmpeg") && !state.startsWith("Z"));
}

export async function ffmpegsOf(parent) {
  return (await processes()).filter(([, ppid]) => Number(ppid) === parent).map(([pid]) => Number(pid));
}

export async function stillRunning(pids) {
  return (await processes()).map(([pid]) => Number(pid)).filter((pid) => pids.includes(pid));
}

/** A video's length, and the time and middle colour of each of its pictures. */
export async function readVideo(file) {
  const entries = ["-show_entries", "format=duration:frame=pts_time", "-of", "json"];
  const { format, frames } = JSON.parse((await run("ffprobe", ["-v", "error", ...entries, file])).stdout);
  const middles = "-vf format=rgb24,crop=1:1 -fps_mode passthrough -f rawvideo -".split(" ");
  const { stdout } = await run("ffmpeg", ["-v", "error", "-i", file, ...middles], { encoding: "buffer" });
  const pictures = frames.map(({ pts_time }, index) => ({
    at: Number(pts_time),
    colour: colourName(stdout.subarray(index * 3, index * 3 + 3)),
  }));
  return { seconds: Number(format.duration), pictures, colours: [...new Set(pictures.map(({ colour }) => colour))] };
}
