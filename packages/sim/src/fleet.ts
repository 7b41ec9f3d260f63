import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { controlApi } from "./control/api.ts";
import { addPhoneFaults } from "./control/phone-faults.ts";
import { addWireFaults } from "./control/wire-faults.ts";
import { Display } from "./coredevice/display.ts";
import { type Latency, SimDevice } from "./device/device.ts";
import { addPlainFault } from "./device/faults.ts";
import { Host } from "./host.ts";
import { Lockdownd } from "./lockdown/lockdownd.ts";
import { makeIdentity, Phone } from "./phone/index.ts";
import { type AccessUnit, splitAccessUnits } from "./stream/hevc.ts";
import { catalogFor } from "./tunnel/catalog.ts";
import type { TunnelDaemon } from "./tunnel/daemons.ts";
import { httpHandler } from "./wire/http.ts";
import { Listener, LOOPBACK } from "./wire/listener.ts";

export interface SimOptions {
  phones: number;
  /** WebDriverAgent runs on this many phones, counted from the last. */
  wda: number;
  latency: Latency;
  tunneld: TunnelDaemon;
  seed?: string | undefined;
  passcode?: string | undefined;
  /** What every phone calls itself. The control API still knows them as alpha, bravo and so on. */
  name?: string | undefined;
  transitionMs?: number | undefined;
  /** An Annex B HEVC file, streamed in place of each screen. */
  replay?: string | undefined;
  /** For a program that embeds the simulator: changes a phone, or opens more ports on it, before it is plugged in. */
  prepare?: (device: SimDevice) => void;
}

/** The ready line. */
export interface SimReady {
  control: string;
  /** A value for `USBMUXD_SOCKET_ADDRESS`. */
  usbmux: string;
  /** The same usbmuxd as `host:port`, for go-ios, which spells Unix sockets its own way. */
  usbmux_tcp: string;
  tunneld: string;
  phones: { name: string; udid: string; rsd: { host: string; port: number } | null; wda_url: string | null }[];
}

interface Simulator {
  ready: SimReady;
  stop(): Promise<void>;
}

function urlOf(listener: Listener): string {
  return `http://${LOOPBACK}:${listener.port}`;
}

async function readReplay(file: string): Promise<AccessUnit[]> {
  const units = splitAccessUnits(await readFile(file));
  if (units.length === 0) throw new Error(`${file} is not an Annex B HEVC stream`);
  return units;
}

function makeDevices({ phones, seed = randomUUID(), name, passcode, transitionMs, latency }: SimOptions): SimDevice[] {
  return Array.from({ length: phones }, (_, index) => {
    const identity = makeIdentity(index, seed);
    const phone = new Phone({ ...identity, name: name ?? identity.name }, { passcode, transitionMs });
    return new SimDevice(identity.name, phone, latency);
  });
}

/** Starts a phone's services and gives it its faults. */
function equip(device: SimDevice, display: Display, host: Host): void {
  const identity = { ...device.phone.identity };
  new Lockdownd(device, host.pairing).start();
  host.tunnels.add({ device, catalog: catalogFor(device, display) });
  addWireFaults(device, host);
  addPhoneFaults(device);
  addPlainFault(device, "reset", "Undoes every fault; the phone is as new, with an empty log", () => {
    Object.assign(device.phone.identity, identity);
    device.phone.reset();
    return host.reset(device);
  });
}

/** Runs WebDriverAgent on a phone, and forwards a host port to it for outside clients. */
async function startWda(device: SimDevice): Promise<Listener> {
  const { HTTP_PORT, installWda } = await import("./wda/index.ts");
  installWda(device);
  const forward = new Listener({ host: LOOPBACK, port: 0 }, (socket) =>
    device.attached ? device.connect(HTTP_PORT, socket) : socket.destroy(),
  );
  await forward.open();
  return forward;
}

export async function startSimulator(options: SimOptions): Promise<Simulator> {
  const replay = options.replay === undefined ? undefined : await readReplay(options.replay);
  const devices = makeDevices(options);
  for (const device of devices) options.prepare?.(device);
  const host = new Host(devices, options.tunneld);
  const displays = new Map(devices.map((device) => [device, new Display(device, replay)]));
  const control = new Listener({ host: LOOPBACK, port: 0 }, httpHandler(controlApi(host, displays)));
  const forwards = new Map<SimDevice, Listener>();

  async function stop(): Promise<void> {
    for (const listener of [control, ...forwards.values()]) listener.close();
    await host.close();
  }

  try {
    for (const [device, display] of displays) equip(device, display, host);
    for (const device of devices.slice(devices.length - options.wda)) forwards.set(device, await startWda(device));
    await Promise.all([host.open(), control.open()]);
  } catch (error) {
    await stop();
    throw error;
  }
  setImmediate(() => void host.pairing.credentials());

  const phones = devices.map((device) => {
    const forward = forwards.get(device);
    const rsd = host.tunnels.addressOf(device);
    return { name: device.name, udid: device.udid, rsd, wda_url: forward ? urlOf(forward) : null };
  });
  const usbmux = { usbmux: `UNIX:${host.usbmuxd.path}`, usbmux_tcp: host.usbmuxd.tcpAddress };
  return { ready: { control: urlOf(control), ...usbmux, tunneld: urlOf(host.tunneld), phones }, stop };
}
