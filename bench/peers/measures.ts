// Each measure drives one contender, and checks in the phones' own logs and in the replies that the work was done.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import sharp from "sharp";
import { usageOf } from "../support/processes.ts";
import { listTree, marked } from "../support/screens.ts";
import { sample, timeOf } from "../support/timing.ts";
import type { Contender } from "./contender.ts";

/** Samples by the name of what was measured. */
export type Figures = Record<string, number[]>;

export interface Trial {
  sim;
  contender: Contender;
  /** Taps for each phone. Fewer will do for a contender that waits for the screen after each. */
  taps: number;
  screen: Buffer;
  /** A real WebDriverAgent source, if one was given. */
  tree?: string;
}

const MODEL_HEIGHT = 1024;
const PICTURES = 30;
const HANG_MS = 4000;

/** In the status bar, where a tap opens nothing. */
const pointOf = (index: number) => ({ x: 100 + (index % 100), y: 10 });

async function checkTaps(sim, phone: string, count: number): Promise<void> {
  const taps = (await sim.truth(phone)).inputs.filter(({ kind }) => kind === "tap");
  assert.deepEqual(
    taps.map(({ x }) => Math.round(x)),
    Array.from({ length: count }, (_, index) => pointOf(index).x),
  );
  await sim.fault(phone, "clear_inputs");
}

async function tapMany({ sim, contender }: Trial, phone: string, rounds: number, warmUp = 0): Promise<number[]> {
  await sim.fault(phone, "clear_inputs");
  const samples = await sample({ rounds, warmUp }, (index) => contender.tap(phone, pointOf(index)));
  await checkTaps(sim, phone, rounds + warmUp);
  return samples;
}

async function tapping(trial: Trial): Promise<Figures> {
  const { sim, taps } = trial;
  const onAll = (rounds: number) => Promise.all(sim.phones.map(({ name }) => tapMany(trial, name, rounds)));
  await onAll(taps / 2);
  const tap = await tapMany(trial, "alpha", taps, taps);
  const rate = (sim.phones.length * taps * 1000) / (await timeOf(() => onAll(taps)));
  return { tap, rate: [rate] };
}

async function hanging(trial: Trial): Promise<Figures> {
  const { sim, contender } = trial;
  const rounds = Math.min(trial.taps, 50);
  await sleep(300);
  const quiet = await tapMany(trial, "bravo", rounds);
  await sim.fault("golf", "hang");
  const stuck = contender.tap("golf", pointOf(0)).catch(() => {});
  const resumed = sleep(HANG_MS).then(() => sim.fault("golf", "resume"));
  await sleep(300);
  const beside = await tapMany(trial, "bravo", rounds);
  await Promise.all([stuck, resumed]);
  return { quiet, beside, "beside, slowest": [Math.max(...beside)] };
}

async function screenshots({ sim, contender, screen }: Trial): Promise<Figures> {
  const { height: nativeHeight } = await sharp(screen).metadata();
  const kinds = {
    native: { height: nativeHeight, take: contender.nativeScreenshot && (() => contender.nativeScreenshot("charlie")) },
    model: {
      height: MODEL_HEIGHT,
      take: contender.modelScreenshot && (() => contender.modelScreenshot("charlie", MODEL_HEIGHT)),
    },
  };
  const show = async (variant: number) => sim.request("PUT", "/phones/charlie/screen", await marked(screen, variant));
  const figures: Figures = {};
  for (const [kind, { height, take }] of Object.entries(kinds)) {
    if (!take) continue;
    const images: string[] = [];
    const rounds = { rounds: PICTURES, warmUp: 5 };
    figures[`${kind}, changed`] = await sample({ ...rounds, before: show }, async () => images.push(await take()));
    figures[`${kind}, unchanged`] = await sample(rounds, take);
    assert.equal(new Set(images).size, images.length, "a stale picture was served");
    assert.equal((await sharp(Buffer.from(images[0], "base64")).metadata()).height, height);
  }
  return figures;
}

async function elements({ sim, contender, tree }: Trial): Promise<Figures> {
  if (!contender.elements) return {};
  /** The first request for a new tree makes the simulator parse it, which is not the contender's time. */
  async function show(xml: string) {
    await sim.request("PUT", "/phones/delta/tree", xml);
    await sim.request("GET", "/phones/delta/screen").catch(() => {});
    await (await fetch(`${sim.phone("delta").wda_url}/source`)).arrayBuffer();
  }
  let text = "";
  const read = async () => (text = await contender.elements("delta"));
  const changed = await sample(
    { rounds: 50, warmUp: 20, before: (round) => show(listTree(500, round * 1000)) },
    async (round) => assert((await read()).includes(`Value ${round * 1000 + 3}`), "a stale tree was served"),
  );
  const figures = { "elements, changed": changed, "elements, unchanged": await sample({ rounds: 50 }, read) };
  Object.assign(figures, { "elements, bytes": [Buffer.byteLength(text)] });
  if (!tree) return figures;
  await show(tree);
  return { ...figures, "real tree": await sample({ rounds: 50 }, read), "real tree, bytes": [Buffer.byteLength(text)] };
}

async function aboutTask({ sim, contender }: Trial): Promise<Figures> {
  const figures: Figures = {};
  for (const [way, task] of Object.entries(contender.aboutTasks ?? {})) {
    const replies: string[] = [];
    for (const { name } of sim.phones) {
      replies.push(...(await task(name)));
      const { page, version } = await sim.truth(name);
      assert(page === "About" && replies.at(-1).includes(version), `${name} did not show its version`);
      await sim.fault(name, "crash", { app: "Settings" });
    }
    figures[`calls, ${way}`] = [replies.length];
    figures[`bytes, ${way}`] = [Buffer.byteLength(replies.join(""))];
  }
  return figures;
}

async function clientStart({ contender }: Trial): Promise<Figures> {
  if (!contender.listTools) return {};
  let close = async () => {};
  const start = await sample({ rounds: 15, before: () => close() }, async () => (close = await contender.listTools()));
  await close();
  return { start };
}

async function memory({ contender }: Trial): Promise<Figures> {
  return contender.mark && process.platform === "linux" ? { memory: [usageOf(contender.mark).pssMb] } : {};
}

export const MEASURES = { aboutTask, tapping, memory, screenshots, elements, clientStart, hanging };
