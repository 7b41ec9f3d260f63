import { messageOf, PhonefleetError, type Size } from "@phonefleet/core";
import type { OcrImage } from "./types.ts";

const MOST_PIXELS = 40_000_000;
export const BYTES_PER_PIXEL = 4;

/** One number for each pixel, with red in its lowest byte, then green and blue. Whole pixels are quicker to loop over. */
export interface ColourImage extends Size {
  pixels: Int32Array;
}

export const redOf = (pixel: number) => pixel & 255;
export const greenOf = (pixel: number) => (pixel >> 8) & 255;
export const blueOf = (pixel: number) => (pixel >> 16) & 255;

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

// `| 0` tells V8 that a number is whole, which makes a loop over pixels several times faster.
export const widthOf = (box: Box) => (box.right - box.left) | 0;
export const heightOf = (box: Box) => (box.bottom - box.top) | 0;

export const wholeOf = ({ width, height }: Size): Box => ({ left: 0, top: 0, right: width, bottom: height });

export function overlaps(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** Its width or height is below one if the boxes do not overlap. */
export function intersection(a: Box, b: Box): Box {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

/** Whether most of the smaller box lies in the other. */
export function coincide(a: Box, b: Box): boolean {
  const areaOf = (box: Box) => widthOf(box) * heightOf(box);
  return overlaps(a, b) && areaOf(intersection(a, b)) > Math.min(areaOf(a), areaOf(b)) * 0.6;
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

/** `data` is the same memory as `pixels`. */
export async function decodeImage(image: OcrImage): Promise<ColourImage & { data: Buffer }> {
  const sharp = await loadSharp();
  try {
    const isFile = image instanceof Uint8Array;
    const source = isFile
      ? sharp(image, { limitInputPixels: MOST_PIXELS, autoOrient: true, ignoreIcc: true })
      : sharp(image.data, { limitInputPixels: MOST_PIXELS, raw: image });

    const { data, info } = await source.toColourspace("srgb").ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    const pixels = new Int32Array(data.buffer, data.byteOffset, info.width * info.height);
    layOnWhite(pixels);
    return { data, pixels, width: info.width, height: info.height };
  } catch (cause) {
    const hint = `Give a PNG, JPEG, WebP, GIF or TIFF of at most ${MOST_PIXELS / 1e6} million pixels.`;
    throw new PhonefleetError("invalid_argument", `Cannot read the image: ${messageOf(cause)}`, { hint, cause });
  }
}

/** In place. Screenshots have an alpha channel but are solid, and sharp's `flatten` takes as long as decoding them. */
function layOnWhite(pixels: Int32Array): void {
  for (let at = 0, count = pixels.length; at < count; at++) {
    const pixel = pixels[at] ?? 0;
    if (pixel >>> 24 !== 255) pixels[at] = onWhite(pixel);
  }
}

function onWhite(pixel: number): number {
  const faded = (level: number) => 255 - ((255 - level) * (pixel >>> 24)) / 255;
  return faded(redOf(pixel)) | (faded(greenOf(pixel)) << 8) | (faded(blueOf(pixel)) << 16);
}

export function greyCrop({ pixels, width: imageWidth }: ColourImage, box: Box): GreyImage {
  const width = widthOf(box);
  const height = heightOf(box);
  const grey = new Uint8Array(width * height);
  for (let y = 0, to = 0; y < height; y++) {
    let from = ((box.top + y) * imageWidth + box.left) | 0;
    for (const end = to + width; to < end; to++, from++) {
      const pixel = pixels[from] ?? 0;
      grey[to] = (77 * redOf(pixel) + 150 * greenOf(pixel) + 29 * blueOf(pixel)) >> 8;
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
