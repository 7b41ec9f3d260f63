import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { healthy } from "./device/conditions.ts";
import type { SimDevice } from "./device/device.ts";
import { Pairing } from "./lockdown/pairing.ts";
import { TUNNEL_DAEMONS, type TunnelDaemon } from "./tunnel/daemons.ts";
import { Tunnels } from "./tunnel/tunnels.ts";
import { Usbmuxd } from "./usbmux/usbmuxd.ts";
import { httpHandler } from "./wire/http.ts";
import { Listener, LOOPBACK } from "./wire/listener.ts";

/** Whatever can be down for a time: a phone, a phone's entry in the daemon's listing, or a daemon. */
type Outage = `${"phone" | "listing"} ${string}` | "usbmuxd" | "tunneld" | "tunneld hang";

/** A daemon's port can be lent to some client while the daemon is down. */
const RETRY_MS = 100;

/** The computer that the phones are plugged into: its cables, its usbmuxd and its tunnel daemon. */
export class Host {
  readonly pairing = new Pairing();
  readonly tunnels = new Tunnels();
  readonly usbmuxd: Usbmuxd;
  readonly tunneld: Listener;
  private tunneldHung = false;
  private readonly folder = mkdtempSync(path.join(tmpdir(), "pf-sim-"));
  private readonly outages = new Map<Outage, { timer: NodeJS.Timeout; recover: () => Promise<void> }>();
  private lastChange: Promise<unknown> = Promise.resolve();
  readonly devices: readonly SimDevice[];

  constructor(devices: readonly SimDevice[], daemon: TunnelDaemon) {
    this.devices = devices;
    this.usbmuxd = new Usbmuxd(path.join(this.folder, "usbmuxd"), devices, this.pairing);
    const serve = httpHandler(TUNNEL_DAEMONS[daemon](this.tunnels));
    this.tunneld = new Listener({ host: LOOPBACK, port: 0 }, (socket) =>
      this.tunneldHung ? socket.resume() : serve(socket),
    );
    for (const device of devices) device.on("restartRequested", () => this.inBackground(() => this.reboot(device)));
  }

  async open(): Promise<void> {
    await Promise.all([this.usbmuxd.open(), this.startTunneld()]);
  }

  close(): Promise<void> {
    return this.inTurn(() => {
      for (const { timer } of this.outages.values()) clearTimeout(timer);
      for (const device of this.devices) this.unplug(device);
      this.usbmuxd.close();
      this.tunneld.close();
      rmSync(this.folder, { recursive: true, force: true });
    });
  }

  /** Changes take turns, so that none finds a tunnel half built. */
  inTurn<Result>(change: () => Result | Promise<Result>): Promise<Result> {
    const result = this.lastChange.then(change);
    this.lastChange = result.catch(() => {});
    return result;
  }

  unplug(device: SimDevice, downMs?: number): void {
    this.forget(`phone ${device.name}`);
    device.attached = false;
    this.tunnels.remove(device);
    device.dropConnections();
    device.emit("plug");
    if (downMs !== undefined) this.recoverAfter(`phone ${device.name}`, downMs, () => this.replug(device));
  }

  async replug(device: SimDevice, warmUpMs = 0): Promise<void> {
    this.unplug(device);
    device.attached = true;
    device.emit("plug");
    await this.tunnels.rebuild(device, warmUpMs);
  }

  reboot(device: SimDevice, downMs = 1000): void {
    const { hung, garbage, appServiceJammed, hidRefusesUntil, wifi } = healthy();
    Object.assign(device.conditions, { hung, garbage, appServiceJammed, hidRefusesUntil, wifi });
    this.unplug(device, downMs);
    device.emit("reboot");
    device.phone.reboot();
  }

  /** False if either phone has no tunnel. */
  async swapEndpoints(first: SimDevice, second: SimDevice, staleMs: number): Promise<boolean> {
    if (!this.tunnels.swap(first, second)) return false;
    for (const device of [first, second]) {
      if (staleMs === 0) await this.tunnels.mend(device);
      else this.recoverAfter(`listing ${device.name}`, staleMs, () => this.tunnels.mend(device));
    }
    return true;
  }

  restartUsbmuxd(downMs: number): void {
    this.usbmuxd.close();
    this.usbmuxd.renumber();
    this.recoverAfter("usbmuxd", downMs, () => this.usbmuxd.open());
  }

  /** The daemon's tunnels end with it. */
  restartTunneld(downMs: number): void {
    this.tunneld.close();
    for (const device of this.devices) this.tunnels.remove(device);
    this.recoverAfter("tunneld", downMs, () => this.startTunneld());
  }

  hangTunneld(forMs: number): void {
    this.tunneldHung = true;
    this.tunneld.dropConnections();
    this.recoverAfter("tunneld hang", forMs, async () => {
      this.tunneldHung = false;
      this.tunneld.dropConnections();
    });
  }

  /** Undoes every fault of this phone and of the daemons. Connections that were healthy stay open. */
  async reset(device: SimDevice): Promise<void> {
    const { hung, garbage, pairingError } = device.conditions;
    if (hung || garbage) device.dropConnections();
    Object.assign(device.conditions, healthy());
    const outages: Outage[] = ["usbmuxd", "tunneld", "tunneld hang", `phone ${device.name}`, `listing ${device.name}`];
    for (const outage of outages) await this.recover(outage);
    device.attached = true;
    device.emit("plug");
    if (pairingError) this.usbmuxd.announcePaired(device);
    await this.tunnels.mend(device);
    device.emit("reset");
  }

  private async startTunneld(): Promise<void> {
    // Its own port comes first, lest a new tunnel be given it.
    await this.tunneld.open();
    await Promise.all(this.devices.map((device) => this.tunnels.mend(device)));
  }

  private recoverAfter(outage: Outage, ms: number, recover: () => Promise<void>): void {
    this.forget(outage);
    const timer = setTimeout(() => this.inBackground(() => this.recover(outage)), ms);
    this.outages.set(outage, { timer, recover });
  }

  private async recover(outage: Outage): Promise<void> {
    const recover = this.outages.get(outage)?.recover;
    this.forget(outage);
    await recover?.().catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "EADDRINUSE") throw error;
      this.recoverAfter(outage, RETRY_MS, recover);
    });
  }

  private forget(outage: Outage): void {
    clearTimeout(this.outages.get(outage)?.timer);
    this.outages.delete(outage);
  }

  private inBackground(change: () => void | Promise<void>): void {
    this.inTurn(change).catch((error: unknown) => console.error("The simulator could not recover:", error));
  }
}
