import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { makeHome } from "../support/fleet.ts";

test("the demo reads each of seven phones' iOS version from its pixels", { timeout: 180_000 }, async () => {
  const home = makeHome();
  onTestFinished(async () => {
    await home.cli(["stop", "--sim"]);
    await home.remove();
  });

  // Started first, the fleet outlives the demo, so that the truth can be read afterwards.
  expect(await home.leaseCli(["status", "--sim"])).toMatchObject({ code: 0 });
  const { code, json } = await home.cli(["demo", "--once", "--json"]);
  expect(json.phones).toHaveLength(7);

  const addresses = path.join(home.stateDir, "demo-fleet/state/addresses.json");
  const { control } = JSON.parse(readFileSync(addresses, "utf8"));
  for (const reading of json.phones) {
    const truth = await (await fetch(new URL(`/phones/${reading.alias}`, control))).json();
    expect(reading).toEqual({ alias: truth.name, ios_version: truth.version, model_name: truth.model });
  }
  expect(code).toBe(0);
  expect(existsSync(home.configFile)).toBe(false);

  expect((await home.cli(["stop", "--sim", "--json"])).json).toEqual({ stopped: true });
  await expect(fetch(control)).rejects.toThrow();
});
