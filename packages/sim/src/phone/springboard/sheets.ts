// The screens that open over the home screen.
import { matches } from "../apps/app.ts";
import type { InstalledApp } from "../apps/catalog.ts";
import type { Rect } from "../types.ts";
import { button, fieldView, glyph } from "../ui/controls.ts";
import { scrim } from "../ui/overlays.ts";
import { scroller } from "../ui/scroller.ts";
import { group } from "../ui/table.ts";
import { HEADLINE, staticText } from "../ui/text.ts";
import type { TextField } from "../ui/text-field.ts";
import { band, COLORS, centreOf, clamp, type Layout, rect, rectAround, type View } from "../ui/view.ts";
import type { Arrangement, Folder, Item } from "./arrangement.ts";
import { gridOf, place } from "./icons.ts";
import { GLASS, onSwipe, type Shell } from "./shell.ts";

const MENU_WIDTH = 250;
const MENU_ROW = 44;
const WHITE_TITLE = { size: 28, bold: true, color: COLORS.white };

export function contextMenu(layout: Layout, icon: Rect, actions: [string, () => void][], dismiss: () => void): View {
  const height = actions.length * MENU_ROW;
  const x = clamp(icon.x, 12, layout.width - MENU_WIDTH - 12);
  const below = icon.y + icon.height + 24;
  const y = below + height < layout.bottom ? below : Math.max(8, icon.y - height - 12);
  const children = actions.map(([label, act], index) => {
    const color = label.startsWith("Remove") ? COLORS.red : COLORS.text;
    return button(label, rect(x, y + index * MENU_ROW, MENU_WIDTH, MENU_ROW), act, { color });
  });
  const menu: View = { type: "Other", rect: rect(x, y, MENU_WIDTH, height), fill: "#f4f4f6", radius: 22, children };
  return scrim(layout, [menu], dismiss);
}

export function openFolder(layout: Layout, folder: Folder, icon: (item: Item, area: Rect) => View): View[] {
  const box = rectAround({ x: layout.width / 2, y: layout.height / 2 + 20 }, 300, 290);
  const grid = { ...gridOf(layout), columns: 3, origin: { x: box.x + 9, y: box.y + 18 }, pitch: { x: 94, y: 90 } };
  const children = place(folder.items, grid).map(([item, area]) => icon(item, area));
  return [
    staticText(folder.name, { x: layout.width / 2, y: box.y - 30 }, WHITE_TITLE, { align: "center" }),
    { type: "Other", identifier: "Folder", rect: box, fill: GLASS, radius: 40, children },
  ];
}

export function appsMatching(shell: Shell, query: string): InstalledApp[] {
  return query === "" ? [] : [...shell.installed.values()].filter((app) => matches(app.name, query));
}

export function spotlight(layout: Layout, shell: Shell, field: TextField): View[] {
  const rows = appsMatching(shell, field.text).map((app) => ({
    label: app.name,
    icon: app.color,
    onTap: () => shell.launch(app.bundleId),
  }));
  const slot = band(layout, layout.bottom - 56, 46);
  const area = rect(0, layout.top + 12, layout.width, slot.y - layout.top - 20);
  return [
    scroller(layout, area, { offset: 0 }, group(layout, rows), "Table"),
    fieldView(layout, field, slot, COLORS.white),
  ];
}

/** A thumbnail of each page, which hides or shows it. The last page shown cannot be hidden. */
export function pageEditor(layout: Layout, arrangement: Arrangement): View[] {
  const pitch = Math.min(120, (layout.width - 2 * layout.margin) / 3);
  const thumbnails = arrangement.pages.map((page, index): View => {
    const x = layout.width / 2 + ((index % 3) - 1) * pitch;
    const area = rectAround({ x, y: layout.top + 190 + Math.floor(index / 3) * 210 }, pitch - 20, 170);
    const mark = { x, y: area.y + area.height - 24 };
    return {
      type: "Button",
      label: `Page ${index + 1}`,
      value: page.hidden ? "Hidden" : "Visible",
      selected: !page.hidden,
      rect: area,
      fill: GLASS,
      radius: 16,
      children: [glyph(page.hidden ? "minus" : "check", mark, 20, COLORS.white)],
      onTap() {
        if (page.hidden || arrangement.shownPages.length > 1) page.hidden = !page.hidden;
      },
    };
  });
  const title = staticText("Edit Pages", { x: layout.width / 2, y: layout.top + 66 }, WHITE_TITLE, { align: "center" });
  return [title, ...thumbnails];
}

/** Cards for the running apps, the latest first. A tap returns to one, a swipe up ends it, and a swipe aside shows others. */
export function appSwitcher(layout: Layout, shell: Shell, recent: InstalledApp[], row: { skipped: number }): View[] {
  const width = Math.round(layout.width * 0.42);
  const skip = (cards: number) => {
    row.skipped = clamp(row.skipped + cards, 0, Math.max(0, recent.length - 1));
  };
  skip(0);
  return recent.slice(row.skipped).map((app, index): View => {
    const area = rect(layout.width - (index + 1) * (width + 16), layout.height * 0.25, width, layout.height * 0.5);
    const above = { x: centreOf(area).x, y: area.y - 20 };
    return {
      type: "Button",
      label: app.name,
      identifier: `card:${app.bundleId}`,
      leaf: true,
      rect: area,
      fill: app.color,
      radius: 24,
      children: [staticText(app.name, above, { ...HEADLINE, color: COLORS.white }, { align: "center" })],
      onTap: () => shell.launch(app.bundleId),
      onDrag: (start) =>
        onSwipe(start, (direction) => {
          if (start.axis === "x") skip(direction);
          else if (direction < 0) shell.terminate(app.bundleId);
        }),
    };
  });
}
