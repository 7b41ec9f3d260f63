import { chromium } from "playwright-core";

export const LAPTOP = { width: 1440, height: 900 };

export function launchBrowser(executablePath) {
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

/** A fresh browser profile, signed in by a new link. */
export async function signIn(browser, fleet, options = {}) {
  const context = await browser.newContext({ viewport: LAPTOP, baseURL: fleet.url, ...options });
  const page = await context.newPage();
  await page.goto((await fleet.cli(["open", "--json"])).json.workspace);
  return page;
}

export function tileOf(page, name) {
  return page.getByRole("listitem", { name, exact: true });
}

export function liveTiles(page) {
  return page.locator('.tile .screen[data-state="live"]');
}
