import { once } from "node:events";
import { createServer } from "node:http";
import { listAttachedPhones, Registry } from "@phonefleet/device";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { within } from "./links.ts";
import { eventually, startSimHere } from "./support.ts";

let sim;
let alpha;

beforeAll(async () => {
  sim = await startSimHere({ phones: 2 });
  alpha = sim.phone("alpha");
});

afterAll(() => sim?.stop());

async function scan(env) {
  const registry = new Registry({ env: { ...sim.env, ...env } });
  onTestFinished(() => registry.close());
  await registry.scanned;
  return registry;
}

/** A daemon that gives `body` at `route`, and 404 anywhere else. */
async function daemonServing(route, body) {
  const server = createServer((request, response) => {
    response.writeHead(request.url === route ? 200 : 404).end(request.url === route ? JSON.stringify(body) : "no");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

test.each(["pymobiledevice3", "go-ios", "appium"])("the first scan has each phone's tunnel from %s", async (daemon) => {
  const own = await startSimHere({ phones: 2, tunneld: daemon });
  onTestFinished(own.stop);
  const registry = await scan(own.env);
  expect(registry.udids().sort()).toEqual(own.phones.map(({ udid }) => udid).sort());
  for (const { udid, rsd } of own.phones) {
    expect(registry.route(udid)).toMatchObject({ attachment: { connection: "usb" }, tunnel: { daemon, ...rsd } });
  }
  expect(registry.problems).toEqual([]);
});

test("a route is the same object until it changes, and an absent phone has one", async () => {
  const registry = await scan();
  const spelledOtherwise = alpha.udid.replace("-", "").toLowerCase();
  const route = registry.route(spelledOtherwise);
  expect(route.tunnel).toMatchObject(alpha.rsd);
  await registry.refresh();
  expect(registry.route(spelledOtherwise)).toBe(route);
  expect(registry.route("00008130-0000000000000000")).toEqual({ udid: "00008130-0000000000000000", problems: [] });
});

test("a phone with Wi-Fi sync is listed once, over USB", async () => {
  await sim.fault("alpha", "wifi");
  onTestFinished(() => sim.fault("alpha", "wifi", { on: false }));
  const registry = await scan();
  expect(registry.udids()).toHaveLength(2);
  const { usbmux_id } = await sim.truth("alpha");
  expect(registry.route(alpha.udid).attachment).toMatchObject({ connection: "usb", deviceId: usbmux_id });
  const listed = await within((deadline) => listAttachedPhones(deadline, sim.env));
  expect(listed.map((phone) => phone.connection)).toEqual(["usb", "usb"]);
});

test("of several tunnels the USB one is taken, and an entry that cannot be read hides no other", async () => {
  const tunnel = (port, kind) => ({ "tunnel-address": "fd00::1", "tunnel-port": port, interface: `usbmux-1-${kind}` });
  const body = { [alpha.udid]: [tunnel(1, "Network"), { broken: true }, tunnel(2, "USB")] };
  const registry = await scan({ PHONEFLEET_TUNNELD: await daemonServing("/", body) });
  expect(registry.route(alpha.udid).tunnel).toMatchObject({ port: 2 });
});

test("a go-ios tunnel without root names its relay", async () => {
  const body = [{ udid: alpha.udid, address: "fd00::1", rsdPort: 5, userspaceTun: true, userspaceTunPort: 6 }];
  const registry = await scan({ PHONEFLEET_TUNNELD: await daemonServing("/tunnels", body) });
  expect(registry.route(alpha.udid).tunnel).toEqual({ daemon: "go-ios", host: "fd00::1", port: 5, relayPort: 6 });
});

test.each([
  ["is another program", () => daemonServing("/", "hello"), "not a tunnel daemon"],
  ["is misspelt", () => "tunneld", "not a URL"],
])("when the daemon %s, the phones are still listed, with the cause and the fix", async (_, url, cause) => {
  const registry = await scan({ PHONEFLEET_TUNNELD: await url() });
  expect(registry.udids()).toHaveLength(2);
  const problem = {
    source: "tunnel_daemon",
    cause: expect.stringContaining(cause),
    fix: expect.stringMatching(/sudo/),
  };
  expect(registry.problems).toEqual([problem]);
  expect(registry.route(alpha.udid).problems).toEqual([problem]);
});

test("a missing usbmuxd is a problem with a fix, never an empty list", async () => {
  const env = { USBMUXD_SOCKET_ADDRESS: `${sim.usbmux}-absent` };
  expect((await scan(env)).route(alpha.udid).problems).toMatchObject([{ source: "usbmuxd" }]);
  const listing = within((deadline) => listAttachedPhones(deadline, env));
  await expect(listing).rejects.toMatchObject({ code: "offline", hint: expect.stringContaining("usbmuxd") });
});

test("a daemon that hangs is reported, and its tunnels are kept meanwhile", async () => {
  const registry = await scan();
  await sim.fault("alpha", "hang_tunneld", { down_ms: 60_000 });
  void registry.refresh();
  await eventually(() => registry.problems).toMatchObject([{ cause: expect.stringContaining("does not answer") }]);
  expect(registry.route(alpha.udid).tunnel).toMatchObject(alpha.rsd);
});
