import { showHevc } from "@phonefleet/capture";
import { Deadline } from "@phonefleet/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { needProgram } from "../support/programs.ts";
import { COLOURS, colourOf, PATIENT, POINTS, run } from "./support.ts";

const BACKLOG = 500;
const CODEC = "-c:v libx265 -tune zerolatency -x265-params log-level=none";

/** One picture, padded as a phone's are. It depends on no other, so it can stand for any in a stream. */
async function unitOf(colour) {
  const [width, height] = [POINTS.width * 3, POINTS.height * 3];
  const source = `color=0x${Buffer.from(COLOURS[colour]).toString("hex")}:${width}x${height},pad=336:704`;
  const args = `-v error -f lavfi -i ${source} -frames:v 1 ${CODEC} -f hevc -`;
  return (await run("ffmpeg", args.split(" "), { encoding: "buffer" })).stdout;
}

test("a decoder that is behind asks for one keyframe and skips to it, and the video goes on", async (context) => {
  needProgram(context, "ffmpeg");
  const [red, blue] = await Promise.all(["red", "blue"].map(unitOf));
  // With the clock held, only this test decides how far behind the decoder is.
  vi.useFakeTimers({ toFake: ["Date"] });
  const stopped = new AbortController();
  onTestFinished(() => {
    stopped.abort();
    vi.useRealTimers();
  });

  let requests = 0;
  const camera = {
    stills: { take: () => new Promise(() => undefined) },
    display: async () => ({ ...POINTS, scale: 3, orientation: "portrait" }),
    async video(stream) {
      for (let count = 0; count < BACKLOG; count++) stream.frame(red, count === 0);
      vi.advanceTimersByTime(600);
      function requestKeyframe() {
        requests++;
        setImmediate(() => stream.frame(blue, true));
      }
      return { requestKeyframe, stop: () => undefined };
    },
  };

  const jpegs = [];
  let shown = 0;
  const bothShown = new Promise((resolve, reject) => {
    function show({ jpeg }) {
      shown++;
      if (jpeg && jpegs.push(jpeg) === 2) resolve();
    }
    const watch = (watching) => showHevc(camera, { isBackedUp: () => false, show }, watching);
    Deadline.run(PATIENT.timeout, watch, stopped.signal).catch(reject);
  });
  await bothShown;

  expect(await Promise.all(jpegs.map(colourOf))).toEqual(["red", "blue"]);
  expect(requests).toBe(1);
  expect(shown).toBeLessThan(BACKLOG / 2);
});
