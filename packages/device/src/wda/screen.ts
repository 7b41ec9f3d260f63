import type { Duplex } from "node:stream";
import { type Deadline, type Orientation, PhonefleetError } from "@phonefleet/core";
import { z } from "zod";
import type { Display, Still, Video, VideoSink } from "../driver.ts";
import { unexpectedReply, type WdaClient } from "./client.ts";
import { MessageReader } from "./http.ts";
import { ScreenshotReplies } from "./screenshot-replies.ts";
import type { TreeReader } from "./tree.ts";

export const MJPEG_PORT = 9100;
const PNG_FIRST_BYTE = 0x89;
/** Where a PNG's header keeps its width. */
const PNG_WIDTH_AT = 16;
/** How long a still waits behind a tree to have the screen measured afresh. */
const MEASURE_WAIT_MS = 1000;

const ORIENTATION_AT: Record<number, Orientation> = {
  0: "portrait",
  90: "landscape_right",
  180: "upside_down",
  270: "landscape_left",
};

const screenSchema = z.object({
  screenSize: z.object({ width: z.number().positive(), height: z.number().positive() }),
  scale: z.number().positive(),
});

/** The size of the screen, and pictures of it. None of this needs a session. */
export class WdaScreen {
  readonly #client: WdaClient;
  readonly #trees: TreeReader;
  readonly #screenshots = new ScreenshotReplies();
  #display: Display | undefined;

  constructor(client: WdaClient, trees: TreeReader) {
    this.#client = client;
    this.#trees = trees;
  }

  /** `/window/size` would give the app's window, which is smaller than the screen when an app is scaled up. */
  async display(deadline: Deadline): Promise<Display> {
    const [screen, rotation] = await Promise.all([
      this.#client.read("/wda/screen", deadline),
      this.#client.read("/rotation", deadline),
    ]);
    const measured = screenSchema.safeParse(screen).data;
    if (!measured) throw unexpectedReply("the screen");
    // The size is SpringBoard's, which need not have turned with the app in front.
    const orientation = ORIENTATION_AT[(rotation as { z?: number } | null)?.z ?? 0] ?? "portrait";
    const short = Math.min(measured.screenSize.width, measured.screenSize.height);
    const long = Math.max(measured.screenSize.width, measured.screenSize.height);
    const size = orientation.startsWith("landscape") ? { width: long, height: short } : { width: short, height: long };
    this.#display = { ...size, scale: measured.scale, orientation };
    return this.#display;
  }

  /** Screenshots bypass WebDriverAgent's queue, so they are what is left while a tree is slow. */
  async still(deadline: Deadline): Promise<Still> {
    const screenshot = this.#client.read("/screenshot", deadline, this.#screenshots.parse);
    const [image, fresh] = await Promise.all([screenshot, this.#measure(deadline)]);
    if (!Buffer.isBuffer(image) || image.length === 0) throw unexpectedReply("a screenshot");
    const isPng = image[0] === PNG_FIRST_BYTE;
    const display = fresh ?? (isPng ? this.#knownDisplayOf(image) : undefined) ?? (await this.display(deadline));
    return { image, mimeType: isPng ? "image/png" : "image/jpeg", display };
  }

  async #measure(deadline: Deadline): Promise<Display | undefined> {
    return (await this.#trees.overruns(MEASURE_WAIT_MS, deadline)) ? undefined : this.display(deadline);
  }

  /** The last measure, if this picture is as wide as it says. A turn or a change of zoom alters the width. */
  #knownDisplayOf(png: Buffer): Display | undefined {
    const known = this.#display;
    if (!known || png.length < PNG_WIDTH_AT + 4) return undefined;
    return Math.abs(png.readUInt32BE(PNG_WIDTH_AT) - known.width * known.scale) < known.scale ? known : undefined;
  }
}

/** Plays the MJPEG stream on a socket to `MJPEG_PORT`. */
export function playMjpeg(socket: Duplex, sink: VideoSink): Video {
  const reader = new MessageReader();
  let stopped = false;
  socket.on("data", (chunk: Buffer) => {
    try {
      // The stream's own header, and the blank lines after each part, come through as messages with no body.
      for (const { body } of reader.push(chunk)) if (body.length > 0 && !stopped) sink.frame(body, true);
    } catch {
      socket.destroy();
    }
  });
  for (const event of ["error", "end"]) socket.on(event, () => socket.destroy());
  socket.once("close", () => {
    if (!stopped) sink.ended(new PhonefleetError("offline", "WebDriverAgent's video stream ended"));
  });
  // The server is silent until it has been sent something.
  socket.write("GET / HTTP/1.0\r\n\r\n");
  return {
    codec: "mjpeg",
    requestKeyframe: () => {},
    stop: () => {
      stopped = true;
      socket.destroy();
    },
  };
}
