import type { Run, Stroke } from "../ocr/blobs.ts";
import { enclosing, widthOf } from "../ocr/image.ts";

/** These are in heights of a capital. */
const NARROWEST_LETTER = 0.3;
const THICKEST_JOINT = 0.2;
const CUTS_TRIED = [0, -0.06, 0.06];

function strokeOf(runs: Run[]): Stroke {
  const box = enclosing(runs.map(({ row, start, end }) => ({ left: start, right: end, top: row, bottom: row + 1 })));
  const area = runs.reduce((sum, { start, end }) => sum + end - start, 0);
  return { ...box, area, mass: area * 255, runs };
}

function cutAt({ runs }: Stroke, x: number): [Stroke, Stroke] {
  const left = runs
    .filter(({ start }) => start < x)
    .map(({ row, start, end }) => ({ row, start, end: Math.min(end, x) }));
  const right = runs
    .filter(({ end }) => end > x)
    .map(({ row, start, end }) => ({ row, start: Math.max(start, x), end }));
  return [strokeOf(left), strokeOf(right)];
}

/** The ways to part two letters that a crossbar joins, as in ff or rt: cuts near the column with the least ink. */
export function waysToPart(stroke: Stroke, capital: number): [Stroke, Stroke][] {
  const margin = Math.ceil(capital * NARROWEST_LETTER);
  const inked = (x: number) => stroke.runs.filter(({ start, end }) => start <= x && x < end).length;
  const columns = Array.from({ length: widthOf(stroke) - 2 * margin }, (_, index) => stroke.left + margin + index);
  const least = Math.min(...columns.map(inked));
  if (least > capital * THICKEST_JOINT) return [];
  const thinnest = columns.filter((x) => inked(x) === least);
  const joint = thinnest[thinnest.length >> 1] ?? stroke.left;
  return CUTS_TRIED.map((offset) => cutAt(stroke, Math.round(joint + offset * capital)));
}
