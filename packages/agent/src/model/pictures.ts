import type { Size } from "@phonefleet/core";
import sharp from "sharp";
import type { Coordinates } from "./endpoint.ts";

/** Qwen2.5-VL answers in pixels of the image as its server resized it, and one that fits these is left as it is. */
const GRID = { step: 28, fewestPixels: 100 * 28 * 28, mostPixels: 1280 * 28 * 28 };
const JPEG_QUALITY = 85;

/** A JPEG in base64, with its size in pixels. */
export interface Jpeg extends Size {
  image: string;
}

export function sizeOnGrid({ width, height }: Size): Size {
  const scaled = (factor: number, round: (value: number) => number) => {
    const side = (pixels: number) => Math.max(1, round((pixels * factor) / GRID.step)) * GRID.step;
    return { width: side(width), height: side(height) };
  };
  const nearest = scaled(1, Math.round);
  const area = nearest.width * nearest.height;
  if (area > GRID.mostPixels) return scaled(Math.sqrt(GRID.mostPixels / (width * height)), Math.floor);
  if (area < GRID.fewestPixels) return scaled(Math.sqrt(GRID.fewestPixels / (width * height)), Math.ceil);
  return nearest;
}

/** The work is done on sharp's threads. Its cache is off, since no image is opened twice. */
function resized({ image }: Jpeg, size: Size) {
  sharp.cache(false);
  return sharp(Buffer.from(image, "base64")).resize({ ...size, fit: "fill", kernel: "linear" });
}

export async function pictureForModel(jpeg: Jpeg, coordinates: Coordinates): Promise<Jpeg> {
  if (coordinates !== "pixels") return jpeg;
  const size = sizeOnGrid(jpeg);
  const bytes = await resized(jpeg, size).jpeg({ quality: JPEG_QUALITY, optimiseCoding: false }).toBuffer();
  return { ...size, image: bytes.toString("base64") };
}

/** Eight-bit RGB, row by row. */
export function thumbnailOf(jpeg: Jpeg, size: Size): Promise<Buffer> {
  return resized(jpeg, size).toColourspace("srgb").raw().toBuffer();
}
