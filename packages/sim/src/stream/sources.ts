import { type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import type { Phone, RawFrame, Size } from "../phone/index.ts";
import { ByteReader } from "../wire/reader.ts";
import { type AccessUnit, splitNals } from "./hevc.ts";

export const FRAMES_PER_SECOND = 30;
const BLOCK = 16;
const X265 = "keyint=-1:scenecut=0:repeat-headers=1:info=0:pools=1:frame-threads=1:log-level=none";

/** Where a stream's pictures come from. */
export interface PictureSource {
  /** The next picture, or undefined when there is nothing new to send. One call at a time. */
  next(): Promise<AccessUnit | undefined>;
  /** Makes the next picture a keyframe. */
  requestKeyframe(): void;
  close(): void;
}

/** Loops a stored stream, which costs no encoding. */
export class Replay implements PictureSource {
  private position = 0;
  private readonly units: AccessUnit[];

  constructor(units: AccessUnit[]) {
    this.units = units;
  }

  async next(): Promise<AccessUnit | undefined> {
    return this.units[this.position++ % this.units.length];
  }

  requestKeyframe(): void {
    this.position = 0;
  }

  close(): void {}
}

/** The size that a phone codes its panel at: 1170x2532 becomes 1184x2576, and 1125x2436 becomes 1136x2464. */
export function codedSize({ width, height }: Size): Size {
  const roundUp = (side: number) => Math.ceil(side / BLOCK) * BLOCK;
  return { width: roundUp(width), height: roundUp((height * roundUp(width)) / width) };
}

/** One run of ffmpeg. Its first picture is its only keyframe. */
class Encoder {
  readonly process: ChildProcessByStdio<Writable, Readable, null>;
  private readonly output: ByteReader;
  readonly size: Size;

  constructor(size: Size) {
    this.size = size;
    const coded = codedSize(size);
    const input = `-f rawvideo -pix_fmt rgba -s ${size.width}x${size.height} -r ${FRAMES_PER_SECOND} -i pipe:0`;
    const picture = `-vf pad=${coded.width}:${coded.height}:0:0,format=yuv420p`;
    const codec = `-c:v libx265 -preset ultrafast -tune zerolatency -crf 26 -x265-params ${X265}`;
    // AVI gives each picture's length, where a bare stream shows one's end only when the next begins.
    const output = "-flush_packets 1 -vtag HEVC -f avi pipe:1";
    const args = `-v error -probesize 32 -threads 1 ${input} ${picture} ${codec} ${output}`.split(" ");
    this.process = spawn("ffmpeg", args, { stdio: ["pipe", "pipe", "ignore"] });
    // A failure shows as the end of the output.
    this.process.on("error", () => {}).stdin.on("error", () => {});
    this.output = new ByteReader(this.process.stdout);
  }

  async encode(frame: RawFrame): Promise<AccessUnit> {
    this.process.stdin.write(frame.data);
    for (;;) {
      const header = await this.output.read(8);
      const id = header.toString("latin1", 0, 4);
      const isContainer = id === "RIFF" || id === "LIST";
      const size = isContainer ? 4 : header.readUInt32LE(4);
      const body = await this.output.read(size + (size % 2));
      if (id === "00dc" && size > 0) return splitNals(body.subarray(0, size));
    }
  }

  close(): void {
    this.process.kill("SIGKILL");
  }
}

/** The phone's own screen in the panel's axes, encoded only when it changes. */
export class LiveScreen implements PictureSource {
  private encoder: Encoder;
  private sentKey: string | undefined;
  private wantsKeyframe = false;
  private readonly phone: Phone;

  private constructor(phone: Phone) {
    this.phone = phone;
    this.encoder = new Encoder(phone.screen.panel);
  }

  /** Rejects if ffmpeg cannot be started. */
  static async open(phone: Phone): Promise<LiveScreen> {
    const source = new LiveScreen(phone);
    await once(source.encoder.process, "spawn");
    return source;
  }

  async next(): Promise<AccessUnit | undefined> {
    const key = this.phone.frameKey();
    if (key === this.sentKey && !this.wantsKeyframe) return undefined;
    const frame = this.phone.rgba({ panel: true });
    const { width, height } = this.encoder.size;
    if (this.wantsKeyframe || frame.width !== width || frame.height !== height) {
      this.encoder.close();
      this.encoder = new Encoder({ width: frame.width, height: frame.height });
    }
    this.wantsKeyframe = false;
    this.sentKey = key;
    return this.encoder.encode(frame);
  }

  requestKeyframe(): void {
    this.wantsKeyframe = true;
  }

  close(): void {
    this.encoder.close();
  }
}
