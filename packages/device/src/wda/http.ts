import type { Duplex } from "node:stream";
import { type Deadline, PhonefleetError } from "@phonefleet/core";

const HEAD_END = "\r\n\r\n";
const LONGEST_HEAD_BYTES = 16 * 1024;
const LONGEST_BODY_BYTES = 256 * 1024 * 1024;
const MOST_IDLE_SOCKETS = 3;

export interface HttpMessage {
  /** The first line and the headers. */
  head: string;
  body: Buffer;
}

/**
 * Cuts a byte stream into messages that each state a `Content-Length`. Every WebDriverAgent reply does, and so does
 * every part of its MJPEG stream, whose boundary lines no multipart parser accepts.
 */
export class MessageReader {
  #chunks: Buffer[] = [];
  #size = 0;
  #pending: { head: string; bodyBytes: number } | undefined;

  /** Returns the messages that this chunk completes. Throws if the stream is not made of such messages. */
  push(chunk: Buffer): HttpMessage[] {
    this.#chunks.push(chunk);
    this.#size += chunk.length;
    const messages: HttpMessage[] = [];
    while (this.#size > 0) {
      this.#pending ??= this.#readHead();
      if (!this.#pending || this.#size < this.#pending.bodyBytes) break;
      messages.push({ head: this.#pending.head, body: this.#take(this.#pending.bodyBytes) });
      this.#pending = undefined;
    }
    return messages;
  }

  #readHead(): { head: string; bodyBytes: number } | undefined {
    const end = this.#joined().indexOf(HEAD_END);
    if (end < 0) {
      if (this.#size > LONGEST_HEAD_BYTES) throw new Error("the reply is not HTTP");
      return undefined;
    }
    const head = this.#take(end + HEAD_END.length).toString("latin1");
    const bodyBytes = Number(/^content-length: *(\d+)/im.exec(head)?.[1] ?? 0);
    if (bodyBytes > LONGEST_BODY_BYTES) throw new Error(`the reply claims ${bodyBytes} bytes`);
    return { head, bodyBytes };
  }

  #joined(): Buffer {
    const [first] = this.#chunks;
    if (first && this.#chunks.length === 1) return first;
    const joined = Buffer.concat(this.#chunks, this.#size);
    this.#chunks = [joined];
    return joined;
  }

  #take(bytes: number): Buffer {
    const joined = this.#joined();
    this.#size -= bytes;
    this.#chunks = this.#size > 0 ? [joined.subarray(bytes)] : [];
    return joined.subarray(0, bytes);
  }
}

/** One kept socket, which carries one request at a time. */
class Connection {
  readonly socket: Duplex;
  #waiter: { resolve(reply: HttpMessage): void; reject(error: Error): void } | undefined;

  constructor(socket: Duplex) {
    this.socket = socket;
    const reader = new MessageReader();
    socket.on("data", (chunk: Buffer) => {
      try {
        for (const reply of reader.push(chunk)) this.#answer(reply);
      } catch (error) {
        this.#fail(PhonefleetError.from(error));
      }
    });
    socket.on("error", (error) => this.#fail(error));
    for (const event of ["end", "close"]) socket.on(event, () => this.#fail(new Error("the connection closed")));
  }

  exchange(request: string): Promise<HttpMessage> {
    return new Promise((resolve, reject) => {
      this.#waiter = { resolve, reject };
      this.socket.write(request);
    });
  }

  #answer(reply: HttpMessage): void {
    if (!this.#waiter || !reply.head.startsWith("HTTP/1.")) throw new Error("the reply answers no request");
    this.#waiter.resolve(reply);
    this.#waiter = undefined;
  }

  #fail(error: Error): void {
    this.socket.destroy();
    this.#waiter?.reject(error);
    this.#waiter = undefined;
  }
}

/**
 * HTTP over kept sockets. It never repeats a request, and its errors say whether the request was written, which is
 * what at-most-once input rests on and what Node's own client does not tell.
 */
export class HttpPool {
  readonly #connect: (deadline: Deadline) => Promise<Duplex>;
  readonly #open = new Set<Connection>();
  readonly #idle: Connection[] = [];
  #closed = false;

  constructor(connect: (deadline: Deadline) => Promise<Duplex>) {
    this.#connect = connect;
  }

  /** An error's `delivered` is "unknown" once the request has been written. */
  async request(method: string, path: string, body: string, deadline: Deadline): Promise<HttpMessage> {
    deadline.check();
    const connection = this.#takeIdle() ?? (await this.#dial(deadline));
    const headers = `Host: localhost\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}`;
    try {
      const exchange = connection.exchange(`${method} ${path} HTTP/1.1\r\n${headers}${HEAD_END}${body}`);
      const reply = await deadline.race(exchange, "WebDriverAgent");
      this.#keep(connection);
      return reply;
    } catch (cause) {
      connection.socket.destroy();
      if (deadline.reason) throw PhonefleetError.from(cause).with({ delivered: "unknown" });
      const message = `WebDriverAgent did not reply: ${PhonefleetError.from(cause).message}`;
      throw new PhonefleetError("offline", message, { delivered: "unknown", cause });
    }
  }

  close(): void {
    this.#closed = true;
    for (const connection of this.#open) connection.socket.destroy();
  }

  #takeIdle(): Connection | undefined {
    let connection = this.#idle.pop();
    while (connection?.socket.destroyed) connection = this.#idle.pop();
    return connection;
  }

  #keep(connection: Connection): void {
    if (this.#idle.length < MOST_IDLE_SOCKETS) this.#idle.push(connection);
    else connection.socket.destroy();
  }

  async #dial(deadline: Deadline): Promise<Connection> {
    this.#checkOpen();
    const connection = new Connection(await this.#connect(deadline));
    this.#open.add(connection);
    connection.socket.once("close", () => this.#open.delete(connection));
    try {
      this.#checkOpen();
      deadline.check();
    } catch (error) {
      connection.socket.destroy();
      throw error;
    }
    return connection;
  }

  #checkOpen(): void {
    if (this.#closed) throw new PhonefleetError("offline", "The connection to WebDriverAgent has been closed");
  }
}
