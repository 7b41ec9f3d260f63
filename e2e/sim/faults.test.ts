import { randomUUID } from "node:crypto";
import { once } from "node:events";
import net from "node:net";
import tls from "node:tls";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { coreDevice, FEATURE, PATIENT, useSim } from "./clients.ts";

const world = useSim({ phones: 3, wda: 1 });
const udid = (name) => world.sim.phone(name).udid;
const truth = (name = "alpha") => world.sim.truth(name);
const fault = (kind, details) => world.sim.fault("alpha", kind, details);
const listing = async () => (await (await fetch(`${world.sim.tunneld}/remotexpc/tunnels`)).json()).tunnels;
const displayInfo = (name, timeoutMs) =>
  coreDevice(world, name, "deviceinfo").invoke(`${FEATURE}getdisplayinfo`, {}, { timeoutMs });

async function open(address) {
  const socket = net.connect(address);
  onTestFinished(() => void socket.destroy());
  await once(socket, "connect");
  return socket.on("error", () => {});
}

async function listDevices() {
  const usbmux = await world.rx.createUsbmux();
  return usbmux.listDevices().finally(() => usbmux.close());
}

async function lockdownValue(query) {
  const lockdown = await world.aid.utilities.startLockdownSession(udid("alpha"));
  return lockdown.getValue(query).finally(() => lockdown.close());
}

/** The discovery handshake, which the library asks for only when a message of ours is waiting for it. */
async function discover(port, message) {
  const client = new world.rx.CoreDeviceService("", "rsd");
  client.resolveServiceAddress = async () => ["::1", port];
  const transport = await client.getTransport();
  const handshake = new Promise((resolve) => transport.on("message", (body) => body.Services && resolve(body)));
  if (message) await client.send(message);
  return handshake.finally(() => client.close());
}

test("a listener hears of an unplugging, and a replug brings a new id and new ports", async () => {
  const socket = await open({ path: world.sim.usbmux.slice("UNIX:".length) });
  const body = world.rx.createBinaryPlist({ MessageType: "Listen" });
  socket.write(Buffer.concat([Buffer.from(Uint32Array.of(16 + body.length, 1, 8, 1).buffer), body]));
  let heard = "";
  socket.on("data", (chunk) => (heard += chunk));
  const events = () => heard.match(/Attached|Detached/g) ?? [];
  await expect.poll(events, PATIENT).toHaveLength(3);

  const before = await truth();
  await fault("unplug");
  expect(await listing()).not.toHaveProperty(udid("alpha"));
  await expect(open(before.rsd)).rejects.toMatchObject({ code: "ECONNREFUSED" });
  await fault("replug");
  await expect.poll(() => events().slice(3), PATIENT).toEqual(["Detached", "Attached"]);
  const after = await truth();
  expect(after.usbmux_id).toBeGreaterThan(before.usbmux_id);
  expect((await discover((await listing())[udid("alpha")].rsdPort)).Properties.UniqueDeviceID).toBe(udid("alpha"));
});

test("a reboot ends the apps and comes back by itself, locked if there is a passcode", async () => {
  await fault("passcode", { passcode: "123456" });
  await fault("launch", { app: "Notes" });
  await fault("reboot", { down_ms: 50 });
  await expect
    .poll(() => truth(), PATIENT)
    .toMatchObject({ attached: true, locked: true, app: "com.apple.springboard" });
});

test("a hung phone answers only after resume, and delays no other", async () => {
  await fault("hang");
  let answered = false;
  const waiting = displayInfo("alpha").then(() => (answered = true));
  await expect.poll(async () => (await truth()).connections, PATIENT).toBeGreaterThan(0);
  await displayInfo("bravo");
  expect(answered).toBe(false);
  await fault("resume");
  expect(await waiting).toBe(true);
});

test("drop_reply lets one input land and loses its reply", async () => {
  const launch = async (app) => (await world.rx.Services.startAppService(udid("alpha"))).launchApplication(app);
  await fault("drop_reply");
  await expect(launch("com.apple.Preferences")).rejects.toThrow(/closed|ECONNRESET/);
  expect((await truth()).app).toBe("com.apple.Preferences");
  await expect(launch("com.apple.mobilenotes")).resolves.toHaveProperty("processIdentifier");
});

test("after swap_endpoints a remembered port leads to the other phone, and the listing may lag", async () => {
  const { port } = (await truth()).rsd;
  await fault("swap_endpoints", { stale_ms: 600_000 });
  expect((await discover(port)).Properties.UniqueDeviceID).toBe(udid("bravo"));
  expect((await listing())[udid("alpha")].rsdPort).toBe(port);
  await fault("reset");
  expect((await discover((await listing())[udid("alpha")].rsdPort)).Properties.UniqueDeviceID).toBe(udid("alpha"));
});

test("a dead tunnel stays listed until it is moved", async () => {
  await fault("dead_tunnel");
  await expect(displayInfo("alpha")).rejects.toMatchObject({ code: "ECONNREFUSED" });
  await fault("move_tunnel");
  await expect(displayInfo("alpha")).resolves.toHaveProperty("displays");
});

test("on iOS 27.2 a stranger's handshake closes every advertised port", async () => {
  const { rsd } = await truth("charlie");
  const { Services } = await discover(rsd.port);
  const port = Number(Services["com.apple.coredevice.appservice"].Port);
  await open({ host: "::1", port });
  const UUID = new world.rx.XPCUUID(randomUUID());
  await discover(rsd.port, { MessageType: "Handshake", MessagingProtocolVersion: 7n, UUID });
  await expect.poll(() => open({ host: "::1", port }).catch(({ code }) => code), PATIENT).toBe("ECONNREFUSED");
});

