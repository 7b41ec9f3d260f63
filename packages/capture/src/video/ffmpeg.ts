import { type ChildProcessWithoutNullStreams, execFile, spawn } from "node:child_process";
import { promisify } from "node:util";
import { type Deadline, hasCode, messageOf, PhonefleetError } from "@phonefleet/core";

const KEPT_COMPLAINT_CHARACTERS = 400;
/** Without these, ffmpeg reads seconds of its input to learn about it before it gives anything out. */
export const START_AT_ONCE = ["-probesize", "32", "-analyzeduration", "0", "-fpsprobesize", "0"];
export const ONE_THREAD = ["-threads", "1"];
/** Each picture comes out once, with none dropped or repeated to make a steady rate. */
export const EVERY_PICTURE = ["-fps_mode", "passthrough"];

let codecList: string | undefined;

/** What the installed ffmpeg prints for `-codecs`. Throws `unsupported` when there is none. */
export async function ffmpegCodecs(deadline: Deadline): Promise<string> {
  try {
    codecList ??= (await deadline.race(promisify(execFile)("ffmpeg", ["-v", "error", "-codecs"]))).stdout;
    return codecList;
  } catch (error) {
    deadline.check();
    const reason = hasCode(error, "ENOENT") ? "is not on the bridge's PATH" : `does not run: ${messageOf(error)}`;
    throw new PhonefleetError("unsupported", `Video needs ffmpeg, which ${reason}`, {
      hint: "Install ffmpeg 5.1 or later, with `brew install ffmpeg` or `sudo apt install ffmpeg`.",
    });
  }
}

/** One run of ffmpeg. It reads from this process alone, so it ends when this process does, however that happens. */
export class Ffmpeg {
  readonly child: ChildProcessWithoutNullStreams;
  /** Resolves when it has ended, with the reason unless it ended well. */
  readonly ended: Promise<PhonefleetError | undefined>;

  constructor(args: string[]) {
    this.child = spawn("ffmpeg", ["-v", "error", "-nostdin", "-filter_threads", "1", ...args]);
    // A broken pipe means that it has ended, which is reported below.
    this.child.stdin.on("error", () => undefined);
    let complaint = "";
    const complain = (text: string) => (complaint = (complaint + text).slice(-KEPT_COMPLAINT_CHARACTERS));
    this.child.stderr.setEncoding("utf8").on("data", complain);
    this.child.on("error", (error) => complain(error.message));
    this.ended = new Promise((resolve) => {
      this.child.once("close", (code, signal) => {
        const message = `ffmpeg ended with ${signal ?? code}. ${complaint}`.trim();
        resolve(code === 0 ? undefined : new PhonefleetError("internal", message));
      });
    });
  }

  kill(): void {
    this.child.kill("SIGKILL");
  }
}
