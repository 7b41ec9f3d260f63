import { Cursor, u32, u64 } from "../wire/cursor.ts";
import { type ByteReader, ProtocolError } from "../wire/reader.ts";
import { type Archivable, archive, unarchive } from "./archive.ts";

const MAGIC = 0x1f3d5b79;
const HEADER_BYTES = 32;
const FRAGMENT_BYTES = 65536 - HEADER_BYTES;
const ARGUMENTS_MAGIC = 0x1f0;
const ARGUMENT = { key: 10, archived: 2, u32: 3, u64: 6 };

export const MESSAGE_TYPE = { ack: 0, call: 2, result: 3, error: 4 };

export interface DtxMessage<Value> {
  id: number;
  /** 0 for a call, 1 for its reply. */
  conversation: number;
  channel: number;
  expectsReply: boolean;
  type: number;
  /** A call's selector, or a reply's result. */
  value: Value | undefined;
  args: Value[];
}

function encodePayload({ type, value, args }: DtxMessage<Archivable>): Buffer {
  const items = Buffer.concat(
    args.map(archive).flatMap((bytes) => [u32(ARGUMENT.key, ARGUMENT.archived, bytes.length), bytes]),
  );
  const aux = args.length > 0 ? Buffer.concat([u64(ARGUMENTS_MAGIC), u64(items.length), items]) : items;
  const body = value === undefined ? Buffer.alloc(0) : archive(value);
  return Buffer.concat([u32(type, aux.length), u64(aux.length + body.length), aux, body]);
}

export function encodeDtx(message: DtxMessage<Archivable>): Buffer {
  const { id, conversation, channel, expectsReply } = message;
  const header = (index: number, count: number, length: number) =>
    u32(MAGIC, HEADER_BYTES, index | (count << 16), length, id, conversation, channel, Number(expectsReply));

  const payload = encodePayload(message);
  if (payload.length <= FRAGMENT_BYTES) return Buffer.concat([header(0, 1, payload.length), payload]);

  // The first fragment of a split message is a header alone, giving the whole length.
  const count = Math.ceil(payload.length / FRAGMENT_BYTES) + 1;
  const parts = [header(0, count, payload.length)];
  for (let index = 1; index < count; index++) {
    const part = payload.subarray((index - 1) * FRAGMENT_BYTES, index * FRAGMENT_BYTES);
    parts.push(header(index, count, part.length), part);
  }
  return Buffer.concat(parts);
}

async function readHeader(reader: ByteReader): Promise<Buffer> {
  const header = await reader.read(HEADER_BYTES);
  if (header.readUInt32LE(0) !== MAGIC) throw new ProtocolError("Not a DTX message");
  return header;
}

function decodeArguments(aux: Buffer): unknown[] {
  const cursor = new Cursor(aux.subarray(16));
  const args: unknown[] = [];
  while (cursor.remaining > 0) {
    const kind = cursor.u32();
    if (kind === ARGUMENT.archived) args.push(unarchive(cursor.bytes(cursor.u32())));
    else if (kind === ARGUMENT.u32) args.push(cursor.u32());
    else if (kind === ARGUMENT.u64) args.push(Number(cursor.u64()));
    else if (kind !== ARGUMENT.key) throw new ProtocolError(`Unknown DTX argument kind ${kind}`);
  }
  return args;
}

export async function readDtx(reader: ByteReader): Promise<DtxMessage<unknown>> {
  const header = await readHeader(reader);
  const count = header.readUInt16LE(10);
  const parts = count <= 1 ? [await reader.read(header.readUInt32LE(12))] : [];
  for (let index = 1; index < count; index++) {
    parts.push(await reader.read((await readHeader(reader)).readUInt32LE(12)));
  }

  const payload = new Cursor(Buffer.concat(parts));
  const type = payload.u32() & 0xff;
  const auxBytes = payload.u32();
  if (Number(payload.u64()) !== payload.remaining) throw new ProtocolError("The DTX payload has the wrong length");
  const args = decodeArguments(payload.bytes(auxBytes));
  return {
    id: header.readUInt32LE(16),
    conversation: header.readUInt32LE(20),
    channel: header.readInt32LE(24),
    expectsReply: header.readUInt32LE(28) !== 0,
    type,
    args,
    value: payload.remaining > 0 ? unarchive(payload.bytes(payload.remaining)) : undefined,
  };
}
