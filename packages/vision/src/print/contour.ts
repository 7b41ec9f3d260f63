import type { Stroke } from "../ocr/blobs.ts";
import { enclosing, type GreyImage, heightOf, widthOf } from "../ocr/image.ts";

/** Ink is sampled on a square of this side. A margin around it lets the outer edges show. */
const SIDE = 16;
const MARGIN = 2;
const GRID = SIDE + 2 * MARGIN;
const ZONES = 4;
const DIRECTIONS = 8;
/** A bar or a dash is not stretched to a square, or its anti-aliasing would become its shape. */
const SLIMMEST = 0.4;

/** For each zone of a glyph, how much edge faces each way. Unlike the pixels, this changes little with weight and size. */
export type Contour = Float32Array;

const grid = new Float32Array(GRID * GRID);

/** Fills `grid` with the strokes' own ink, so that a neighbour which reaches into their box is left out. */
function sample(ink: GreyImage, strokes: Stroke[]): void {
  const box = enclosing(strokes);
  const across = SIDE / Math.max(widthOf(box), heightOf(box) * SLIMMEST);
  const down = SIDE / Math.max(heightOf(box), widthOf(box) * SLIMMEST);
  const left = GRID / 2 - ((box.left + box.right) / 2) * across;
  const top = GRID / 2 - ((box.top + box.bottom) / 2) * down;
  grid.fill(0);
  for (const { runs } of strokes) {
    for (const { row, start, end } of runs) {
      const from = left + runEdge(ink, row, start, -1) * across;
      const to = left + runEdge(ink, row, end - 1, 1) * across;
      cover(from, to, top + row * down, top + (row + 1) * down);
    }
  }
}

/** Where a run ends, to a fraction of a pixel: its last pixel and the one beyond count as far as they are inked. */
function runEdge({ data, width }: GreyImage, row: number, last: number, side: 1 | -1): number {
  const beyond = last + side;
  const outside = beyond >= 0 && beyond < width ? (data[row * width + beyond] ?? 0) : 0;
  const inked = ((data[row * width + last] ?? 0) + outside) / 255;
  return last + 0.5 + side * (inked - 0.5);
}

function cover(left: number, right: number, top: number, bottom: number): void {
  const first = Math.max(0, Math.floor(left));
  const last = Math.min(GRID, Math.ceil(right));
  for (let y = Math.floor(top); y < bottom; y++) {
    const height = Math.min(bottom, y + 1) - Math.max(top, y);
    for (let x = first; x < last; x++) {
      grid[y * GRID + x] = (grid[y * GRID + x] ?? 0) + height * (Math.min(right, x + 1) - Math.max(left, x));
    }
  }
}

/** Shares an edge between the four nearest zones, so that nothing jumps when it moves a little. */
function addEdge(contour: Contour, x: number, y: number, direction: number, strength: number): void {
  const column = zoneOf(x);
  const row = zoneOf(y);
  const left = Math.min(ZONES - 2, Math.floor(column));
  const top = Math.min(ZONES - 2, Math.floor(row));
  const toRight = column - left;
  const toBottom = row - top;
  const at = (top * ZONES + left) * DIRECTIONS + direction;
  const below = at + ZONES * DIRECTIONS;
  contour[at] = (contour[at] ?? 0) + strength * (1 - toRight) * (1 - toBottom);
  contour[at + DIRECTIONS] = (contour[at + DIRECTIONS] ?? 0) + strength * toRight * (1 - toBottom);
  contour[below] = (contour[below] ?? 0) + strength * (1 - toRight) * toBottom;
  contour[below + DIRECTIONS] = (contour[below + DIRECTIONS] ?? 0) + strength * toRight * toBottom;
}

function zoneOf(position: number): number {
  return Math.min(ZONES - 1, Math.max(0, ((position + 0.5 - MARGIN) * ZONES) / SIDE - 0.5));
}

export function contourOf(ink: GreyImage, strokes: Stroke[]): Contour {
  sample(ink, strokes);
  const contour = new Float32Array(ZONES * ZONES * DIRECTIONS);
  const at = (index: number) => grid[index] ?? 0;
  for (let y = 1; y < GRID - 1; y++) {
    for (let x = 1, index = y * GRID + 1; x < GRID - 1; x++, index++) {
      const falling = at(index + GRID + 1) - at(index - GRID - 1);
      const rising = at(index - GRID + 1) - at(index + GRID - 1);
      const across = 2 * (at(index + 1) - at(index - 1)) + falling + rising;
      const down = 2 * (at(index + GRID) - at(index - GRID)) + falling - rising;
      // A slope is the sum of one along an axis and one along a diagonal.
      const slanted = Math.min(Math.abs(across), Math.abs(down));
      const straight = Math.abs(across) - Math.abs(down);
      if (straight > 0.01) addEdge(contour, x, y, across > 0 ? 0 : 1, straight);
      if (straight < -0.01) addEdge(contour, x, y, down > 0 ? 2 : 3, -straight);
      if (slanted > 0.01) addEdge(contour, x, y, 4 + (across > 0 ? 0 : 1) + (down > 0 ? 0 : 2), slanted * Math.SQRT2);
    }
  }
  let total = 0;
  for (const strength of contour) total += strength;
  for (let index = 0; index < contour.length; index++) contour[index] = Math.sqrt((contour[index] ?? 0) / total);
  return contour;
}

/** From 0 for equal contours to 2. Counting stops once it is past `limit`. */
export function distanceBetween(a: Contour, b: Contour, limit: number): number {
  let sum = 0;
  for (let zone = 0; zone < a.length && sum <= limit; zone += DIRECTIONS) {
    for (let index = zone; index < zone + DIRECTIONS; index++) {
      const difference = (a[index] ?? 0) - (b[index] ?? 0);
      sum += difference * difference;
    }
  }
  return sum;
}
