import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { launchBrowser, liveTiles, signIn, tileOf } from "@phonefleet/e2e/browser";
import { startFleet } from "@phonefleet/e2e/fleet";
import { findProgram } from "@phonefleet/e2e/programs";
import { median } from "./support/timing.ts";

const CHANGES = 28;
const TAPS = 60;
const TAP_ROUNDS = 3;
const TARGET_MS = 200;
const TARGET_RATIO = 1.5;

/** Steps through the capture's period, so that a change is as likely to come at any moment of it. */
const pauseMs = (round: number) => 50 + ((round * 137) % 400);

/** Runs in the page. Resolves with the time of the first paint in which the wallpaper has come or gone. */
function nextFlip(canvas: HTMLCanvasElement) {
  const pen = canvas.getContext("2d");
  const draw = pen.drawImage.bind(pen);
  const wasBright = pen.getImageData(5, 400, 1, 1).data[0] > 128;
  const flipped = Promise.withResolvers<number>();
  pen.drawImage = (...args) => {
    draw(...args);
    if (pen.getImageData(5, 400, 1, 1).data[0] > 128 === wasBright) return;
    delete pen.drawImage;
    requestAnimationFrame(() => flipped.resolve(Date.now()));
  };
  return { at: flipped.promise };
}

/** `change` opens or leaves an app, and returns the time at which the phone did so. */
async function timeChanges(fleet, page, change: (name: string, opens: boolean) => Promise<number>): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < CHANGES; round++) {
    const name = fleet.names[round % fleet.names.length];
    const flip = await tileOf(page, name).locator("canvas").evaluateHandle(nextFlip);
    await sleep(pauseMs(round));
    const changedAt = await change(name, Math.floor(round / fleet.names.length) % 2 === 0);
    times.push((await flip.evaluate(({ at }) => at)) - changedAt);
  }
  return median(times);
}

async function byItself({ sim }, name: string, opens: boolean): Promise<number> {
  const at = Date.now();
  await (opens ? sim.fault(name, "launch", { app: "Notes" }) : sim.fault(name, "home"));
  return at;
}

async function byAnAgent({ sim, client }, phone: string, opens: boolean): Promise<number> {
  const [call, args] = opens ? ["launch", { app: "Notes" }] : ["press", { button: "home" }];
  await client.call(call, { phone, look: false, ...args });
  return (await sim.truth(phone)).inputs.at(-1).at;
}

async function timeTaps(fleet): Promise<number[]> {
  const times: number[] = [];
  await fleet.sim.fault("alpha", "clear_inputs");
  await fleet.client.withLease({ phone: "alpha" }, async (alpha) => {
    for (let tap = 0; tap < TAPS; tap++) {
      const start = performance.now();
      await alpha.tap({ x: 100 + (tap % 2) * 150, y: 600, look: false });
      times.push(performance.now() - start);
    }
  });
  assert.equal((await fleet.sim.truth("alpha")).inputs.length, TAPS);
  return times;
}

async function openWall(page, fleet): Promise<void> {
  await page.goto("/");
  await liveTiles(page)
    .nth(fleet.names.length - 1)
    .waitFor();
}

/** With seven tiles open: how soon a change is on the page, and what the page costs an agent's taps. `only` sets `live_view`. */
export default async function benchWorkspace({
  only = "auto",
}: Record<string, string | undefined> = {}): Promise<void> {
  const chromium = findProgram("chromium");
  assert.ok(chromium, "This benchmark needs chromium on PATH");
  const fleet = await startFleet({ sim: { phones: 7, "transition-ms": 0 }, config: { defaults: { live_view: only } } });
  let browser;
  try {
    browser = await launchBrowser(chromium);
    const page = await signIn(browser, fleet);
    await timeTaps(fleet);

    // The two take turns, so that a slow spell of the machine weighs on both.
    const taps = { closed: [], open: [] };
    for (let round = 0; round < TAP_ROUNDS; round++) {
      await page.goto("about:blank");
      taps.closed.push(...(await timeTaps(fleet)));
      await openWall(page, fleet);
      taps.open.push(...(await timeTaps(fleet)));
    }
    const unprompted = await timeChanges(fleet, page, (name, opens) => byItself(fleet, name, opens));
    const afterInput = await timeChanges(fleet, page, (name, opens) => byAnAgent(fleet, name, opens));

    const [closed, open] = [median(taps.closed), median(taps.open)];
    const row = (value: number, target?: number) => ({ median: Number(value.toFixed(2)), ...(target && { target }) });
    console.table({
      "a phone's own change to the page, ms": row(unprompted, TARGET_MS),
      "an input's effect to the page, ms": row(afterInput, TARGET_MS),
      "tap with no page open, ms": row(closed),
      "tap with seven tiles open, ms": row(open),
      "ratio of the two": row(open / closed, TARGET_RATIO),
    });
  } finally {
    await browser?.close();
    await fleet.stop();
  }
}
