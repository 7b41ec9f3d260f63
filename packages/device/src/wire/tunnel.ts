import { isIPv6, type Socket } from "node:net";
import { Deadline, hasCode, PhonefleetError } from "@phonefleet/core";
import { z } from "zod";
import { loadXpc } from "../appium/remotexpc.ts";
import { unsupported } from "../driver.ts";
import type { Tunnel } from "../registry/route.ts";
import { isSamePhone, stateError } from "./faults.ts";
import { readReply } from "./plist.ts";
import { connectionLost, Sockets, settingUp } from "./sockets.ts";
import { XpcConnection } from "./xpc.ts";

const LOOKUP_TIMEOUT_MS = 5000;
const LOOKUP_TRIES = 3;
const LOOKUP_RETRY_MS = 40;

export const RESTART_TUNNEL_FIX = "Replug the phone, or restart the tunnel daemon. Phonefleet keeps trying.";

const directorySchema = z.object({
  Properties: z.object({ UniqueDeviceID: z.string() }),
  Services: z.record(z.string(), z.object({ Port: z.coerce.number().optional().catch(undefined) })),
});

type Directory = z.output<typeof directorySchema>["Services"];

/**
 * One phone's services behind its tunnel. An address says nothing of who is there: daemons list tunnels that are gone,
 * and addresses and ports are reused. Only the service directory (RSD) names the phone.
 */
export class TunnelSession {
  readonly tunnel: Tunnel;
  readonly #udid: string;
  readonly #onTrouble: () => void;
  readonly #sockets = new Sockets();
  #directory: Directory | undefined;
  #lastLookup: Promise<unknown> = Promise.resolve();

  constructor(tunnel: Tunnel, udid: string, onTrouble: () => void) {
    this.tunnel = tunnel;
    this.#udid = udid;
    this.#onTrouble = onTrouble;
  }

  async offers(service: string, deadline: Deadline): Promise<boolean> {
    const directory = this.#directory ?? (await this.lookUp(deadline));
    return directory[service]?.Port !== undefined;
  }

  /**
   * A connection that is known to reach this phone, and stays so, as a connection cannot change ends. The directory is
   * read again after dialling and before a byte is sent, so a swap since the last reading is caught.
   */
  async dialChecked(service: string, deadline: Deadline): Promise<Socket> {
    const { socket, port } = await this.#dialService(service, deadline);
    await settingUp(socket, async () => {
      const directory = await this.lookUp(deadline);
      if (directory[service]?.Port !== port || socket.destroyed) throw connectionLost("its services have moved");
    });
    return socket;
  }

  /** A checked connection that is meant to stay open. When it closes, nothing that was cached is trusted. */
  async dialKept(service: string, deadline: Deadline): Promise<Socket> {
    const socket = await this.dialChecked(service, deadline);
    return socket.once("close", () => this.#doubt());
  }

  /** Dials from the cached directory alone. Only for frequent questions that change nothing and show no content. */
  async dialUnchecked(service: string, deadline: Deadline): Promise<Socket> {
    return (await this.#dialService(service, deadline)).socket;
  }

  /** Reads the directory afresh, and checks whose it is. A tunnel takes one such connection at a time. */
  lookUp(deadline: Deadline): Promise<Directory> {
    const lookup = this.#lastLookup.then(() => {
      deadline.check();
      return Deadline.run(LOOKUP_TIMEOUT_MS, (own) => this.#lookUpNow(own));
    });
    this.#lastLookup = lookup.catch(() => {});
    return deadline.race(lookup, "the phone's list of services");
  }

  close(): void {
    this.#directory = undefined;
    this.#sockets.close();
  }

  async #lookUpNow(deadline: Deadline): Promise<Directory> {
    try {
      const { Properties, Services } = readReply(directorySchema, await this.#askDirectory(deadline), "its services");
      if (!isSamePhone(this.#udid, Properties.UniqueDeviceID)) {
        const cause = `The tunnel listed for this phone leads to another, ${Properties.UniqueDeviceID}`;
        throw stateError("no_tunnel", cause, RESTART_TUNNEL_FIX);
      }
      this.#directory = Services;
      return Services;
    } catch (error) {
      this.#doubt();
      throw error;
    }
  }

  /** Sends no handshake dictionary: from iOS 27.2, one from a new peer makes the phone close all its ports. */
  async #askDirectory(deadline: Deadline): Promise<unknown> {
    await loadXpc();
    for (let tries = 1; ; tries++) {
      const socket = await this.#dial(this.tunnel.port, "the phone's tunnel", deadline);
      try {
        const connection = await XpcConnection.open(socket, deadline);
        return await connection.receive("the phone's list of services", deadline);
      } catch (error) {
        // The directory hangs up while it still counts the client before.
        if (!hasCode(error, "offline") || tries === LOOKUP_TRIES) throw error;
      } finally {
        socket.destroy();
      }
      await deadline.sleep(LOOKUP_RETRY_MS * tries);
    }
  }

  async #dialService(service: string, deadline: Deadline): Promise<{ socket: Socket; port: number }> {
    const cached = this.#directory?.[service]?.Port;
    const port = cached ?? (await this.lookUp(deadline))[service]?.Port;
    if (port === undefined) throw unsupported(`Using ${service}`, "the phone does not offer that service");
    try {
      return { socket: await this.#dial(port, service, deadline), port };
    } catch (error) {
      if (!hasCode(error, "offline")) throw error;
      this.#doubt();
      if (cached === undefined) throw error;
      // Services move when the developer image is mounted again.
      return this.#dialService(service, deadline);
    }
  }

  async #dial(port: number, what: string, deadline: Deadline): Promise<Socket> {
    const { host, relayPort } = this.tunnel;
    if (relayPort === undefined) return this.#sockets.dial({ host, port }, what, deadline);
    const header = relayHeader(host, port);
    const socket = await this.#sockets.dial({ host: "127.0.0.1", port: relayPort }, what, deadline);
    socket.write(header);
    return socket;
  }

  #doubt(): void {
    this.#directory = undefined;
    if (!this.#sockets.closed) this.#onTrouble();
  }
}

/** go-ios's relay is first told the phone's 16-byte address and a little-endian port. */
function relayHeader(host: string, port: number): Buffer {
  if (!isIPv6(host)) throw new PhonefleetError("offline", `go-ios lists ${host}, which is not an IPv6 address`);
  const [before = [], after = []] = host.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...before, ...Array.from({ length: 8 - before.length - after.length }, () => "0"), ...after];
  const header = Buffer.alloc(20);
  for (const [index, group] of groups.entries()) header.writeUInt16BE(Number.parseInt(group, 16), index * 2);
  header.writeUInt32LE(port, 16);
  return header;
}
