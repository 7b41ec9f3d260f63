import { type Box, type GreyImage, heightOf, RGB, type RgbImage, widthOf } from "./image.ts";

/** A background is plain when this share of the pixels around a line lie within a few grey levels of one another. */
const PLAIN_SHARE = 0.4;
const PLAIN_LEVELS = 10;
/** A pixel is coloured when its channels are this far apart. */
const COLOURED_LEVELS = 90;

export const HALF_INKED = 127;

/** The paper's level, when there is plain paper. */
export function paperOf({ data, width }: GreyImage, box: Box): number | undefined {
  const counts = new Uint32Array(256);
  let sampled = 0;
  for (let y = box.top; y < box.bottom; y += 2) {
    for (let at = y * width + box.left, end = y * width + box.right; at < end; at += 2, sampled++) {
      const level = data[at] ?? 0;
      counts[level] = (counts[level] ?? 0) + 1;
    }
  }
  const commonest = counts.indexOf(Math.max(...counts));
  const near = counts.subarray(Math.max(0, commonest - PLAIN_LEVELS), commonest + PLAIN_LEVELS + 1);
  return near.reduce((sum, count) => sum + count, 0) >= sampled * PLAIN_SHARE ? commonest : undefined;
}

/** How far the ink in a box lies from the paper: below zero for dark ink. */
export function contrastIn({ data, width }: GreyImage, box: Box, paper: number): number {
  let [darkest, lightest, balance] = [0, 0, 0];
  for (let y = box.top; y < box.bottom; y++) {
    for (let at = y * width + box.left; at < y * width + box.right; at++) {
      const difference = (data[at] ?? 0) - paper;
      if (difference < darkest) darkest = difference;
      if (difference > lightest) lightest = difference;
      balance += difference * Math.abs(difference);
    }
  }
  return balance < 0 ? darkest : lightest;
}

/** The pixels of a box, mapped so that `from` becomes 0 and `to` becomes 255. */
export function stretched(source: GreyImage, box: Box, from: number, to: number): GreyImage {
  const levels = new Uint8ClampedArray(256);
  for (let level = 0; level < 256; level++) levels[level] = ((level - from) * 255) / (to - from);
  const [width, height] = [widthOf(box), heightOf(box)];
  const data = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const start = (box.top + y) * source.width + box.left;
    for (let x = 0; x < width; x++) data[y * width + x] = levels[source.data[start + x] ?? 0] ?? 0;
  }
  return { data, width, height };
}

/**
 * A caret touches the last letter and spoils it. It is told by being the line's only colour: one thin bar, taller than
 * the core. `grey` is the crop of `area`.
 */
export function eraseCaret(image: RgbImage, area: Box, core: Box, grey: GreyImage, paper: number): void {
  const isColoured = (x: number, y: number) => {
    const at = (y * image.width + x) * RGB;
    const red = image.data[at] ?? 0;
    const green = image.data[at + 1] ?? 0;
    const blue = image.data[at + 2] ?? 0;
    return Math.max(red, green, blue) - Math.min(red, green, blue) > COLOURED_LEVELS;
  };
  const middle = (core.top + core.bottom) >> 1;
  const columns: number[] = [];
  for (let x = area.left; x < area.right; x++) if (isColoured(x, middle)) columns.push(x);
  const [first, last] = [columns[0], columns.at(-1)];
  if (first === undefined || last === undefined || last - first > heightOf(core) / 2) return;
  const isTall = isColoured((first + last) >> 1, core.top - 2) && isColoured((first + last) >> 1, core.bottom + 2);
  if (!isTall || widthOf(core) < heightOf(core)) return;
  const [from, to] = [Math.max(0, first - area.left - 1), Math.min(grey.width, last - area.left + 2)];
  for (let y = 0; y < grey.height; y++) grey.data.fill(paper, y * grey.width + from, y * grey.width + to);
}
