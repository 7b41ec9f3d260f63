import { execFileSync } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { needProgram } from "../support/programs.ts";
import { coreDevice, PATIENT, tap, useSim } from "./clients.ts";

const world = useSim();
const truth = () => world.sim.truth("alpha");
const display = (name = "alpha") => world.rx.Services.startDisplayService(world.sim.phone(name).udid);

/** A small screen of one colour keeps the encoder's work small. */
async function show(background) {
  const png = await sharp({ create: { width: 300, height: 600, channels: 3, background } })
    .png()
    .toBuffer();
  await world.sim.request("PUT", "/phones/alpha/screen", png);
}

/** Starts a stream that sends no keep-alive, and gathers its pictures with the library's own assembler. */
async function watch(options = {}) {
  const socket = createSocket("udp6");
  onTestFinished(() => void socket.close());
  await once(socket.bind(0, "::1"), "listening");
  const assembler = new world.rx.AccessUnitAssembler();
  const units = [];
  socket.on("message", (datagram) => {
    const unit = assembler.push(world.rx.parseRtpPacket(datagram));
    if (unit) units.push(unit);
  });
  const endpoint = { receiverIp: "::1", receiverPort: socket.address().port, senderIp: "::1" };
  const { streamConfig } = await (await display()).startVideoStream(endpoint, options);
  onTestFinished(() => world.sim.fault("alpha", "stop_streams"));

  function requestKeyframe() {
    const pli = Buffer.concat([Buffer.from("81ce0002", "hex")], 12);
    pli.writeUInt32BE(streamConfig.RemoteSSRC, 4);
    pli.writeUInt32BE(streamConfig.LocalSSRC, 8);
    socket.send(pli, streamConfig.SourcePort, "::1");
  }
  return {
    units,
    requestKeyframe,
    arrived: (count) => expect.poll(() => units.length, PATIENT).toBeGreaterThanOrEqual(count),
  };
}

test("the screen arrives as padded HEVC, a picture for each change and a keyframe on request", async (context) => {
  const ffmpeg = needProgram(context, "ffmpeg");
  await show("#ff0000");
  const { units, arrived, requestKeyframe } = await watch({ negotiationTimeoutSeconds: 300 });
  await arrived(1);
  await show("#0000ff");
  await arrived(2);
  requestKeyframe();
  await arrived(3);
  expect(units.map(({ isKeyFrame }) => isKeyFrame)).toEqual([true, false, true]);

  const input = world.rx.toAnnexB(units.slice(0, 2).flatMap(({ nals }) => nals));
  const args = "-v error -f hevc -i - -f rawvideo -pix_fmt rgb24 -".split(" ");
  const pixels = execFileSync(ffmpeg, args, { input, maxBuffer: 2 ** 24 });
  const frameBytes = 304 * 608 * 3;
  const colourAt = (offset) => [...pixels.subarray(offset, offset + 3)].map((level) => Math.round(level / 255));
  expect(pixels).toHaveLength(2 * frameBytes);
  expect(colourAt(0)).toEqual([1, 0, 0]);
  expect(colourAt(frameBytes)).toEqual([0, 0, 1]);
  expect(colourAt(frameBytes - 3)).toEqual([0, 0, 0]);
});

test("a stored stream is replayed in a loop, and opens the touch gate", async () => {
  const stored = Buffer.from(`000001260180${"ab".repeat(5000)}000001020180cd`, "hex");
  await world.sim.request("PUT", "/phones/alpha/stream", stored);
  await world.sim.fault("alpha", "touch_gate");
  const { units, arrived } = await watch({ negotiationTimeoutSeconds: 300 });
  await arrived(3);
  expect(units.slice(0, 3).map(({ nals }) => nals[0].length)).toEqual([5003, 4, 5003]);

  const hid = coreDevice(world, "alpha", "hid.universalhidservice");
  await tap(hid, 0.5, 0.01);
  await expect.poll(async () => (await truth()).inputs, PATIENT).toHaveLength(1);
  await hid.close();
});

test("a stream ends when no receiver report comes, while one with reports goes on", async () => {
  await world.sim.request("PUT", "/phones/alpha/stream", Buffer.from("000001260180ab", "hex"));
  const capture = await world.rx.ScreenStreamCapture.start(await display(), { negotiationTimeoutSeconds: 5 });
  await watch({ negotiationTimeoutSeconds: 6 });
  await expect.poll(async () => (await truth()).streams, PATIENT).toBeLessThan(2);
  expect((await truth()).streams).toBe(1);
  await capture.stop();
  expect((await truth()).streams).toBe(0);
});

test("iOS 26 refuses to stream", async () => {
  expect(await (await display("bravo")).isStreamingSupported()).toBe(false);
  await expect(world.rx.ScreenStreamCapture.start(await display("bravo"))).rejects.toThrow("9021");
});
