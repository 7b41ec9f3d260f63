import { randomUUID } from "node:crypto";
import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import { z } from "zod";
import type { SimDevice } from "../device/device.ts";
import { Listener, TUNNEL_HOST } from "../wire/listener.ts";
import { XpcConnection } from "../xpc/connection.ts";
import { Uuid, uint, type XpcDictionary, xpc } from "../xpc/values.ts";
import type { CatalogEntry } from "./catalog.ts";

const MESSAGING_PROTOCOL_VERSION = 7;

const peerHandshake = z.object({
  MessageType: z.literal("Handshake"),
  MessagingProtocolVersion: xpc.uint64,
  UUID: xpc.uuid,
});

/** The phone at a tunnel's far end. */
export interface FarEnd {
  device: SimDevice;
  catalog: CatalogEntry[];
}

/** A tunnel's ports: Remote Service Discovery, and one for each service that it lists. */
export class Tunnel {
  readonly createdAt = Date.now();
  private readonly rsd = new Listener({ host: TUNNEL_HOST, port: 0 }, (socket) => this.acceptDiscovery(socket));
  private services = new Map<string, Listener>();
  private discoverer: Duplex | undefined;
  private closed = false;
  // The daemon that made the tunnel was its first peer.
  private lastPeer = Uuid.from(randomUUID());
  farEnd: FarEnd;
  /** For this long, discovery drops its clients. */
  private readonly warmUpMs: number;

  constructor(farEnd: FarEnd, warmUpMs = 0) {
    this.farEnd = farEnd;
    this.warmUpMs = warmUpMs;
  }

  get rsdPort(): number {
    return this.rsd.port;
  }

  async open(): Promise<void> {
    await Promise.all([this.rsd.open(), this.reopenServices()]);
  }

  /** Closes every advertised port. Only a fresh discovery finds the new ones. */
  async reopenServices(): Promise<void> {
    const fresh = new Map(
      this.farEnd.catalog.map(({ name }) => [
        name,
        new Listener({ host: TUNNEL_HOST, port: 0 }, (socket) => this.acceptService(name, socket)),
      ]),
    );
    await Promise.all([...fresh.values()].map((listener) => listener.open()));
    const unwanted = this.closed ? fresh : this.services;
    for (const listener of unwanted.values()) listener.close();
    this.services = fresh;
  }

  /** The services that discovery lists now. */
  advertised(): (CatalogEntry & { port: number })[] {
    const { device, catalog } = this.farEnd;
    return catalog
      .filter(({ developer }) => !developer || device.hasDeveloperServices)
      .map((entry) => ({ ...entry, port: this.services.get(entry.name)?.port ?? 0 }));
  }

  close(): void {
    this.closed = true;
    for (const listener of [this.rsd, ...this.services.values()]) listener.close();
  }

  private acceptService(name: string, socket: Socket): void {
    const { device } = this.farEnd;
    const entry = this.advertised().find((service) => service.name === name);
    if (entry) device.serve(device.admit(socket), entry.serve);
    else socket.destroy();
  }

  private acceptDiscovery(socket: Socket): void {
    if (Date.now() < this.createdAt + this.warmUpMs) return void socket.destroy();
    const { device } = this.farEnd;
    // A tunnel takes one discovery connection at a time.
    this.discoverer?.destroy();
    this.discoverer = device.admit(socket);
    device.serve(this.discoverer, (link) => this.serveDiscovery(link, device));
  }

  private async serveDiscovery(link: Duplex, device: SimDevice): Promise<void> {
    const connection = await XpcConnection.accept(link);
    device.count("rsd");
    await device.delay("request");
    connection.push(this.handshake(device));
    for (;;) {
      const peer = peerHandshake.parse((await connection.receive()).body).UUID;
      const isStranger = !peer.bytes.equals(this.lastPeer.bytes);
      this.lastPeer = peer;
      if (isStranger && device.runsAtLeast("27.2")) {
        device.reject("A new peer's RSD handshake closed every service port");
        await this.reopenServices();
      }
    }
  }

  private handshake({ phone: { identity } }: SimDevice): XpcDictionary {
    const services = this.advertised().map(({ name, port, features, developer }): [string, XpcDictionary] => [
      name,
      {
        Port: String(port),
        Entitlement: developer ? "com.apple.private.CoreDevice" : "com.apple.mobile.lockdown.remote.trusted",
        Properties: features ? { UsesRemoteXPC: true, Features: features } : { UsesRemoteXPC: false },
      },
    ]);
    return {
      MessageType: "Handshake",
      MessagingProtocolVersion: uint(MESSAGING_PROTOCOL_VERSION),
      UUID: Uuid.from(randomUUID()),
      Properties: {
        UniqueDeviceID: identity.udid,
        SerialNumber: identity.serialNumber,
        DeviceClass: "iPhone",
        ProductType: identity.productType,
        OSVersion: identity.version,
        BuildVersion: identity.build,
      },
      Services: Object.fromEntries(services),
    };
  }
}
