import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startFleet } from "@phonefleet/e2e/fleet";
import { isDecodedVideo } from "@phonefleet/e2e/live-pictures";
import { watchLive } from "@phonefleet/e2e/live-viewer";
import { startSim } from "@phonefleet/e2e/sim";
import sharp from "sharp";
import { marksOf, usageOf } from "./support/processes.ts";
import { figure, startTable } from "./support/timing.ts";

const PANEL = { width: 1170, height: 2532 };
const CODED = "1184:2576";
const FPS = 30;
const STORED_FRAMES = 150;
const WARM_UP_MS = 8000;
const MEASURE_MS = 20_000;
const TARGET_CORES = 1.25;
/** Below this, the cost would be that of a slower stream. */
const LEAST_FPS = 28;

/** Five seconds of this screen scrolling, coded as a phone does: padded, with one keyframe and no B-frames. */
function storeStream(screen: Buffer): Buffer {
  const folder = mkdtempSync(path.join(tmpdir(), "pf-stream-"));
  try {
    writeFileSync(path.join(folder, "screen.png"), screen);
    const filters = `format=yuv420p,loop=-1:1,scroll=v=${1 / STORED_FRAMES},pad=${CODED}`;
    const codec = "-c:v libx265 -preset ultrafast -tune zerolatency -x265-params keyint=-1:log-level=none";
    const args = `-v error -framerate ${FPS} -i screen.png -vf ${filters} -frames:v ${STORED_FRAMES} ${codec} -f hevc -`;
    return execFileSync("ffmpeg", args.split(" "), { cwd: folder, maxBuffer: 2 ** 28 });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The cores that ffmpeg needs to decode one such stream and do nothing with it. No viewer can cost less. */
function decodingCores(stream: Buffer): number {
  const args = "-benchmark -threads 1 -f hevc -i - -f null -".split(" ");
  const { stderr } = spawnSync("ffmpeg", args, { input: stream, encoding: "utf8" });
  const [, user, system] = /utime=([\d.]+)s stime=([\d.]+)s/.exec(stderr);
  return ((Number(user) + Number(system)) * FPS) / STORED_FRAMES;
}

/** A screen of text rows. Nothing here reads it, so no OCR process is left running to be counted. */
async function settingsScreen({ sim, client, names: [phone] }): Promise<Buffer> {
  await sim.fault(phone, "launch", { app: "Settings" });
  return Buffer.from((await client.screen({ phone, scale: 3, format: "png" })).image, "base64");
}

/** Counts each phone's pictures of video, and notes a still that comes after one, during the warm-up too. */
async function watchVideo(fleet) {
  const counts = new Map<string, number>(fleet.names.map((name) => [name, 0]));
  const fellBack = new Set<string>();
  const stop = await watchLive(fleet, fleet.names, ({ phone, jpeg }) => {
    if (jpeg && isDecodedVideo(jpeg)) counts.set(phone, counts.get(phone) + 1);
    else if (jpeg && counts.get(phone) > 0) fellBack.add(phone);
  });
  return { counts, fellBack, stop };
}

async function measure(fleet, stream: Buffer): Promise<void> {
  const { names } = fleet;
  const leastCores = decodingCores(stream) * names.length;
  const usage = () => usageOf(marksOf(fleet));
  const { counts, fellBack, stop } = await watchVideo(fleet);
  await sleep(WARM_UP_MS);

  const before = { ...usage(), counts: new Map(counts), at: performance.now() };
  await sleep(MEASURE_MS);
  const seconds = (performance.now() - before.at) / 1000;
  const rates = names.map((name) => (counts.get(name) - before.counts.get(name)) / seconds);
  const after = usage();
  stop();

  const cores = (after.cpuSeconds - before.cpuSeconds) / seconds;
  const allFps = rates.reduce((sum, rate) => sum + rate);
  const slowest = Math.min(...rates);
  const target = (TARGET_CORES * names.length) / 7;
  const row = {
    Streams: names.length,
    "Fell back to stills": fellBack.size,
    "Mean fps": allFps / names.length,
    "Slowest fps": slowest,
    "CPU ms a frame": (cores * 1000) / allFps,
    "Memory MB": after.pssMb,
    "Cores to decode alone": leastCores,
    Cores: cores,
    Target: target,
  };
  const isMet = fellBack.size === 0 && slowest >= LEAST_FPS && cores <= target;
  startTable(...Object.keys(row), "")(...Object.values(row).map(figure), isMet ? "met" : "missed");
}

/** What the bridge, its workers and their decoders use while streams are watched. `--only N` runs N and not seven. */
export default async function streams({ screen, only = "7" }: { screen?: string; only?: string } = {}): Promise<void> {
  const count = Number(only);
  // About every other simulated phone has an iOS that streams.
  const sim = await startSim({ phones: count * 2 - 1, "transition-ms": 0 });
  let fleet;
  try {
    const truths = await Promise.all(sim.phones.map(({ name }) => sim.truth(name)));
    const able = sim.phones.filter((_, index) => Number.parseInt(truths[index].version, 10) >= 27);
    fleet = await startFleet({
      simulator: sim,
      only: able.slice(0, count).map(({ name }) => name),
      config: { defaults: { live_view: "auto" } },
    });

    const source = screen ? readFileSync(screen) : await settingsScreen(fleet);
    const picture = await sharp(source)
      .resize({ ...PANEL, fit: "fill" })
      .png()
      .toBuffer();
    const stream = storeStream(picture);
    for (const name of fleet.names) {
      await sim.request("PUT", `/phones/${name}/screen`, picture);
      await sim.request("PUT", `/phones/${name}/stream`, stream);
    }
    await measure(fleet, stream);
  } finally {
    await fleet?.stop();
    await sim.stop();
  }
}
