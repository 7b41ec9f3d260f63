import type { Pixels } from "@phonefleet/capture";

/** From 0 to 255. `x` and `y` are whole pixels. */
export function brightness({ data, width }: Pixels, x: number, y: number): number {
  const at = (y * width + x) * 3;
  return ((data[at] ?? 0) + (data[at + 1] ?? 0) + (data[at + 2] ?? 0)) / 3;
}
