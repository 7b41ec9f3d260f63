import { findBlobs } from "../ocr/blobs.ts";
import { type GreyImage, heightOf, loadSharp, widthOf } from "../ocr/image.ts";
import { HALF_INKED } from "../ocr/paper.ts";
import { type Figure, figureOf } from "./figure.ts";
import { CELL, CHARACTERS } from "./sheet.ts";

/** One character in one face. Lengths are in heights of that face's capitals. */
export interface Specimen {
  char: string;
  figure: Figure;
  width: number;
  /** How far above the baseline its body starts and ends. */
  top: number;
  bottom: number;
  /** The room that the face leaves on each side. */
  before: number;
  after: number;
}

/** For each character, its specimens in all the faces. */
export type Specimens = Specimen[][];

function cellOf(sheet: GreyImage, row: number, column: number): GreyImage {
  const { width, height } = CELL;
  const data = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const start = (row * height + y) * sheet.width + column * width;
    data.set(sheet.data.subarray(start, start + width), y * width);
  }
  return { data, width, height };
}

function specimensOfFace(sheet: GreyImage, row: number): Specimen[] {
  const drawn = CHARACTERS.map((char, column) => {
    const cell = cellOf(sheet, row, column);
    const strokes = findBlobs(cell.data, { width: cell.width, height: cell.height - 1 }, HALF_INKED);
    const advance = cell.data.subarray(-cell.width).reduce((sum, level) => sum + level / 255, 0);
    return { char, figure: figureOf(cell, strokes), advance };
  });
  const capital = Math.max(...drawn.map(({ char, figure }) => (char === "H" ? heightOf(figure.body) : 0)));
  return drawn.map(({ char, figure, advance }) => ({
    char,
    figure,
    width: widthOf(figure.body) / capital,
    top: (CELL.baseline - figure.body.top) / capital,
    bottom: (CELL.baseline - figure.body.bottom) / capital,
    before: (figure.box.left - CELL.origin) / capital,
    after: (CELL.origin + advance - figure.box.right) / capital,
  }));
}

export async function loadSpecimens(file: string): Promise<Specimens> {
  const sharp = await loadSharp();
  const { data, info } = await sharp(file).toColourspace("b-w").raw().toBuffer({ resolveWithObject: true });
  const sheet = { data, width: info.width, height: info.height };
  const faces = Array.from({ length: sheet.height / CELL.height }, (_, row) => specimensOfFace(sheet, row));
  return CHARACTERS.map((_, column) => faces.flatMap((face) => face[column] ?? []));
}
