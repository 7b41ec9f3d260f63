export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A rectangle named by its top left corner. Public elements are named by their centre instead. */
export interface Rect extends Size {
  left: number;
  top: number;
}

export const ORIENTATIONS = ["portrait", "landscape_left", "landscape_right", "upside_down"] as const;

export type Orientation = (typeof ORIENTATIONS)[number];

export function centreOf(rect: Rect): Point {
  return { x: rect.left + rect.width / 2, y: rect.top + rect.height / 2 };
}

export function rectAround(centred: Point & Size): Rect {
  const { x, y, width, height } = centred;
  return { left: x - width / 2, top: y - height / 2, width, height };
}

export function contains(rect: Rect, point: Point): boolean {
  const insideX = point.x >= rect.left && point.x <= rect.left + rect.width;
  const insideY = point.y >= rect.top && point.y <= rect.top + rect.height;
  return insideX && insideY;
}

/** The part that two rectangles share, if any. */
export function intersection(a: Rect, b: Rect): Rect | undefined {
  const left = Math.max(a.left, b.left);
  const top = Math.max(a.top, b.top);
  const width = Math.min(a.left + a.width, b.left + b.width) - left;
  const height = Math.min(a.top + a.height, b.top + b.height) - top;
  return width > 0 && height > 0 ? { left, top, width, height } : undefined;
}

export function union(rects: readonly Rect[]): Rect | undefined {
  return rects.length === 0 ? undefined : rects.reduce(joined);
}

export function joined(a: Rect, b: Rect): Rect {
  const left = Math.min(a.left, b.left);
  const top = Math.min(a.top, b.top);
  const right = Math.max(a.left + a.width, b.left + b.width);
  const bottom = Math.max(a.top + a.height, b.top + b.height);
  return { left, top, width: right - left, height: bottom - top };
}

export function grown({ left, top, width, height }: Rect, margin: number): Rect {
  return { left: left - margin, top: top - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function encloses(outer: Rect, inner: Rect): boolean {
  const farCorner = { x: inner.left + inner.width, y: inner.top + inner.height };
  return contains(outer, { x: inner.left, y: inner.top }) && contains(outer, farCorner);
}

export function scaleRect(rect: Rect, factor: number): Rect {
  return { left: rect.left * factor, top: rect.top * factor, width: rect.width * factor, height: rect.height * factor };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(Math.max(value, lowest), highest);
}

/** Every iPhone with a notch or an island is more than twice as tall as it is wide. */
const NOTCHED_RATIO = 2;
const STATUS_BAR_POINTS = { besideNotch: 44, plain: 20 };

export function hasHomeButton({ width, height }: Size): boolean {
  return Math.max(width, height) / Math.min(width, height) <= NOTCHED_RATIO;
}

/** The height of the strip that holds the clock and the battery. iPhones hide it in landscape. */
export function statusBarHeight(screen: Size): number {
  if (screen.width > screen.height) return 0;
  return hasHomeButton(screen) ? STATUS_BAR_POINTS.plain : STATUS_BAR_POINTS.besideNotch;
}
