import sharp from "sharp";

const SCROLL_SHARE = 0.15;
const BAR_SHARE = 0.11;

async function editor(image) {
  const { data, info } = await sharp(image)
    .removeAlpha()
    .toColourspace("srgb")
    .raw()
    .toBuffer({ resolveWithObject: true });
  const raw = { width: info.width, height: info.height, channels: info.channels };
  const encode = (pixels) => sharp(pixels, { raw }).png({ compressionLevel: 1 }).toBuffer();
  return { data, height: info.height, stride: info.width * info.channels, channels: info.channels, encode };
}

/** The screen as it was before a scroll, under a fixed bar. The end of the real screen is then new to the reader. */
export async function beforeScroll(image) {
  const { data, height, stride, encode } = await editor(image);
  const [bar, step] = [Math.round(height * BAR_SHARE), Math.round(height * SCROLL_SHARE)];
  const before = Buffer.from(data).fill(255, bar * stride);
  data.copy(before, (bar + step) * stride, bar * stride, (height - step) * stride);
  return encode(before);
}

/** The screen with one line painted out, so that on the real screen this line is the one change. */
export async function withoutLine(image, { left, top, width, height }) {
  const { data, stride, channels, encode } = await editor(image);
  const corner = top * stride + left * channels;
  const colour = Buffer.from(data.subarray(corner, corner + channels));
  for (let row = 0; row < height; row++) {
    data.fill(colour, corner + row * stride, corner + row * stride + width * channels);
  }
  return encode(data);
}
