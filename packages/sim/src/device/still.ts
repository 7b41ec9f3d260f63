import type { SimDevice } from "./device.ts";

/** The screen as it is when asked for, so that with latency it is already old on arrival. */
export async function takeStill(device: SimDevice): Promise<Buffer> {
  const [png] = await Promise.all([device.phone.png(), device.delay("still")]);
  if (!device.conditions.sixteenBitStills) return png;
  const { default: sharp } = await import("sharp");
  return sharp(png).toColourspace("rgb16").png({ compressionLevel: 1 }).toBuffer();
}
