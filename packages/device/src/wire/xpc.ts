import type { Socket } from "node:net";
import type { Deadline } from "@phonefleet/core";
import { loadXpc, type XpcTransport } from "../appium/remotexpc.ts";
import { Inbox } from "./inbox.ts";
import type { Dictionary } from "./plist.ts";
import { connectionLost, settingUp, whileOpen } from "./sockets.ts";

const HAS_DATA = 0x101;
const WANTS_REPLY = 0x10000;
const WINDOW_POLL_MS = 2;

type Encode = Awaited<ReturnType<typeof loadXpc>>["encodeMessage"];

/** One RemoteXPC connection. */
export class XpcConnection {
  readonly socket: Socket;
  readonly #transport: XpcTransport;
  readonly #encode: Encode;
  readonly #inbox: Inbox<Dictionary>;
  #nextId = 1;

  private constructor(transport: XpcTransport, encode: Encode) {
    this.socket = transport.socket;
    this.#transport = transport;
    this.#encode = encode;
    this.#inbox = new Inbox(this.socket);
    transport.on("error", (error: Error) => this.socket.destroy(error));
    transport.on("decodeError", (error: Error) => this.socket.destroy(error));
    transport.on("message", (body: Dictionary) => {
      // The phone acknowledges each step of the handshake with an empty message.
      if (Object.keys(body).length > 0) this.#inbox.push(body);
    });
  }

  static open(socket: Socket, deadline: Deadline): Promise<XpcConnection> {
    return settingUp(socket, async () => {
      const { transportOver, shakeHands, encodeMessage } = await loadXpc();
      const transport = transportOver(socket);
      const connection = new XpcConnection(transport, encodeMessage);
      await whileOpen(socket, shakeHands(transport), deadline, "a RemoteXPC handshake");
      return connection;
    });
  }

  get isOpen(): boolean {
    return this.socket.writable;
  }

  /** Throws only when nothing of the message was written. */
  send(body: Dictionary, { wantsReply = false } = {}): void {
    if (!this.isOpen) throw connectionLost(this.socket.errored);
    const flags = wantsReply ? HAS_DATA | WANTS_REPLY : HAS_DATA;
    this.#transport.sendDataFrame(this.#encode({ flags, id: this.#nextId++, body }));
  }

  /** Waits until all that was sent has left this process. The library holds it back silently when the phone is behind. */
  async flushed(deadline: Deadline): Promise<void> {
    while (this.isOpen && (this.#transport.sendQueue.length > 0 || this.socket.writableLength > 0)) {
      await deadline.sleep(WINDOW_POLL_MS);
    }
    if (!this.isOpen) throw connectionLost(this.socket.errored);
  }

  /** Waits between two messages, and fails as soon as the connection is lost. */
  async pause(ms: number, deadline: Deadline): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    const elapsed = new Promise((resolve) => (timer = setTimeout(resolve, ms)));
    await whileOpen(this.socket, elapsed, deadline, "an input to end").finally(() => clearTimeout(timer));
  }

  receive(what: string, deadline: Deadline): Promise<Dictionary> {
    return deadline.race(this.#inbox.next(), what);
  }

  /** At once: the library's own way waits a second for a phone that has already hung up. */
  close(): void {
    this.socket.destroy();
  }
}
