import type { Size } from "@phonefleet/core";
import type { Box } from "./image.ts";

/** Pixels that touch, corners included. */
export interface Blob extends Box {
  area: number;
  /** The sum of their values. */
  mass: number;
}

interface Run extends Blob {
  /** The run that stands for the whole blob, or leads to it. */
  parent?: Run;
  start: number;
  end: number;
}

function rootOf(run: Run): Run {
  let root = run;
  while (root.parent) root = root.parent;
  if (run.parent) run.parent = root;
  return root;
}

function join(a: Run, b: Run): void {
  const [root, other] = [rootOf(a), rootOf(b)];
  if (root === other) return;
  other.parent = root;
  root.left = Math.min(root.left, other.left);
  root.top = Math.min(root.top, other.top);
  root.right = Math.max(root.right, other.right);
  root.bottom = Math.max(root.bottom, other.bottom);
  root.area += other.area;
  root.mass += other.mass;
}

/** The connected areas whose values are above `threshold`. */
export function findBlobs(values: Uint8Array, { width, height }: Size, threshold: number): Blob[] {
  const beginnings: Run[] = [];
  let above: Run[] = [];
  for (let y = 0; y < height; y++) {
    const row: Run[] = [];
    const offset = y * width;
    let next = 0;
    for (let x = 0; x < width; x++) {
      if ((values[offset + x] ?? 0) <= threshold) continue;
      const start = x;
      let mass = 0;
      for (; x < width && (values[offset + x] ?? 0) > threshold; x++) mass += values[offset + x] ?? 0;
      const run = {
        start,
        end: x,
        left: start,
        right: x,
        top: y,
        bottom: y + 1,
        area: x - start,
        mass,
        parent: undefined,
      };
      while ((above[next]?.end ?? width) < start) next++;
      for (let index = next, other = above[index]; other && other.start <= x; other = above[++index]) join(other, run);
      if (!run.parent) beginnings.push(run);
      row.push(run);
    }
    above = row;
  }
  return beginnings.filter(({ parent }) => !parent);
}
