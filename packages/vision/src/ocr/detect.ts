// The detector's cost is the area that it sees, so it is shown only the parts in question, packed into one picture.
import type { Size } from "@phonefleet/core";
import type { Models } from "../models/types.ts";
import { type Box, enclosing, grown, heightOf, intersection, overlaps, shifted, widthOf } from "./image.ts";
import { boxInFrame, type Miniature } from "./miniature.ts";

const SIDE_MULTIPLE = 32;
const LEAST_CERTAINTY = 0.4 * 255;
/** The detector marks a line's core. This is PP-OCR's ratio for growing it back to the line. */
const UNCLIP_RATIO = 1.5;
/** In the miniature's pixels: the background that is shown around each part, and the grey between parts. */
const SURROUND = { sideways: 8, upright: 6 };
const GUTTER = 4;
const GUTTER_COLOUR = 0x808080;

export interface Detection {
  core: Box;
  box: Box;
}

/** A part of the miniature, and where it lies in the packed picture. */
interface Tile {
  from: Box;
  to: Box;
}

function detectionOf(core: Box, frame: Size): Detection {
  const margin = (widthOf(core) * heightOf(core) * UNCLIP_RATIO) / (2 * (widthOf(core) + heightOf(core)));
  return { core, box: grown(core, margin, margin, frame) };
}

function mergeOverlapping(boxes: Box[]): Box[] {
  let merged: Box[] = [];
  for (let box of boxes) {
    for (let count = -1; count !== merged.length;) {
      count = merged.length;
      const near = box;
      box = enclosing([near, ...merged.filter((other) => overlaps(other, near))]);
      merged = merged.filter((other) => !overlaps(other, near));
    }
    merged.push(box);
  }
  return merged;
}

/** Fills shelves of the given width, the tallest parts first. */
function pack(parts: Box[], width: number): Tile[] {
  const shelves: { top: number; bottom: number; filled: number }[] = [];
  return parts
    .toSorted((a, b) => heightOf(b) - heightOf(a))
    .map((from) => {
      let shelf = shelves.find(({ filled }) => filled + widthOf(from) <= width);
      if (!shelf) {
        const top = shelves.at(-1)?.bottom ?? 0;
        shelf = { top, bottom: top + heightOf(from), filled: 0 };
        shelves.push(shelf);
      }
      const to = shifted(from, shelf.filled - from.left, shelf.top - from.top);
      shelf.filled = to.right + GUTTER;
      return { from, to };
    });
}

function draw(miniature: Miniature, tiles: Tile[]) {
  const { right, bottom } = enclosing(tiles.map(({ to }) => to));
  const width = Math.ceil(right / SIDE_MULTIPLE) * SIDE_MULTIPLE;
  const height = Math.ceil(bottom / SIDE_MULTIPLE) * SIDE_MULTIPLE;
  const pixels = new Int32Array(width * height).fill(GUTTER_COLOUR);
  for (const { from, to } of tiles) {
    for (let y = 0; y < heightOf(from); y++) {
      const start = (from.top + y) * miniature.width + from.left;
      pixels.set(miniature.pixels.subarray(start, start + widthOf(from)), (to.top + y) * width + to.left);
    }
  }
  return { pixels, width, height };
}

/** Finds the lines of text in some parts of a miniature. They are given in the frame's pixels. */
export async function detectLines(models: Models, frame: Size, miniature: Miniature, parts: Box[]) {
  if (parts.length === 0) return [];
  const surrounded = parts.map((part) => grown(part, SURROUND.sideways, SURROUND.upright, miniature));
  const tiles = pack(mergeOverlapping(surrounded), miniature.width);
  const blobs = await models.detect(draw(miniature, tiles));
  const certain = blobs.filter(({ mass, area }) => mass / area >= LEAST_CERTAINTY);
  return tiles.flatMap(({ from, to }) =>
    certain
      .map((blob) => intersection(blob, to))
      .filter((core) => Math.min(widthOf(core), heightOf(core)) >= 2)
      .map((core) => detectionOf(boxInFrame(miniature, shifted(core, from.left - to.left, from.top - to.top)), frame)),
  );
}
