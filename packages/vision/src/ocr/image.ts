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

    const { data, info } = await source.toColourspace("srgb").raw().toBuffer({ resolveWithObject: true });
    return { data: info.channels === RGB ? data : withoutAlpha(data), width: info.width, height: info.height };
  } catch (cause) {
    const hint = `Give a PNG, JPEG, WebP, GIF or TIFF of at most ${MOST_PIXELS / 1e6} million pixels.`;
    throw new PhonefleetError("invalid_argument", `Cannot read the image: ${messageOf(cause)}`, { hint, cause });
  }
}

/** Turns RGBA into RGB on white, in place. Solid pixels, which screenshots are made of, go four at a time. */
function withoutAlpha(data: Buffer): Buffer {
  const words = new Int32Array(data.buffer, data.byteOffset, data.length / 4);
  let pixel = 0;
  for (let to = 0; pixel + 4 <= words.length; pixel += 4) {
    const a = words[pixel] ?? 0;
    const b = words[pixel + 1] ?? 0;
    const c = words[pixel + 2] ?? 0;
    const d = words[pixel + 3] ?? 0;
    if ((a & b & c & d) >>> 24 !== 255) break;
    words[to++] = (a & 0xffffff) | (b << 24);
    words[to++] = ((b >> 8) & 0xffff) | (c << 16);
    words[to++] = ((c >> 16) & 0xff) | (d << 8);
  }
  for (; pixel < words.length; pixel++) {
    const opacity = (data[pixel * 4 + 3] ?? 255) / 255;
    for (let channel = 0; channel < RGB; channel++) {
      data[pixel * RGB + channel] = 255 - (255 - (data[pixel * 4 + channel] ?? 0)) * opacity;
    }
  }
  return data.subarray(0, words.length * RGB);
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
function resampleAndTurn({ data: source, width: from, height }: GreyImage, width: number): GreyImage {
  const step = from / width;
  const reach = Math.max(1, step);
  const data = new Uint8Array(width * height);
  const weights = new Int32Array(Math.ceil(2 * reach) + 1);
  for (let x = 0; x < width; x++) {
    const centre = (x + 0.5) * step - 0.5;
    const first = Math.max(0, Math.ceil(centre - reach)) | 0;
    const count = (Math.min(from - 1, Math.floor(centre + reach)) - first + 1) | 0;
    let total = 0;
    for (let tap = 0; tap < count; tap++) {
      weights[tap] = 1024 * (1 - Math.abs(first + tap - centre) / reach);
      total += weights[tap] ?? 0;
    }
    for (let y = 0, at = first; y < height; y++, at += from) {
      let sum = total >> 1;
      for (let tap = 0; tap < count; tap++) sum += (source[at + tap] ?? 0) * (weights[tap] ?? 0);
      data[x * height + y] = sum / total;
    }
  }
  return { data, width: height, height: width };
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

/** The same image several times in a row. */
export function repeated({ data: source, width, height }: GreyImage, times: number): GreyImage {
  const data = new Uint8Array(source.length * times);
  for (let row = 0; row < height * times; row++) {
    const y = Math.floor(row / times);
    data.set(source.subarray(y * width, (y + 1) * width), row * width);
  }
  return { data, width: width * times, height };
}
