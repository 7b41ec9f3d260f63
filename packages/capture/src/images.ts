import type { Rect, Size } from "@phonefleet/core";
import type sharp from "sharp";

/** Eight-bit RGB, row by row. */
export interface Pixels extends Size {
  data: Buffer;
}

export type ImageFormat = "png" | "jpeg";

/** An encoded image, with its size in pixels. */
export interface Picture extends Size {
  bytes: Buffer;
  format: ImageFormat;
}

/** Tables made for the image would save 4% of its bytes and take 70% longer. */
const JPEG = { quality: 75, optimiseCoding: false };
const COVER_GREY = 0x60;
const PNG_SIGNATURE = 0x89504e47;
const PNG_HEADER = { width: 16, height: 20, end: 24 };

let loading: Promise<typeof sharp> | undefined;

/** Loaded on first use, so a worker's start never waits for it. */
export function loadSharp(): Promise<typeof sharp> {
  loading ??= import("sharp").then(({ default: library }) => {
    // No image is opened twice, and the other cores belong to the other phones.
    library.cache(false);
    library.concurrency(1);
    return library;
  });
  return loading;
}

/** Says what a screenshot is. A PNG, the usual case, is answered from its header. */
export async function describeImage(bytes: Buffer): Promise<Picture> {
  if (bytes.length >= PNG_HEADER.end && bytes.readUInt32BE(0) === PNG_SIGNATURE) {
    const [width, height] = [bytes.readUInt32BE(PNG_HEADER.width), bytes.readUInt32BE(PNG_HEADER.height)];
    return { bytes, format: "png", width, height };
  }
  const { width, height } = await (await loadSharp())(bytes).metadata();
  return { bytes, format: "jpeg", width, height };
}

/** Phones send PNGs with or without alpha, and some with 16 bits a channel. All come out as eight-bit RGB. */
export async function decode(bytes: Buffer, size: Size): Promise<Pixels> {
  const image = (await loadSharp())(bytes, { ignoreIcc: true }).removeAlpha();
  const resized = image.resize({ ...size, fit: "fill", kernel: "cubic" });
  return { ...size, data: await resized.toColourspace("srgb").raw({ depth: "uchar" }).toBuffer() };
}

export async function encode({ data, width, height }: Pixels, format: ImageFormat): Promise<Picture> {
  const image = (await loadSharp())(data, { raw: { width, height, channels: 3 } });
  const encoder = format === "png" ? image.png({ compressionLevel: 3 }) : image.jpeg(JPEG);
  return { bytes: await encoder.toBuffer(), format, width, height };
}

/** Upright by its own orientation tag, with its longer side this long. */
export async function shrinkJpeg(bytes: Buffer, side: number): Promise<Picture> {
  const image = (await loadSharp())(bytes).rotate().resize({ width: side, height: side, fit: "inside" });
  const { data, info } = await image.jpeg(JPEG).toBuffer({ resolveWithObject: true });
  return { bytes: data, format: "jpeg", width: info.width, height: info.height };
}

/** A copy with these rectangles, in pixels, filled in. */
export function paintOver(pixels: Pixels, covers: readonly Rect[]): Pixels {
  const data = Buffer.from(pixels.data);
  for (const cover of covers) {
    const left = Math.max(0, Math.floor(cover.left));
    const right = Math.min(pixels.width, Math.ceil(cover.left + cover.width));
    const bottom = Math.min(pixels.height, Math.ceil(cover.top + cover.height));
    for (let y = Math.max(0, Math.floor(cover.top)); y < bottom && left < right; y++) {
      data.fill(COVER_GREY, (y * pixels.width + left) * 3, (y * pixels.width + right) * 3);
    }
  }
  return { ...pixels, data };
}
