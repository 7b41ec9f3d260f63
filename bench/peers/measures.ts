// Each measure drives one contender, and checks in the phones' own logs and in the replies that the work was done.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import sharp from "sharp";
import { usageOf } from "../support/processes.ts";
import { listTree } from "../support/screens.ts";
import { median, sample, timeOf } from "../support/timing.ts";
import type { Contender } from "./contender.ts";

/** Samples by the name of what was measured. */
export type Figures = Record<string, number[]>;

export interface Trial {
  sim;
  contender: Contender;
  /** Taps for each phone. Fewer will do for a contender that waits for the screen after each. */
  taps: number;
  /** PNGs of one size that all differ. */
  pictures: Buffer[];
  /** A real WebDriverAgent source, if one was given. */
  tree?: string;
}

const MODEL_HEIGHT = 1024;
const SCREENSHOTS = 24;
const NODES = 500;
const HANG_MS = 4000;
/** The forms in which WebDriverAgent is asked for a tree: by Appium, and by us. */
const SOURCES = [
  "/source",
  "/source?format=json&excluded_attributes=frame,nativeFrame,nativeAccessibilityElement,minValue,maxValue",
];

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
  return { quiet, beside, "beside, ratio": [median(beside) / median(quiet)], "beside, slowest": [Math.max(...beside)] };
}

/** The simulator works out a reply when it is first asked for, which is not a contender's time. */
async function prepareReplies(sim, phone: string, routes: string[]): Promise<void> {
  for (const route of routes) await (await fetch(sim.phone(phone).wda_url + route)).arrayBuffer();
}

async function screenshots({ sim, contender, pictures }: Trial): Promise<Figures> {
  const { height: nativeHeight } = await sharp(pictures[0]).metadata();
  const kinds = {
    native: { height: nativeHeight, take: contender.nativeScreenshot && (() => contender.nativeScreenshot("charlie")) },
    model: {
      height: MODEL_HEIGHT,
      take: contender.modelScreenshot && (() => contender.modelScreenshot("charlie", MODEL_HEIGHT)),
    },
  };
  async function show(round: number) {
    await sim.request("PUT", "/phones/charlie/screen", pictures[round % pictures.length]);
    await prepareReplies(sim, "charlie", ["/screenshot"]);
  }
  const figures: Figures = {};
  for (const [kind, { height, take }] of Object.entries(kinds)) {
    if (!take) continue;
    const images: string[] = [];
    const rounds = { rounds: SCREENSHOTS, warmUp: pictures.length };
    figures[`${kind}, changed`] = await sample({ ...rounds, before: show }, async () => images.push(await take()));
    figures[`${kind}, unchanged`] = await sample(rounds, take);
    const inTurn = images.every((image, round) => images.indexOf(image) === round % pictures.length);
    assert(inTurn, "a stale picture was served");
    assert.equal((await sharp(Buffer.from(images[0], "base64")).metadata()).height, height);
  }
  return figures;
}

async function elements({ sim, contender, tree }: Trial): Promise<Figures> {
  if (!contender.elements) return {};
  async function show(xml: string) {
    await sim.request("PUT", "/phones/delta/tree", xml);
    await prepareReplies(sim, "delta", [...SOURCES, "/screenshot"]);
  }
  let text = "";
  const read = async () => (text = await contender.elements("delta"));
  const changed = await sample(
    { rounds: 30, warmUp: 20, before: (round) => show(listTree(NODES, round * 1000)) },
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
    async function onPhone({ name }): Promise<string[]> {
      const texts = await task(name);
      const { page, version } = await sim.truth(name);
      assert(page === "About" && texts.at(-1).includes(version), `${name} did not show its version`);
      await sim.fault(name, "crash", { app: "Settings" });
      return texts;
    }
    const replies = (await Promise.all(sim.phones.map(onPhone))).flat();
    figures[`calls, ${way}`] = [replies.length];
    figures[`bytes, ${way}`] = [Buffer.byteLength(replies.join(""))];
  }
  return figures;
}

async function clientStart({ contender }: Trial): Promise<Figures> {
  if (!contender.listTools) return {};
  let close = async () => {};
  const start = await sample(
    { rounds: 10, warmUp: 2, before: () => close() },
    async () => (close = await contender.listTools()),
  );
  await close();
  return { start };
}

async function memory({ contender }: Trial): Promise<Figures> {
  return contender.marks && process.platform === "linux" ? { memory: [usageOf(contender.marks).pssMb] } : {};
}

export const MEASURES = { aboutTask, tapping, memory, screenshots, elements, clientStart, hanging };
