import { statSync, writeFileSync } from "node:fs";
import { Deadline, type PhonefleetError, type Size } from "@phonefleet/core";
import { EVERY_PICTURE, Ffmpeg, ONE_THREAD, START_AT_ONCE } from "./ffmpeg.ts";

const TICKS_PER_SECOND = 1000;
const MOST_UNWRITTEN_BYTES = 16 * 1024 * 1024;
const FINISH_MS = 30_000;
const FROM_IVF = [...START_AT_ONCE, ...ONE_THREAD, "-f", "ivf", "-i", "pipe:0"];
const SAME_TIMES = [...EVERY_PICTURE, "-enc_time_base", `1:${TICKS_PER_SECOND}`];
const TO_MP4 = ["-colorspace", "smpte170m", "-movflags", "+faststart", "-f", "mp4", "-y"];
const H264 = ["-c:v", "libx264", "-preset", "veryfast", "-tune", "zerolatency", "-crf", "23", "-g", "120"];
/** Every build of ffmpeg has this one. */
const MPEG4 = ["-c:v", "mpeg4", "-q:v", "4"];

/** IVF is the simplest container that gives each picture its own time, so a resting screen costs next to nothing. */
function ivfHeader({ width, height }: Size): Buffer {
  const header = Buffer.alloc(32);
  header.write("DKIF");
  header.writeUInt16LE(header.length, 6);
  header.write("MJPG", 8);
  header.writeUInt16LE(width, 12);
  header.writeUInt16LE(height, 14);
  header.writeUInt32LE(TICKS_PER_SECOND, 16);
  header.writeUInt32LE(1, 20);
  return header;
}

function ivfFrame(jpeg: Uint8Array, atMs: number): Buffer {
  const header = Buffer.alloc(12);
  header.writeUInt32LE(jpeg.length);
  header.writeBigUInt64LE(BigInt(atMs), 4);
  return Buffer.concat([header, jpeg]);
}

/** Video has one size, so a screen that has turned since the start is fitted inside it. */
function filtersFor({ width, height }: Size): string {
  const fit = `scale=${width}:${height}:force_original_aspect_ratio=decrease:force_divisible_by=2:out_range=tv`;
  return `${fit},format=yuv420p,pad=${width}:${height}:-1:-1,setsar=1`;
}

/** Writes timed JPEGs as an MP4. If this process dies, ffmpeg sees its input end and still completes the file. */
export class Mp4Writer {
  /** In pixels. Encoders need even sides. */
  readonly size: Size;
  readonly #file: string;
  readonly #ffmpeg: Ffmpeg;
  #lastAtMs = -1;

  /** `codecs` is the list from `ffmpegCodecs`. */
  constructor(file: string, screen: Size, codecs: string) {
    const even = (side: number) => 2 * Math.ceil(side / 2);
    this.size = { width: even(screen.width), height: even(screen.height) };
    this.#file = file;
    // Made here, since ffmpeg would let everyone read it.
    writeFileSync(file, "", { mode: 0o600, flag: "wx" });
    const encoding = [...SAME_TIMES, ...ONE_THREAD, ...(/\blibx264\b/.test(codecs) ? H264 : MPEG4)];
    this.#ffmpeg = new Ffmpeg([...FROM_IVF, "-vf", filtersFor(this.size), ...encoding, ...TO_MP4, `file:${file}`]);
    this.#ffmpeg.child.stdin.write(ivfHeader(this.size));
  }

  get ended(): Promise<PhonefleetError | undefined> {
    return this.#ffmpeg.ended;
  }

  get isBackedUp(): boolean {
    return this.#ffmpeg.child.stdin.writableLength > MOST_UNWRITTEN_BYTES;
  }

  /** Undefined if the file has been removed. */
  get bytes(): number | undefined {
    return statSync(this.#file, { throwIfNoEntry: false })?.size;
  }

  add(jpeg: Uint8Array, atMs: number): void {
    this.#lastAtMs = Math.max(Math.round(atMs), this.#lastAtMs + 1);
    this.#ffmpeg.child.stdin.write(ivfFrame(jpeg, this.#lastAtMs));
  }

  async finish(): Promise<void> {
    this.#ffmpeg.child.stdin.end();
    try {
      const failure = await Deadline.run(FINISH_MS, (limit) => limit.race(this.ended, "ffmpeg to finish the file"));
      if (failure) throw failure;
    } finally {
      this.#ffmpeg.kill();
    }
  }
}
