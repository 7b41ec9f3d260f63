import type { Socket } from "node:net";
import { type Deadline, PhonefleetError } from "@phonefleet/core";
import { type DtxCodec, type DtxHeader, loadDtx } from "../appium/remotexpc.ts";
import { type Framing, readFrames } from "./frames.ts";
import { Kept } from "./kept.ts";
import { isDictionary } from "./plist.ts";
import { connectionLost, settingUp } from "./sockets.ts";
import type { TunnelSession } from "./tunnel.ts";

const DVT_SERVICE = "com.apple.instruments.dtservicehub";

const MAGIC = 0x1f3d5b79;
const HEADER_BYTES = 32;
const PAYLOAD_HEADER_BYTES = 16;
const ARGUMENTS_HEADER_BYTES = 16;
const ARGUMENTS_MAGIC = 0x1f0;
const MESSAGE = { ack: 0, call: 2, error: 4, wantsReply: 0x1000, typeMask: 0xff };
const ARGUMENT = { key: 10, archive: 2, uint32: 3 };
const CHANNEL_PREFIX = "com.apple.instruments.server.services.";
const CAPABILITIES = { "com.apple.private.DTXBlockCompression": 0, "com.apple.private.DTXConnection": 1 };

/** The first fragment of a split message is a header alone, and its length is that of the whole message. */
const FRAMING: Framing = {
  headerBytes: HEADER_BYTES,
  frameBytes(header) {
    if (header.readUInt32LE(0) !== MAGIC) throw new Error("a DTX message has a wrong header");
    const opensSplit = header.readUInt16LE(8) === 0 && header.readUInt16LE(10) > 1;
    return HEADER_BYTES + (opensSplit ? 0 : header.readUInt32LE(12));
  },
};

function words(...values: number[]): Buffer {
  const bytes = Buffer.alloc(values.length * 4);
  for (const [index, value] of values.entries()) bytes.writeUInt32LE(value, index * 4);
  return bytes;
}

type PushListener = (selector: unknown, firstArgument: unknown) => void;

/** A connection to the Instruments server (DVT). Replies are matched by id, so a call that is given up harms no other. */
export class DtxConnection {
  readonly socket: Socket;
  readonly #codec: DtxCodec;
  readonly #channels = new Map<string, Promise<number>>();
  readonly #waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
  readonly #listeners = new Map<number, PushListener>();
  readonly #fragments = new Map<string, Buffer[]>();
  #lastId = 0;
  #lastChannel = 0;

