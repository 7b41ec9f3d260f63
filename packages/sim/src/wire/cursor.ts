import { ProtocolError } from "./reader.ts";

/** Reads little-endian fields from a message, never past its end. */
export class Cursor {
  private offset = 0;
  private readonly buffer: Buffer;

  constructor(buffer: Buffer) {
    this.buffer = buffer;
  }

  get remaining(): number {
    return this.buffer.length - this.offset;
  }

  bytes(count: number): Buffer {
    if (count > this.remaining) throw new ProtocolError("The message ends early");
    this.offset += count;
    return this.buffer.subarray(this.offset - count, this.offset);
  }

  u32(): number {
    return this.bytes(4).readUInt32LE();
  }

  u64(): bigint {
    return this.bytes(8).readBigUInt64LE();
  }

  /** Up to and including the next NUL. */
  terminated(): Buffer {
    const end = this.buffer.indexOf(0, this.offset);
    if (end < 0) throw new ProtocolError("A string has no end");
    return this.bytes(end + 1 - this.offset);
  }
}

export function u32(...values: number[]): Buffer {
  const buffer = Buffer.alloc(4 * values.length);
  for (const [index, value] of values.entries()) buffer.writeUInt32LE(value >>> 0, 4 * index);
  return buffer;
}

/** A negative value is written in two's complement. */
export function u64(value: bigint | number): Buffer {
  const buffer = Buffer.alloc(8);
  buffer.writeBigUInt64LE(BigInt.asUintN(64, BigInt(value)));
  return buffer;
}
