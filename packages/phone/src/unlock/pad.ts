import type { Pixels } from "@phonefleet/capture";
import type { Outline } from "@phonefleet/vision";
import { brightness } from "../screen/brightness.ts";

/** What the passcode screen's field says. */
export interface Pad {
  length: number;
  entered: number;
}

/** Any other kind of passcode has a text field with no dots. */
export const PASSCODE_LENGTHS = [4, 6];

const FIELD_VALUE = /^(\d+) of (\d+) values? entered$/;
/** The dots lie between these shares of the screen's height. */
const DOTS_WITHIN = { top: 0.1, bottom: 0.4 };
const DOT = { narrowest: 9, widest: 18, leastPitch: 20 };
/** Half the height of the strip that is searched. It holds a dot, and neither the title nor the keys. */
const HALF_STRIP = 11;
const LEAST_STEP = 14;
const SPACING_SLACK = 3;
const LEAST_FILL_CONTRAST = 40;

interface Blob {
  x: number;
  width: number;
}

export function padInTree({ elements }: Outline): Pad | undefined {
  const field = elements.map(({ value = "" }) => FIELD_VALUE.exec(value)).find(Boolean);
  return field ? { entered: Number(field[1]), length: Number(field[2]) } : undefined;
}

/** Runs of columns that have an edge near row `y`. The wallpaper behind the pad is blurred, and has none. */
function blobsAt(pixels: Pixels, y: number): Blob[] {
  function hasEdge(x: number): boolean {
    for (let row = y - HALF_STRIP; row + 2 <= y + HALF_STRIP; row++) {
      if (Math.abs(brightness(pixels, x, row) - brightness(pixels, x, row + 2)) >= LEAST_STEP) return true;
    }
    return false;
  }
  const blobs: Blob[] = [];
  let start = 0;
  for (let x = 0; x <= pixels.width; x++) {
    if (x < pixels.width && hasEdge(x)) continue;
    if (x > start) blobs.push({ x: Math.floor((start + x) / 2), width: x - start });
    start = x + 1;
  }
  return blobs;
}

function areDots(blobs: Blob[], screenWidth: number): boolean {
  const [first, last] = [blobs[0], blobs.at(-1)];
  if (!first || !last || !PASSCODE_LENGTHS.includes(blobs.length)) return false;
  const pitch = (last.x - first.x) / (blobs.length - 1);
  const placeOf = (index: number) => screenWidth / 2 + (index - (blobs.length - 1) / 2) * pitch;
  const isDot = ({ x, width }: Blob, index: number) =>
    width >= DOT.narrowest && width <= DOT.widest && Math.abs(x - placeOf(index)) <= SPACING_SLACK;
  return pitch >= DOT.leastPitch && blobs.every(isDot);
}

/** Finds the row of dots, which looks the same in every language. */
export function padInPixels(pixels: Pixels): Pad | undefined {
  const strips: { y: number; dots: Blob[] }[] = [];
  for (let y = Math.round(pixels.height * DOTS_WITHIN.top); y < pixels.height * DOTS_WITHIN.bottom; y += 2) {
    const dots = blobsAt(pixels, y);
    if (areDots(dots, pixels.width)) strips.push({ y, dots });
    else if (strips.length > 0) break;
  }
  const middle = strips[Math.floor(strips.length / 2)];
  if (!middle) return undefined;

  // The last dot is never filled, since the last digit ends the attempt.
  const fills = middle.dots.map(({ x }) => brightness(pixels, x, middle.y));
  const empty = fills.at(-1) ?? 0;
  return {
    length: fills.length,
    entered: fills.filter((fill) => Math.abs(fill - empty) >= LEAST_FILL_CONTRAST).length,
  };
}
