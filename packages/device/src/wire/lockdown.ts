import type { Socket } from "node:net";
import { createSecureContext, TLSSocket } from "node:tls";
import { type Certainty, type Deadline, hasCode, PhonefleetError } from "@phonefleet/core";
import { iosDevice, type LockdownClient, type PairRecord } from "../appium/ios-device.ts";
import { isSamePhone, stateError } from "./faults.ts";
import { Kept } from "./kept.ts";
import { PlistChannel } from "./plist-channel.ts";
import { settingUp } from "./sockets.ts";
import type { Usbmux } from "./usbmux.ts";

const LOCKDOWN_PORT = 62078;

const TRUST_FIX = "Unlock the phone, plug it in and tap Trust. If it does not ask, run `idevicepair pair`.";

/** Why a phone refuses a session, by its own word for it. */
const DISTRUST: Record<string, string> = {
  InvalidHostID: "The phone no longer trusts this computer",
  PasswordProtected: "The phone is locked, and has not been unlocked since it started or was plugged in",
  UserDeniedPairing: "Don't Trust was tapped on the phone",
  PairingDialogResponsePending: "The phone is asking whether to trust this computer",
};

export interface Description {
  name?: string;
  /** Such as `iPhone15,2`. */
  model?: string;
  iosVersion?: string;
}

/** One connection to lockdownd. Before a session it tells little more than the phone's name, model and version. */
class LockdownConnection {
  #channel: PlistChannel;

  constructor(socket: Socket) {
    this.#channel = new PlistChannel(socket);
  }

  get isOpen(): boolean {
    return !this.#channel.socket.destroyed;
  }

  client(deadline: Deadline): LockdownClient {
    const { Lockdown: Client } = iosDevice("lockdown/index");
    return new Client({ sendPlistAndReceive: (request) => this.#channel.request(request, "lockdownd", deadline) });
  }

  /** Undefined when the phone has no such value, or will not tell it. */
  async value(key: string, domain: string | undefined, deadline: Deadline): Promise<unknown> {
    try {
      return await this.client(deadline).getValue({ Key: key, ...(domain && { Domain: domain }) });
    } catch (error) {
      if (hasCode(error, "offline", "timeout", "cancelled")) throw error;
      return undefined;
    }
  }

  async startSession(record: PairRecord, secure: (socket: Socket) => Socket, deadline: Deadline): Promise<void> {
    try {
      const session = await this.client(deadline).startSession(record.HostID, record.SystemBUID);
      if (session.enableSessionSSL) this.#channel = new PlistChannel(secure(this.#channel.release()));
    } catch (error) {
      const cause = DISTRUST[String(PhonefleetError.from(error).details?.reason)];
      throw cause ? stateError("not_trusted", cause, TRUST_FIX) : error;
    }
  }
}

/** One phone's lockdownd, with a session that is kept and checked to be that phone's. */
export class Lockdown {
  readonly #usbmux: Usbmux;
  readonly #udid: string;
  readonly #session: Kept<LockdownConnection>;

  constructor(usbmux: Usbmux, udid: string) {
    this.#usbmux = usbmux;
    this.#udid = udid;
    this.#session = new Kept((deadline) => this.#openSession(deadline));
  }

  /** Needs no trust. */
  async describe(deadline: Deadline): Promise<Description> {
    const socket = await this.#usbmux.connect(this.#udid, LOCKDOWN_PORT, deadline);
    try {
      const connection = new LockdownConnection(socket);
      const text = async (key: string) => asText(await connection.value(key, undefined, deadline));
      const claimed = await text("UniqueDeviceID");
      if (claimed !== undefined) this.#checkIdentity(claimed);
      return {
        name: await text("DeviceName"),
        model: await text("ProductType"),
        iosVersion: await text("ProductVersion"),
      };
    } finally {
      socket.destroy();
    }
  }

  async value(key: string, domain: string | undefined, deadline: Deadline): Promise<unknown> {
    const read = async () => (await this.#session.get(deadline)).value(key, domain, deadline);
    const wasOpen = this.#session.present !== undefined;
    // lockdownd hangs up on a session that has been idle, and may do so just as we ask.
    return read().catch((error: unknown) => (wasOpen && hasCode(error, "offline") ? read() : Promise.reject(error)));
  }

  /** CoreDevice's `getlockstate` is advertised but not implemented. This value follows the lock instead. */
  async locked(deadline: Deadline): Promise<Certainty> {
    const isProtected = await this.value("PasswordProtected", undefined, deadline);
    if (typeof isProtected !== "boolean") return "unknown";
    return isProtected ? "yes" : "no";
  }

  async startService(name: string, deadline: Deadline): Promise<Socket> {
    const record = await this.#pairRecord(deadline);
    const service = await (await this.#session.get(deadline)).client(deadline).startService(name);
    const socket = await this.#usbmux.connect(this.#udid, service.Port, deadline);
    return service.EnableServiceSSL ? this.#secure(socket, record) : socket;
  }

  async #openSession(deadline: Deadline): Promise<LockdownConnection> {
    const record = await this.#pairRecord(deadline);
    const socket = await this.#usbmux.connect(this.#udid, LOCKDOWN_PORT, deadline);
    return settingUp(socket, async () => {
      const connection = new LockdownConnection(socket);
      await connection.startSession(record, (plain) => this.#secure(plain, record), deadline);
      this.#checkIdentity(await connection.value("UniqueDeviceID", undefined, deadline));
      return connection;
    });
  }

  async #pairRecord(deadline: Deadline): Promise<PairRecord> {
    const record = await this.#usbmux.pairRecord(this.#udid, deadline);
    if (!record) throw stateError("not_trusted", "The phone has not been paired with this computer", TRUST_FIX);
    return record;
  }

  #secure(socket: Socket, record: PairRecord): Socket {
    // No public authority signs a phone's certificate, and unless given a list Node parses all of its own.
    const secureContext = createSecureContext({ key: record.HostPrivateKey, cert: record.HostCertificate, ca: [] });
    return this.#usbmux.sockets.add(new TLSSocket(socket, { secureContext, rejectUnauthorized: false }));
  }

  #checkIdentity(claimed: unknown): void {
    if (isSamePhone(this.#udid, claimed)) return;
    const cause = `usbmuxd's entry for this phone leads to another, ${String(claimed)}`;
    throw stateError("offline", cause, "Unplug the phone and plug it in again.");
  }
}

export function asText(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}
