import type { Stroke } from "../ocr/blobs.ts";
import { type Box, enclosing, type GreyImage, heightOf, widthOf } from "../ocr/image.ts";
import { type Contour, contourOf } from "./contour.ts";
import { type Spread, spreadOf } from "./spread.ts";

/** A mark is at most this share of its letter's height. */
const TALLEST_MARK = 0.4;
const LEAST_SOLID_FILL = 0.5;

/** The ink of one character. */
export interface Figure {
  box: Box;
  strokes: number;
  /** The dot or accent above it, which is too small to tell in the contour of the whole. */
  mark: Spread | undefined;
  /** These leave out the mark. */
  body: Box;
  contour: Contour;
  /** Only of plain blots of ink, such as a comma. */
  spread: Spread | undefined;
}

function isBlot(stroke: Stroke): boolean {
  const hasOneRunEachRow = stroke.runs.length === heightOf(stroke);
  return hasOneRunEachRow && stroke.area >= widthOf(stroke) * heightOf(stroke) * LEAST_SOLID_FILL;
}

/** The stem of ! is a blot too, but most of the whole. */
function areBlots(strokes: Stroke[]): boolean {
  const half = heightOf(enclosing(strokes)) / 2;
  return strokes.every((stroke) => isBlot(stroke) && (strokes.length === 1 || heightOf(stroke) <= half));
}

export function figureOf(ink: GreyImage, strokes: Stroke[]): Figure {
  const tallest = strokes.reduce((a, b) => (heightOf(b) > heightOf(a) ? b : a));
  const isMark = (stroke: Stroke) =>
    stroke.bottom <= tallest.top + 1 && heightOf(stroke) < heightOf(tallest) * TALLEST_MARK;
  const marks = strokes.filter(isMark);
  const body = strokes.filter((stroke) => !isMark(stroke));
  return {
    box: enclosing(strokes),
    strokes: strokes.length,
    mark: marks.length > 0 ? spreadOf(ink, marks) : undefined,
    body: enclosing(body),
    contour: contourOf(ink, body),
    spread: marks.length === 0 && areBlots(body) ? spreadOf(ink, body) : undefined,
  };
}
