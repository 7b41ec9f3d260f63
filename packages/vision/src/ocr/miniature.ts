import { clamp, type Size } from "@phonefleet/core";
import { type Box, type ColourImage } from "./image.ts";

/** A phone's screen is shrunk to this length, at which the smallest system text is still found. */
const LONG_SIDE = 960;
/** A longer picture than a phone's screen is not shrunk further than one, unless it would exceed the area. */
const LEAST_SCALE = 1 / 3;
const LARGEST_AREA = 2_000_000;
const RED_AND_BLUE = 0xff00ff;
const GREEN = 0x00ff00;

export interface Band {
  top: number;
  bottom: number;
}

/** A band of a frame at the size at which text is looked for. One of its pixels is about a point. */
export interface Miniature extends ColourImage {
  scale: number;
  band: Band;
  frameWidth: number;
}

export function miniatureScale({ width, height }: Size): number {
  const scale = clamp(LONG_SIDE / Math.max(width, height), LEAST_SCALE, 1);
  return Math.min(scale, Math.sqrt(LARGEST_AREA / (width * height)));
}

/** Each of the miniature's pixels is the mean of four of the frame's, at these places along each side. */
function samplePlaces(count: number, scale: number, start: number, end: number): Int32Array {
  return Int32Array.from({ length: 2 * count }, (_, half) => Math.min(end - 1, start + (half + 0.5) / 2 / scale));
}

/** Red and blue are added in one go, since the byte between them leaves room for the carry. */
function meanOf(a: number, b: number, c: number, d: number): number {
  const redAndBlue = (a & RED_AND_BLUE) + (b & RED_AND_BLUE) + (c & RED_AND_BLUE) + (d & RED_AND_BLUE);
  const green = (a & GREEN) + (b & GREEN) + (c & GREEN) + (d & GREEN);
  return ((redAndBlue >> 2) & RED_AND_BLUE) | ((green >> 2) & GREEN);
}

/** `hashes` are equal for rows that are. Most rows of a screen repeat the one above, and are only copied. */
export function shrink(image: ColourImage, hashes: Uint32Array, band: Band): Miniature {
  const scale = miniatureScale(image);
  const width = Math.ceil(image.width * scale) | 0;
  const height = Math.ceil((band.bottom - band.top) * scale) | 0;
  const columns = samplePlaces(width, scale, 0, image.width);
  const rows = samplePlaces(height, scale, band.top, band.bottom);
  const hashAt = (half: number) => hashes[rows[half] ?? -1];
  const rowAt = (half: number) => image.pixels.subarray((rows[half] ?? 0) * image.width);
  const pixels = new Int32Array(width * height);
  for (let y = 0, start = 0; y < height; y++, start += width) {
    if (y > 0 && hashAt(2 * y) === hashAt(2 * y - 2) && hashAt(2 * y + 1) === hashAt(2 * y - 1)) {
      pixels.copyWithin(start, start - width, start);
      continue;
    }
    const upper = rowAt(2 * y);
    const lower = rowAt(2 * y + 1);
    for (let x = 0; x < width; x++) {
      const left = columns[2 * x] ?? 0;
      const right = columns[2 * x + 1] ?? 0;
      pixels[start + x] = meanOf(upper[left] ?? 0, upper[right] ?? 0, lower[left] ?? 0, lower[right] ?? 0);
    }
  }
  return { pixels, width, height, scale, band, frameWidth: image.width };
}

export function boxInFrame({ scale, band, frameWidth }: Miniature, box: Box): Box {
  return {
    left: Math.floor(box.left / scale),
    top: band.top + Math.floor(box.top / scale),
    right: Math.min(frameWidth, Math.ceil(box.right / scale)),
    bottom: Math.min(band.bottom, band.top + Math.ceil(box.bottom / scale)),
  };
}
