import { messageOf, PhonefleetError, type Size } from "@phonefleet/core";
import type { OcrImage } from "./types.ts";

const MOST_PIXELS = 40_000_000;
export const RGB = 3;

/** Three bytes for each pixel. */
export interface RgbImage extends Size {
  data: Buffer;
}

/** One byte for each pixel. */
export interface GreyImage extends Size {
  data: Uint8Array;
}

/** Whole pixels. `right` and `bottom` lie just outside. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const widthOf = (box: Box) => box.right - box.left;
export const heightOf = (box: Box) => box.bottom - box.top;

export function overlaps(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function enclosing(boxes: readonly Box[]): Box {
  return boxes.reduce((a, b) => ({
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  }));
}

export function shifted(box: Box, right: number, down: number): Box {
  return { left: box.left + right, top: box.top + down, right: box.right + right, bottom: box.bottom + down };
}

/** A box with a margin on each side, as far as the image reaches. */
export function grown(box: Box, sideways: number, upright: number, image: Size): Box {
  return {
    left: Math.max(0, Math.floor(box.left - sideways)),
    top: Math.max(0, Math.floor(box.top - upright)),
    right: Math.min(image.width, Math.ceil(box.right + sideways)),
    bottom: Math.min(image.height, Math.ceil(box.bottom + upright)),
  };
}

export async function loadSharp() {
  const { default: sharp } = await import("sharp");
  // Frames are never seen twice, and the threads are better spent on other phones.
  sharp.cache(false);
  sharp.concurrency(1);
  return sharp;
}

export async function decodeImage(image: OcrImage): Promise<RgbImage> {
  const sharp = await loadSharp();
  try {
    const isFile = image instanceof Uint8Array;
    const source = isFile
      ? sharp(image, { limitInputPixels: MOST_PIXELS, autoOrient: true, ignoreIcc: true })
      : sharp(image.data, { limitInputPixels: MOST_PIXELS, raw: image });
    // Screenshots often carry an alpha channel that is solid, and dropping it costs far less than blending it.
    const { data, info } = await source.toColourspace("srgb").raw().toBuffer({ resolveWithObject: true });
    return { data: info.channels === RGB ? data : onWhite(data), width: info.width, height: info.height };
  } catch (cause) {
    const hint = `Give a PNG, JPEG, WebP, GIF or TIFF of at most ${MOST_PIXELS / 1e6} million pixels.`;
    throw new PhonefleetError("invalid_argument", `Cannot read the image: ${messageOf(cause)}`, { hint, cause });
  }
}

/** Turns RGBA into RGB, in place. */
function onWhite(data: Buffer): Buffer {
  let to = 0;
  for (let from = 0; from < data.length; from += 4, to += RGB) {
    const alpha = data[from + 3] ?? 255;
    data[to] = data[from] ?? 0;
    data[to + 1] = data[from + 1] ?? 0;
    data[to + 2] = data[from + 2] ?? 0;
    if (alpha === 255) continue;
    for (let at = to; at < to + RGB; at++) data[at] = 255 - ((255 - (data[at] ?? 0)) * alpha) / 255;
  }
  return data.subarray(0, to);
}

export function greyCrop({ data, width: imageWidth }: RgbImage, box: Box): GreyImage {
  const [width, height] = [widthOf(box), heightOf(box)];
  const grey = new Uint8Array(width * height);
  for (let y = 0, to = 0; y < height; y++) {
    let from = ((box.top + y) * imageWidth + box.left) * RGB;
    for (let x = 0; x < width; x++, from += RGB) {
      grey[to++] = (77 * (data[from] ?? 0) + 150 * (data[from + 1] ?? 0) + 29 * (data[from + 2] ?? 0)) >> 8;
    }
  }
  return { data: grey, width, height };
}

/** Resamples each row to `width` with a triangle filter, and writes the rows as columns. */
function resampleAndTurn(source: GreyImage, width: number): GreyImage {
  const step = source.width / width;
  const reach = Math.max(1, step);
  const data = new Uint8Array(width * source.height);
  for (let x = 0; x < width; x++) {
    const centre = (x + 0.5) * step - 0.5;
    const first = Math.max(0, Math.ceil(centre - reach));
    const count = Math.min(source.width - 1, Math.floor(centre + reach)) - first + 1;
    const weights = new Float32Array(count);
    let total = 0;
    for (let tap = 0; tap < count; tap++) total += weights[tap] = 1 - Math.abs(first + tap - centre) / reach;
    for (let y = 0; y < source.height; y++) {
      let sum = 0;
      const from = y * source.width + first;
      for (let tap = 0; tap < count; tap++) sum += (source.data[from + tap] ?? 0) * (weights[tap] ?? 0);
      data[x * source.height + y] = sum / total + 0.5;
    }
  }
  return { data, width: source.height, height: width };
}

/** For single lines, where a call into sharp costs more than the work. */
export function resizeGrey(source: GreyImage, { width, height }: Size): GreyImage {
  return resampleAndTurn(resampleAndTurn(source, width), height);
}

export function padWithWhite(source: GreyImage, sideways: number, upright: number): GreyImage {
  const [width, height] = [source.width + 2 * sideways, source.height + 2 * upright];
  const data = new Uint8Array(width * height).fill(255);
  for (let y = 0; y < source.height; y++) {
    data.set(source.data.subarray(y * source.width, (y + 1) * source.width), (y + upright) * width + sideways);
  }
  return { data, width, height };
}
