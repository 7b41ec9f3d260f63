// Checks the simulator's WebDriverAgent with an outside client: Appium and its XCUITest driver, unmodified.
//   mkdir peer && cd peer && npm init -y && npm install --ignore-scripts appium@3.9.0 appium-xcuitest-driver@12.13.1
//   npx tsx bench/peers/appium-check.ts PATH/TO/peer
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { endProcess, startSim } from "../../e2e/support/sim.ts";

const START_MS = 180_000;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function openGeneral(url: string, sim: Awaited<ReturnType<typeof startSim>>): Promise<void> {
  async function command(method: string, route: string, body?: object) {
    const response = await fetch(url + route, {
      method,
      headers: { "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    assert(response.ok, `${method} ${route}: ${value?.message}`);
    return value;
  }

  const [{ name, udid, wda_url }] = sim.phones;
  const alwaysMatch = {
    platformName: "iOS",
    "appium:automationName": "XCUITest",
    "appium:udid": udid,
    "appium:platformVersion": (await sim.truth(name)).version,
    "appium:webDriverAgentUrl": wda_url,
    "appium:skipLogCapture": true,
  };
  const session = `/session/${(await command("POST", "/session", { capabilities: { alwaysMatch } })).sessionId}`;
  const activate = { script: "mobile: activateApp", args: [{ bundleId: "com.apple.Preferences" }] };
  await command("POST", `${session}/execute/sync`, activate);
  const general = await command("POST", `${session}/element`, { using: "accessibility id", value: "General" });
  await command("POST", `${session}/element/${general.ELEMENT}/click`, {});
  const source = await command("GET", `${session}/source`);
  const screenshot = Buffer.from(await command("GET", `${session}/screenshot`), "base64");

  assert.equal((await sim.truth(name)).page, "General");
  assert.match(source, /<XCUIElementTypeCell [^>]*label="About"/);
  assert.equal(screenshot.toString("latin1", 1, 4), "PNG");
  await command("DELETE", session);
  console.log(`Appium opened Settings > General on ${name}, and read ${source.length} characters of source`);
}

const [folder] = process.argv.slice(2);
assert(folder, "Name the folder in which Appium is installed");
const port = await freePort();
const url = `http://127.0.0.1:${port}`;
const home = mkdtempSync(path.join(tmpdir(), "appium-check-"));
const sim = await startSim({ phones: 1, wda: "all" });
const args = ["node_modules/appium/index.js", "--address", "127.0.0.1", "--port", String(port), "--log-level", "error"];
const env = { PATH: process.env.PATH, HOME: home, ...sim.env };
const appium = spawn(process.execPath, args, { cwd: folder, env, stdio: "inherit" });
try {
  const giveUpAt = Date.now() + START_MS;
  while (!(await fetch(`${url}/status`).catch(() => undefined))?.ok) {
    assert(appium.exitCode === null && Date.now() < giveUpAt, "Appium did not start");
    await sleep(500);
  }
  await openGeneral(url, sim);
} finally {
  await Promise.all([endProcess(appium), sim.stop()]);
  rmSync(home, { recursive: true, force: true });
}
