import type { Duplex } from "node:stream";
import { ByteReader, ConnectionClosed, ProtocolError } from "../wire/reader.ts";
import { decodeMessage, encodeMessage, FLAG, messageLength, type XpcMessage } from "./codec.ts";
import type { XpcDictionary } from "./values.ts";

const PREFACE = Buffer.from("PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n");
const FRAME = { data: 0, headers: 1, reset: 3, settings: 4, goAway: 7, windowUpdate: 8 };
const FRAME_HEADER_BYTES = 9;
const MAX_FRAME_BYTES = 16384;
const ACK = 0x1;
const END_HEADERS = 0x4;
/** At most 100 streams, and a window of 1 MiB for each. */
const SETTINGS = Buffer.from("000300000064000400100000", "hex");
const WINDOW_BYTES = 1024 * 1024;
const DEFAULT_WINDOW_BYTES = 65535;
const ROOT_STREAM = 1;
const REPLY_STREAM = 3;
const OPENING_MESSAGES = 3;

interface XpcRequest {
  id: bigint;
  wantsReply: boolean;
  body: XpcDictionary;
}

interface Stream {
  unread: Buffer;
  /** Bytes taken since the last WINDOW_UPDATE. */
  consumed: number;
}

function frameHeader(type: number, flags: number, stream: number, length: number): Buffer {
  const header = Buffer.alloc(FRAME_HEADER_BYTES);
  header.writeUIntBE(length, 0, 3);
  header.writeUInt8(type, 3);
  header.writeUInt8(flags, 4);
  header.writeUInt32BE(stream, 5);
  return header;
}

function windowUpdate(stream: number, bytes: number): Buffer {
  const increment = Buffer.alloc(4);
  increment.writeUInt32BE(bytes);
  return Buffer.concat([frameHeader(FRAME.windowUpdate, 0, stream, 4), increment]);
}

/** The phone's end of RemoteXPC. It is HTTP/2 framing with empty HEADERS, which no HTTP/2 server accepts. */
export class XpcConnection {
  private readonly reader: ByteReader;
  private readonly streams = new Map<number, Stream>();
  private readonly link: Duplex;

  private constructor(link: Duplex) {
    this.link = link;
    this.reader = new ByteReader(link);
  }

  /** Resolves once the client's three opening messages have each been acknowledged. */
  static async accept(link: Duplex): Promise<XpcConnection> {
    const connection = new XpcConnection(link);
    if (!(await connection.reader.read(PREFACE.length)).equals(PREFACE)) throw new ProtocolError("No HTTP/2 preface");
    const settings = frameHeader(FRAME.settings, 0, 0, SETTINGS.length);
    link.write(Buffer.concat([settings, SETTINGS, windowUpdate(0, WINDOW_BYTES - DEFAULT_WINDOW_BYTES)]));

    for (let index = 0; index < OPENING_MESSAGES; index++) {
      const { stream, message } = await connection.nextMessage();
      const inOrder = index > 0 || stream === ROOT_STREAM;
      const initMatchesStream = Boolean(message.flags & FLAG.channelInit) === (stream === REPLY_STREAM);
      if (!inOrder || !initMatchesStream || Object.keys(message.body ?? {}).length > 0) {
        throw new ProtocolError("The RemoteXPC opening is out of order");
      }
      connection.write(stream, message);
    }
    return connection;
  }

  async receive(): Promise<XpcRequest> {
    for (;;) {
      const { id, flags, body } = (await this.nextMessage()).message;
      if (body) return { id, body, wantsReply: Boolean(flags & FLAG.wantsReply) };
    }
  }

  reply(request: XpcRequest, body: XpcDictionary): void {
    this.write(REPLY_STREAM, { flags: FLAG.always | FLAG.data | FLAG.reply, id: request.id, body });
  }

  /** Sends a message that answers nothing. */
  push(body: XpcDictionary): void {
    this.write(ROOT_STREAM, { flags: FLAG.always | FLAG.data, id: 2n, body });
  }

  private write(stream: number, message: XpcMessage): void {
    const bytes = encodeMessage(message);
    const frames: Buffer[] = [];
    for (let offset = 0; offset < bytes.length; offset += MAX_FRAME_BYTES) {
      const part = bytes.subarray(offset, offset + MAX_FRAME_BYTES);
      frames.push(frameHeader(FRAME.data, 0, stream, part.length), part);
    }
    this.link.write(Buffer.concat(frames));
  }

  private async nextMessage(): Promise<{ stream: number; message: XpcMessage }> {
    for (;;) {
      for (const [id, stream] of this.streams) {
        const length = messageLength(stream.unread);
        if (length === undefined || length > stream.unread.length) continue;
        const message = decodeMessage(stream.unread.subarray(0, length));
        stream.unread = stream.unread.subarray(length);
        return { stream: id, message };
      }
      await this.readFrame();
    }
  }

  private async readFrame(): Promise<void> {
    const header = await this.reader.read(FRAME_HEADER_BYTES);
    const length = header.readUIntBE(0, 3);
    if (length > MAX_FRAME_BYTES) throw new ProtocolError(`An HTTP/2 frame of ${length} bytes is too large`);
    const payload = await this.reader.read(length);
    const id = header.readUInt32BE(5);
    switch (header.readUInt8(3)) {
      case FRAME.settings:
        if (!(header.readUInt8(4) & ACK)) this.link.write(frameHeader(FRAME.settings, ACK, 0, 0));
        return;
      case FRAME.headers:
        if (id !== ROOT_STREAM && id !== REPLY_STREAM) throw new ProtocolError(`Stream ${id} is not used`);
        this.streams.set(id, { unread: Buffer.alloc(0), consumed: 0 });
        this.link.write(frameHeader(FRAME.headers, END_HEADERS, id, 0));
        return;
      case FRAME.data:
        return this.takeData(id, payload);
      case FRAME.reset:
      case FRAME.goAway:
        throw new ConnectionClosed();
    }
  }

  private takeData(id: number, payload: Buffer): void {
    const stream = this.streams.get(id);
    if (!stream) throw new ProtocolError(`DATA came before HEADERS on stream ${id}`);
    stream.unread = Buffer.concat([stream.unread, payload]);
    stream.consumed += payload.length;
    if (stream.consumed < MAX_FRAME_BYTES) return;
    this.link.write(Buffer.concat([windowUpdate(0, stream.consumed), windowUpdate(id, stream.consumed)]));
    stream.consumed = 0;
  }
}
