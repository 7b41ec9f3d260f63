import type { Pixels } from "@phonefleet/capture";
import type { Rect } from "@phonefleet/core";
import { brightness } from "../screen/brightness.ts";

/** Alerts are 270 points wide up to iOS 18, and about 300 since. */
const WIDTH = { least: 250, most: 340 };
/** An alert is lighter than the dimmed screen around it, in dark mode too. */
const LEAST_STEP = 10;
/** From an edge to the pixels that are compared, past its blur. */
const EDGE_REACH = 3;
const SHORTEST_SIDE = 40;
/** A column this far inside holds no text, and ends close to the top and bottom in spite of the round corners. */
const MARGIN_COLUMN = 8;
/** Where an alert is looked for, as shares of the height. A keyboard pushes it up. */
const PROBED_ROWS = [0.5, 0.4, 0.3];

interface Span {
  top: number;
  bottom: number;
}

function spanAround({ top, bottom }: Span, height: number, holds: (y: number) => boolean): Span {
  const span = { top, bottom };
  while (span.top > EDGE_REACH && holds(span.top - 1)) span.top--;
  while (span.bottom < height - EDGE_REACH && holds(span.bottom + 1)) span.bottom++;
  return span;
}

/** The rows around `row` on which a lighter area begins at `left`, and ends as far from the right. */
function sidesAt(pixels: Pixels, left: number, row: number): Span {
  const right = pixels.width - 1 - left;
  const step = (inside: number, outside: number, y: number) =>
    brightness(pixels, inside, y) - brightness(pixels, outside, y) >= LEAST_STEP;
  const hasSides = (y: number) =>
    step(left + EDGE_REACH, left - EDGE_REACH, y) && step(right - EDGE_REACH, right + EDGE_REACH, y);
  return spanAround({ top: row, bottom: row }, pixels.height, hasSides);
}

/** The light panel in the middle of a screen that an alert would be drawn on. */
export function findPanel(pixels: Pixels): Rect | undefined {
  let best: (Span & { left: number }) | undefined;
  const firstLeft = Math.max(EDGE_REACH, Math.ceil((pixels.width - WIDTH.most) / 2));
  for (const row of PROBED_ROWS.map((share) => Math.round(pixels.height * share))) {
    for (let left = firstLeft; pixels.width - 2 * left >= WIDTH.least; left++) {
      const { top, bottom } = sidesAt(pixels, left, row);
      if (bottom - top > (best ? best.bottom - best.top : SHORTEST_SIDE)) best = { left, top, bottom };
    }
  }
  if (!best) return undefined;

  const x = best.left + MARGIN_COLUMN;
  const isSmooth = (y: number) => Math.abs(brightness(pixels, x, y - 1) - brightness(pixels, x, y + 1)) < LEAST_STEP;
  const { top, bottom } = spanAround(best, pixels.height, isSmooth);
  return { left: best.left, top, width: pixels.width - 2 * best.left, height: bottom - top };
}
