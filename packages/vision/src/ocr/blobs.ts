import type { Size } from "@phonefleet/core";
import type { Box } from "./image.ts";

/** Pixels that touch, corners included. */
export interface Blob extends Box {
  area: number;
  /** The sum of their values. */
  mass: number;
}

/** Pixels side by side in one row. `end` lies just outside. */
export interface Run {
  row: number;
  start: number;
  end: number;
}

/** A blob that knows which pixels are its own. */
export interface Stroke extends Blob {
  runs: Run[];
}

interface Part extends Blob, Run {
  /** The part that stands for the whole blob, or leads to it. */
  parent: Part | undefined;
  runs: Run[] | undefined;
}

function rootOf(part: Part): Part {
  let root = part;
  while (root.parent) root = root.parent;
  if (part.parent) part.parent = root;
  return root;
}

function join(a: Part, b: Part): void {
  const root = rootOf(a);
  const other = rootOf(b);
  if (root === other) return;
  other.parent = root;
  root.left = Math.min(root.left, other.left);
  root.top = Math.min(root.top, other.top);
  root.right = Math.max(root.right, other.right);
  root.bottom = Math.max(root.bottom, other.bottom);
  root.area += other.area;
  root.mass += other.mass;
}

function partOf(row: number, start: number, end: number, mass: number): Part {
  const area = end - start;
  return {
    row,
    start,
    end,
    left: start,
    right: end,
    top: row,
    bottom: row + 1,
    area,
    mass,
    parent: undefined,
    runs: undefined,
  };
}

/** The connected areas whose values are above `threshold`. */
export function findBlobs(values: Uint8Array, size: Size, threshold: number): Stroke[] {
  const width = size.width | 0;
  const highestPaper = threshold | 0;
  const parts: Part[] = [];
  let rowStart = 0;
  for (let y = 0; y < size.height; y++) {
    let above = rowStart;
    rowStart = parts.length;
    const offset = y * width;
    for (let x = 0; x < width; x++) {
      if ((values[offset + x] ?? 0) <= highestPaper) continue;
      const start = x;
      let mass = 0;
      for (; x < width && (values[offset + x] ?? 0) > highestPaper; x++) mass += values[offset + x] ?? 0;
      const part = partOf(y, start, x, mass);
      while (above < rowStart && (parts[above]?.end ?? 0) < start) above++;
      for (let index = above; index < rowStart; index++) {
        const other = parts[index];
        if (!other || other.start > x) break;
        join(other, part);
      }
      parts.push(part);
    }
  }
  return gather(parts);
}

function gather(parts: Part[]): Stroke[] {
  const strokes: Stroke[] = [];
  for (const part of parts) {
    const root = rootOf(part);
    if (!root.runs) {
      const { left, top, right, bottom, area, mass } = root;
      root.runs = [];
      strokes.push({ left, top, right, bottom, area, mass, runs: root.runs });
    }
    root.runs.push(part);
  }
  return strokes;
}
