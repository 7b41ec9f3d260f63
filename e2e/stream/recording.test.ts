import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { Recording } from "@phonefleet/capture";
import { Deadline } from "@phonefleet/core";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { needProgram } from "../support/programs.ts";
import { PATIENT, readVideo, sheet } from "./support.ts";

async function plain(colour, width, height) {
  return { width, height, jpeg: await sheet(colour, width, height).jpeg().toBuffer() };
}

async function record(context, first, limits = {}) {
  needProgram(context, "ffmpeg");
  const folder = mkdtempSync(path.join(tmpdir(), "pf-"));
  const options = { file: path.join(folder, "video.mp4"), mostMs: 80_000, mostBytes: 2 ** 30, ...limits };
  const feed = {
    join(sink) {
      sink.show({ ...first, capturedAt: Date.now() });
      return () => undefined;
    },
  };
  const recording = await Deadline.run(PATIENT.timeout, (deadline) => Recording.start(feed, options, deadline));
  onTestFinished(async () => {
    await recording.stop().catch(() => undefined);
    rmSync(folder, { recursive: true });
  });
  return recording;
}

test("a screen with odd sides that turns, and then goes unseen, is recorded whole", async (context) => {
  const recording = await record(context, await plain("red", 75, 133));
  recording.show({ ...(await plain("blue", 133, 75)), capturedAt: Date.now() });
  const lastSeenAt = Date.now();
  await expect.poll(() => Date.now() - lastSeenAt, PATIENT).toBeGreaterThan(3100);

  const result = await recording.stop();
  expect(result).toMatchObject({ width: 76, height: 134 });
  expect(result.unseenMs).toBeGreaterThan(3000);
  const seconds = expect.closeTo(result.durationMs / 1000, 1);
  expect(await readVideo(result.file)).toMatchObject({ colours: ["red", "blue"], seconds });
});

test("a recording ends at its size limit, and still plays", async (context) => {
  const raw = { width: 400, height: 400, channels: 3 };
  const recording = await record(context, await plain("red", 400, 400), { mostBytes: 100_000 });
  for (let count = 0; count < 12; count++) {
    const noise = sharp(randomBytes(raw.width * raw.height * raw.channels), { raw });
    recording.show({ ...raw, jpeg: await noise.jpeg().toBuffer(), capturedAt: Date.now() });
  }
  const { ended, file } = await recording.result;
  expect(ended).toBe("size_limit");
  expect((await readVideo(file)).colours[0]).toBe("red");
});
