import { setTimeout as sleep } from "node:timers/promises";
import { bridgeService } from "@phonefleet/client";
import { startFleet } from "@phonefleet/e2e/fleet";
import sharp from "sharp";
import { overHttp } from "./channels.ts";
import { type Landing, tapAt } from "./history.ts";

export const TAG = "chaos";

const PIXELS_PER_POINT = 3;
const POLL_MS = 200;
const POLLS_FOR_A_LANDING = 25;

export type Fleet = Awaited<ReturnType<typeof startFleet>>;

/** A fleet that is safe to tap at random. The last `wda` phones run WebDriverAgent. */
export async function setStage(phoneCount: number, wda: number): Promise<Fleet> {
  const fleet = await startFleet({ sim: { phones: phoneCount, wda: wda || "none" } });
  try {
    // The port is written down, so that a bridge which replaces a killed one answers at the same address.
    const phones = Object.fromEntries(fleet.names.map((name: string) => [name, { tags: [TAG] }]));
    fleet.configure({ bridge: { port: Number(new URL(fleet.url).port) }, phones });
    for (const name of fleet.names) await showBlankScreen(fleet, name);
    return fleet;
  } catch (error) {
    await fleet.stop();
    throw error;
  }
}

/** On a real screen, random taps would soon change a setting or erase the phone. */
export async function showBlankScreen(fleet: Fleet, name: string): Promise<void> {
  const { width, height } = await fleet.sim.truth(name);
  const size = { width: width * PIXELS_PER_POINT, height: height * PIXELS_PER_POINT };
  const png = await sharp({ create: { ...size, channels: 3, background: "white" } })
    .png()
    .toBuffer();
  await fleet.sim.request("PUT", `/phones/${name}/screen`, png);
}

export async function restartBridge(fleet: Fleet): Promise<void> {
  await bridgeService(fleet.home).ensure(() => fleet.client.devices().catch(() => undefined), fleet.home.env);
}

/** Waits for phones to be ready, and returns those that are not, each with its state. */
export async function awaitReady(fleet: Fleet, names: string[], limitMs: number): Promise<string[]> {
  for (const giveUpAt = Date.now() + limitMs; ; await sleep(POLL_MS)) {
    const unready = await fleet.client.devices().then(
      ({ phones }) =>
        phones
          .filter(({ alias, state }) => names.includes(alias) && state !== "ready")
          .map(({ alias, state, cause }) => `${alias} is ${state}: ${cause}`),
      (error: Error) => [error.message],
    );
    if (unready.length === 0 || Date.now() > giveUpAt) return unready;
  }
}

/** A finger is logged when it lifts, which after a worker's death can be long after it came down. */
export async function landingsOn(fleet: Fleet, name: string): Promise<Landing[]> {
  const { inputs } = await fleet.sim.truth(name);
  return inputs.map(({ kind, x, y, at, duration_ms = 0 }) => {
    const isTouch = kind === "tap" || kind === "long_press";
    return { kind, tap: isTouch ? tapAt(x, y) : undefined, at: at - duration_ms };
  });
}

/** Whether a phone can be leased, and a tap then lands on it. Returns what went wrong, if anything. */
export async function tryPhone(fleet: Fleet, phone: string): Promise<string | undefined> {
  const http = overHttp(fleet);
  const before = (await landingsOn(fleet, phone)).length;
  const { lease, message: refusal } = await http.send("acquire", { phone, wait_s: 20, ttl_s: 20 });
  if (!lease) return `${phone} cannot be leased: ${refusal}`;
  const { message } = await http.send("tap", { lease, x: 5, y: 200, look: false });
  await http.send("release", { lease });
  for (let tries = 0; tries < POLLS_FOR_A_LANDING && !message; tries++, await sleep(POLL_MS)) {
    if ((await landingsOn(fleet, phone)).length > before) return undefined;
  }
  return `${phone} takes no tap: ${message ?? "it was accepted, and did not land"}`;
}
