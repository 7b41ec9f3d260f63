import type { Socket } from "node:net";
import { type Deadline, messageOf, PhonefleetError } from "@phonefleet/core";
import { iosDevice, type PairRecord, type UsbmuxClient } from "../appium/ios-device.ts";
import { isSamePhone } from "./faults.ts";
import { type Sockets, settingUp, whileOpen } from "./sockets.ts";
import { type ListedDevice, listedDevice, socketOptions, usbFirst } from "./usbmux-address.ts";

/** The library wants a limit of its own. It is set past the deadline, which names what was waited for. */
function libraryLimit(deadline: Deadline): number {
  return deadline.remainingMs + 100;
}

/** One usbmuxd, reached through appium-ios-device. */
export class Usbmux {
  readonly sockets: Sockets;
  readonly #address: string;

  constructor(address: string, sockets: Sockets) {
    this.#address = address;
    this.sockets = sockets;
  }

  async devices(deadline: Deadline): Promise<ListedDevice[]> {
    return this.#ask(deadline, async (client, socket) => {
      const devices = await list(client, deadline);
      socket.destroy();
      return devices;
    });
  }

  /** Undefined when this host has never been paired with the phone. */
  async pairRecord(udid: string, deadline: Deadline): Promise<PairRecord | undefined> {
    return this.#ask(deadline, async (client, socket) => {
      const device = await find(client, udid, deadline);
      const record = await client.readPairRecord(device.udid, libraryLimit(deadline));
      socket.destroy();
      if (!record) return undefined;
      const { HostCertificate, HostPrivateKey } = record;
      return { ...record, HostCertificate: Buffer.from(HostCertificate), HostPrivateKey: Buffer.from(HostPrivateKey) };
    });
  }

  /**
   * A restarted usbmuxd hands out its device ids afresh, so a remembered id may be another phone's. The id is looked
   * up by UDID on the very connection that then becomes the pipe.
   */
  async connect(udid: string, port: number, deadline: Deadline): Promise<Socket> {
    return this.#ask(deadline, async (client, socket) => {
      const device = await find(client, udid, deadline);
      await client.connect(device.deviceId, port, libraryLimit(deadline)).catch((error: unknown) => {
        const details = { refused: messageOf(error).includes("refused") };
        throw new PhonefleetError("offline", `The phone does not answer on port ${port}`, { details, cause: error });
      });
      // The library leaves the socket paused, in a way that adding a reader does not undo.
      return socket.resume();
    });
  }

  async #ask<T>(deadline: Deadline, question: (client: UsbmuxClient, socket: Socket) => Promise<T>): Promise<T> {
    const { Usbmux: Client } = iosDevice("usbmux/index");
    const socket = await this.sockets
      .dial(socketOptions(this.#address), "usbmuxd", deadline)
      .catch((error: unknown) => {
        // To callers, `refused` is about a port on the phone.
        throw PhonefleetError.from(error).with({ details: undefined });
      });
    return settingUp(socket, () => whileOpen(socket, question(new Client(socket), socket), deadline, "usbmuxd"));
  }
}

async function list(client: UsbmuxClient, deadline: Deadline): Promise<ListedDevice[]> {
  const entries = await client.listDevices(libraryLimit(deadline));
  return entries.flatMap((entry) => listedDevice(entry) ?? []).sort(usbFirst);
}

async function find(client: UsbmuxClient, udid: string, deadline: Deadline): Promise<ListedDevice> {
  const device = (await list(client, deadline)).find((listed) => isSamePhone(udid, listed.udid));
  if (!device) throw new PhonefleetError("offline", "usbmuxd no longer lists the phone");
  return device;
}
