import { loadSharp, type Rect, type Size } from "@phonefleet/core";
import type { Sharp } from "sharp";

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
const PNG_HEADER = { width: 16, height: 20, colourType: 25, end: 26 };
const PNG_RGBA = 6;

function isPng(bytes: Buffer): boolean {
  return bytes.length >= PNG_HEADER.end && bytes.readUInt32BE(0) === PNG_SIGNATURE;
}

/** Says what a screenshot is. A PNG, the usual case, is answered from its header. */
export async function describeImage(bytes: Buffer): Promise<Picture> {
  if (isPng(bytes)) {
    const [width, height] = [bytes.readUInt32BE(PNG_HEADER.width), bytes.readUInt32BE(PNG_HEADER.height)];
    return { bytes, format: "png", width, height };
  }
  const { width, height } = await (await loadSharp())(bytes).metadata();
  return { bytes, format: "jpeg", width, height };
}

async function pixelsOf(image: Sharp): Promise<Pixels> {
  const rgb = image.removeAlpha().toColourspace("srgb").raw({ depth: "uchar" });
  const { data, info } = await rgb.toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

async function imageOf({ data, width, height }: Pixels): Promise<Sharp> {
  return (await loadSharp())(data, { raw: { width, height, channels: 3 } });
}

/** Phones send PNGs with or without alpha, and some with 16 bits a channel. All come out as eight-bit RGB. */
export async function decode(bytes: Buffer, size: Size): Promise<Pixels> {
  const image = (await loadSharp())(bytes, { ignoreIcc: true });
  // In one pass, sharp would multiply by the alpha channel to scale and only then drop it, which takes 40% longer.
  const hasAlpha = isPng(bytes) && bytes[PNG_HEADER.colourType] === PNG_RGBA;
  const opaque = hasAlpha ? await imageOf(await pixelsOf(image)) : image;
  return pixelsOf(opaque.resize({ ...size, fit: "fill", kernel: "cubic" }));
}

export async function encode(pixels: Pixels, format: ImageFormat): Promise<Picture> {
  const image = await imageOf(pixels);
  const encoder = format === "png" ? image.png({ compressionLevel: 3 }) : image.jpeg(JPEG);
  return { bytes: await encoder.toBuffer(), format, width: pixels.width, height: pixels.height };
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
