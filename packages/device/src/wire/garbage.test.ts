import { PassThrough } from "node:stream";
import { Deadline, PhonefleetError } from "@phonefleet/core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { loadDtx } from "../appium/remotexpc.ts";
import { DtxConnection } from "./dtx.ts";
import { PlistChannel, plistFrame } from "./plist-channel.ts";
import { Sockets } from "./sockets.ts";

/** A socket that swallows what it is sent, delivers `bytes` and closes. */
function phoneSaying(bytes) {
  const socket = new Sockets().add(new PassThrough({ transform: (_chunk, _encoding, done) => done() }));
  setImmediate(() => {
    socket.push(bytes);
    setImmediate(() => socket.destroy());
  });
  return socket;
}

function damaged(valid) {
  const changes = fc.array(fc.tuple(fc.nat(valid.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
  return changes.map((pairs) => {
    const bytes = Buffer.from(valid);
    for (const [offset, value] of pairs) bytes[offset] = value;
    return bytes;
  });
}

/** The call has to end by itself, with a value or a coded error. A throw from a socket's handler fails the run. */
async function expectCleanEnd(call) {
  const error = await Deadline.run(10_000, call).then(
    () => undefined,
    (reason) => reason,
  );
  if (!error) return;
  expect(error).toBeInstanceOf(PhonefleetError);
  expect(["offline", "device_error"]).toContain(error.code);
}

test("a damaged plist reply costs only its connection", async () => {
  const valid = plistFrame({ Request: "GetValue", Value: { Name: "alpha", Level: 80 } });
  const ask = (bytes) => (deadline) => new PlistChannel(phoneSaying(bytes)).request({}, "a value", deadline);
  expect(await Deadline.run(10_000, ask(valid))).toMatchObject({ Value: { Name: "alpha" } });
  await fc.assert(
    fc.property(damaged(valid), (bytes) => expectCleanEnd(ask(bytes))),
    { seed: 2 },
  );
});

test("a damaged DTX reply costs only its connection", async () => {
  const codec = await loadDtx();
  const body = codec.archive({ name: "alpha" });
  const outer = { magic: 0x1f3d5b79, cb: 32, fragmentId: 0, fragmentCount: 1, length: 16 + body.length };
  const valid = Buffer.concat([
    codec.headers.buildMessageHeader({
      ...outer,
      identifier: 2,
      conversationIndex: 1,
      channelCode: 0,
      expectsReply: 0,
    }),
    codec.headers.buildPayloadHeader({ flags: 3, auxiliaryLength: 0, totalLength: BigInt(body.length) }),
    body,
  ]);
  const open = (bytes) => (deadline) => new DtxConnection(phoneSaying(bytes), codec).listen("x", () => {}, deadline);
  await Deadline.run(10_000, open(valid));
  await fc.assert(
    fc.property(damaged(valid), (bytes) => expectCleanEnd(open(bytes))),
    { seed: 3, numRuns: 300 },
  );
});
