import type { Point } from "@phonefleet/core";
import type { Outline, ScreenElement } from "./element.ts";
import { contentOf, groupRows } from "./layout.ts";
import { foldText } from "./match.ts";

/** The centres of the four icon columns and how far a label may be from one, as shares of the screen's width. */
const COLUMNS = [0.15, 0.385, 0.615, 0.85];
const COLUMN_SLACK = 0.04;
/** From a label's centre up to its icon's, as a share of the screen's width: 40 points on most phones. */
const ICON_RISE = 0.102;
/** Below this share of the height are the Search button and the dock, or an app's tab bar. */
const GRID_BOTTOM = 0.8;
const TALLEST_LABEL_POINTS = 22;

const STOCK_APPS = [
  "App Store, Books, Calculator, Calendar, Camera, Clock, Contacts, FaceTime, Files, Fitness, Freeform, Health, Mail",
  "Maps, Messages, Music, News, Notes, Photos, Podcasts, Reminders, Safari, Settings, Shortcuts, Stocks, Translate",
  "Wallet, Watch, Weather, Einstellungen, Fotos, Kalender, Kamera, Karten, Réglages, Plans, Calendrier, Ajustes",
  "Cámara, Mapas, 設定, 写真, カメラ, マップ, 设置, 照片, 相机, 地图, 日历",
];

function couldLabelIcon({ x, y, width, height, text }: ScreenElement, screen: Outline): boolean {
  const inColumn = COLUMNS.some((column) => Math.abs(x / screen.width - column) <= COLUMN_SLACK);
  const small = height <= TALLEST_LABEL_POINTS && width < screen.width / 3.5;
  return inColumn && small && y < screen.height * GRID_BOTTOM && /\p{L}/u.test(text);
}

/** Tells a home screen by its looks: labels side by side in the icon columns, some of them Apple's own apps. */
export function isHomeScreen(outline: Outline): boolean {
  const content = contentOf(outline);
  if (content.filter(({ role }) => role === "icon").length >= 2) return true;
  const labels = content.filter((element) => element.role === "text" && couldLabelIcon(element, outline));
  const inRows = groupRows(labels)
    .filter((row) => row.length >= 2)
    .flat();
  const stock = new Set(STOCK_APPS.flatMap((names) => foldText(names).split(",")));
  const stockCount = inRows.filter(({ text }) => stock.has(foldText(text))).length;
  const hasSearchButton = content.some(
    ({ text, x, y }) =>
      text === "Search" && y > outline.height * GRID_BOTTOM && Math.abs(x / outline.width - 0.5) < 0.05,
  );
  return inRows.length >= 3 && (stockCount >= 2 || (hasSearchButton && inRows.length > content.length * 0.7));
}

/** Where to touch an element. On a home screen a label ignores touches, so the point is the icon above it. */
export function tapPoint(element: ScreenElement, outline: Outline, { home }: { home: boolean }): Point {
  const { x, y } = element;
  if (!home || element.role !== "text") return { x, y };
  const rise = Math.round(Math.min(outline.width, outline.height) * ICON_RISE);
  // A badge holds only digits. The Search button sits in the middle, between two columns.
  const isSearchButton = y > outline.height * (GRID_BOTTOM - 0.05) && Math.abs(x / outline.width - 0.5) < 0.05;
  const isLabel = element.height <= TALLEST_LABEL_POINTS && y > 2 * rise && !/^\d+$/.test(element.text);
  return isLabel && !isSearchButton ? { x, y: y - rise } : { x, y };
}
