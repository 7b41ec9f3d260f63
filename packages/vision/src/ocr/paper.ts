import {
  type Box,
  blueOf,
  type ColourImage,
  type GreyImage,
  greenOf,
  grown,
  heightOf,
  intersection,
  overlaps,
  redOf,
  widthOf,
} from "./image.ts";

/** A background is plain when this share of the pixels around a line lie within a few grey levels of one another. */
const PLAIN_SHARE = 0.4;
const PLAIN_LEVELS = 10;
/** A pixel is coloured when its channels are this far apart. */
const COLOURED_LEVELS = 90;

/** A letter with less than this share of its line's contrast is printed in a lighter shade. */
const LIGHTER_SHADE = 0.7;

export const HALF_INKED = 127;

/** The paper's level, when there is plain paper. */
export function paperOf({ data, width }: GreyImage, box: Box): number | undefined {
  const counts = new Uint32Array(256);
  let sampled = 0;
  for (let y = box.top; y < box.bottom; y += 2) {
    for (let at = (y * width + box.left) | 0, end = at + widthOf(box); at < end; at += 2, sampled++) {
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
  let darkest = 0;
  let lightest = 0;
  let balance = 0;
  for (let y = box.top; y < box.bottom; y++) {
    for (let at = (y * width + box.left) | 0, end = at + widthOf(box); at < end; at++) {
      const difference = (data[at] ?? 0) - paper;
      if (difference < darkest) darkest = difference;
      if (difference > lightest) lightest = difference;
      balance += difference * Math.abs(difference);
    }
  }
  return balance < 0 ? darkest : lightest;
}

/** The pixels of a box, mapped so that `from` becomes 0 and `to` becomes 255. */
export function stretched({ data: source, width: stride }: GreyImage, box: Box, from: number, to: number): GreyImage {
  const levels = new Uint8ClampedArray(256);
  for (let level = 0; level < 256; level++) levels[level] = ((level - from) * 255) / (to - from);
  const width = widthOf(box);
  const height = heightOf(box);
  const data = new Uint8Array(width * height);
  for (let y = 0, at = 0; y < height; y++) {
    let sourceAt = ((box.top + y) * stride + box.left) | 0;
    for (const end = at + width; at < end; at++, sourceAt++) data[at] = levels[source[sourceAt] ?? 0] ?? 0;
  }
  return { data, width, height };
}

/** The box with its ink black and its paper white. Grey letters beside black ones become as black, or they would be lost. */
export function blackOnWhite(grey: GreyImage, box: Box, strokes: Box[], paper: number, contrast: number): GreyImage {
  const line = stretched(grey, box, paper + contrast, paper);
  const shades = strokes.map((stroke) => ({ stroke, share: contrastIn(grey, stroke, paper) / contrast }));
  const dark = shades.filter(({ share }) => share >= LIGHTER_SHADE);
  for (const { stroke, share } of shades) {
    if (share <= 0 || dark.some((other) => overlaps(other.stroke, stroke))) continue;
    const letter = intersection(grown(stroke, 1, 1, grey), box);
    const { data, width, height } = stretched(grey, letter, paper + share * contrast, paper);
    for (let y = 0; y < height; y++) {
      const at = (letter.top - box.top + y) * line.width + letter.left - box.left;
      line.data.set(data.subarray(y * width, (y + 1) * width), at);
    }
  }
  return line;
}

/**
 * A caret touches the last letter and spoils it. It is told by being the line's only colour: one thin bar, taller than
 * the core. `grey` is the crop of `area`.
 */
export function eraseCaret(image: ColourImage, area: Box, core: Box, grey: GreyImage, paper: number): void {
  const isColoured = (x: number, y: number) => {
    const pixel = image.pixels[y * image.width + x] ?? 0;
    const [red, green, blue] = [redOf(pixel), greenOf(pixel), blueOf(pixel)];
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
