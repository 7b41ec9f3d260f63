import type { Stroke } from "../ocr/blobs.ts";
import type { GreyImage } from "../ocr/image.ts";

/** How the ink of a dot, an accent or a comma lies about its centre. A few pixels show this, though they show no contour. */
export interface Spread {
  /** From -1 for an upright line to 1 for a level one. A dot has 0, as it has for the others. */
  level: number;
  /** Above 0 when it falls to the right, like a grave accent. */
  slant: number;
  /** Above 0 when its ends hang, like a circumflex. */
  arch: number;
}

interface Pixel {
  x: number;
  y: number;
  ink: number;
}

function pixelsOf({ data, width }: GreyImage, strokes: Stroke[]): Pixel[] {
  const pixels: Pixel[] = [];
  for (const { row, start, end } of strokes.flatMap(({ runs }) => runs)) {
    for (let x = start; x < end; x++) pixels.push({ x, y: row, ink: data[row * width + x] ?? 0 });
  }
  return pixels;
}

export function spreadOf(image: GreyImage, strokes: Stroke[]): Spread {
  const pixels = pixelsOf(image, strokes);
  const total = pixels.reduce((sum, { ink }) => sum + ink, 0);
  const mean = (of: (x: number, y: number) => number) =>
    pixels.reduce((sum, { x, y, ink }) => sum + ink * of(x, y), 0) / total;
  const centreX = mean((x) => x);
  const centreY = mean((_, y) => y);
  const across = mean((x) => (x - centreX) ** 2);
  const down = mean((_, y) => (y - centreY) ** 2);
  // A pixel has a spread of its own, which keeps a mark of one or two from looking like a line.
  const size = across + down + 1 / 6;
  return {
    level: (across - down) / size,
    slant: (2 * mean((x, y) => (x - centreX) * (y - centreY))) / size,
    arch: mean((x, y) => (x - centreX) ** 2 * (y - centreY)) / size ** 1.5,
  };
}

/** On the scale of the distance between contours. */
export function spreadDistance(a: Spread, b: Spread): number {
  return 0.1 * (a.level - b.level) ** 2 + 0.25 * (a.slant - b.slant) ** 2 + (a.arch - b.arch) ** 2;
}
