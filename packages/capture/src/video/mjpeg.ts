import { type Deadline, PhonefleetError, type Size } from "@phonefleet/core";
import { type Picture, shrinkJpeg } from "../images.ts";
import type { LiveSink } from "../live.ts";
import { type Camera, measure, play } from "./camera.ts";

/** WebDriverAgent sends pictures whether or not the screen changes, so silence is a fault. */
const MOST_SILENCE_MS = 5000;
const ROUNDING_PIXELS = 1;

interface Arrival {
  bytes: Buffer;
  capturedAt: number;
}

/** Holds only the newest picture, so those that come while one is being scaled are dropped. */
class Newest {
  #arrival: Arrival | undefined;
  #wake: (() => void) | undefined;

  put(bytes: Buffer): void {
    this.#arrival = { bytes, capturedAt: Date.now() };
    this.#wake?.();
  }

  async take(): Promise<Arrival> {
    while (!this.#arrival) await new Promise<void>((resolve) => (this.#wake = resolve));
    const arrival = this.#arrival;
    this.#arrival = undefined;
    return arrival;
  }
}

/** The picture at one pixel per point, unless it has another shape than this screen. */
async function fitted(bytes: Buffer, screen: Size): Promise<Picture | undefined> {
  const picture = await shrinkJpeg(bytes, Math.round(Math.max(screen.width, screen.height)));
  const misfit = Math.max(Math.abs(picture.width - screen.width), Math.abs(picture.height - screen.height));
  return misfit <= ROUNDING_PIXELS ? picture : undefined;
}

/** Live pictures from WebDriverAgent's stream, until `watching` ends or the stream fails. It always ends by throwing. */
export async function showMjpeg(camera: Camera, sink: LiveSink, watching: Deadline): Promise<never> {
  const newest = new Newest();
  let screen = await measure(camera, watching);
  let shown: Buffer | undefined;
  await play(camera, (bytes) => newest.put(bytes), watching);

  for (;;) {
    const arrival = await watching.within(MOST_SILENCE_MS, (limit) => limit.race(newest.take(), "video"));
    const { bytes, capturedAt } = arrival;
    let picture: Picture | undefined;
    if (!shown?.equals(bytes)) {
      picture = await fitted(bytes, screen);
      // Measuring waits in the same queue as taps, so it is done only when the picture's shape has changed.
      if (!picture) screen = await measure(camera, watching);
      picture ??= await fitted(bytes, screen);
      if (!picture) throw new PhonefleetError("device_error", "The video does not have the shape of the screen");
    }
    shown = bytes;
    sink.show({ width: screen.width, height: screen.height, capturedAt, jpeg: picture?.bytes });
  }
}
