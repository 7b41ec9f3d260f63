import { type Deadline, PhonefleetError } from "@phonefleet/core";
import type { Frame } from "../frame.ts";
import type { LiveSink } from "../live.ts";
import { ANSWER_MS, type Camera, type Layout, measure, play, type Stream } from "./camera.ts";
import { Decoder } from "./decoder.ts";
import { ffmpegCodecs } from "./ffmpeg.ts";

/** The phone announces no rotation, and says nothing while its screen rests, so it is asked this often. */
const CHECK_EVERY_MS = 1000;

function isSameLayout(a: Omit<Layout, "scale">, b: Omit<Layout, "scale">): boolean {
  return a.orientation === b.orientation && a.width === b.width && a.height === b.height;
}

/** One viewing of the display stream. */
class HevcView {
  readonly #camera: Camera;
  readonly #sink: LiveSink;
  readonly #watching: Deadline;
  #decoder: Decoder;
  #lastUnitAt = 0;
  #lastJpeg: Buffer | undefined;
  /** The still that viewers have, if the stream has been silent since. */
  #resting: Frame | undefined;

  constructor(camera: Camera, layout: Layout, sink: LiveSink, watching: Deadline) {
    this.#camera = camera;
    this.#sink = sink;
    this.#watching = watching;
    this.#decoder = this.#decoderFor(layout);
    watching.onEnd(() => this.#decoder.close());
  }

  async run(): Promise<never> {
    const stream = await play(this.#camera, (unit, isKeyframe) => this.#onUnit(unit, isKeyframe), this.#watching);
    for (;;) {
      await this.#watching.sleep(CHECK_EVERY_MS);
      if (this.#decoder.isBehind) {
        throw new PhonefleetError("timeout", "The stream gave no first picture, or decoding fell behind it");
      }
      const isSilent = this.#decoder.isIdle && Date.now() - this.#lastUnitAt >= CHECK_EVERY_MS;
      if (isSilent && isSameLayout(await this.#confirmByStill(stream), this.#decoder.layout)) continue;
      await this.#followLayout(stream);
    }
  }

  #onUnit(unit: Buffer, isKeyframe: boolean): void {
    this.#lastUnitAt = Date.now();
    this.#resting = undefined;
    this.#decoder.push(unit, isKeyframe);
  }

  #decoderFor(layout: Layout): Decoder {
    const { width, height } = layout;
    return new Decoder(layout, {
      picture: (jpeg, capturedAt) => {
        const isNew = !this.#lastJpeg?.equals(jpeg);
        this.#lastJpeg = jpeg;
        this.#sink.show({ width, height, capturedAt, jpeg: isNew ? jpeg : undefined });
      },
      failed: (reason) => this.#watching.abort(reason),
    });
  }

  async #followLayout(stream: Stream): Promise<void> {
    const layout = await measure(this.#camera, this.#watching);
    this.#watching.check();
    if (isSameLayout(layout, this.#decoder.layout)) return;
    this.#decoder.close();
    this.#decoder = this.#decoderFor(layout);
    stream.requestKeyframe();
  }

  /**
   * A resting screen, a hung phone and a stream that another tool has stopped are all silent. A still tells them apart,
   * and replaces any smear that heavy motion left behind. Returns the layout that it shows.
   */
  async #confirmByStill(stream: Stream): Promise<Omit<Layout, "scale">> {
    const capturedAt = Date.now();
    const frame = await this.#watching.within(ANSWER_MS, (limit) => this.#camera.stills.take(limit));
    const picture = frame === this.#resting ? undefined : await frame.picture({ format: "jpeg" });
    if (this.#lastUnitAt < capturedAt) {
      // The screen changed and the stream did not say so. The driver ends a stream that ignores this request.
      if (picture && this.#resting) stream.requestKeyframe();
      this.#resting = frame;
      this.#lastJpeg = undefined;
      this.#sink.show({ ...frame.size, capturedAt, jpeg: picture?.bytes });
    }
    return { ...frame.size, orientation: frame.orientation };
  }
}

/** Live pictures from the display stream, until `watching` ends or the stream fails. It always ends by throwing. */
export async function showHevc(camera: Camera, sink: LiveSink, watching: Deadline): Promise<never> {
  // Asked first, since a phone should not be made to stream for nothing.
  if (!/^ D\S+ hevc /m.test(await ffmpegCodecs(watching))) {
    throw new PhonefleetError("unsupported", "This build of ffmpeg cannot decode HEVC");
  }
  return new HevcView(camera, await measure(camera, watching), sink, watching).run();
}
