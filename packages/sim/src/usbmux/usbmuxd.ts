import type { Socket } from "node:net";
import { z } from "zod";
import type { SimDevice } from "../device/device.ts";
import type { Pairing } from "../lockdown/pairing.ts";
import { Listener, LOOPBACK } from "../wire/listener.ts";
import { type PlistDictionary, parseDictionary, xmlPlist } from "../wire/plist.ts";
import { ByteReader } from "../wire/reader.ts";

const HEADER_BYTES = 16;
const PLIST_VERSION = 1;
const PLIST_MESSAGE = 8;
const RESULT = { ok: 0, badCommand: 1, badDevice: 2, refused: 3, badVersion: 6 };
const IPHONE_PRODUCT_ID = 0x12a8;
const USB_2_SPEED = 480_000_000;

const requestSchema = z.object({
  MessageType: z.string(),
  PairRecordID: z.string().optional(),
  DeviceID: z.int().optional(),
  PortNumber: z.int().optional(),
});
type Request = z.infer<typeof requestSchema>;

interface Entry {
  id: number;
  device: SimDevice;
  type: "USB" | "Network";
}

function send(socket: Socket, tag: number, message: PlistDictionary): void {
  const body = xmlPlist(message);
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeUInt32LE(HEADER_BYTES + body.length, 0);
  header.writeUInt32LE(PLIST_VERSION, 4);
  header.writeUInt32LE(PLIST_MESSAGE, 8);
  header.writeUInt32LE(tag, 12);
  socket.write(Buffer.concat([header, body]));
}

function result(code: number): PlistDictionary {
  return { MessageType: "Result", Number: code };
}

function attached({ id, device, type }: Entry): PlistDictionary {
  const common = { ConnectionType: type, DeviceID: id, SerialNumber: device.udid };
  const usb = {
    ConnectionSpeed: USB_2_SPEED,
    LocationID: id,
    ProductID: IPHONE_PRODUCT_ID,
    USBSerialNumber: device.udid.replace("-", ""),
  };
  // A BSD sockaddr_in for 127.0.0.1.
  const network = { InterfaceIndex: 1, NetworkAddress: Buffer.from("100200007f0000010000000000000000", "hex") };
  return { MessageType: "Attached", DeviceID: id, Properties: { ...common, ...(type === "USB" ? usb : network) } };
}

/** usbmuxd, on a Unix socket and on a loopback port. */
export class Usbmuxd {
  private entries: Entry[] = [];
  private nextId = 1;
  private readonly subscribers = new Set<Socket>();
  private readonly unix: Listener;
  private readonly tcp: Listener;
  readonly path: string;
  private readonly devices: readonly SimDevice[];
  private readonly pairing: Pairing;

  constructor(path: string, devices: readonly SimDevice[], pairing: Pairing) {
    this.path = path;
    this.devices = devices;
    this.pairing = pairing;
    const accept = (socket: Socket) => void this.converse(socket).catch(() => socket.destroy());
    this.unix = new Listener({ path }, accept);
    this.tcp = new Listener({ host: LOOPBACK, port: 0 }, accept);
    for (const device of devices) {
      device.on("plug", () => this.rescan(device));
      device.addTruth(() => ({ usbmux_id: this.entryOf(device, "USB")?.id ?? null }));
      this.rescan(device);
    }
  }

  get tcpAddress(): string {
    return `${LOOPBACK}:${this.tcp.port}`;
  }

  async open(): Promise<void> {
    await Promise.all([this.unix.open(), this.tcp.open()]);
  }

  close(): void {
    this.unix.close();
    this.tcp.close();
  }

  /** A new daemon counts from 1 again, in the order that it finds phones: a remembered id now means another phone. */
  renumber(): void {
    const [first, ...rest] = this.entries.toSorted((a, b) => a.id - b.id);
    this.entries = (first ? [...rest, first] : []).map((entry, index) => ({ ...entry, id: index + 1 }));
    this.nextId = this.entries.length + 1;
  }

  announcePaired(device: SimDevice): void {
    const entry = this.entryOf(device, "USB");
    if (entry) this.announce({ MessageType: "Paired", DeviceID: entry.id });
  }

  private entryOf(device: SimDevice, type: Entry["type"]): Entry | undefined {
    return this.entries.find((entry) => entry.device === device && entry.type === type);
  }

  private rescan(device: SimDevice): void {
    this.setListed(device, "USB", device.attached);
    this.setListed(device, "Network", device.conditions.wifi);
  }

  private setListed(device: SimDevice, type: Entry["type"], listed: boolean): void {
    const known = this.entryOf(device, type);
    if (known && !listed) {
      this.entries = this.entries.filter((entry) => entry !== known);
      this.announce({ MessageType: "Detached", DeviceID: known.id });
    } else if (!known && listed) {
      const entry = { id: this.nextId++, device, type };
      // The network entry goes first, so a client that takes the first match takes the slow way.
      this.entries = type === "USB" ? [...this.entries, entry] : [entry, ...this.entries];
      this.announce(attached(entry));
    }
  }

  private announce(message: PlistDictionary): void {
    for (const socket of this.subscribers) send(socket, 0, message);
  }

  private async converse(socket: Socket): Promise<void> {
    const reader = new ByteReader(socket);
    for (;;) {
      const header = await reader.read(HEADER_BYTES);
      const body = await reader.read(header.readUInt32LE(0) - HEADER_BYTES);
      const reply = (message: PlistDictionary) => send(socket, header.readUInt32LE(12), message);
      if (header.readUInt32LE(4) !== PLIST_VERSION) {
        reply(result(RESULT.badVersion));
        continue;
      }
      const request = requestSchema.parse(parseDictionary(body));
      if (request.MessageType === "Connect") {
        const target = this.target(request);
        reply(result(typeof target === "number" ? target : RESULT.ok));
        if (typeof target === "number") continue;
        reader.release();
        return target.device.connect(target.port, socket);
      }
      reply(await this.answer(request));
      if (request.MessageType === "Listen") this.subscribe(socket);
    }
  }

  /** Where a `Connect` leads, or the result that refuses it. */
  private target({ DeviceID, PortNumber = 0 }: Request): { device: SimDevice; port: number } | number {
    const device = this.entries.find((entry) => entry.id === DeviceID)?.device;
    if (!device) return RESULT.badDevice;
    const port = ((PortNumber & 0xff) << 8) | ((PortNumber >> 8) & 0xff);
    return device.listensOn(port) ? { device, port } : RESULT.refused;
  }

  private async answer(request: Request): Promise<PlistDictionary> {
    switch (request.MessageType) {
      case "ListDevices":
        return { DeviceList: this.entries.map(attached) };
      case "Listen":
        return result(RESULT.ok);
      case "ReadBUID":
        return { BUID: this.pairing.systemBuid };
      case "ReadPairRecord": {
        const device = this.devices.find(({ udid }) => udid === request.PairRecordID);
        if (!device || device.conditions.pairingError) return result(RESULT.badDevice);
        return { PairRecordData: await this.pairing.record() };
      }
      default:
        return result(RESULT.badCommand);
    }
  }

  private subscribe(socket: Socket): void {
    this.subscribers.add(socket);
    socket.once("close", () => this.subscribers.delete(socket));
    for (const entry of this.entries) send(socket, 0, attached(entry));
  }
}
