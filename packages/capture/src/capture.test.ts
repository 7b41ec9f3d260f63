import { Deadline } from "@phonefleet/core";
import * as fc from "fast-check";
import sharp from "sharp";
import { afterEach, describe, expect, test, vi } from "vitest";
import { changedRegions } from "./compare.ts";
import { Frame } from "./frame.ts";
import { settle } from "./settle.ts";
import { Stills } from "./stills.ts";

const size = { width: 200, height: 440 };
const orientation = "portrait";
const run = (work) => Deadline.run(60_000, work);
const box = (x, y, width, height, fill = "black") =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`;

function drawing(shapes) {
  const svg = `<svg width="600" height="1320" viewBox="0 0 200 440">${box(0, 0, 200, 440, "white")}${shapes}</svg>`;
  return sharp(Buffer.from(svg));
}

async function frameOf(shapes = "") {
  const frame = new Frame("f", { bytes: await drawing(shapes).png().toBuffer(), size, orientation });
  await frame.pixels();
  return frame;
}

describe("pictures", () => {
  test("are one pixel per point, and the phone's own bytes at its own size", async () => {
    const frame = await frameOf();
    expect(await frame.picture()).toMatchObject({ ...size, format: "jpeg" });
    expect(await frame.picture()).toBe(await frame.picture());
    expect((await frame.picture({ scale: 3 })).bytes).toBe(frame.bytes);
  });

  test.each([
    { depth: "ushort", space: "rgb16", hasAlpha: true },
    { depth: "ushort", space: "rgb16", hasAlpha: false },
    { depth: "uchar", space: "srgb", hasAlpha: false },
  ])("of a $space PNG, with alpha $hasAlpha, match those of eight-bit RGBA", async ({ depth, space, hasAlpha }) => {
    const shapes = box(20, 100, 80, 80, "#3478f6");
    const image = drawing(shapes).toColourspace(space);
    const bytes = await (hasAlpha ? image : image.removeAlpha()).png().toBuffer();
    expect(await sharp(bytes).metadata()).toMatchObject({ depth, hasAlpha });
    expect(await changedRegions(await frameOf(shapes), new Frame("other", { bytes, size, orientation }))).toEqual([]);
  });

  test.each([1, 3])("at scale %d keep nothing of what is covered", async (scale) => {
    const covers = [{ left: 10, top: 90, width: 100, height: 40 }];
    const [one, other] = await Promise.all([frameOf(box(20, 100, 30, 12)), frameOf(box(60, 104, 20, 12))]);
    expect((await one.picture({ scale, covers })).bytes).toEqual((await other.picture({ scale, covers })).bytes);
  });

  test("of bytes that are no image fail with a coded error", async () => {
    const frame = new Frame("bad", { bytes: Buffer.from("not an image"), size, orientation });
    await expect(frame.picture()).rejects.toMatchObject({ code: "device_error" });
  });
});

describe("comparing", () => {
  test("a caret and the clock are no change", async () => {
    const after = await frameOf(box(50.4, 200, 2, 22, "blue") + box(20, 16, 34, 14));
    expect(await changedRegions(await frameOf(), after)).toEqual([]);
  });

  test("a change as small as part of one faint letter is found where it is", async () => {
    const blank = await frameOf();
    await fc.assert(
      fc.property(fc.integer({ min: 0, max: 195 }), fc.integer({ min: 46, max: 430 }), async (x, y) => {
        const regions = await changedRegions(blank, await frameOf(box(x, y, 4, 6, "#ddd")));
        expect(regions).toEqual([{ left: x, top: y, width: 4, height: 6 }]);
      }),
      { seed: 1, numRuns: 12 },
    );
  });
});

describe("stills", () => {
  test("callers share a capture, but never one that began before they asked", async () => {
    const pending = [];
    let ids = 0;
    const stills = new Stills(
      () => new Promise((resolve) => pending.push(resolve)),
      () => String(++ids),
    );
    const finish = (text) => pending.at(-1)({ bytes: Buffer.from(text), size, orientation });
    const [first, second, third] = [1, 2, 3].map(() => run((deadline) => stills.take(deadline)));
    finish("old");
    await vi.waitFor(() => expect(pending).toHaveLength(2));
    finish("new");
    expect((await Promise.all([first, second, third])).map(({ bytes }) => String(bytes))).toEqual([
      "old",
      "new",
      "new",
    ]);
    expect(pending).toHaveLength(2);
  });
});

describe("settling", () => {
  afterEach(() => vi.useRealTimers());

  /** Settles on a screen that shows `frameAt(ms)`, on a clock that does not depend on the machine's load. */
  async function settleOn(frameAt, options) {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance", "Date"] });
    const start = performance.now();
    const source = { take: async () => frameAt(performance.now() - start) };
    const settling = run(async (deadline) => ({
      ...(await settle(source, deadline, options)),
      ms: performance.now() - start,
    }));
    await vi.advanceTimersByTimeAsync(10_000);
    return settling;
  }

  const alternate = (frames, ms) => frames[Math.round(ms / 142) % frames.length];

  test("waits for a late change to begin and to end", async () => {
    const [before, middle, end] = await Promise.all(["", box(0, 100, 90, 90), box(0, 100, 200, 90)].map(frameOf));
    const timeline = [before, before, before, before, middle];
    const result = await settleOn((ms) => timeline[Math.floor(ms / 100)] ?? end, { before });
    expect(result).toMatchObject({ settled: true, changed: true });
    expect(result.frame).toBe(end);
  });

  test("never takes a stutter for the end, however late a capture is made", async () => {
    const [before, stutter, end] = await Promise.all(["", box(0, 100, 90, 90), box(0, 100, 200, 90)].map(frameOf));
    await fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(200), fc.nat(200)), { minLength: 2 }), async (delays) => {
        const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
        let shownAt;
        let taken = 0;
        async function frameAt() {
          const [toCapture, toArrive] = delays[taken++ % delays.length];
          await pause(toCapture);
          shownAt ??= performance.now();
          const frame = performance.now() - shownAt < 130 ? stutter : end;
          await pause(toArrive);
          return frame;
        }
        expect((await settleOn(frameAt, { before })).frame === end).toBe(true);
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  test("says that nothing changed when only a caret blinks", async () => {
    const frames = await Promise.all(["", box(50, 200, 2, 22)].map(frameOf));
    expect(await settleOn((ms) => alternate(frames, ms), { before: frames[0] })).toMatchObject({
      settled: true,
      changed: false,
    });
  });

  test("is not defeated by a video, and is quick once it knows of it", async () => {
    const frames = await Promise.all(["red", "green", "blue"].map((fill) => frameOf(box(0, 100, 200, 120, fill))));
    const first = await settleOn((ms) => alternate(frames, ms));
    expect(first).toMatchObject({ settled: true, playing: expect.any(Object) });
    const again = await settleOn((ms) => alternate(frames, ms), { playing: first.playing });
    expect(again.ms).toBeLessThan(first.ms / 2);
  });

  test("gives up, and says so, on a whole screen that never rests", async () => {
    const frames = await Promise.all(["red", "green"].map((fill) => frameOf(box(0, 0, 200, 440, fill))));
    expect(await settleOn((ms) => alternate(frames, ms))).toMatchObject({ settled: false });
  });
});
