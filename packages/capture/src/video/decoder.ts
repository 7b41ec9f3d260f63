import { type Orientation, PhonefleetError } from "@phonefleet/core";
import type { Layout } from "./camera.ts";
import { EVERY_PICTURE, Ffmpeg, ONE_THREAD, START_AT_ONCE } from "./ffmpeg.ts";

/** ffmpeg takes a picture to be whole only when the next begins. This delimiter says that it has. */
const ACCESS_UNIT_DELIMITER = Buffer.from([0, 0, 0, 1, 0x46, 0x01, 0x50]);
/** Coded data escapes every 0xff, and ffmpeg's headers hold none, so this pair is always a picture's end. */
const JPEG_END = Buffer.from([0xff, 0xd9]);
const JPEG_QUANTISER = "5";
const FROM_HEVC = [...START_AT_ONCE, ...ONE_THREAD, "-flags", "low_delay", "-f", "hevc", "-i", "pipe:0"];
const AS_JPEGS = [...EVERY_PICTURE, ...ONE_THREAD, "-c:v", "mjpeg", "-q:v", JPEG_QUANTISER, "-huffman", "default"];
const TO_PIPE = ["-flush_packets", "1", "-f", "image2pipe", "pipe:1"];
/** What ffmpeg has been given cannot be taken back, so the rest wait here, where a keyframe can replace them. */
const MOST_UNITS_GIVEN = 6;
const CATCH_UP_AFTER_MS = 500;
const MOST_LAG_MS = 3000;
const FIRST_PICTURE_MS = 10_000;

/** The stream keeps the panel's portrait axes however the phone is held. */
const TURNS: Record<Orientation, string[]> = {
  portrait: [],
  landscape_left: ["transpose=cclock"],
  landscape_right: ["transpose=clock"],
  upside_down: ["hflip", "vflip"],
};

/** Crops the padding, and scales to one pixel per point before turning, which is then nine times less work. */
function filtersFor({ width, height, scale, orientation }: Layout): string {
  const sides = [Math.min(width, height), Math.max(width, height)];
  const times = (factor: number) => sides.map((side) => Math.round(side * factor)).join(":");
  // Every other row is still more rows than are kept, and leaving the rest unread spares the scaler a third of its work.
  const rows = scale > 2 ? ["field"] : [];
  const shrink = `scale=${times(1)}:flags=area:out_color_matrix=bt601`;
  return [`crop=${times(scale)}:0:0`, ...rows, shrink, "format=yuvj420p", ...TURNS[orientation]].join(",");
}

export interface DecoderListener {
  picture(jpeg: Buffer, capturedAt: number): void;
  /** Every picture depends on the one before, so only a keyframe lets a decoder that is behind skip ahead. */
  needsKeyframe(): void;
  failed(reason: PhonefleetError): void;
}

interface Arrival {
  unit: Buffer;
  at: number;
}

/** Turns HEVC into upright JPEGs, for one layout of the screen. */
export class Decoder {
  readonly layout: Layout;
  readonly #ffmpeg: Ffmpeg;
  readonly #listener: DecoderListener;
  readonly #startedAt = Date.now();
  /** When each picture that ffmpeg still holds came from the phone. */
  readonly #given: number[] = [];
  #waiting: Arrival[] = [];
  #unread: Buffer = Buffer.alloc(0);
  #hasKeyframe = false;
  #hasAskedForKeyframe = false;
  #firstPictureAt: number | undefined;
  #closed = false;

  constructor(layout: Layout, listener: DecoderListener) {
    this.layout = layout;
    this.#listener = listener;
    this.#ffmpeg = new Ffmpeg([...FROM_HEVC, "-vf", filtersFor(layout), ...AS_JPEGS, ...TO_PIPE]);
    this.#ffmpeg.child.stdout.on("data", (chunk: Buffer) => this.#read(chunk));
    void this.#ffmpeg.ended.then((reason) => {
      if (!this.#closed) listener.failed(reason ?? new PhonefleetError("internal", "ffmpeg ended early"));
    });
  }

  /** Whether it has given out a picture for all that it was given. */
  get isIdle(): boolean {
    return this.#firstPictureAt !== undefined && this.#given.length === 0;
  }

  /** Why it is of no more use, if so. */
  get fault(): string | undefined {
    if (this.#firstPictureAt === undefined) {
      return Date.now() - this.#startedAt > FIRST_PICTURE_MS ? "The stream gave no first picture" : undefined;
    }
    const lagMs = Date.now() - Math.max(this.#given[0] ?? Date.now(), this.#firstPictureAt);
    return lagMs > MOST_LAG_MS ? `Decoding fell ${lagMs} ms behind the stream` : undefined;
  }

  push(unit: Buffer, isKeyframe: boolean): void {
    if (isKeyframe) {
      this.#hasKeyframe = true;
      this.#hasAskedForKeyframe = false;
      this.#waiting = [];
    }
    if (!this.#hasKeyframe) return;
    this.#waiting.push({ unit, at: Date.now() });
    this.#giveWaiting();
  }

  close(): void {
    this.#closed = true;
    this.#ffmpeg.kill();
  }

  #giveWaiting(): void {
    for (const { unit, at } of this.#waiting.splice(0, MOST_UNITS_GIVEN - this.#given.length)) {
      this.#given.push(at);
      this.#ffmpeg.child.stdin.write(Buffer.concat([unit, ACCESS_UNIT_DELIMITER]));
    }
  }

  #catchUp(): void {
    const [next] = this.#waiting;
    if (!next || this.#hasAskedForKeyframe || Date.now() - next.at < CATCH_UP_AFTER_MS) return;
    this.#hasAskedForKeyframe = true;
    this.#listener.needsKeyframe();
  }

  #read(chunk: Buffer): void {
    this.#unread = this.#unread.length > 0 ? Buffer.concat([this.#unread, chunk]) : chunk;
    for (let at = this.#unread.indexOf(JPEG_END); at >= 0 && !this.#closed; at = this.#unread.indexOf(JPEG_END)) {
      const jpeg = this.#unread.subarray(0, at + JPEG_END.length);
      this.#unread = this.#unread.subarray(jpeg.length);
      this.#firstPictureAt ??= Date.now();
      this.#listener.picture(jpeg, this.#given.shift() ?? Date.now());
    }
    if (this.#closed) return;
    this.#giveWaiting();
    this.#catchUp();
  }
}
