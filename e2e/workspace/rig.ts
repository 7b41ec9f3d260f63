import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { launchBrowser, signIn } from "../support/browser.ts";
import { startFleet } from "../support/fleet.ts";
import { findProgram, needProgram } from "../support/programs.ts";

export const PATIENT = { timeout: 60_000, interval: 100 };
export const MARKUP = '<img src=x onerror="alert(1)">';
export const STALE_TOUCH = "that touch was not sent";

export let fleet, browser, page;

/** One fleet, one browser and one signed-in page for all the tests of a file. */
export function useWorkspace() {
  /** What the page threw, and what its content security policy refused. */
  const faults = [];

  beforeAll(async () => {
    const chromium = findProgram("chromium");
    if (!chromium) return;
    // foxtrot and golf have the element tree, which spares most of these tests the OCR.
    const sim = { phones: 7, wda: 2, "transition-ms": 0 };
    fleet = await startFleet({ sim, config: { phones: { golf: { access: "confirm" } } } });
    browser = await launchBrowser(chromium);
    page = await signIn(browser, fleet);
    page.context().setDefaultTimeout(PATIENT.timeout);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content Security|Trusted/.test(message.text()) && faults.push(message.text()));
  }, 180_000);

  beforeEach((context) => void needProgram(context, "chromium"));
  afterEach(() => expect(faults.splice(0)).toEqual([]));

  afterAll(async () => {
    await browser?.close();
    await fleet?.stop();
  });
}

export const button = (name, within = page) => within.getByRole("button", { name, exact: true });
export const shows = (text, within = page) => within.getByText(text).first().waitFor();
export const truthOf = (name, pick) => expect.poll(async () => pick(await fleet.sim.truth(name)), PATIENT);

/** Where a point of the phone's screen is on the page, once the picture is live. */
export async function onPicture(name, { x, y }) {
  const { width } = await fleet.sim.truth(name);
  const box = await page.locator('.screen[data-state="live"] .touch-pad').boundingBox();
  return [box.x + (x * box.width) / width, box.y + (y * box.width) / width];
}

/** On a loaded machine the picture can go stale just before a touch. The page then refuses it, and it is made again. */
export async function touch(makeGesture) {
  const refusal = page.getByText(STALE_TOUCH);
  do {
    await refusal.waitFor({ state: "detached" });
    await makeGesture();
  } while (await refusal.isVisible());
}

export const clickAt = (name, point) => touch(async () => page.mouse.click(...(await onPicture(name, point))));

export async function startFlow(flow, inputs, names) {
  await page.goto("/#/flows");
  await button("Run", page.getByRole("article", { name: flow })).click();
  for (const [name, text] of Object.entries(inputs)) await page.getByRole("textbox", { name }).fill(text);
  for (const name of names) await page.getByRole("checkbox", { name }).check();
  await page.getByRole("button", { name: "Run on" }).click();
}
