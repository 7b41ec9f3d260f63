import type { Point, Rect } from "../types.ts";
import { drawnText } from "../ui/text.ts";
import { COLORS, centreOf, type Layout, rect, rectAround, type View } from "../ui/view.ts";
import { type Item, nameOf } from "./arrangement.ts";
import { GLASS, type Shell } from "./shell.ts";

const LABEL_HEIGHT = 20;

/** The measures of the home screen on this display. */
interface Grid {
  origin: Point;
  columns: number;
  pitch: Point;
  iconSize: number;
  dock: Rect;
}

export function gridOf(layout: Layout): Grid {
  const landscape = layout.width > layout.height;
  const [columns, rows] = landscape ? [8, 3] : [4, 6];
  const dockHeight = landscape ? 64 : 92;
  const dock = rect(12, layout.height - dockHeight - 12, layout.width - 24, dockHeight);
  const origin = { x: layout.margin, y: Math.max(layout.top + 22, 40) };
  const pitch = {
    x: (layout.width - 2 * origin.x) / columns,
    y: Math.min(100, Math.floor((dock.y - 40 - origin.y) / rows)),
  };
  return { origin, columns, pitch, dock, iconSize: Math.min(62, pitch.y - LABEL_HEIGHT - 4, pitch.x - 16) };
}

/** Each item with the square of its picture. Icons flow round a widget, which takes two cells by two. */
export function place(items: Item[], { origin, columns, pitch, iconSize }: Grid): [Item, Rect][] {
  const taken = new Set<number>();
  return items.map((item) => {
    const extra = item.kind === "widget" ? 1 : 0;
    const cellsFrom = (cell: number) => (extra ? [cell, cell + 1, cell + columns, cell + columns + 1] : [cell]);
    let cell = 0;
    while ((extra && cell % 2 === 1) || cellsFrom(cell).some((each) => taken.has(each))) cell++;
    for (const each of cellsFrom(cell)) taken.add(each);

    const x = Math.round(origin.x + (cell % columns) * pitch.x + (pitch.x - iconSize) / 2);
    const y = origin.y + Math.floor(cell / columns) * pitch.y;
    return [item, rect(x, y, iconSize + Math.round(extra * pitch.x), iconSize + extra * pitch.y)];
  });
}

export function placeInDock(items: Item[], { dock, iconSize }: Grid): [Item, Rect][] {
  const pitch = Math.min(92, dock.width / 4);
  const { x, y } = centreOf(dock);
  return items.map((item, at) => [item, rectAround({ x: x + (at - (items.length - 1) / 2) * pitch, y }, iconSize)]);
}

/** Only the picture takes touches: as on a phone, a tap on the label below it does nothing. */
export function iconView(shell: Shell, item: Item, area: Rect, labelled: boolean): View {
  const name = nameOf(item);
  const apps = item.kind === "folder" ? item.items : [item];
  const badge = apps.reduce((sum, each) => sum + (each.kind === "app" ? shell.badgeOf(each.app.bundleId) : 0), 0);
  const children = artwork(shell, item, area);
  if (labelled) {
    const below = { x: centreOf(area).x, y: area.y + area.height + LABEL_HEIGHT / 2 + 1 };
    children.push(drawnText(name, below, { size: 13, color: COLORS.white }, { align: "center", maxWidth: 88 }));
  }
  if (badge > 0) {
    const corner = { x: area.x + area.width - 3, y: area.y + 3 };
    const count = drawnText(String(badge), corner, { size: 15, color: COLORS.white }, { align: "center" });
    children.push({ rect: rectAround(corner, count.rect.width + 15, 24), fill: COLORS.red, radius: 12 }, count);
  }

  const news = badge > 0 ? `${badge} new item${badge === 1 ? "" : "s"}` : undefined;
  return {
    type: "Icon",
    identifier: name,
    label: item.kind === "folder" ? `${name} folder` : name,
    value: item.kind === "widget" ? "Widget" : news,
    rect: area,
    children,
  };
}

function artwork(shell: Shell, item: Item, area: Rect): View[] {
  const centre = centreOf(area);
  if (item.kind === "app") {
    const emblem = { rect: rectAround(centre, area.width * 0.5), fill: "#ffffff55", radius: area.width * 0.18 };
    return [{ rect: area, fill: item.app.color, radius: 15 }, emblem];
  }
  if (item.kind === "widget") {
    const { name, battery } = shell.identity;
    const placement = { align: "center" as const, maxWidth: area.width - 12 };
    return [
      { rect: area, fill: COLORS.white, radius: 26 },
      drawnText(name, { ...centre, y: centre.y - 22 }, { size: 24, bold: true }, placement),
      drawnText(`${battery}%`, { ...centre, y: centre.y + 20 }, { size: 30 }, placement),
    ];
  }
  const step = area.width / 3.6;
  const miniatures = item.items.slice(0, 9).map((inner, at) => ({
    rect: rectAround({ x: centre.x + ((at % 3) - 1) * step, y: centre.y + (Math.floor(at / 3) - 1) * step }, step - 4),
    fill: inner.kind === "app" ? inner.app.color : COLORS.white,
    radius: 3,
  }));
  return [{ rect: area, fill: GLASS, radius: 15 }, ...miniatures];
}
