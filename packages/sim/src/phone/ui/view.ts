import type { ElementType, Point, Rect, Size } from "../types.ts";
import type { TextField } from "./text-field.ts";

export const COLORS = {
  text: "#000000",
  secondary: "#7c7c82",
  separator: "#dcdce0",
  white: "#ffffff",
  grouped: "#f2f2f7",
  control: "#e5e5ea",
  blue: "#007aff",
  green: "#34c759",
  red: "#ff3b30",
  scrim: "#00000066",
};

export type GlyphName = "back" | "forward" | "arrow_up" | "search" | "plus" | "minus" | "check" | "shift" | "backspace";

export interface TextStyle {
  size: number;
  bold?: boolean;
  color?: string;
}

export interface DragStart {
  point: Point;
  axis: "x" | "y";
  /** How long the finger rested before it moved. */
  heldMs: number;
}

export interface Drag {
  move?(point: Point, atMs: number): void;
  /** `velocity` is in points per millisecond. */
  end(point: Point, velocity: Point, atMs: number): void;
}

/** One node of the model that is drawn, touched, and read as truth and as an element tree. */
export interface View {
  /** In window points, not relative to the parent. */
  rect: Rect;
  /** Without a type, the view is left out of the element tree and its children take its place. */
  type?: ElementType | undefined;
  label?: string | undefined;
  value?: string | undefined;
  identifier?: string | undefined;
  placeholder?: string | undefined;
  focused?: boolean;
  selected?: boolean;
  /** Its children are drawn, but the tree shows one element. */
  leaf?: boolean;

  fill?: string | undefined;
  radius?: number | number[];
  text?: TextStyle & { content: string };
  glyph?: { name: GlyphName; color: string };
  /** Drawn differently as time passes. */
  live?: "caret" | "video";
  clip?: boolean;
  /** Hides what lies under it from touches and from the truth. */
  solid?: boolean;

  onTap?: (() => void) | undefined;
  /** Runs in place of `onTap` for the second tap. */
  onDoubleTap?: () => void;
  onLongPress?: (() => void) | undefined;
  /** Returns nothing to leave the drag to a view further out. */
  onDrag?: ((start: DragStart) => Drag | undefined) | undefined;

  children?: View[];
  /** The children with those scrolled out of sight, which only the element tree needs. */
  allChildren?: () => View[];
}

export interface Scroll {
  offset: number;
}

/** What a screen is laid out in. */
export interface Layout extends Size {
  /** The safe area's top and bottom edges; the keyboard raises `bottom`. */
  top: number;
  bottom: number;
  /** The margin at each side. */
  margin: number;
  focused: TextField | undefined;
  focus(field: TextField | undefined): void;
  /** Shows the list coasting to its present offset. */
  coast(scroll: Scroll, from: number): void;
}

export function rect(x: number, y: number, width: number, height: number): Rect {
  return { x, y, width, height };
}

export function rectAround(centre: Point, width: number, height = width): Rect {
  return rect(centre.x - width / 2, centre.y - height / 2, width, height);
}

export function wholeOf(size: Size): Rect {
  return rect(0, 0, size.width, size.height);
}

/** A band between the side margins. */
export function band(layout: Layout, y: number, height: number): Rect {
  return rect(layout.margin, y, layout.width - 2 * layout.margin, height);
}

export function centreOf(area: Rect): Point {
  return { x: area.x + area.width / 2, y: area.y + area.height / 2 };
}

export function contains(area: Rect, point: Point): boolean {
  return point.x >= area.x && point.x < area.x + area.width && point.y >= area.y && point.y < area.y + area.height;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}
