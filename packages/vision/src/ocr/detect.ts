import { clamp, type Size } from "@phonefleet/core";
import type { Models } from "../models/types.ts";
import { type Box, grown, heightOf, loadSharp, RGB, type RgbImage, widthOf } from "./image.ts";

/** A phone's screen is shrunk to this length, at which the smallest system text is still found. */
const LONG_SIDE = 960;
/** A longer picture than a phone's screen is not shrunk further than one, unless it would exceed the area. */
const LEAST_SCALE = 1 / 3;
const LARGEST_AREA = 2_000_000;
const SIDE_MULTIPLE = 32;
const LEAST_CERTAINTY = 0.4 * 255;
/** The detector marks a line's core. This is PP-OCR's ratio for growing it back to the line. */
const UNCLIP_RATIO = 1.5;
/** Empty stretches are shortened to this many of the detector's pixels, since its cost is the area that it sees. */
const LONGEST_EMPTY = 14;

export interface Band {
  top: number;
  bottom: number;
}

export interface Detection {
  core: Box;
  box: Box;
}

/** The detector's pixels for each of the image's. One of them is about a point. */
export function detectorScale({ width, height }: Size): number {
  const scale = clamp(LONG_SIDE / Math.max(width, height), LEAST_SCALE, 1);
  return Math.min(scale, Math.sqrt(LARGEST_AREA / (width * height)));
}

function rowsWorthSeeing(hashes: Uint32Array, band: Band, longestEmpty: number): number[] {
  const rows: number[] = [];
  const half = Math.ceil(longestEmpty / 2);
  for (let start = band.top, end = start; start < band.bottom; start = end) {
    while (end < band.bottom && hashes[end] === hashes[start]) end++;
    for (let y = start; y < end; y++) if (y < start + half || y >= end - half) rows.push(y);
  }
  return rows;
}

async function shrinkRows(image: RgbImage, rows: number[], size: Size): Promise<Buffer> {
  const stride = image.width * RGB;
  const gathered = Buffer.allocUnsafe(rows.length * stride);
  for (const [index, y] of rows.entries()) image.data.copy(gathered, index * stride, y * stride, (y + 1) * stride);
  const sharp = await loadSharp();
  return sharp(gathered, { raw: { width: image.width, height: rows.length, channels: RGB } })
    .resize({ ...size, fit: "fill", kernel: "linear" })
    .raw()
    .toBuffer();
}

/** Finds the lines in one band of an image. `hashes` are equal for rows that are. */
export async function detectLines(models: Models, image: RgbImage, hashes: Uint32Array, band: Band) {
  const scale = detectorScale(image);
  const rows = rowsWorthSeeing(hashes, band, LONGEST_EMPTY / scale);
  const width = Math.max(1, Math.round((image.width * scale) / SIDE_MULTIPLE)) * SIDE_MULTIPLE;
  const height = Math.ceil((rows.length * scale) / SIDE_MULTIPLE) * SIDE_MULTIPLE;
  // The last row is repeated up to that height, so that text has one size in a band and in a whole screen.
  while (rows.length < Math.round(height / scale)) rows.push(band.bottom - 1);

  const blobs = await models.detect({ data: await shrinkRows(image, rows, { width, height }), width, height });
  const [across, down] = [image.width / width, rows.length / height];
  return blobs.flatMap((blob): Detection[] => {
    if (blob.mass / blob.area < LEAST_CERTAINTY || Math.min(widthOf(blob), heightOf(blob)) < 2) return [];
    const core = {
      left: Math.floor(blob.left * across),
      right: Math.min(image.width, Math.ceil(blob.right * across)),
      top: rows[Math.floor(blob.top * down)] ?? band.top,
      bottom: (rows[Math.ceil(blob.bottom * down) - 1] ?? band.bottom - 1) + 1,
    };
    const margin = (widthOf(core) * heightOf(core) * UNCLIP_RATIO) / (2 * (widthOf(core) + heightOf(core)));
    return [{ core, box: grown(core, margin, margin, image) }];
  });
}
