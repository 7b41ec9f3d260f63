import { joined, type Rect, statusBarHeight } from "@phonefleet/core";
import type { Frame } from "./frame.ts";
import type { Pixels } from "./images.ts";

/** A colour channel must move this far. Less is compression noise. */
const LEAST_DIFFERENCE = 14;
/** Changed pixels are grouped by the square that they fall in, and squares that touch make one region. */
const CELL = 8;
/** A caret or a scroll indicator, with a point of blur on each side. A digit is wider or shorter. */
const THIN_LINE = { widest: 5, shortest: 15 };

/** Settling and the reply that follows it compare the same two frames. */
const lastComparison = new WeakMap<Frame, { before: WeakRef<Frame>; regions: Rect[] }>();

/** Where two frames differ, in points. The status bar, a caret and a scroll indicator are no difference. */
export async function changedRegions(before: Frame, after: Frame): Promise<Rect[]> {
  if (before === after) return [];
  if (!before.sharesLayoutWith(after)) return [{ left: 0, top: 0, ...after.size }];
  const last = lastComparison.get(after);
  if (last?.before.deref() === before) return last.regions;

  const [a, b] = await Promise.all([before.pixels(), after.pixels()]);
  const columns = Math.ceil(a.width / CELL) + 1;
  const all = joinNeighbours(changedCells(a, b, columns), columns);
  const regions = all.filter(({ width, height }) => width > THIN_LINE.widest || height < THIN_LINE.shortest);
  lastComparison.set(after, { before: new WeakRef(before), regions });
  return regions;
}

/** For each square with a change, by its index, the bounds of its changed pixels. */
function changedCells(a: Pixels, b: Pixels, columns: number): Map<number, Rect> {
  const cells = new Map<number, Rect>();
  const rowBytes = a.width * 3;
  for (let y = statusBarHeight(a); y < a.height; y++) {
    const start = y * rowBytes;
    if (a.data.compare(b.data, start, start + rowBytes, start, start + rowBytes) === 0) continue;
    for (let left = 0; left < a.width; left += CELL) {
      let first = left;
      let last = Math.min(left + CELL, a.width) - 1;
      while (first <= last && !differs(a.data, b.data, start + first * 3)) first++;
      if (first > last) continue;
      while (!differs(a.data, b.data, start + last * 3)) last--;

      const index = Math.floor(y / CELL) * columns + left / CELL;
      const run = { left: first, top: y, width: last - first + 1, height: 1 };
      cells.set(index, joined(cells.get(index) ?? run, run));
    }
  }
  return cells;
}

function differs(a: Buffer, b: Buffer, pixel: number): boolean {
  for (let at = pixel; at < pixel + 3; at++) {
    if (Math.abs((a[at] ?? 0) - (b[at] ?? 0)) >= LEAST_DIFFERENCE) return true;
  }
  return false;
}

/** Empties `cells`. A spare column keeps the end of one row from touching the start of the next. */
function joinNeighbours(cells: Map<number, Rect>, columns: number): Rect[] {
  const steps = [-columns - 1, -columns, -columns + 1, -1, 1, columns - 1, columns, columns + 1];
  const regions: Rect[] = [];
  for (const [seed, bounds] of cells) {
    let region = bounds;
    cells.delete(seed);
    const reached = [seed];
    for (const index of reached) {
      for (const step of steps) {
        const neighbour = cells.get(index + step);
        if (!neighbour) continue;
        cells.delete(index + step);
        reached.push(index + step);
        region = joined(region, neighbour);
      }
    }
    regions.push(region);
  }
  return regions;
}
