import { z } from "zod";

// A phone tells int64, uint64 and double apart, and refuses the wrong one. Here a plain number is always a double.

export class Int64 {
  readonly type = "int64";
  readonly value: bigint;

  constructor(value: bigint) {
    this.value = value;
  }
}

export class UInt64 {
  readonly type = "uint64";
  readonly value: bigint;

  constructor(value: bigint) {
    this.value = value;
  }
}

export class XpcDate {
  readonly nanoseconds: bigint;

  constructor(nanoseconds: bigint) {
    this.nanoseconds = nanoseconds;
  }
}

export class Uuid {
  readonly bytes: Buffer;

  constructor(bytes: Buffer) {
    this.bytes = bytes;
  }

  static from(text: string): Uuid {
    return new Uuid(Buffer.from(text.replaceAll("-", ""), "hex"));
  }
}

export type XpcValue =
  null | boolean | number | string | Buffer | Int64 | UInt64 | XpcDate | Uuid | XpcValue[] | XpcDictionary;
export type XpcDictionary = { [key: string]: XpcValue };

export function int(value: number): Int64 {
  return new Int64(BigInt(value));
}

export function uint(value: number | bigint): UInt64 {
  return new UInt64(BigInt(value));
}

/** Schemas for the types that zod lacks. Integers come out as numbers. */
export const xpc = {
  int64: z.instanceof(Int64, { error: "expected int64" }).transform(({ value }) => Number(value)),
  uint64: z.instanceof(UInt64, { error: "expected uint64" }).transform(({ value }) => Number(value)),
  data: z.custom<Buffer>((value) => Buffer.isBuffer(value), { error: "expected data" }),
  uuid: z.instanceof(Uuid, { error: "expected a UUID" }),
  dictionary: z.record(z.string(), z.unknown()),
};
