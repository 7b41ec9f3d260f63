import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { endProcess } from "@phonefleet/e2e/sim";
import { sendJson } from "../support/http.ts";
import { type Contender, tapActions } from "./contender.ts";
import { installPeer } from "./install.ts";

/** Sends a WebDriver command under a phone's session, and gives its value. */
type Command = (phone: string, method: string, route: string, body?: object) => ReturnType<typeof sendJson>;

async function openSessions(sim, serverOf: (phone) => string, capabilitiesOf: (phone) => object): Promise<Command> {
  const sessions = new Map<string, string>();
  for (const phone of sim.phones) {
    const capabilities = { alwaysMatch: capabilitiesOf(phone) };
    const { value } = await sendJson("POST", `${serverOf(phone)}/session`, { capabilities });
    sessions.set(phone.name, `${serverOf(phone)}/session/${value.sessionId}`);
  }
  return async (phone, method, route, body) => (await sendJson(method, `${sessions.get(phone)}${route}`, body)).value;
}

function overWebDriver(command: Command) {
  return {
    tap: (phone, point) => command(phone, "POST", "/actions", tapActions(point)),
    nativeScreenshot: (phone) => command(phone, "GET", "/screenshot"),
    elements: (phone) => command(phone, "GET", "/source"),
  } satisfies Partial<Contender>;
}

/** No tool at all: the floor that overheads are measured from. */
export async function startDirect(sim): Promise<Contender> {
  const command = await openSessions(
    sim,
    ({ wda_url }) => wda_url,
    () => ({}),
  );
  return { ...overWebDriver(command), stop: async () => {} };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Appium with its XCUITest driver, unmodified. */
export async function startAppium(sim): Promise<Contender & { command: Command }> {
  const port = String(await freePort());
  const url = `http://127.0.0.1:${port}`;
  const home = mkdtempSync(path.join(tmpdir(), "appium-"));
  const args = ["node_modules/appium/index.js", "--address", "127.0.0.1", "--port", port, "--log-level", "error"];
  const env = { PATH: process.env.PATH, HOME: home, ...sim.env };
  const appium = spawn(process.execPath, args, { cwd: installPeer("appium"), env, stdio: ["ignore", 2, 2] });
  async function stop() {
    await endProcess(appium);
    rmSync(home, { recursive: true, force: true });
  }

  try {
    while (!(await sendJson("GET", `${url}/status`).catch(() => undefined))) {
      assert(appium.exitCode === null, "Appium did not start");
      await sleep(200);
    }
    const command = await openSessions(
      sim,
      () => url,
      ({ udid, wda_url }) => ({
        platformName: "iOS",
        "appium:automationName": "XCUITest",
        "appium:udid": udid,
        "appium:platformVersion": "18.5",
        "appium:webDriverAgentUrl": wda_url,
        "appium:skipLogCapture": true,
        "appium:newCommandTimeout": 600,
      }),
    );
    return { ...overWebDriver(command), command, marks: [`HOME=${home}`], stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
