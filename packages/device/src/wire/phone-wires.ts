import type { Socket } from "node:net";
import { isDeepStrictEqual } from "node:util";
import { type Deadline, PhonefleetError } from "@phonefleet/core";
import { unsupported } from "../driver.ts";
import type { Attachment, Tunnel } from "../registry/route.ts";
import { type DtxConnection, keptDvt } from "./dtx.ts";
import type { Kept } from "./kept.ts";
import { Lockdown } from "./lockdown.ts";
import { PlistChannel } from "./plist-channel.ts";
import { connectionLost, Sockets, settingUp } from "./sockets.ts";
import { TunnelSession } from "./tunnel.ts";
import { Usbmux } from "./usbmux.ts";

const CHECK_IN = { Label: "phonefleet", ProtocolVersion: "2", Request: "RSDCheckin" };

export interface Tunnelled {
  session: TunnelSession;
  dvt: Kept<DtxConnection>;
}

/** Every way to one phone during one attachment: usbmuxd, lockdownd and the tunnel. */
export class PhoneWires {
  readonly udid: string;
  readonly #address: string;
  readonly #onTrouble: () => void;
  #usbmux: Usbmux;
  #lockdown: Lockdown;
  #tunnelled: Tunnelled | undefined;
  #closed = false;

  constructor(udid: string, attachment: Attachment, onTrouble: () => void) {
    this.udid = udid;
    this.#address = attachment.usbmux;
    this.#onTrouble = onTrouble;
    this.#usbmux = new Usbmux(this.#address, new Sockets());
    this.#lockdown = new Lockdown(this.#usbmux, udid);
  }

  get lockdown(): Lockdown {
    return this.#lockdown;
  }

  get tunnelled(): Tunnelled | undefined {
    return this.#tunnelled;
  }

  /** `what` is the action that needs it. */
  needTunnel(what: string): Tunnelled {
    if (this.#closed) throw connectionLost();
    if (!this.#tunnelled) throw unsupported(what, "it needs iOS 17 or later and a running tunnel daemon");
    return this.#tunnelled;
  }

  connect(port: number, deadline: Deadline): Promise<Socket> {
    return this.#usbmux.connect(this.udid, port, deadline);
  }

  /** One of lockdownd's services, such as `com.apple.afc`: through the tunnel if that works, else over USB. */
  async openService(name: string, deadline: Deadline): Promise<Socket> {
    const session = this.#tunnelled?.session;
    const shim = `${name}.shim.remote`;
    if (session && (await session.offers(shim, deadline).catch(() => false))) {
      return checkIn(await session.dialChecked(shim, deadline), deadline);
    }
    return this.#lockdown.startService(name, deadline).catch((error: unknown) => {
      const isMissing = PhonefleetError.from(error).details?.reason === "InvalidService";
      throw isMissing ? unsupported(`Using ${name}`, "the phone does not offer that service") : error;
    });
  }

  /** Uses a service for one piece of work. Whatever goes wrong in it comes out as one of our errors. */
  async withService<T>(name: string, deadline: Deadline, work: (socket: Socket) => Promise<T>): Promise<T> {
    const socket = await this.openService(name, deadline);
    try {
      return await work(socket);
    } catch (error) {
      throw PhonefleetError.from(error, "device_error");
    } finally {
      socket.destroy();
    }
  }

  /** Returns whether it differs from the one before. */
  setTunnel(tunnel: Tunnel | undefined): boolean {
    if (isDeepStrictEqual(tunnel, this.#tunnelled?.session.tunnel)) return false;
    this.#openTunnel(tunnel);
    return true;
  }

  /** Drops the connections and all that was learnt through them. */
  reset(): void {
    if (this.#closed) return;
    this.#usbmux.sockets.close();
    this.#usbmux = new Usbmux(this.#address, new Sockets());
    this.#lockdown = new Lockdown(this.#usbmux, this.udid);
    this.#openTunnel(this.#tunnelled?.session.tunnel);
  }

  close(): void {
    this.#closed = true;
    this.#usbmux.sockets.close();
    this.setTunnel(undefined);
  }

  #openTunnel(tunnel: Tunnel | undefined): void {
    this.#tunnelled?.session.close();
    const session = tunnel && new TunnelSession(tunnel, this.udid, this.#onTrouble);
    this.#tunnelled = session && { session, dvt: keptDvt(session) };
  }
}

/** A lockdown service behind a tunnel answers a check-in twice before it speaks for itself. */
function checkIn(socket: Socket, deadline: Deadline): Promise<Socket> {
  return settingUp(socket, async () => {
    const channel = new PlistChannel(socket);
    await channel.request(CHECK_IN, "a service's check-in", deadline);
    await channel.receive("a service's start", deadline);
    return channel.release();
  });
}
