import type { SimDevice } from "../device/device.ts";
import { TUNNEL_HOST } from "../wire/listener.ts";
import { type FarEnd, Tunnel } from "./tunnel.ts";

/** Which tunnel leads to each phone, and which one the daemon says does. Faults make the two differ. */
export class Tunnels {
  readonly listed = new Map<SimDevice, Tunnel>();
  private readonly live = new Map<SimDevice, Tunnel>();
  private readonly farEnds = new Map<SimDevice, FarEnd>();

  add(farEnd: FarEnd): void {
    const { device } = farEnd;
    this.farEnds.set(device, farEnd);
    device.addTruth(() => ({ rsd: this.addressOf(device) }));
  }

  addressOf(device: SimDevice): { host: string; port: number } | null {
    const tunnel = this.live.get(device);
    return tunnel ? { host: TUNNEL_HOST, port: tunnel.rsdPort } : null;
  }

  /** Replaces the phone's tunnel with one on new ports. Only a plugged-in phone that trusts the host gets one. */
  async rebuild(device: SimDevice, warmUpMs = 0): Promise<void> {
    const farEnd = this.farEnds.get(device);
    if (!farEnd || !device.attached || device.conditions.pairingError) return this.remove(device);
    const tunnel = new Tunnel(farEnd, warmUpMs);
    await tunnel.open();
    this.kill(device);
    this.live.set(device, tunnel);
    this.listed.set(device, tunnel);
  }

  /** Leaves a working tunnel alone, and lists it truthfully. */
  async mend(device: SimDevice): Promise<void> {
    const tunnel = this.live.get(device);
    if (tunnel) this.listed.set(device, tunnel);
    else await this.rebuild(device);
  }

  /** Closes the tunnel, unknown to the daemon. */
  kill(device: SimDevice): void {
    this.live.get(device)?.close();
    if (this.live.delete(device)) device.emit("tunnelLost");
  }

  remove(device: SimDevice): void {
    this.kill(device);
    this.listed.delete(device);
  }

  async closeServicePorts(device: SimDevice): Promise<void> {
    await this.live.get(device)?.reopenServices();
  }

  /** Each phone's ports now lead to the other. The listing is stale until `mend`. False if one has no tunnel. */
  swap(first: SimDevice, second: SimDevice): boolean {
    const firstTunnel = this.live.get(first);
    const secondTunnel = this.live.get(second);
    if (!firstTunnel || !secondTunnel) return false;
    [firstTunnel.farEnd, secondTunnel.farEnd] = [secondTunnel.farEnd, firstTunnel.farEnd];
    this.live.set(first, secondTunnel).set(second, firstTunnel);
    for (const device of [first, second]) {
      device.dropConnections();
      device.emit("tunnelLost");
    }
    return true;
  }
}
