import { type Deadline, PhonefleetError, type Size } from "@phonefleet/core";
import type { LivePicture, LiveSink } from "../live.ts";
import type { LiveFeed } from "./feed.ts";
import { ffmpegCodecs } from "./ffmpeg.ts";
import { Mp4Writer } from "./mp4.ts";

/** Players seek badly across a long gap, so a resting picture is written again this often. */
const REPEAT_MS = 500;
/** A healthy phone confirms its picture sooner than this. */
const STALE_MS = 3000;

export interface RecordingOptions {
  file: string;
  mostMs: number;
  mostBytes: number;
}

export type RecordingEnd = "stopped" | "time_limit" | "size_limit";

export interface Recorded extends Size {
  file: string;
  durationMs: number;
  /** For how long the phone gave no picture. The video holds the last one meanwhile. */
  unseenMs: number;
  bytes: number;
  ended: RecordingEnd;
}

type WholePicture = LivePicture & { jpeg: Uint8Array };

function firstPicture(): { sink: LiveSink; picture: Promise<WholePicture> } {
  const sink: LiveSink = { isBackedUp: () => false, show: () => undefined };
  const picture = new Promise<WholePicture>((resolve) => {
    let jpeg: Uint8Array | undefined;
    sink.show = (shown) => {
      jpeg = shown.jpeg ?? jpeg;
      if (jpeg && Date.now() - shown.capturedAt < STALE_MS) resolve({ ...shown, jpeg });
    };
  });
  return { sink, picture };
}

/** A feed being written to a file, each picture at the time that it was captured. */
export class Recording implements LiveSink {
  readonly options: RecordingOptions;
  /** Settles once the file is complete, whatever ended it. */
  readonly result: Promise<Recorded>;
  readonly #writer: Mp4Writer;
  readonly #startedAt = Date.now();
  #end: ((reason: RecordingEnd) => void) | undefined;
  #jpeg: Uint8Array;
  #seenAt = this.#startedAt;
  #writtenAt = this.#startedAt;
  #unseenMs = 0;

  /** Resolves once the first picture is in, so all that happens afterwards is in the video. */
  static async start(feed: Pick<LiveFeed, "join">, options: RecordingOptions, deadline: Deadline): Promise<Recording> {
    const codecs = await ffmpegCodecs(deadline);
    const first = firstPicture();
    const leave = feed.join(first.sink);
    try {
      const picture = await deadline.race(first.picture, "the first picture");
      return new Recording(feed, options, new Mp4Writer(options.file, picture, codecs), picture.jpeg);
    } finally {
      leave();
    }
  }

  private constructor(feed: Pick<LiveFeed, "join">, options: RecordingOptions, writer: Mp4Writer, jpeg: Uint8Array) {
    this.options = options;
    this.#writer = writer;
    this.#jpeg = jpeg;
    writer.add(jpeg, 0);
    this.result = this.#run(feed);
    // A failure is reported to whoever asks for the result, which may be much later.
    this.result.catch(() => undefined);
  }

  get isRunning(): boolean {
    return this.#end !== undefined;
  }

  stop(): Promise<Recorded> {
    this.#end?.("stopped");
    return this.result;
  }

  isBackedUp(): boolean {
    return this.#writer.isBackedUp;
  }

  show({ jpeg, capturedAt }: LivePicture): void {
    this.#noteSeen(capturedAt);
    if (!jpeg || jpeg === this.#jpeg) return;
    this.#jpeg = jpeg;
    this.#write(capturedAt);
  }

  async #run(feed: Pick<LiveFeed, "join">): Promise<Recorded> {
    const { file, mostMs } = this.options;
    const ending = new Promise<RecordingEnd>((resolve) => (this.#end = resolve));
    const leave = feed.join(this);
    const limit = setTimeout(() => this.#end?.("time_limit"), mostMs);
    const ticks = setInterval(() => this.#tick(), REPEAT_MS);
    void this.#writer.ended.then(() => this.#end?.("stopped"));

    const ended = await ending;
    this.#end = undefined;
    clearTimeout(limit);
    clearInterval(ticks);
    leave();
    const durationMs = ended === "time_limit" ? mostMs : Math.min(Date.now() - this.#startedAt, mostMs);
    this.#noteSeen(this.#startedAt + durationMs);
    // A muxer takes the last picture to last as long as the one before it, which this makes next to no time.
    for (const atMs of [durationMs - 1, durationMs]) this.#writer.add(this.#jpeg, atMs);
    await this.#writer.finish();

    const { bytes, size } = this.#writer;
    if (bytes === undefined) throw new PhonefleetError("not_found", `${file} was removed while it was being recorded`);
    return { file, ...size, durationMs, unseenMs: this.#unseenMs, bytes, ended };
  }

  #tick(): void {
    if ((this.#writer.bytes ?? 0) >= this.options.mostBytes) this.#end?.("size_limit");
    else if (Date.now() - this.#writtenAt >= REPEAT_MS) this.#write(Date.now());
  }

  #write(at: number): void {
    const atMs = at - this.#startedAt;
    if (this.isBackedUp() || atMs >= this.options.mostMs) return;
    this.#writtenAt = at;
    this.#writer.add(this.#jpeg, atMs);
  }

  #noteSeen(at: number): void {
    if (at - this.#seenAt > STALE_MS) this.#unseenMs += at - this.#seenAt;
    this.#seenAt = Math.max(this.#seenAt, at);
  }
}
