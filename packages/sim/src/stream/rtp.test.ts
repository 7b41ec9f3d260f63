import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isSlice, splitAccessUnits } from "./hevc.ts";
import { Packetizer, readRtcp } from "./rtp.ts";
import { codedSize } from "./sources.ts";

const SSRC = 0x0a0b0c0d;
const hex = (text) => Buffer.from(text.replaceAll(" ", ""), "hex");

test("screens are padded to the sizes reported from phones", () => {
  expect(codedSize({ width: 1170, height: 2532 })).toEqual({ width: 1184, height: 2576 });
  expect(codedSize({ width: 1125, height: 2436 })).toEqual({ width: 1136, height: 2464 });
});

test("a stored stream is split at each picture's first slice or parameter set", () => {
  const stream = hex("00000001 4001aa 000001 2801 80 000001 2801 01 00000001 0201 80 000001 4001aa 000001 2801 80");
  expect(splitAccessUnits(stream).map((unit) => unit.length)).toEqual([3, 1, 2]);
});

test("any bytes give only pictures that can be sent, each ending at its marker bit", async () => {
  const piece = fc.oneof(fc.constant(Uint8Array.of(0, 0, 1)), fc.uint8Array({ maxLength: 3000, size: "max" }));
  await fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      for (const unit of splitAccessUnits(Buffer.concat(pieces))) {
        expect(unit.some(isSlice)).toBe(true);
        const packets = new Packetizer(SSRC).pack(unit, 0);
        expect(packets.findIndex((packet) => packet[1] & 0x80)).toBe(packets.length - 1);
        expect(Math.max(...packets.map((packet) => packet.length))).toBeLessThanOrEqual(1232);
      }
    }),
    { seed: 4, numRuns: 60 },
  );
});

test("RTCP counts only when it names the phone's own SSRC", async () => {
  expect(readRtcp(hex("81ce0002 00000001 0a0b0c0d"), SSRC)).toEqual({ keepAlive: false, pictureLoss: true });
  expect(readRtcp(hex("81ce0002 0a0b0c0d 00000001"), SSRC)).toEqual({ keepAlive: false, pictureLoss: false });
  await fc.assert(
    fc.property(fc.uint8Array({ maxLength: 64, size: "max" }), (bytes) => {
      expect(readRtcp(Buffer.from(bytes), SSRC)).toEqual({ keepAlive: false, pictureLoss: false });
    }),
    { seed: 5, numRuns: 300 },
  );
});
