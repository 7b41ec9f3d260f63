import type { Rect } from "../types.ts";
import { fieldView, glyph, toggle } from "./controls.ts";
import type { Block } from "./scroller.ts";
import { BODY, HEADLINE, staticText } from "./text.ts";
import type { TextField } from "./text-field.ts";
import { band, COLORS, centreOf, type Layout, rect, rectAround, type View } from "./view.ts";

export interface Row {
  label: string;
  /** Grey, at the right. */
  value?: string | undefined;
  /** A second line. */
  detail?: string;
  /** The colour of the square at the left. */
  icon?: string;
  color?: string;
  /** Leads to another page, and shows a chevron. */
  open?: () => void;
  onTap?: () => void;
  toggle?: { on: boolean; flip: () => void };
  field?: TextField;
}

const ROW_HEIGHT = 52;
const TALL_ROW_HEIGHT = 70;
const GROUP_GAP = 30;
const CORNER = 24;
const PADDING = 16;
const SMALLEST_VALUE = 10;

/** An inset group of rows, and the gap below it. */
export function group(layout: Layout, rows: Row[]): Block[] {
  const blocks = rows.map((row, index): Block => {
    const height = row.detail === undefined ? ROW_HEIGHT : TALL_ROW_HEIGHT;
    return { height, view: (y) => cell(layout, row, band(layout, y, height), index === 0, index === rows.length - 1) };
  });
  return [...blocks, { height: GROUP_GAP }];
}

export function largeTitle(layout: Layout, title: string): Block {
  const style = { size: 34, bold: true };
  return { height: 52, view: (y) => staticText(title, { x: layout.margin, y: y + 22 }, style) };
}

export function searchBar(layout: Layout, field: TextField): Block {
  return { height: 60, view: (y) => fieldView(layout, field, band(layout, y, 44), COLORS.control) };
}

function cell(layout: Layout, row: Row, area: Rect, first: boolean, last: boolean): View {
  const middle = centreOf(area).y;
  const left = area.x + (row.icon ? 58 : PADDING);
  const right = area.x + area.width - PADDING;
  const children: View[] = [];

  if (row.icon) {
    children.push({ type: "Image", rect: rectAround({ x: area.x + 29, y: middle }, 29), fill: row.icon, radius: 7 });
  }
  children.push(...captions(row, left, row.open ? right - 20 : right, middle));
  if (row.open) children.push({ ...glyph("forward", { x: right - 4, y: middle }, 14, "#c4c4c7"), type: "Image" });
  if (row.toggle) children.push(toggle(row.label, { x: right - 32, y: middle }, row.toggle.on, row.toggle.flip));
  if (row.field) children.push(fieldView(layout, row.field, rect(left + 84, area.y + 4, right - left - 84, 44)));
  if (!last) {
    const line = rect(left, area.y + area.height - 1, right - left, 1);
    children.push({ type: "Other", rect: line, fill: COLORS.separator });
  }

  const [top, bottom] = [first ? CORNER : 0, last ? CORNER : 0];
  return {
    type: "Cell",
    label: row.label,
    value: row.value,
    rect: area,
    fill: COLORS.white,
    radius: [top, top, bottom, bottom],
    onTap: row.open ?? row.onTap,
    children,
  };
}

function captions(row: Row, left: number, right: number, middle: number): View[] {
  const grey = { ...BODY, color: COLORS.secondary };
  const maxWidth = right - left;
  if (row.detail !== undefined) {
    return [
      staticText(row.label, { x: left, y: middle - 11 }, HEADLINE, { maxWidth }),
      staticText(row.detail, { x: left, y: middle + 12 }, { ...grey, size: 15 }, { maxWidth }),
    ];
  }
  const label = staticText(row.label, { x: left, y: middle }, { ...BODY, color: row.color }, { maxWidth });
  if (row.value === undefined) return [label];

  // A long value is set smaller, so that it can still be read whole.
  const room = maxWidth - label.rect.width - PADDING;
  const at = { x: right, y: middle };
  const natural = staticText(row.value, at, grey).rect.width;
  const size = Math.max(SMALLEST_VALUE, Math.min(grey.size, Math.floor((grey.size * room) / natural)));
  return [label, staticText(row.value, at, { ...grey, size }, { align: "right", maxWidth: room })];
}
