import type { Socket } from "node:net";
import { connectionLost } from "./sockets.ts";

const MOST_UNREAD = 1000;

/** The messages that a socket has received, read one at a time. After the last, reading fails with `offline`. */
export class Inbox<Message> {
  readonly #socket: Socket;
  readonly #unread: Message[] = [];
  readonly #readers: { resolve(message: Message): void; reject(error: Error): void }[] = [];

  constructor(socket: Socket) {
    this.#socket = socket;
    socket.once("close", () => {
      for (const reader of this.#readers.splice(0)) reader.reject(connectionLost(socket.errored));
    });
  }

  push(message: Message): void {
    const reader = this.#readers.shift();
    if (reader) reader.resolve(message);
    else if (this.#unread.push(message) > MOST_UNREAD) this.#socket.destroy(new Error("too many unasked messages"));
  }

  async next(): Promise<Message> {
    const message = this.#unread.shift();
    if (message !== undefined) return message;
    if (this.#socket.destroyed) throw connectionLost(this.#socket.errored);
    return new Promise((resolve, reject) => this.#readers.push({ resolve, reject }));
  }
}
