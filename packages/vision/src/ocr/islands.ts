import { type Blob, findBlobs } from "./blobs.ts";
import { type Box, enclosing, greyCrop, heightOf, wholeOf, widthOf } from "./image.ts";
import type { Miniature } from "./miniature.ts";

/** In grey levels between neighbours. Gradients and shadows stay below it. */
const FAINTEST_EDGE = 7;
/** These are in the miniature's pixels. A straight edge that is longer belongs to a rule or a card, not to a letter. */
const LONGEST_LEVEL_EDGE = 64;
const LONGEST_UPRIGHT_EDGE = 120;
const WIDEST_WORD_GAP = 8;
const SMALLEST_INK = { width: 2, height: 4 };
const SMALLEST_CURVE = 10;
const THICKEST_EDGE = 2.2;

/** Marks the edges along one row or column of `count` pixels, except those that run on for too long. */
function markEdges(grey: Uint8Array, edges: Uint8Array, start: number, along: number, across: number, count: number) {
  const longest = along === 1 ? LONGEST_LEVEL_EDGE : LONGEST_UPRIGHT_EDGE;
  let length = 0;
  for (let index = 0, at = start; index <= count; index++, at += along) {
    if (index < count && Math.abs((grey[at] ?? 0) - (grey[at - across] ?? 0)) >= FAINTEST_EDGE) {
      length++;
      continue;
    }
    if (length <= longest) for (let back = 1; back <= length; back++) edges[at - back * along] = 1;
    length = 0;
  }
}

function bridgeGaps(row: Uint8Array): void {
  let previous = row.indexOf(1);
  for (let x = previous + 1; previous >= 0 && x < row.length; x++) {
    if (row[x] === 0) continue;
    if (x - previous <= WIDEST_WORD_GAP) while (++previous < x) row[previous] = 1;
    previous = x;
  }
}

/** The corner of a card is one thin edge. Every stroke of a letter has two, with the gap between them bridged. */
function mayBeText(blob: Blob): boolean {
  const [width, height] = [widthOf(blob), heightOf(blob)];
  const isCurve = Math.min(width, height) >= SMALLEST_CURVE && blob.area <= (width + height) * THICKEST_EDGE;
  return width >= SMALLEST_INK.width && height >= SMALLEST_INK.height && !isCurve;
}

/** Whether two boxes may be words of large text, whose spaces are too wide to bridge. An icon is square and taller. */
function areWordsOfALine(first: Box, second: Box): boolean {
  const [low, tall] = heightOf(first) < heightOf(second) ? [first, second] : [second, first];
  const shared = Math.min(first.bottom, second.bottom) - Math.max(first.top, second.top);
  const isIcon = widthOf(tall) < heightOf(tall) * 1.25 && heightOf(tall) > heightOf(low) * 1.3;
  const isAlike = heightOf(tall) <= heightOf(low) * 1.9 && shared > heightOf(low) * 0.6;
  return isAlike && !isIcon && second.left - first.right <= heightOf(low) * 1.3;
}

function joinIntoLines(blobs: Box[]): Box[] {
  const lines: Box[] = [];
  for (const blob of blobs.toSorted((a, b) => a.left - b.left)) {
    const index = lines.findLastIndex((line) => areWordsOfALine(line, blob));
    const line = lines[index];
    if (line) lines[index] = enclosing([line, blob]);
    else lines.push(blob);
  }
  return lines;
}

/** The boxes of all that is drawn on the background: a line of text, an icon, a photo. No text lies outside them. */
export function findIslands(miniature: Miniature): Box[] {
  const { width, height } = miniature;
  const grey = greyCrop(miniature, wholeOf(miniature)).data;
  const edges = new Uint8Array(grey.length);
  for (let y = 1; y < height; y++) markEdges(grey, edges, y * width, 1, width, width);
  for (let x = 1; x < width; x++) markEdges(grey, edges, x, width, 1, height);
  for (let y = 0; y < height; y++) bridgeGaps(edges.subarray(y * width, (y + 1) * width));
  return joinIntoLines(findBlobs(edges, miniature, 0).filter(mayBeText));
}
