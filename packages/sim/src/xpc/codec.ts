import { Cursor, u32, u64 } from "../wire/cursor.ts";
import { ProtocolError } from "../wire/reader.ts";
import { Int64, UInt64, Uuid, XpcDate, type XpcDictionary, type XpcValue } from "./values.ts";

const TYPE = {
  null: 0x1000,
  bool: 0x2000,
  int64: 0x3000,
  uint64: 0x4000,
  double: 0x5000,
  date: 0x7000,
  data: 0x8000,
  string: 0x9000,
  uuid: 0xa000,
  array: 0xe000,
  dictionary: 0xf000,
};
const MESSAGE_MAGIC = 0x29b00b92;
const BODY_MAGIC = 0x42133742;
const BODY_VERSION = 5;
const HEADER_BYTES = 24;
const MAX_BODY_BYTES = 16 * 1024 * 1024;
const MAX_DEPTH = 64;

export const FLAG = { always: 0x1, data: 0x100, wantsReply: 0x10000, reply: 0x20000, channelInit: 0x400000 };

export interface XpcMessage {
  flags: number;
  id: bigint;
  body: XpcDictionary | undefined;
}

export function encodeMessage({ flags, id, body }: XpcMessage): Buffer {
  const parts = body ? [u32(BODY_MAGIC, BODY_VERSION), ...encodeValue(body)] : [];
  return Buffer.concat([u32(MESSAGE_MAGIC, flags), u64(byteLength(parts)), u64(id), ...parts]);
}

/** The size of the message that starts these bytes, once its header has arrived. */
export function messageLength(bytes: Buffer): number | undefined {
  if (bytes.length < HEADER_BYTES) return undefined;
  if (bytes.readUInt32LE(0) !== MESSAGE_MAGIC) throw new ProtocolError("Not an XPC message");
  const bodyBytes = bytes.readBigUInt64LE(8);
  if (bodyBytes > MAX_BODY_BYTES) throw new ProtocolError("The XPC message is too large");
  return HEADER_BYTES + Number(bodyBytes);
}

export function decodeMessage(bytes: Buffer): XpcMessage {
  if (messageLength(bytes) !== bytes.length) throw new ProtocolError("The XPC message has the wrong length");
  const header = { flags: bytes.readUInt32LE(4), id: bytes.readBigUInt64LE(16) };
  const cursor = new Cursor(bytes.subarray(HEADER_BYTES));
  if (cursor.remaining === 0) return { ...header, body: undefined };
  if (cursor.u32() !== BODY_MAGIC || cursor.u32() !== BODY_VERSION) throw new ProtocolError("Not an XPC body");
  if (cursor.u32() !== TYPE.dictionary) throw new ProtocolError("An XPC body must be a dictionary");
  return { ...header, body: decodeDictionary(cursor, 0) };
}

function byteLength(parts: Buffer[]): number {
  return parts.reduce((sum, part) => sum + part.length, 0);
}

function paddingAfter(length: number): number {
  return (4 - (length % 4)) % 4;
}

function padded(bytes: Buffer): Buffer[] {
  return [bytes, Buffer.alloc(paddingAfter(bytes.length))];
}

function container(type: number, count: number, items: Buffer[]): Buffer[] {
  return [u32(type, 4 + byteLength(items), count), ...items];
}

function encodeValue(value: XpcValue): Buffer[] {
  if (value === null) return [u32(TYPE.null)];
  if (typeof value === "boolean") return [u32(TYPE.bool, Number(value))];
  if (typeof value === "number") {
    const double = Buffer.alloc(8);
    double.writeDoubleLE(value);
    return [u32(TYPE.double), double];
  }
  if (typeof value === "string") {
    const text = Buffer.from(`${value}\0`);
    return [u32(TYPE.string, text.length), ...padded(text)];
  }
  if (Buffer.isBuffer(value)) return [u32(TYPE.data, value.length), ...padded(value)];
  if (value instanceof Int64 || value instanceof UInt64) return [u32(TYPE[value.type]), u64(value.value)];
  if (value instanceof XpcDate) return [u32(TYPE.date), u64(value.nanoseconds)];
  if (value instanceof Uuid) return [u32(TYPE.uuid), value.bytes];
  if (Array.isArray(value)) return container(TYPE.array, value.length, value.flatMap(encodeValue));
  const entries = Object.entries(value);
  const items = entries.flatMap(([key, item]) => [...padded(Buffer.from(`${key}\0`)), ...encodeValue(item)]);
  return container(TYPE.dictionary, entries.length, items);
}

function skipPadding(cursor: Cursor, bytes: Buffer): Buffer {
  cursor.bytes(paddingAfter(bytes.length));
  return bytes;
}

function textOf(terminated: Buffer): string {
  if (terminated.at(-1) !== 0) throw new ProtocolError("An XPC string must end in NUL");
  return terminated.toString("utf8", 0, terminated.length - 1);
}

function decodeValue(cursor: Cursor, depth: number): XpcValue {
  const type = cursor.u32();
  switch (type) {
    case TYPE.null:
      return null;
    case TYPE.bool:
      return cursor.u32() !== 0;
    case TYPE.int64:
      return new Int64(BigInt.asIntN(64, cursor.u64()));
    case TYPE.uint64:
      return new UInt64(cursor.u64());
    case TYPE.double:
      return cursor.bytes(8).readDoubleLE();
    case TYPE.date:
      return new XpcDate(BigInt.asIntN(64, cursor.u64()));
    case TYPE.data:
      return skipPadding(cursor, cursor.bytes(cursor.u32()));
    case TYPE.string:
      return textOf(skipPadding(cursor, cursor.bytes(cursor.u32())));
    case TYPE.uuid:
      return new Uuid(cursor.bytes(16));
    case TYPE.array:
      return decodeItems(cursor, depth, (inner) => decodeValue(inner, depth + 1));
    case TYPE.dictionary:
      return decodeDictionary(cursor, depth);
    default:
      throw new ProtocolError(`Unknown XPC type 0x${type.toString(16)}`);
  }
}

function decodeDictionary(cursor: Cursor, depth: number): XpcDictionary {
  const entries = decodeItems(cursor, depth, (inner): [string, XpcValue] => {
    const key = textOf(skipPadding(inner, inner.terminated()));
    return [key, decodeValue(inner, depth + 1)];
  });
  return Object.fromEntries(entries);
}

function decodeItems<Item>(cursor: Cursor, depth: number, decodeItem: (inner: Cursor) => Item): Item[] {
  if (depth > MAX_DEPTH) throw new ProtocolError("The XPC message is nested too deeply");
  const inner = new Cursor(cursor.bytes(cursor.u32()));
  const items: Item[] = [];
  for (let left = inner.u32(); left > 0; left--) items.push(decodeItem(inner));
  return items;
}
