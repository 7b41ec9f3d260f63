import type { LineImage } from "../models/types.ts";
import { findBlobs } from "./blobs.ts";
import type { Detection } from "./detect.ts";
import {
  type Box,
  enclosing,
  type GreyImage,
  greyCrop,
  grown,
  heightOf,
  overlaps,
  type RgbImage,
  shifted,
  widthOf,
} from "./image.ts";

/** A background is plain when this share of the pixels around a line lie within a few grey levels of one another. */
const PLAIN_SHARE = 0.4;
const PLAIN_LEVELS = 10;
const FAINTEST_CONTRAST = 12;
/** Ink differs from the paper by this share of the line's contrast, or by these levels, so grey beside black counts. */
const INK_SHARE = 0.4;
const INK_LEVELS = 56;
/** A gap wider than this many letter heights parts two items. A space is about 0.4. */
const ITEM_GAP = 0.95;
const HALF_INKED = 127;

/** One item of text, cut out of the screen. On a plain background it depends on its ink alone, wherever that lies. */
export interface Piece {
  box: Box;
  image: LineImage;
}

/** The paper's level, when there is plain paper. */
function paperOf({ data }: GreyImage): number | undefined {
  const counts = new Uint32Array(256);
  for (let at = 0; at < data.length; at++) counts[data[at] ?? 0] = (counts[data[at] ?? 0] ?? 0) + 1;
  const commonest = counts.indexOf(Math.max(...counts));
  const near = counts.subarray(Math.max(0, commonest - PLAIN_LEVELS), commonest + PLAIN_LEVELS + 1);
  return near.reduce((sum, count) => sum + count, 0) >= data.length * PLAIN_SHARE ? commonest : undefined;
}

/** How far the ink in a box lies from the paper: below zero for dark ink. */
function contrastIn({ data, width }: GreyImage, box: Box, paper: number): number {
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
function stretched(source: GreyImage, box: Box, from: number, to: number): GreyImage {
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

/** The strokes of the line whose core is given, without its neighbours' or a frame's. None if they cannot be told. */
function strokesOf(blobs: Box[], core: Box, whole: Box): Box[] {
  const isCut = (blob: Box) =>
    blob.top === 0 || blob.bottom === whole.bottom || blob.left === 0 || blob.right === whole.right;
  const inCore = blobs.filter((blob) => overlaps(blob, core));
  const cutWidth = inCore
    .filter(isCut)
    .reduce((sum, blob) => sum + Math.min(blob.right, core.right) - Math.max(blob.left, core.left), 0);
  const bodies = inCore.filter((blob) => !isCut(blob));
  if (bodies.length === 0 || cutWidth > widthOf(core) * 0.3) return [];

  // Dots, accents, commas and the outer strokes of Chinese characters lie outside the core.
  const body = enclosing([...bodies, core]);
  const size = heightOf(body);
  const near = {
    left: body.left - size * 0.4,
    right: body.right + size * 0.4,
    top: body.top - size * 0.2,
    bottom: body.bottom + size * 0.1,
  };
  const isPart = (blob: Box) =>
    overlaps(blob, near) && blob.top > body.top - size * 0.5 && blob.bottom < body.bottom + size * 0.4;
  const isRule = (blob: Box) => !overlaps(blob, core) && widthOf(blob) > size * 2;
  return blobs.filter((blob) => !isCut(blob) && isPart(blob) && !isRule(blob));
}

function splitAtGaps(strokes: Box[]): Box[] {
  const heights = strokes.map(heightOf).sort((a, b) => a - b);
  const letterHeight = Math.max(heights[Math.floor(heights.length * 0.8)] ?? 0, heightOf(enclosing(strokes)) * 0.75);
  const items: Box[] = [];
  for (const stroke of strokes.toSorted((a, b) => a.left - b.left)) {
    const last = items.at(-1);
    if (last && stroke.left - last.right <= letterHeight * ITEM_GAP) {
      items[items.length - 1] = enclosing([last, stroke]);
    } else items.push(enclosing([stroke, stroke]));
  }
  return items;
}

function cleanPieces(image: RgbImage, { core, box }: Detection): Piece[] {
  const area = grown(box, heightOf(box) * 0.7, heightOf(box) * 0.35, image);
  const grey = greyCrop(image, area);
  const whole = shifted(area, -area.left, -area.top);
  const paper = paperOf(greyCrop(image, box));
  if (paper === undefined) return [];
  const localCore = shifted(core, -area.left, -area.top);
  const contrast = contrastIn(grey, localCore, paper);
  if (Math.abs(contrast) < FAINTEST_CONTRAST) return [];

  const threshold = Math.sign(contrast) * Math.min(Math.abs(contrast) * INK_SHARE, INK_LEVELS);
  const ink = stretched(grey, whole, paper, paper + 2 * threshold);
  const strokes = strokesOf(findBlobs(ink.data, ink, HALF_INKED), localCore, whole);
  if (strokes.length === 0) return [];
  return splitAtGaps(strokes).map((item) => {
    // A flat item such as a dash or the numeral 一 keeps room above and below, or it would be read as a bar.
    const room = heightOf(item) < heightOf(core) * 0.6 ? heightOf(box) / 3 : 0;
    const cut = grown(item, 1, 1 + room, grey);
    const darkest = paper + (contrastIn(grey, cut, paper) || contrast);
    return { box: shifted(cut, area.left, area.top), image: { ...stretched(grey, cut, darkest, paper), clean: true } };
  });
}

/** Cuts out a detected line. Items that the detector ran together, such as a label and its value, come apart. */
export function cutPieces(image: RgbImage, detection: Detection): Piece[] {
  const clean = cleanPieces(image, detection);
  if (clean.length > 0) return clean;
  return [{ box: detection.box, image: { ...greyCrop(image, detection.box), clean: false } }];
}

/** The separate strokes of a clean line. */
export function strokesIn(line: LineImage): Box[] {
  const ink = stretched(line, { left: 0, top: 0, right: line.width, bottom: line.height }, 255, 0);
  return findBlobs(ink.data, ink, 255 * 0.3).sort((a, b) => a.left - b.left);
}