  constructor(socket: Socket, codec: DtxCodec) {
    this.socket = socket;
    this.#codec = codec;
    readFrames(socket, FRAMING, (frame) => this.#onFrame(frame));
    socket.once("close", () => {
      for (const waiter of this.#waiting.values()) waiter.reject(connectionLost(socket.errored));
    });
    this.#send(0, "_notifyOfPublishedCapabilities:", [this.#archived(CAPABILITIES)], false);
  }

  get isOpen(): boolean {
    return this.socket.writable;
  }

  async call(channel: string, selector: string, args: unknown[], deadline: Deadline): Promise<unknown> {
    const code = await this.#channel(channel, deadline);
    deadline.check();
    const archived = args.map((argument) => this.#archived(argument));
    const id = this.#send(code, selector, archived, true);
    return deadline.race(this.#replyTo(id), selector).finally(() => this.#waiting.delete(id));
  }

  /** For selectors that the phone does not answer. */
  async tell(channel: string, selector: string, args: unknown[], deadline: Deadline): Promise<void> {
    const archived = args.map((argument) => this.#archived(argument));
    this.#send(await this.#channel(channel, deadline), selector, archived, false);
  }

  async listen(channel: string, listener: PushListener, deadline: Deadline): Promise<void> {
    this.#listeners.set(await this.#channel(channel, deadline), listener);
  }

  #channel(name: string, deadline: Deadline): Promise<number> {
    let channel = this.#channels.get(name);
    if (!channel) {
      const code = ++this.#lastChannel;
      const args = [words(ARGUMENT.key, ARGUMENT.uint32, code), this.#archived(CHANNEL_PREFIX + name)];
      channel = this.#replyTo(this.#send(0, "_requestChannelWithCode:identifier:", args, true)).then(() => code);
      channel.catch(() => this.#channels.delete(name));
      this.#channels.set(name, channel);
    }
    return deadline.race(channel, `the ${name} service`);
  }

  #replyTo(id: number): Promise<unknown> {
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  #archived(value: unknown): Buffer {
    const archive = this.#codec.archive(value);
    return Buffer.concat([words(ARGUMENT.key, ARGUMENT.archive, archive.length), archive]);
  }

  #send(channelCode: number, selector: string, args: Buffer[], wantsReply: boolean): number {
    if (!this.isOpen) throw connectionLost(this.socket.errored);
    const items = Buffer.concat(args);
    const list = args.length > 0 ? Buffer.concat([words(ARGUMENTS_MAGIC, 0, items.length, 0), items]) : items;
    const identifier = ++this.#lastId;
    const header = { identifier, conversationIndex: 0, channelCode, expectsReply: Number(wantsReply) };
    this.#write(header, MESSAGE.call | (wantsReply ? MESSAGE.wantsReply : 0), list, this.#codec.archive(selector));
    return identifier;
  }

  #write(
    header: Pick<DtxHeader, "identifier" | "conversationIndex" | "channelCode" | "expectsReply">,
    flags: number,
    args: Buffer = Buffer.alloc(0),
    body: Buffer = Buffer.alloc(0),
  ): void {
    const { headers } = this.#codec;
    const size = args.length + body.length;
    const framing = { magic: MAGIC, cb: HEADER_BYTES, fragmentId: 0, fragmentCount: 1 };
    const outer = headers.buildMessageHeader({ ...header, ...framing, length: PAYLOAD_HEADER_BYTES + size });
    const inner = headers.buildPayloadHeader({ flags, auxiliaryLength: args.length, totalLength: BigInt(size) });
    this.socket.write(Buffer.concat([outer, inner, args, body]));
  }

  #onFrame(frame: Buffer): void {
    const header = this.#codec.headers.parseMessageHeader(frame);
    const key = `${header.identifier} ${header.conversationIndex}`;
    const fragments = this.#fragments.get(key) ?? [];
    fragments.push(frame.subarray(HEADER_BYTES));
    if (header.fragmentId < header.fragmentCount - 1) {
      this.#fragments.set(key, fragments);
      return;
    }
    this.#fragments.delete(key);
    this.#onMessage(header, Buffer.concat(fragments));
  }

  #onMessage(header: DtxHeader, payload: Buffer): void {
    const { flags, auxiliaryLength } = this.#codec.headers.parsePayloadHeader(payload);
    const args = payload.subarray(PAYLOAD_HEADER_BYTES, PAYLOAD_HEADER_BYTES + auxiliaryLength);
    const body = payload.subarray(PAYLOAD_HEADER_BYTES + auxiliaryLength);
    const value = () => (body.length > 0 ? this.#codec.unarchive(body) : undefined);
    if (header.conversationIndex > 0) {
      if (this.#waiting.has(header.identifier)) this.#settle(header.identifier, flags, value());
      return;
    }
    // Both ends draw ids from one sequence.
    this.#lastId = Math.max(this.#lastId, header.identifier);
    if (header.expectsReply) this.#write({ ...header, conversationIndex: 1, expectsReply: 0 }, MESSAGE.ack);
    this.#listeners.get(Math.abs(header.channelCode))?.(value(), this.#firstArgument(args));
  }

  #settle(id: number, flags: number, value: unknown): void {
    const waiter = this.#waiting.get(id);
    this.#waiting.delete(id);
    const nsError = isDictionary(value) && "NSCode" in value ? value : undefined;
    if (!nsError && (flags & MESSAGE.typeMask) !== MESSAGE.error) {
      waiter?.resolve(value);
      return;
    }
    const reason = isDictionary(nsError?.NSUserInfo) ? nsError.NSUserInfo.NSLocalizedDescription : value;
    const text = typeof reason === "string" ? reason : "no reason was given";
    waiter?.reject(new PhonefleetError("device_error", `The phone's Instruments server refused: ${text}`));
  }

  #firstArgument(args: Buffer): unknown {
    const item = args.subarray(ARGUMENTS_HEADER_BYTES);
    const archiveAt = 12;
    if (item.length < archiveAt || item.readUInt32LE(4) !== ARGUMENT.archive) return undefined;
    return this.#codec.unarchive(item.subarray(archiveAt, archiveAt + item.readUInt32LE(8)));
  }
}

export function keptDvt(tunnel: TunnelSession): Kept<DtxConnection> {
  return new Kept(async (deadline) => {
    const codec = await loadDtx();
    const socket = await tunnel.dialKept(DVT_SERVICE, deadline);
    return settingUp(socket, async () => new DtxConnection(socket, codec));
  });
}
