import type { Models } from "../models/types.ts";
import type { ReadingCache } from "./cache.ts";
import type { Frame } from "./changes.ts";
import { detectLines } from "./detect.ts";
import { type Box, coincide, grown, heightOf, widthOf } from "./image.ts";
import { cutCleanly, cutPieces, type Piece } from "./ink.ts";
import { findIslands } from "./islands.ts";
import { type Band, boxInFrame, miniatureScale, shrink } from "./miniature.ts";

/** In the miniature's pixels. A taller island is a picture or several lines. */
const TALLEST_LINE = 48;
/** How far an island's edges may lie beyond its ink. */
const EDGE_WIDTH = 3;

/** The pieces of an island that is nothing but plain print and chevrons. Such an island needs no detector. */
function plainPieces(frame: Frame, island: Box, cache: ReadingCache): Piece[] | undefined {
  const margin = heightOf(island) / 10;
  const core = grown(island, 0, -2 * margin, frame);
  const cut = cutCleanly(frame, { core, box: grown(island, margin, margin, frame) });
  if (!cut) return undefined;
  const slack = (2 * EDGE_WIDTH) / miniatureScale(frame);
  const isAllInk = widthOf(island) - widthOf(cut.ink) <= slack && heightOf(island) - heightOf(cut.ink) <= slack;
  return isAllInk && cut.pieces.every(({ image }) => cache.isPlainPrint(image)) ? cut.pieces : undefined;
}

/** Cuts out the text that reaches into a band. The view around the band widens until it cuts no line. */
export async function locateText(
  models: Models,
  cache: ReadingCache,
  frame: Frame,
  band: Band,
  context: number,
): Promise<Piece[]> {
  const view = { top: Math.max(0, band.top - context), bottom: Math.min(frame.height, band.bottom + context) };
  const isInBand = (box: Box) => box.bottom > band.top && box.top < band.bottom;
  const isCut = ({ top, bottom }: Box) =>
    (view.top > 0 && top <= view.top + 3) || (view.bottom < frame.height && bottom >= view.bottom);

  const miniature = shrink(frame, frame.hashes, view);
  const plain: Piece[] = [];
  const doubtful: Box[] = [];
  for (const island of findIslands(miniature)) {
    const box = boxInFrame(miniature, island);
    if (!isInBand(box)) continue;
    const pieces = heightOf(island) <= TALLEST_LINE && !isCut(box) ? plainPieces(frame, box, cache) : undefined;
    if (pieces) plain.push(...pieces);
    else doubtful.push(island);
  }

  // A doubtful island's surroundings may show a scrap of a line that is already read.
  const isRead = (core: Box) => plain.some(({ box }) => coincide(box, core) && widthOf(box) > widthOf(core));
  const seen = await detectLines(models, frame, miniature, doubtful);
  const detections = seen.filter(({ core, box }) => isInBand(box) && !isRead(core));
  if (detections.some(({ core, box }) => isInBand(core) && isCut(box))) {
    return locateText(models, cache, frame, band, context * 4);
  }
  return [...plain, ...detections.filter(({ box }) => !isCut(box)).flatMap((each) => cutPieces(frame, each))];
}
