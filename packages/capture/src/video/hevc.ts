import { type Deadline, PhonefleetError } from "@phonefleet/core";
import type { Frame } from "../frame.ts";
import type { LiveSink } from "../live.ts";
import { ANSWER_MS, type Camera, type Layout, measure, play, type Stream } from "./camera.ts";
import { Decoder } from "./decoder.ts";
import { ffmpegCodecs } from "./ffmpeg.ts";
import { Pace } from "./pace.ts";

/** The phone announces no rotation, and says nothing while its screen rests, so it is asked at least this often. */
const CHECK_EVERY_MS = 1000;

function isSameLayout(a: Omit<Layout, "scale">, b: Omit<Layout, "scale">): boolean {
  return a.orientation === b.orientation && a.width === b.width && a.height === b.height;
}

/** One viewing of the display stream. */
class HevcView {
  readonly #camera: Camera;
  readonly #sink: LiveSink;
  readonly #watching: Deadline;
  readonly #pace = new Pace();
  #decoder: Decoder;
  #stream: Stream | undefined;
  #lastUnitAt = 0;
  #lastJpeg: Buffer | undefined;
  /** The still that viewers have, if the stream has been silent since. */
  #resting: Frame | undefined;
  /** Whether a still has shown a change that the stream has not sent yet. */
  #isUnannounced = false;

  constructor(camera: Camera, layout: Layout, sink: LiveSink, watching: Deadline) {
    this.#camera = camera;
    this.#sink = sink;
    this.#watching = watching;
    this.#decoder = this.#decoderFor(layout);
    watching.onEnd(() => this.#decoder.close());
  }

  async run(): Promise<never> {
    this.#stream = await play(this.#camera, (unit, isKeyframe) => this.#onUnit(unit, isKeyframe), this.#watching);
    for (let gapMs = CHECK_EVERY_MS, startedAt = Date.now(); ;) {
      await this.#watching.sleep(Math.max(0, startedAt + gapMs - Date.now()));
      startedAt = Date.now();
      const { fault, isIdle, layout } = this.#decoder;
      if (fault) throw new PhonefleetError("timeout", fault);
      const isSilent = isIdle && startedAt - this.#lastUnitAt >= CHECK_EVERY_MS;
      if (!isSilent || !isSameLayout(await this.#confirmByStill(), layout)) await this.#followLayout();
      // After a change the stream has its turn. Its pictures may be older than any further still.
      gapMs = isSilent && !this.#isUnannounced ? this.#pace.gapMs(CHECK_EVERY_MS) : CHECK_EVERY_MS;
    }
  }

  #onUnit(unit: Buffer, isKeyframe: boolean): void {
    this.#lastUnitAt = Date.now();
    this.#resting = undefined;
    this.#isUnannounced = false;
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
      needsKeyframe: () => this.#stream?.requestKeyframe(),
      failed: (reason) => this.#watching.abort(reason),
    });
  }

  async #followLayout(): Promise<void> {
    const layout = await measure(this.#camera, this.#watching);
    this.#watching.check();
    if (isSameLayout(layout, this.#decoder.layout)) return;
    this.#decoder.close();
    this.#decoder = this.#decoderFor(layout);
    this.#stream?.requestKeyframe();
  }

  /**
   * A resting screen, a hung phone and a stream that another tool has stopped are all silent. A still tells them apart,
   * and replaces any smear that heavy motion left behind. Returns the layout that it shows.
   */
  async #confirmByStill(): Promise<Omit<Layout, "scale">> {
    // The stream has had time to send that change. The driver ends one that ignores this request.
    if (this.#isUnannounced) this.#stream?.requestKeyframe();
    const capturedAt = Date.now();
    const take = () => this.#watching.within(ANSWER_MS, (limit) => this.#camera.stills.take(limit));
    const frame = await this.#pace.timed(take);
    const picture = frame === this.#resting ? undefined : await frame.picture({ format: "jpeg" });
    if (this.#lastUnitAt < capturedAt) {
      this.#isUnannounced = Boolean(picture && this.#resting);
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
