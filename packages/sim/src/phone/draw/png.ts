import { createHash } from "node:crypto";
import type { Size } from "../types.ts";
import { type Picture, paint } from "./paint.ts";

/** About 100 kB each. */
const KEPT_STILLS = 96;

/** By what they show, so a blinking caret or a page seen before costs no drawing, on this phone or its twin. */
const stills = new Map<string, Promise<Buffer>>();
/** Stills are made one at a time, so that seventy phones never hold seventy raw frames. */
let queue: Promise<unknown> = Promise.resolve();

export function pngOf(picture: Picture, pixels: Size): Promise<Buffer> {
  const key = createHash("sha1")
    .update(JSON.stringify([picture, pixels]))
    .digest("base64");
  let still = stills.get(key);
  if (!still) {
    still = queue.then(() => encode(picture, pixels));
    queue = still.catch(() => stills.delete(key));
  }
  stills.delete(key);
  stills.set(key, still);
  const [oldest] = stills.keys();
  if (stills.size > KEPT_STILLS && oldest !== undefined) stills.delete(oldest);
  return still;
}

async function encode(picture: Picture, pixels: Size): Promise<Buffer> {
  const { default: sharp } = await import("sharp");
  // The operation cache would keep each raw frame alive.
  sharp.cache(false);
  const { data, width, height } = paint(picture, pixels);
  return sharp(data, { raw: { width, height, channels: 4 } })
    .removeAlpha()
    .png({ compressionLevel: 1 })
    .toBuffer();
}
