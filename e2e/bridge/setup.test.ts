import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { entryPath } from "@phonefleet/core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { makeHome } from "../support/fleet.ts";
import { readyLine, startSim } from "../support/sim.ts";

let sim;
beforeAll(async () => {
  sim = await startSim({ phones: 3, name: "iPhone" });
});
afterAll(() => sim?.stop());

function newHome(simulator) {
  const home = makeHome(simulator);
  onTestFinished(() => home.remove());
  return home;
}

const aliasOf = ({ udid }) => `iphone-${udid.slice(-4).toLowerCase()}`;

test("phones that share a name get stable aliases, and identify and rename tell them apart", async () => {
  const home = newHome(sim);
  const own = '# my lab\n[defaults]\ntouch_gate = "none" # quicker\n';
  writeFileSync(home.configFile, own);
  const { json } = await home.cli(["setup", "--all", "--json"]);
  expect(json.phones.map(({ alias }) => alias).sort()).toEqual(sim.phones.map(aliasOf).sort());
  const written = readFileSync(home.configFile, "utf8");
  expect(written.startsWith(own)).toBe(true);

  await home.cli(["setup", "--all"]);
  expect(readFileSync(home.configFile, "utf8")).toBe(written);

  const [first, second] = sim.phones;
  expect((await home.cli(["identify", aliasOf(second), "--json"])).json).toMatchObject({ udid: second.udid });
  expect((await sim.truth(second.name)).inputs.map(({ text }) => text)).toContain("volume_up");
  expect((await sim.truth(first.name)).inputs).toEqual([]);

  await home.cli(["rename", aliasOf(second), "till"]);
  expect((await home.cli(["status", "till", "--json"])).json).toMatchObject({ udid: second.udid });
  expect((await home.cli(["rename", aliasOf(first), "TILL"])).stderr).toContain("already named till");
  expect((await home.cli(["stop", "--json"])).json).toEqual({ stopped: true });
});

test("--access leaves alone a phone whose access is set", async () => {
  const home = newHome(sim);
  const [first, second] = sim.phones;
  home.writeConfig({ phones: { set: { udid: first.udid, access: "observe" }, unset: { udid: second.udid } } });
  const { json } = await home.cli(["setup", "--all", "--access", "full", "--json"]);
  const access = Object.fromEntries(json.phones.map((phone) => [phone.alias, phone.access]));
  expect(access).toEqual({ set: "observe", unset: "full", iphone: "full" });
});

test("a broken config stops every command with its line, and is left as it was", async () => {
  const home = newHome(sim);
  writeFileSync(home.configFile, '[defaults]\naccess = "full\n');
  for (const args of [["setup", "--all"], ["devices"], ["serve", "--port", "0"]]) {
    expect(await home.cli(args)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/^invalid_argument: .*toml:2/),
    });
  }
  expect(readFileSync(home.configFile, "utf8")).toBe('[defaults]\naccess = "full\n');
});

test("a bridge ends when its home is deleted", async () => {
  const home = newHome();
  const bridge = spawn(process.execPath, [entryPath("phonefleet"), "serve", "--port", "0", "--json"], {
    env: home.env,
  });
  await readyLine(bridge);
  // Deleting it file by file would fail if the bridge wrote one meanwhile.
  const aside = `${home.configDir}-deleted`;
  renameSync(home.configDir, aside);
  onTestFinished(() => rmSync(aside, { recursive: true }));
  expect(await once(bridge, "exit")).toEqual([0, null]);
});

test("with no usbmuxd, setup says what to do", async () => {
  const { json } = await newHome().cli(["setup", "--all", "--json"]);
  expect(json.error).toMatchObject({ code: "offline", message: expect.stringContaining("usbmuxd") });
});
