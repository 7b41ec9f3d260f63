import { type Box, enclosing, type GreyImage, heightOf, widthOf } from "./image.ts";

/** Strokes from left to right, grouped where one lies over another, as a dot does over its i. */
export function groupStrokes<Kind extends Box>(strokes: Kind[]): Kind[][] {
  const groups: Kind[][] = [];
  for (const stroke of strokes) {
    const group = groups.at(-1);
    const last = group && enclosing(group);
    const shared = last ? Math.min(last.right, stroke.right) - stroke.left : 0;
    if (last && shared > Math.min(widthOf(last), widthOf(stroke)) * 0.6) group.push(stroke);
    else if (widthOf(stroke) * heightOf(stroke) > 2) groups.push([stroke]);
  }
  return groups;
}

/** A letter of one stroke is that stroke itself. */
export const lettersOf = (strokes: Box[]): Box[] => groupStrokes(strokes).map(enclosing);

export function quantile(values: number[], share: number): number {
  return values.sort((a, b) => a - b)[Math.floor(values.length * share)] ?? 0;
}

/** The baseline, on which most strokes end, and the height of the tall letters above it. */
export function measureLine(strokes: Box[]): { baseline: number; capital: number } {
  const tallest = Math.max(...strokes.map(heightOf));
  const bodies = strokes.filter((stroke) => heightOf(stroke) > tallest * 0.4);
  const [tops, bottoms] = [bodies.map(({ top }) => top), bodies.map(({ bottom }) => bottom)];
  const baseline = quantile(bottoms, 0.4);
  return { baseline, capital: baseline - quantile(tops, 0.05) };
}

/** Counts the small strokes that sit above another: dots and accents. One that leans off a stem, as in í, counts twice. */
export function countMarks(strokes: Box[]): number {
  const { capital } = measureLine(strokes);
  const isAbove = (mark: Box, letter: Box) =>
    heightOf(letter) > capital * 0.55 &&
    letter.top >= mark.bottom - 1 &&
    mark.left < letter.right + 1 &&
    letter.left < mark.right + 1;
  let count = 0;
  for (const mark of strokes.filter((stroke) => heightOf(stroke) < capital * 0.35 && widthOf(stroke) < capital * 0.7)) {
    const letter = strokes.find((stroke) => isAbove(mark, stroke));
    if (!letter) continue;
    const leans = widthOf(letter) < capital * 0.25 && mark.right - letter.right > Math.max(1, capital * 0.07);
    count += leans ? 2 : 1;
  }
  return count;
}

/** Whether a stroke is the arrow of a list row or a back button. A bracket is narrower, and a > in text is wider. */
export function isChevron(ink: GreyImage, stroke: Box, threshold: number): boolean {
  const [width, height] = [widthOf(stroke), heightOf(stroke)];
  if (height < width * 1.35 || height > width * 2.2) return false;
  const isInk = (level: number) => level > threshold;
  // At each of these depths the ink must be one short run, whose middle moves out to the point and back.
  const middles = [0.1, 0.3, 0.5, 0.7, 0.9].map((depth) => {
    const start = (stroke.top + Math.floor(height * depth)) * ink.width + stroke.left;
    const row = ink.data.subarray(start, start + width);
    const first = row.findIndex(isInk);
    const last = row.findLastIndex(isInk);
    return last - first < width * 0.6 ? (first + last + 1) / 2 / width : Number.NaN;
  });
  const fits = (shape: number[]) => shape.every((middle, index) => Math.abs((middles[index] ?? 0) - middle) < 0.14);
  return fits([0.22, 0.55, 0.8, 0.55, 0.22]) || fits([0.78, 0.45, 0.2, 0.45, 0.78]);
}
