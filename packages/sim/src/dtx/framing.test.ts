import { Readable } from "node:stream";
import * as fc from "fast-check";
import { buildBinary } from "plist";
import { expect, test } from "vitest";
import { ByteReader } from "../wire/reader.ts";
import { unarchive } from "./archive.ts";
import { encodeDtx, readDtx } from "./framing.ts";

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.boolean(),
    fc.integer(),
    fc.string({ unit: "grapheme" }),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(fc.stringMatching(/^[a-z]{1,8}$/), tie("value"), { maxKeys: 3, noNullPrototype: true }),
  ),
}));
const header = { id: 9, conversation: 0, channel: -2, expectsReply: true, type: 2 };
const message = fc.record({ value, args: fc.array(value, { maxLength: 3 }) }).map((body) => ({ ...header, ...body }));

function read(bytes, chunkSize = bytes.length) {
  const count = Math.ceil(bytes.length / chunkSize);
  const chunks = Array.from({ length: count }, (_, index) =>
    bytes.subarray(index * chunkSize, (index + 1) * chunkSize),
  );
  return readDtx(new ByteReader(Readable.from(chunks)));
}

test("a message comes back whole, however its bytes arrive", async () => {
  await fc.assert(
    fc.property(message, fc.integer({ min: 7, max: 500 }), async (sent, chunkSize) => {
      expect(await read(encodeDtx(sent), chunkSize)).toEqual(sent);
    }),
    { seed: 2, numRuns: 100 },
  );
});

test("a large result is split into fragments and joined again", async () => {
  const data = Buffer.alloc(200_000, "screen");
  const encoded = encodeDtx({ ...header, value: data, args: [] });
  expect(encoded.readUInt16LE(10)).toBe(5);
  expect(data.equals((await read(encoded)).value)).toBe(true);
});

test("a damaged message is read or refused, and never leaves the reader waiting", async () => {
  let refused = 0;
  await fc.assert(
    fc.property(message, fc.nat(), fc.nat(255), async (sent, at, byte) => {
      const encoded = encodeDtx(sent);
      encoded[at % encoded.length] = byte;
      await read(encoded).catch(() => refused++);
    }),
    { seed: 3, numRuns: 400, timeout: 20_000 },
  );
  expect(refused).toBeGreaterThan(100);
});

test("an archive that contains itself is refused", () => {
  const self = { CF$UID: 1 };
  const cyclic = { $archiver: "NSKeyedArchiver", $top: { root: self }, $objects: ["$null", { "NS.objects": [self] }] };
  expect(() => unarchive(Buffer.from(buildBinary(cyclic)))).toThrow("too deep");
});
