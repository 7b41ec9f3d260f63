import { findBlobs } from "./blobs.ts";
import { type Box, type ColourImage, greyCrop, grown, heightOf, overlaps, shifted, widthOf } from "./image.ts";
import { cutPieces, type Piece } from "./ink.ts";
import { contrastIn, HALF_INKED, paperOf, stretched } from "./paper.ts";

const isLoneLetter = ({ box, image }: Piece) => image.clean && widthOf(box) < heightOf(box) * 1.4;

/** The detector overlooks some letters that stand alone. On a row of keys they are found from those that it saw. */
export function overlookedKeys(image: ColourImage, pieces: Piece[]): Piece[] {
  const rows = new Map<number, Box[]>();
  for (const { box } of pieces.filter(isLoneLetter)) {
    const baseline = [...rows.keys()].find((other) => Math.abs(other - box.bottom) <= 2) ?? box.bottom;
    rows.getOrInsert(baseline, []).push(box);
  }
  return [...rows.values()].flatMap((keys) => {
    const [model, another] = keys.toSorted((a, b) => heightOf(a) - heightOf(b));
    if (!model || !another) return [];
    const size = heightOf(model);
    const strip = grown(model, image.width, size * 0.35, image);
    const grey = greyCrop(image, strip);
    const paper = paperOf(grey, shifted(grown(model, size * 0.3, size * 0.3, image), 0, -strip.top)) ?? 0;
    const contrast = contrastIn(grey, shifted(model, 0, -strip.top), paper);
    const ink = stretched(grey, shifted(strip, 0, -strip.top), paper, paper + contrast);
    return findBlobs(ink.data, ink, HALF_INKED)
      .map((blob) => shifted(blob, 0, strip.top))
      .filter(
        (blob) => Math.abs(blob.bottom - model.bottom) < size * 0.12 && Math.abs(heightOf(blob) - size) < size * 0.15,
      )
      .filter((blob) => !pieces.some((piece) => piece.image.clean && overlaps(piece.box, blob)))
      .flatMap((blob) => cutPieces(image, { core: blob, box: grown(blob, size * 0.3, size * 0.3, image) }))
      .filter(isLoneLetter);
  });
}
