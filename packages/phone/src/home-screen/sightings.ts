// Finds the icons that SpringBoard lists in what the screen shows.
import { distance, type Point } from "@phonefleet/core";
import type { Icon } from "@phonefleet/device";
import { type Outline, type ScreenElement, tapPoint } from "@phonefleet/vision";
import { asOcrReads, nearlyContains } from "../screen/likeness.ts";

export interface Sighting extends Point {
  badge?: number;
}

export type Sightings = Map<Icon, Sighting>;

/** The dock has no labels, so without a tree its icons are placed by these measures. */
const DOCK = { height: 110, centreAboveBottom: 62, pitchShare: 0.228 };
/** From an icon's centre to its badge's, on the top right corner. */
const BADGE = { offset: 28, slack: 18 };
/** A widget's label is centred under two columns or four. These are shares of the screen's width. */
const WIDGET_CENTRES = [0.27, 0.5, 0.73];
const WIDGET_SLACK = 0.05;
const CUT_SHORT = /\.{2,}$/;

function hasIcons({ elements }: Outline): boolean {
  return elements.some(({ role }) => role === "icon");
}

/** A long name is cut short on the screen. A tree adds "folder", or more after a comma. */
function isLabelOf(text: string, { name, kind }: Icon): boolean {
  const [label, wanted] = [asOcrReads(text), asOcrReads(name)];
  if (CUT_SHORT.test(label)) return wanted.startsWith(label.replace(CUT_SHORT, ""));
  if (kind === "folder" && label === asOcrReads(`${name} folder`)) return true;
  return label.startsWith(`${wanted},`) || (label.length === wanted.length && nearlyContains(label, wanted));
}

function badgeNear({ x, y }: Point, { elements }: Outline): number | undefined {
  const corner = { x: x + BADGE.offset, y: y - BADGE.offset };
  const badge = elements.find((one) => /^\d[\d,.]*$/.test(one.text) && distance(one, corner) <= BADGE.slack);
  return badge && Number(badge.text.replace(/\D/g, ""));
}

function sightingOf(element: ScreenElement, icon: Icon, outline: Outline): Sighting {
  const point = tapPoint(element, outline, { home: true });
  if (icon.kind === "widget") return point;
  if (element.role !== "icon") return { ...point, badge: badgeNear(point, outline) };
  // A folder's value may count its apps, as in "3 apps".
  const [, count] = /^(\d[\d,.]*)(?![\d,.]| apps?\b)/.exec(element.value ?? "") ?? [];
  return { ...point, badge: count === undefined ? undefined : Number(count.replace(/\D/g, "")) };
}

function match(icons: Icon[], outline: Outline, isWithin: (element: ScreenElement) => boolean): Sightings {
  const role = hasIcons(outline) ? "icon" : "text";
  const unused = new Set(outline.elements.filter((element) => element.role === role && isWithin(element)));
  const isWidgetPlace = ({ x }: Point) => WIDGET_CENTRES.some((at) => Math.abs(x / outline.width - at) < WIDGET_SLACK);
  const sightings: Sightings = new Map();
  for (const icon of icons) {
    const named = [...unused].filter(({ text }) => isLabelOf(text, icon));
    const element = named.find((one) => isWidgetPlace(one) === (icon.kind === "widget")) ?? named[0];
    if (!element) continue;
    unused.delete(element);
    sightings.set(icon, sightingOf(element, icon, outline));
  }
  return sightings;
}

/** The icons of a page, or of an open folder, that are on the screen. */
export function sightIcons(icons: Icon[], outline: Outline): Sightings {
  return match(icons, outline, ({ y }) => y < outline.height - DOCK.height);
}

export function dockCentre({ width, height }: Outline): Point {
  return { x: width / 2, y: height - DOCK.centreAboveBottom };
}

export function sightDock(icons: Icon[], outline: Outline): Sightings {
  if (hasIcons(outline)) return match(icons, outline, ({ y }) => y >= outline.height - DOCK.height);
  const { x, y } = dockCentre(outline);
  const placed = icons.map((icon, index) => {
    const point = { x: Math.round(x + (index - (icons.length - 1) / 2) * outline.width * DOCK.pitchShare), y };
    return [icon, { ...point, badge: badgeNear(point, outline) }] as const;
  });
  return new Map(placed);
}

/** The page that the screen shows: of those with over half of their icons in view, the one with most. */
export function pageShown(pages: Icon[][], outline: Outline): number | undefined {
  const scores = pages.map((icons) => {
    const { size } = sightIcons(icons, outline);
    return size * 2 > icons.length ? size : 0;
  });
  const best = Math.max(0, ...scores);
  return best > 0 ? scores.indexOf(best) : undefined;
}
