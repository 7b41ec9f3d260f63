import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, beforeEach, vi } from "vitest";
import { startSim } from "../support/sim.ts";

const REGISTRY_FOLDER = "appium-xcuitest-driver-nodejs/strongbox";
export const FEATURE = "com.apple.coredevice.feature.";
export const PATIENT = { timeout: 30_000 };

const REMOTEXPC_FILES = [
  "lib/plist/index",
  "lib/remote-xpc/xpc-uuid",
  "lib/tunnel/tunnel-rsd-discovery",
  "lib/usbmux/index",
  "services/ios/core-device/core-device-service",
  "services/ios/display/transport/rtp",
  "services/ios/display/video/access-unit-assembler",
  "services/ios/display/video/hevc",
  "services/ios/display/video/screen-stream-capture",
];

/** The library's index loads a native tunnel driver that needs glibc 2.38, so its files are loaded one by one. */
async function importRemoteXpc() {
  const load = (file) =>
    import(new URL(`../node_modules/appium-ios-remotexpc/build/src/${file}.js`, import.meta.url).href);
  return Object.assign({ Services: await load("services") }, ...(await Promise.all(REMOTEXPC_FILES.map(load))));
}

/**
 * One simulator for a test file, reset before each test. The Appium libraries are aimed at it from a throwaway home:
 * they take the simulator's Appium tunnel registry for the real one.
 */
export function useSim(options = {}) {
  const world = { sim: undefined, home: "", rx: undefined, aid: undefined };
  beforeAll(async () => {
    world.sim = await startSim({ phones: 2, tunneld: "appium", "transition-ms": 0, ...options });
    world.home = mkdtempSync(path.join(tmpdir(), "sim-test-"));
    for (const dataFolder of [".", "Library/Application Support"]) {
      const folder = path.join(world.home, dataFolder, REGISTRY_FOLDER);
      mkdirSync(folder, { recursive: true });
      writeFileSync(path.join(folder, "tunnelRegistryPort"), new URL(world.sim.tunneld).port);
    }
    vi.stubEnv("HOME", world.home);
    vi.stubEnv("XDG_DATA_HOME", world.home);
    vi.stubEnv("USBMUXD_SOCKET_ADDRESS", world.sim.usbmux);
    vi.stubEnv("APPIUM_IOS_REMOTEXPC_LOG_LEVEL", "silent");
    world.rx = await importRemoteXpc();
    world.aid = await import("appium-ios-device");
  });
  beforeEach(async () => {
    for (const { name } of world.sim.phones) await world.sim.fault(name, "reset");
  });
  afterAll(async () => {
    await world.sim?.stop();
    vi.unstubAllEnvs();
    rmSync(world.home, { recursive: true, force: true });
  });
  return world;
}

/** The library's RemoteXPC client for one service, at ports that are looked up afresh. */
export function coreDevice({ rx, sim }, name, service) {
  const client = new rx.CoreDeviceService(sim.phone(name).udid, `com.apple.coredevice.${service}`);
  client.resolveServiceAddress = async (wanted) => {
    const response = await fetch(`${sim.tunneld}/remotexpc/tunnels/${sim.phone(name).udid}`);
    const { address, services } = await response.json();
    return [address, Number(services[wanted].port)];
  };
  return client;
}

export function hidRequest(payload) {
  return { featureIdentifier: `${FEATURE}remote.universalhidservice`, messageType: "Request", payload };
}

/** `x` and `y` are fractions of the panel's portrait axes. */
export function touchReport(down, x, y) {
  const report = Buffer.alloc(58);
  report.set([0x09, 0x01, 0x05, down ? 0xc2 : 0x02]);
  report.writeUInt16LE(Math.round(x * 0xffff), 4);
  report.writeUInt16LE(Math.round(y * 0xffff), 6);
  report[40] = 2;
  return report;
}

export async function tap(hid, x, y, surface = 257n) {
  for (const down of [true, false]) await hid.send(hidRequest({ send: { _0: touchReport(down, x, y), _1: surface } }));
}
