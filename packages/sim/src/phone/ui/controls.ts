import { measure } from "../draw/fonts.ts";
import type { Point, Rect } from "../types.ts";
import { BODY, drawnText, HEADLINE, lineHeight, staticText, wrap } from "./text.ts";
import type { TextField } from "./text-field.ts";
import { COLORS, centreOf, type GlyphName, type Layout, rect, rectAround, type TextStyle, type View } from "./view.ts";

export const NAVIGATION_HEIGHT = 54;
export const BAR_BUTTON = 44;
/** About how many characters each side of the caret are laid out, so that a huge paste stays cheap. */
const LAID_OUT = 2000;
const SELECTION = "#b3d7ff";

interface ButtonStyle extends Partial<TextStyle> {
  fill?: string;
}

export function glyph(name: GlyphName, centre: Point, size: number, color: string): View {
  return { rect: rectAround(centre, size), glyph: { name, color } };
}

export function button(label: string, area: Rect, onTap: () => void, { fill, ...style }: ButtonStyle = {}): View {
  const captionStyle = { ...BODY, color: COLORS.blue, ...style };
  const caption = drawnText(label, centreOf(area), captionStyle, { align: "center", maxWidth: area.width });
  return { type: "Button", label, rect: area, fill, radius: area.height / 2, onTap, children: [caption] };
}

/** A round button whose label is only in the tree. */
export function glyphButton(
  label: string,
  name: GlyphName,
  area: Rect,
  onTap: () => void,
  { fill = COLORS.white, color = COLORS.text }: ButtonStyle = {},
): View {
  const children = [glyph(name, centreOf(area), area.width / 2, color)];
  return { type: "Button", label, rect: area, fill, radius: area.width / 2, onTap, children };
}

export function toggle(label: string, centre: Point, on: boolean, onTap: () => void): View {
  const knob = rectAround({ x: centre.x + (on ? 11 : -11), y: centre.y }, 37, 24);
  return {
    type: "Switch",
    label,
    value: on ? "1" : "0",
    rect: rectAround(centre, 63, 28),
    fill: on ? COLORS.green : "#c5c5c7",
    radius: 14,
    onTap,
    children: [{ rect: knob, fill: COLORS.white, radius: 12 }],
  };
}

/** Where a navigation bar's right-hand button goes. */
export function trailingSlot(layout: Layout, width = BAR_BUTTON): Rect {
  return rect(layout.width - layout.margin - width, layout.top + 4, width, BAR_BUTTON);
}

interface NavigationBar {
  title: string;
  /** Set while the page shows its title large, below the bar. */
  titleHidden?: boolean;
  back?: { label: string; onTap: () => void } | undefined;
  trailing?: View | undefined;
}

export function navigationBar(layout: Layout, { title, titleHidden, back, trailing }: NavigationBar): View {
  const area = rect(0, layout.top, layout.width, NAVIGATION_HEIGHT);
  const children: View[] = [];
  if (back) {
    const slot = { ...trailingSlot(layout), x: layout.margin };
    const backButton = glyphButton(back.label, "back", slot, back.onTap, { fill: COLORS.control });
    children.push({ ...backButton, identifier: "BackButton" });
  }
  const maxWidth = layout.width - 2 * (layout.margin + BAR_BUTTON + 8);
  if (!titleHidden) children.push(staticText(title, centreOf(area), HEADLINE, { align: "center", maxWidth }));
  if (trailing) children.push(trailing);
  return { type: "NavigationBar", identifier: title, rect: area, children };
}

/** A field as one line in a capsule, or a TextView's lines from the top. Text that overflows shows its end. */
export function fieldView(layout: Layout, field: TextField, area: Rect, fill?: string): View {
  const { type, placeholder, identifier } = field.options;
  const focused = layout.focused === field;
  const shown = type === "SecureTextField" ? "•".repeat(field.text.length) : field.text;
  const inset = type === "SearchField" ? 40 : 14;
  const origin = { x: area.x + inset, y: type === "TextView" ? area.y + 16 : centreOf(area).y };

  const children = fieldLines(field, shown, origin, area, focused);
  if (shown === "" && placeholder) {
    children.push(drawnText(placeholder, { ...origin, x: origin.x + 3 }, { ...BODY, color: COLORS.secondary }));
  }
  if (type === "SearchField") children.push(glyph("search", { ...origin, x: area.x + 22 }, 18, COLORS.secondary));

  return {
    type,
    identifier,
    placeholder,
    label: type === "SearchField" ? placeholder : undefined,
    // XCUITest gives an empty field's placeholder as its value.
    value: shown || placeholder,
    rect: area,
    fill,
    radius: Math.min(area.height / 2, 22),
    focused,
    children,
    onTap() {
      field.moveTo(field.text.length);
      layout.focus(field);
    },
  };
}

function fieldLines(field: TextField, shown: string, origin: Point, area: Rect, focused: boolean): View[] {
  const height = lineHeight(BODY) + 2;
  const width = area.x + area.width - origin.x - 14;
  const rows = field.options.type === "TextView" ? Math.max(1, Math.floor((area.height - 8) / height)) : 1;
  const from = Math.max(0, Math.floor(field.caret / LAID_OUT) - 1) * LAID_OUT;
  const lines = wrap(shown.slice(from, field.caret + LAID_OUT), BODY, width);
  const beforeCaret = field.caret === shown.length ? lines : wrap(shown.slice(from, field.caret), BODY, width);
  const firstRow = Math.max(0, beforeCaret.length - rows);

  const views = lines.slice(firstRow, firstRow + rows).map((line, row) => ({
    ...drawnText(line, { x: origin.x, y: origin.y + row * height }, BODY),
    fill: focused && field.allSelected ? SELECTION : undefined,
  }));
  if (!focused || field.allSelected) return views;

  const x = origin.x + measure(beforeCaret.at(-1) ?? "", BODY) + 2;
  const y = origin.y + (beforeCaret.length - 1 - firstRow) * height;
  return [...views, { rect: rectAround({ x, y }, 2, height), live: "caret" }];
}
