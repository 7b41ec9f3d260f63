import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { get } from "node:http";
import path from "node:path";
import { entryPath } from "@phonefleet/core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startSim } from "../support/sim.ts";

const OPTIONS = { phones: 2, seed: "same", name: "iPhone", passcode: "1234", wda: 1, latency: "usb" };
let sim;

beforeAll(async () => {
  sim = await startSim(OPTIONS);
});
afterAll(() => sim?.stop());

test("a seed repeats the UDIDs, and ending the simulator removes its socket", async () => {
  const second = await startSim(OPTIONS);
  const folder = path.dirname(second.usbmux.slice("UNIX:".length));
  const existed = existsSync(folder);
  await second.stop();
  expect(second.phones.map(({ udid }) => udid)).toEqual(sim.phones.map(({ udid }) => udid));
  expect([existed, existsSync(folder)]).toEqual([true, false]);
});

test("phones of one name keep their own names in the control API", async () => {
  expect(sim.phones.map(({ name }) => name)).toEqual(["alpha", "bravo"]);
  expect(await sim.truth("bravo")).toMatchObject({ name: "iPhone", udid: sim.phones[1].udid });
});

test("WebDriverAgent runs on the last phone alone, and USB latency slows its stills", async () => {
  expect(sim.phones[0].wda_url).toBeNull();
  const before = performance.now();
  expect((await fetch(`${sim.phones[1].wda_url}/screenshot`)).status).toBe(200);
  expect(performance.now() - before).toBeGreaterThanOrEqual(150);
});

test("the default tunnel daemon answers as pymobiledevice3's", async () => {
  const [{ udid, rsd }] = sim.phones;
  const tunnels = await (await fetch(sim.tunneld)).json();
  expect(tunnels[udid]).toMatchObject([{ "tunnel-address": rsd.host, "tunnel-port": rsd.port }]);
});

test("a tree that is put resizes the screen, and broken XML is refused", async () => {
  const box = 'x="0" y="0" width="320" height="568"';
  const label = '<XCUIElementTypeStaticText label="Hello" x="20" y="100" width="200" height="40"/>';
  await sim.request(
    "PUT",
    "/phones/bravo/tree",
    `<XCUIElementTypeApplication ${box}>${label}</XCUIElementTypeApplication>`,
  );
  expect(await sim.truth("bravo")).toMatchObject({ width: 320, height: 568 });
  await expect(sim.request("PUT", "/phones/bravo/tree", `<XCUIElementTypeApplication ${box}>`)).rejects.toThrow("400");
});

test.for([
  ["POST", "/phones/alpha/fault", { kind: "unplgu" }, /400.*The kinds: .*unplug/],
  ["POST", "/phones/alpha/fault", { kind: "reboot", downMs: 1 }, /400.*reboot takes down_ms/],
  ["POST", "/phones/alpha/fault", { kind: "rotate", orientation: "up" }, /400.*landscape_left/],
  ["POST", "/phones/alpha/fault", { kind: "swap_endpoints", with: "alpha" }, /400.*two different phones/],
  ["POST", "/phones/alpha/fault", "{", /400.*not a JSON object/],
  ["GET", "/phones/zulu", undefined, /404.*The phones: alpha, bravo/],
  ["GET", "/truth", undefined, /404.*The routes: GET \/phones/],
  ["PUT", "/phones/alpha/screen", "text", /400.*not a PNG/],
  ["PUT", "/phones/alpha/tree", "text", /400.*not an element tree/],
  ["PUT", "/phones/alpha/stream", "text", /400.*HEVC/],
])("%s %s with %j is refused with the cause", async ([method, route, body, expected]) => {
  await expect(sim.request(method, route, body)).rejects.toThrow(expected);
});

test.for([{ host: "example.com" }, { origin: "https://example.com" }, { origin: "null" }])(
  "the control API refuses %j",
  async (headers) => {
    const response = await new Promise((resolve) => get(`${sim.control}/phones`, { headers, agent: false }, resolve));
    expect(response.resume().statusCode).toBe(403);
  },
);

test.for([
  ["--phones 0", "from 1 to 200"],
  ["--phones 2 --wda 3", "more than --phones"],
  ["--passcode 12", "four or six digits"],
])("the flags %j are refused", ([flags, expected]) => {
  const { status, stderr } = spawnSync(process.execPath, [entryPath("sim"), ...flags.split(" ")], { encoding: "utf8" });
  expect(status).toBe(1);
  expect(stderr).toContain(expected);
});