test("a restarted usbmuxd gives a remembered id to another phone", async () => {
  const ids = async () => (await listDevices()).toSorted((a, b) => a.DeviceID - b.DeviceID);
  const [first] = await ids();
  await fault("restart_usbmuxd", { down_ms: 600_000 });
  await expect(open({ path: world.sim.usbmux.slice("UNIX:".length) })).rejects.toMatchObject({ code: "ENOENT" });
  await fault("reset");
  const after = await ids();
  expect(after.map(({ DeviceID }) => DeviceID)).toEqual([1, 2, 3]);
  expect(after[0].Properties.SerialNumber).not.toBe(first.Properties.SerialNumber);
});

test("a restarted tunnel daemon comes back at the same URL with new tunnels", async () => {
  const before = (await listing())[udid("bravo")].createdAt;
  await fault("restart_tunneld", { down_ms: 50 });
  await expect.poll(async () => (await listing())[udid("bravo")].createdAt, PATIENT).toBeGreaterThan(before);
});

test("a phone with Wi-Fi sync is listed twice", async () => {
  await fault("wifi");
  const entries = (await listDevices()).filter(({ Properties }) => Properties.SerialNumber === udid("alpha"));
  expect(entries.map(({ Properties }) => Properties.ConnectionType).sort()).toEqual(["Network", "USB"]);
});

test("PasswordProtected turns true no sooner than 650 ms after the lock", async () => {
  const before = performance.now();
  await fault("lock");
  await expect.poll(() => lockdownValue({ Key: "PasswordProtected" }), PATIENT).toBe(true);
  expect(performance.now() - before).toBeGreaterThanOrEqual(650);
});

test("without trust there is no session and no tunnel; without Developer Mode, no developer service", async () => {
  await fault("untrusted");
  await expect(lockdownValue({})).rejects.toThrow(/pair record/i);
  expect(await listing()).not.toHaveProperty(udid("alpha"));
  await fault("untrusted", { on: false });
  await fault("developer_mode_off");
  const amfi = await lockdownValue({ Domain: "com.apple.security.mac.amfi" });
  expect(amfi).toEqual({ DeveloperModeStatus: false });
  expect(Object.keys((await listing())[udid("alpha")].services)).not.toContain("com.apple.coredevice.appservice");
});

test("a session needs the paired host's id and its certificate", async () => {
  const usbmux = await world.rx.createUsbmux();
  const { HostID } = await usbmux.readPairRecord(udid("alpha")).finally(() => usbmux.close());
  const socket = await world.aid.utilities.connectPort(udid("alpha"), 62078);
  onTestFinished(() => void socket.destroy());
  async function startSession(id) {
    const request = world.rx.createBinaryPlist({ Request: "StartSession", HostID: id });
    socket.resume().write(Buffer.concat([Buffer.of(0, 0, 0, request.length), request]));
    return String(await once(socket, "data"));
  }
  expect(await startSession("stranger")).toContain("InvalidHostID");
  expect(await startSession(HostID)).toContain("EnableSessionSSL");
  tls.connect({ socket, rejectUnauthorized: false }).on("error", () => {});
  await expect.poll(async () => (await truth()).rejected.join(), PATIENT).toContain("TLS certificate");
});

test("a phone that sends garbage gives no answer that a client can read", async () => {
  await fault("garbage");
  await expect(displayInfo("alpha", 10_000)).rejects.toThrow();
});

test("every fault that needs no details applies, and a reset undoes them all", async () => {
  const { faults } = await world.sim.request("GET", "/phones/charlie/faults");
  const fresh = await truth("charlie");
  for (const key of ["revision", "usbmux_id", "rsd", "connections", "wda", "texts"]) delete fresh[key];
  const needDetails = ["message", "launch", "passcode_digits"];
  for (const { kind } of faults.filter(({ kind }) => !needDetails.includes(kind))) {
    await world.sim.fault("charlie", kind);
    await world.sim.fault("charlie", "reset");
    expect(await truth("charlie"), kind).toMatchObject(fresh);
  }
  await expect(displayInfo("charlie")).resolves.toHaveProperty("displays");
});

test("random bytes on any of the simulator's ports cost only that connection", async () => {
  const { services, rsdPort } = (await listing())[udid("alpha")];
  const addresses = [rsdPort, ...Object.values(services).map(({ port }) => Number(port))].map((port) => ({
    host: "::1",
    port,
  }));
  addresses.push({ path: world.sim.usbmux.slice("UNIX:".length) });
  const checkIn = world.rx.createBinaryPlist({ Label: "test", ProtocolVersion: "2", Request: "RSDCheckin" });
  const openings = [
    Buffer.alloc(0),
    Buffer.from("PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"),
    Buffer.concat([Buffer.of(0, 0, 0, checkIn.length), checkIn]),
    Buffer.from("795b3d1f2000000000000100", "hex"),
  ];
  // Mostly small bytes, so that lengths are often plausible.
  const noise = fc.array(fc.oneof(fc.constant(0), fc.nat(9), fc.nat(255)), { minLength: 60, maxLength: 200 });
  await fc.assert(
    fc.property(fc.constantFrom(...addresses), fc.constantFrom(...openings), noise, async (address, opening, bytes) => {
      const socket = await open(address);
      await new Promise((resolve) =>
        socket
          .resume()
          .end(Buffer.concat([opening, Buffer.from(bytes)]))
          .on("close", resolve),
      );
    }),
    { seed: 6, numRuns: 400 },
  );
  await expect(displayInfo("alpha")).resolves.toHaveProperty("displays");
  expect((await truth()).inputs).toEqual([]);
});
