import { connect, type Socket } from "node:net";
import { Backoff, messageOf, udidKey } from "@phonefleet/core";
import { type Framing, readFrames } from "../wire/frames.ts";
import { buildPlist, type Dictionary, isDictionary, parsePlist } from "../wire/plist.ts";
import { type ListedDevice, listedDevice, socketOptions, usbFirst, usbmuxFix } from "../wire/usbmux-address.ts";
import type { Problem } from "./route.ts";

const HEADER_BYTES = 16;
const PLIST_VERSION = 1;
const PLIST_MESSAGE = 8;
const ANSWER_TIMEOUT_MS = 5000;
const FRAMING: Framing = { headerBytes: HEADER_BYTES, frameBytes: (header) => header.readUInt32LE(0) };

export interface WatchedDevice extends ListedDevice {
  serial: number;
}

function request(type: string, tag: number): Buffer {
  const body = buildPlist({ MessageType: type, ProgName: "phonefleet", ClientVersionString: "phonefleet" });
  const header = Buffer.alloc(HEADER_BYTES);
  const fields = [HEADER_BYTES + body.length, PLIST_VERSION, PLIST_MESSAGE, tag];
  for (const [index, field] of fields.entries()) header.writeUInt32LE(field, index * 4);
  return Buffer.concat([header, body]);
}

/**
 * Follows usbmuxd's attach and detach events, which neither Appium library can. Each connection first lists the
 * phones, because `Listen` repeats those already attached with nothing to mark the last.
 */
export class UsbmuxWatcher {
  readonly scanned: Promise<void>;
  problem: Problem | undefined;
  readonly #address: string;
  readonly #onChange: () => void;
  readonly #devices = new Map<number, WatchedDevice>();
  readonly #backoff = new Backoff(50, 1000);
  #markScanned = () => {};
  #socket: Socket | undefined;
  #timer: NodeJS.Timeout | undefined;
  #serial = 0;
  #closed = false;

  constructor(address: string, onChange: () => void) {
    this.#address = address;
    this.#onChange = onChange;
    this.scanned = new Promise((resolve) => (this.#markScanned = resolve));
    this.#timer = setTimeout(() => this.#connect());
  }

  /** One entry for each phone, by `udidKey`. */
  devices(): Map<string, WatchedDevice> {
    const wifiFirst = [...this.#devices.values()].sort((a, b) => usbFirst(b, a));
    return new Map(wifiFirst.map((device) => [udidKey(device.udid), device]));
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
    this.#socket?.destroy();
    this.#markScanned();
  }

  #connect(): void {
    let socket: Socket;
    try {
      socket = connect(socketOptions(this.#address));
    } catch (error) {
      this.#lost(error);
      return;
    }
    this.#socket = socket;
    this.#timer = setTimeout(() => socket.destroy(new Error("it does not answer")), ANSWER_TIMEOUT_MS);
    socket.on("error", () => {});
    socket.once("close", () => this.#lost(socket.errored ?? "it closed the connection"));
    readFrames(socket, FRAMING, (frame) => {
      const message = parsePlist(frame.subarray(HEADER_BYTES));
      if (isDictionary(message)) this.#onMessage(message, socket);
    });
    socket.write(request("ListDevices", 1));
  }

  #onMessage(message: Dictionary, socket: Socket): void {
    if (Array.isArray(message.DeviceList)) {
      for (const entry of message.DeviceList) this.#attach(entry);
      socket.write(request("Listen", 2));
      return;
    }
    if (message.MessageType === "Result") this.#listening(message.Number);
    if (message.MessageType === "Attached") this.#attach(message);
    if (message.MessageType === "Detached") this.#devices.delete(Number(message.DeviceID));
    this.#onChange();
  }

  #listening(result: unknown): void {
    if (result !== 0) throw new Error(`it refused a request with code ${String(result)}`);
    clearTimeout(this.#timer);
    this.#backoff.reset();
    this.problem = undefined;
    this.#markScanned();
  }

  #attach(entry: unknown): void {
    const device = listedDevice(entry);
    if (!device || this.#devices.get(device.deviceId)?.udid === device.udid) return;
    this.#devices.set(device.deviceId, { ...device, serial: ++this.#serial });
  }

  #lost(reason: unknown): void {
    if (this.#closed) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#connect(), this.#backoff.next());
    this.#devices.clear();
    const cause = `usbmuxd cannot be reached at ${this.#address}: ${messageOf(reason)}`;
    this.problem = { source: "usbmuxd", cause, fix: usbmuxFix() };
    this.#markScanned();
    this.#onChange();
  }
}
