import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ProtocolError } from "../wire/reader.ts";
import { decodeMessage, encodeMessage } from "./codec.ts";
import { Int64, int, UInt64, Uuid, uint, XpcDate, xpc } from "./values.ts";

const seeded = { seed: 1, numRuns: 300 };
const text = fc.string({ unit: "grapheme" }).filter((value) => !value.includes("\0"));
const bytes = (constraints = {}) => fc.uint8Array(constraints).map((array) => Buffer.from(array));
const signed = fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n);

const { dictionary } = fc.letrec((tie) => ({
  dictionary: fc.dictionary(text, tie("value"), { maxKeys: 4, noNullPrototype: true }),
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constant(null),
    fc.boolean(),
    fc.double(),
    text,
    bytes(),
    signed.map((value) => new Int64(value)),
    signed.map((value) => new XpcDate(value)),
    fc.bigInt(0n, 2n ** 64n - 1n).map((value) => new UInt64(value)),
    bytes({ minLength: 16, maxLength: 16 }).map((value) => new Uuid(value)),
    fc.array(tie("value"), { maxLength: 4 }),
    tie("dictionary"),
  ),
}));

test("every value comes back with its exact type", async () => {
  await fc.assert(
    fc.property(dictionary, (body) => {
      const message = { flags: 0x101, id: 7n, body };
      expect(decodeMessage(encodeMessage(message))).toEqual(message);
    }),
    seeded,
  );
});

test("a message has the documented layout", () => {
  const header = "920bb029 01010000 2400000000000000 0100000000000000";
  const body = "42371342 05000000 00f00000 14000000 01000000 61000000 00400000 0500000000000000";
  const encoded = encodeMessage({ flags: 0x101, id: 1n, body: { a: uint(5) } });
  expect(encoded.toString("hex")).toBe(`${header}${body}`.replaceAll(" ", ""));
});

test("an int64, a uint64 and a double never pass for one another", () => {
  const values = [int(1), uint(1), 1];
  expect(values.map((value) => xpc.int64.safeParse(value).success)).toEqual([true, false, false]);
  expect(values.map((value) => xpc.uint64.safeParse(value).success)).toEqual([false, true, false]);
});

test("a damaged message decodes or is refused, and never crashes the decoder", async () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.property(dictionary, damage, (body, changes) => {
      const encoded = encodeMessage({ flags: 1, id: 0n, body });
      for (const [at, byte] of changes) encoded[at % encoded.length] = byte;
      try {
        decodeMessage(encoded);
      } catch (error) {
        expect(error).toBeInstanceOf(ProtocolError);
      }
    }),
    { ...seeded, numRuns: 1500 },
  );
});

test("deep nesting is refused before it can overflow the stack", () => {
  let body = {};
  for (let depth = 0; depth < 100; depth++) body = { body };
  expect(() => decodeMessage(encodeMessage({ flags: 1, id: 0n, body }))).toThrow("nested too deeply");
});
