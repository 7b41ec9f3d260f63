import * as fc from "fast-check";
import { expect, test } from "vitest";
import { FrameReader } from "./frames.ts";

const framing = { headerBytes: 4, frameBytes: (header) => header.readUInt32BE(0) };

function frameOf(body) {
  const frame = Buffer.concat([Buffer.alloc(4), body]);
  frame.writeUInt32BE(frame.length);
  return frame;
}

test("frames come out whole and in order however the bytes are cut", async () => {
  const cuts = fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1 });
  const property = fc.property(fc.array(fc.uint8Array({ maxLength: 60 })), cuts, (bodies, sizes) => {
    const frames = bodies.map(frameOf);
    const reader = new FrameReader(framing);
    const read = [];
    for (let rest = Buffer.concat(frames), turn = 0; rest.length > 0; turn++) {
      const size = sizes[turn % sizes.length];
      read.push(...reader.push(rest.subarray(0, size)));
      rest = rest.subarray(size);
    }
    expect(read).toEqual(frames);
  });
  await fc.assert(property, { seed: 1 });
});

test.each([0, 3, 0xffffffff])("a frame that claims to be %d bytes is refused at its header", (size) => {
  const header = Buffer.alloc(4);
  header.writeUInt32BE(size);
  expect(() => [...new FrameReader(framing).push(header)]).toThrow(`claims to be ${size} bytes`);
});
