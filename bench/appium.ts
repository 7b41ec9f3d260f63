import assert from "node:assert/strict";
import { startSim } from "@phonefleet/e2e/sim";
import { startAppium } from "./peers/webdriver.ts";
import { using } from "./support/cleanup.ts";

async function openGeneral(sim, appium): Promise<void> {
  const post = (route: string, body: object) => appium.command("alpha", "POST", route, body);
  await post("/execute/sync", { script: "mobile: activateApp", args: [{ bundleId: "com.apple.Preferences" }] });
  const general = await post("/element", { using: "accessibility id", value: "General" });
  await post(`/element/${general.ELEMENT}/click`, {});
  const source = await appium.elements("alpha");

  assert.equal((await sim.truth("alpha")).page, "General");
  assert.match(source, /<XCUIElementTypeCell [^>]*label="About"/);
  console.log(`Appium opened Settings > General, and read ${source.length} characters of source`);
}

/** Checks the simulator's WebDriverAgent with an outside client. */
export default function appiumCheck(): Promise<void> {
  return using(startSim({ phones: 1, wda: "all" }), (sim) =>
    using(startAppium(sim), (appium) => openGeneral(sim, appium)),
  );
}
