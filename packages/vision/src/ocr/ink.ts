import type { LineImage } from "../models/types.ts";
import { findBlobs } from "./blobs.ts";
import type { Detection } from "./detect.ts";
import {
  type Box,
  type ColourImage,
  enclosing,
  type GreyImage,
  greyCrop,
  grown,
  heightOf,
  overlaps,
  shifted,
  wholeOf,
  widthOf,
} from "./image.ts";
import { isChevron } from "./letters.ts";
import { miniatureScale } from "./miniature.ts";
import { blackOnWhite, contrastIn, eraseCaret, HALF_INKED, paperOf, stretched } from "./paper.ts";

const FAINTEST_CONTRAST = 12;
/** Ink differs from the paper by this share of the line's contrast, or by these levels, so grey beside black counts. */
const INK_SHARE = 0.4;
const INK_LEVELS = 48;
/** A gap wider than this many letter heights parts two items. A space is about 0.4. */
const ITEM_GAP = 0.95;

/** The height of the lowest ink that is read, in a miniature's pixels. */
const SMALLEST_TEXT = 4;

/** One item of text, cut out of the screen. On a plain background it depends on its ink alone, wherever that lies. */
export interface Piece {
  box: Box;
  image: LineImage;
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

/** A chevron at either end goes only if it stands clear, since the kana く and strokes of Chinese have its shape. */
function withoutChevrons(strokes: Box[], ink: GreyImage): Box[] {
  const standsClear = (stroke: Box, side: "left" | "right") => {
    const gap = heightOf(stroke) * 0.28;
    return strokes.every(
      (other) =>
        other === stroke || (side === "left" ? other.left > stroke.right + gap : other.right < stroke.left - gap),
    );
  };
  return strokes.filter(
    (stroke) => !((standsClear(stroke, "left") || standsClear(stroke, "right")) && isChevron(ink, stroke, HALF_INKED)),
  );
}

function splitAtGaps(strokes: Box[]): Box[] {
  if (strokes.length === 0) return [];
  const heights = strokes.map(heightOf).sort((a, b) => a - b);
  const letterHeight = Math.max(heights[Math.floor(heights.length * 0.8)] ?? 0, heightOf(enclosing(strokes)) * 0.75);
  const items: Box[] = [];
  let afterComma = false;
  for (const stroke of strokes.toSorted((a, b) => a.left - b.left)) {
    const last = items.at(-1);
    // A Chinese or Japanese comma leaves most of its square empty.
    const widestGap = letterHeight * ITEM_GAP * (afterComma ? 1.4 : 1);
    afterComma = last !== undefined && stroke.top > last.top + heightOf(last) * 0.6;
    if (last && stroke.left - last.right <= widestGap) {
      items[items.length - 1] = enclosing([last, stroke]);
    } else items.push(stroke);
  }
  return items;
}

/** None if the line is not on plain paper. `ink` holds the pieces and what was left out of them, such as a chevron. */
export function cutCleanly(image: ColourImage, { core, box }: Detection): { pieces: Piece[]; ink: Box } | undefined {
  const area = grown(box, heightOf(box) * 0.7, heightOf(box) * 0.25, image);
  const grey = greyCrop(image, area);
  const whole = shifted(area, -area.left, -area.top);
  const paper = paperOf(grey, shifted(box, -area.left, -area.top));
  if (paper === undefined) return undefined;
  eraseCaret(image, area, core, grey, paper);
  const localCore = shifted(core, -area.left, -area.top);
  const contrast = contrastIn(grey, localCore, paper);
  if (Math.abs(contrast) < FAINTEST_CONTRAST) return undefined;

  const threshold = Math.sign(contrast) * Math.min(Math.abs(contrast) * INK_SHARE, INK_LEVELS);
  const ink = stretched(grey, whole, paper, paper + 2 * threshold);
  const strokes = strokesOf(findBlobs(ink.data, ink, HALF_INKED), localCore, whole);
  if (strokes.length === 0) return undefined;
  const pieces = splitAtGaps(withoutChevrons(strokes, ink)).map((item) => {
    // A flat item such as a dash or the numeral 一 keeps room above and below, or it would be read as a bar.
    const room = heightOf(item) < heightOf(core) * 0.6 ? heightOf(box) / 3 : 0;
    const cut = grown(item, 1, 1 + room, grey);
    const own = strokes.filter((stroke) => overlaps(stroke, item));
    const line = blackOnWhite(grey, cut, own, paper, contrastIn(grey, cut, paper) || contrast);
    return { box: shifted(cut, area.left, area.top), image: { ...line, clean: true } };
  });
  return {
    pieces: pieces.filter((piece) => heightOf(piece.box) * miniatureScale(image) >= SMALLEST_TEXT),
    ink: shifted(enclosing(strokes), area.left, area.top),
  };
}

/** Cuts out a detected line. Items that the detector ran together, such as a label and its value, come apart. */
export function cutPieces(image: ColourImage, detection: Detection): Piece[] {
  const clean = cutCleanly(image, detection);
  if (clean) return clean.pieces;
  if (heightOf(detection.box) * miniatureScale(image) < 2 * SMALLEST_TEXT) return [];
  return [{ box: detection.box, image: { ...greyCrop(image, detection.box), clean: false } }];
}

/** The separate strokes of a clean line. */
export function strokesIn(line: LineImage): Box[] {
  const ink = stretched(line, wholeOf(line), 255, 0);
  return findBlobs(ink.data, ink, 255 * 0.3).sort((a, b) => a.left - b.left);
}
