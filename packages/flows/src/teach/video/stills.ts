import { execFile } from "node:child_process";
import { mkdtemp, readdir, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
import { type Deadline, hasCode, messageOf, PhonefleetError } from "@phonefleet/core";

const SAMPLES_PER_SECOND = 4;
const LONGEST_SECONDS = 600;
const MOST_STILLS = 100;
/** A thumbnail is large enough for one typed character to show in it. */
const THUMBNAIL = { width: 128, height: 256 };
const THUMBNAIL_BYTES = THUMBNAIL.width * THUMBNAIL.height;
/** The clock and the recording's own indicator are here. */
const STATUS_BAR_ROWS = 16;
/** More than compression changes a pixel. */
const LEAST_CHANGE = 32;
/** A caret or a video moves fewer rows than this, and a scroll or a transition moves more. */
const MOST_MOVING_ROWS = THUMBNAIL.height / 4;
/** Twice the width of most phones, in points. */
const STILL_WIDTH = 786;

export interface Still {
  seconds: number;
  jpeg: Uint8Array;
}

function changedRows(a: Uint8Array, b: Uint8Array): Set<number> {
  const rows = new Set<number>();
  for (let at = STATUS_BAR_ROWS * THUMBNAIL.width; at < THUMBNAIL_BYTES; at++) {
    if (Math.abs((a[at] ?? 0) - (b[at] ?? 0)) >= LEAST_CHANGE) rows.add(Math.floor(at / THUMBNAIL.width));
  }
  return rows;
}

/** The samples at which the screen has come to rest as something new. Rows that go on moving do not count. */
async function restingSamples(thumbnails: Uint8Array[]): Promise<number[]> {
  const resting: number[] = [];
  let kept: Uint8Array | undefined;
  for (const [index, thumbnail] of thumbnails.entries()) {
    // A long recording must not hold up the bridge's other calls.
    await setImmediate();
    const moving = changedRows(thumbnail, thumbnails[index + 1] ?? thumbnail);
    if (moving.size > MOST_MOVING_ROWS) continue;
    const changed = kept && [...changedRows(kept, thumbnail)];
    if (changed && changed.filter((row) => moving.has(row)).length * 2 >= changed.length) continue;
    resting.push(index);
    kept = thumbnail;
  }
  return resting;
}

async function ffmpeg(file: string, filter: string, output: string[], deadline: Deadline): Promise<Buffer> {
  // Only a plain video file is read: a playlist could name other files and addresses.
  const only = ["-protocol_whitelist", "file", "-format_whitelist", "mov,matroska,avi,mpegts,gif,h264,hevc"];
  const input = ["-v", "error", "-nostdin", ...only, "-t", `${LONGEST_SECONDS + 1}`, "-i", `file:${file}`];
  const args = [...input, "-an", "-vf", `fps=${SAMPLES_PER_SECOND},${filter}`, ...output];
  const maxBuffer = (LONGEST_SECONDS + 2) * SAMPLES_PER_SECOND * THUMBNAIL_BYTES;
  try {
    const options = { encoding: "buffer", maxBuffer, signal: deadline.signal } as const;
    const { stdout } = await promisify(execFile)("ffmpeg", args, options);
    return stdout;
  } catch (cause) {
    deadline.check();
    if (hasCode(cause, "ENOENT")) {
      throw new PhonefleetError("unsupported", "Reading a recording needs ffmpeg", { hint: "Put ffmpeg on the PATH." });
    }
    const reason = messageOf(cause).trim().split("\n").at(-1);
    const hint = "Give an MP4 or MOV recording of a phone's screen.";
    throw new PhonefleetError("invalid_argument", `Cannot read ${file} as a video: ${reason}`, { hint, cause });
  }
}

function tooLong(limit: string): PhonefleetError {
  const hint = "Trim it to the one job that the flow is to do.";
  return new PhonefleetError("invalid_argument", `The recording is past the limit of ${limit}`, { hint });
}

/** One picture for each time that the recorded screen came to rest. */
export async function stillsOf(file: string, deadline: Deadline): Promise<Still[]> {
  if (!path.isAbsolute(file)) throw new PhonefleetError("invalid_argument", `${file} is not an absolute path`);
  const stats = await stat(file).catch(() => undefined);
  if (!stats?.isFile()) throw new PhonefleetError("not_found", `There is no file ${file}`, { hint: "Check the path." });

  const shrink = `scale=${THUMBNAIL.width}:${THUMBNAIL.height}:flags=area,format=gray`;
  const raw = await ffmpeg(file, shrink, ["-f", "rawvideo", "pipe:1"], deadline);
  const count = Math.floor(raw.length / THUMBNAIL_BYTES);
  if (count > LONGEST_SECONDS * SAMPLES_PER_SECOND) throw tooLong(`${LONGEST_SECONDS / 60} minutes`);
  const thumbnail = (index: number) => raw.subarray(index * THUMBNAIL_BYTES, (index + 1) * THUMBNAIL_BYTES);
  const samples = await restingSamples(Array.from({ length: count }, (_, index) => thumbnail(index)));
  if (samples.length > MOST_STILLS) throw tooLong(`${MOST_STILLS} different screens`);
  if (samples.length === 0) return [];

  const folder = await mkdtemp(path.join(tmpdir(), "phonefleet-teach-"));
  try {
    const select = `select='${samples.map((sample) => `eq(n,${sample})`).join("+")}',scale=${STILL_WIDTH}:-2`;
    await ffmpeg(file, select, ["-fps_mode", "passthrough", "-q:v", "2", path.join(folder, "%03d.jpg")], deadline);
    const names = (await readdir(folder)).sort();
    const read = async (name: string, index: number) => ({
      seconds: (samples[index] ?? 0) / SAMPLES_PER_SECOND,
      jpeg: await readFile(path.join(folder, name)),
    });
    return await Promise.all(names.map(read));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
