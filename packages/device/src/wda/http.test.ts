import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MessageReader } from "./http.ts";

const SEED = { seed: 8, numRuns: 200 };
const framed = (body) =>
  Buffer.concat([Buffer.from(`HTTP/1.1 200 OK\r\ncontent-length: ${body.length}\r\n\r\n`), body]);

test("gives the same bodies wherever the stream is cut", async () => {
  const body = fc.oneof(fc.uint8Array({ maxLength: 300 }), fc.constant("\r\n\r\nContent-Length: 9\r\n\r\n"));
  const bodies = fc.array(body.map((content) => Buffer.from(content)));
  const property = fc.property(bodies, fc.integer({ min: 1, max: 90 }), (sent, step) => {
    const stream = Buffer.concat(sent.map(framed));
    const reader = new MessageReader();
    const read = [];
    for (let at = 0; at < stream.length; at += step) read.push(...reader.push(stream.subarray(at, at + step)));
    expect(read.map((message) => message.body)).toEqual(sent);
  });
  await fc.assert(property, SEED);
});

test("never gives out more bytes than it was given", async () => {
  const piece = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("\r\n", "\r\n\r\n", "\nContent-Length: 7\r\n"));
  const property = fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
    const reader = new MessageReader();
    const chunks = pieces.map((text) => Buffer.from(text));
    const read = chunks.flatMap((chunk) => reader.push(chunk));
    const given = Buffer.concat(read.flatMap(({ head, body }) => [Buffer.from(head, "latin1"), body]));
    expect(given).toEqual(Buffer.concat(chunks).subarray(0, given.length));
  });
  await fc.assert(property, SEED);
});

test("refuses an endless head and an absurd length, without waiting for more", () => {
  expect(() => new MessageReader().push(Buffer.alloc(20_000, "x"))).toThrow("not HTTP");
  const huge = Buffer.from("HTTP/1.1 200 OK\r\nContent-Length: 99999999999\r\n\r\n");
  expect(() => new MessageReader().push(huge)).toThrow("claims");
});
