import type { Point } from "@phonefleet/core";
import type { Outline, ScreenElement } from "./element.ts";
import { contentOf, groupRows, leftOf, onSameRow } from "./layout.ts";
import { foldText, partNamed } from "./match.ts";

/** The centres of the four icon columns and how far a label may be from one, as shares of the screen's width. */
const COLUMNS = [0.15, 0.385, 0.615, 0.85];
/** An open folder's three columns. A small widget's label stands in one of the outer two as well. */
const FOLDER = { left: 0.255, middle: 0.5, right: 0.745, bottom: 0.75 };
const COLUMN_SLACK = 0.04;
/** From a label's centre up to its icon's, as a share of the screen's width: 40 points on most phones. */
const ICON_RISE = 0.102;
const ICON_WIDTH = 0.17;
/** Below this share of the height are the Search button and the dock, or an app's tab bar. */
const GRID_BOTTOM = 0.8;
const MENU_SLACK_POINTS = 1.5;
const TALLEST_LABEL_POINTS = 22;

const WIDE_CHARACTER = /[\u2e80-\u9fff\uac00-\ud7af]/g;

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

function isInColumn({ x }: Point, column: number, { width, height }: Outline, slack = COLUMN_SLACK): boolean {
  return Math.abs(x / Math.min(width, height) - column) <= slack;
}

/** An open folder blurs all else, which leaves its name and three columns of labels and badges. */
function isOpenFolder(outline: Outline): boolean {
  const [, ...rest] = contentOf(outline);
  const isInGrid = (one: ScreenElement) =>
    one.width < outline.width / 3.5 &&
    one.y < outline.height * FOLDER.bottom &&
    [FOLDER.left, FOLDER.middle, FOLDER.right].some((column) => isInColumn(one, column, outline, ICON_WIDTH / 1.5));
  // A keypad has the same columns, with digits and capitals.
  const isFirstLabel = (one: ScreenElement) =>
    isInColumn(one, FOLDER.left, outline) && one.y > outline.height / 3 && /[\p{Ll}\p{Lo}]/u.test(one.text);
  return rest.every(isInGrid) && rest.some(isFirstLabel);
}

/** The icon above a label. A button of an alert or a menu over the home screen has none. */
function iconAbove(label: ScreenElement, outline: Outline): Point | undefined {
  const side = Math.min(outline.width, outline.height);
  const icon = { x: label.x, y: label.y - Math.round(side * ICON_RISE) };
  // Outside a folder, the middle holds the Search button and an alert's buttons.
  const inFolder = outline.elements.some((other) => onSameRow(other, label) && isInColumn(other, FOLDER.left, outline));
  const columns = [...COLUMNS, FOLDER.left, FOLDER.right, ...(inFolder ? [FOLDER.middle] : [])];
  const inColumn = columns.some((column) => isInColumn(label, column, outline));
  const isSmall = label.height <= TALLEST_LABEL_POINTS && label.width < side / 3.5;
  const isBadge = /^\d+$/.test(label.text);
  if (label.role !== "text" || !inColumn || !isSmall || isBadge || icon.y < side * ICON_RISE) return undefined;

  // An icon may hold text, but none that is wider than itself or that lines up as a menu's items do.
  const isInTheWay = (other: ScreenElement) =>
    Math.abs(other.y - icon.y) <= (side * ICON_WIDTH) / 4 &&
    (Math.abs(leftOf(other) - leftOf(label)) <= MENU_SLACK_POINTS ||
      (other.width > side * ICON_WIDTH && Math.abs(other.x - icon.x) <= other.width / 2));
  return outline.elements.some(isInTheWay) ? undefined : icon;
}

/** OCR gives a line one box, though its words may be several links. Their places are judged from their lengths. */
function wordsWithin(line: ScreenElement, text: string): Point | undefined {
  const part = line.confidence === undefined ? undefined : partNamed(line.text, text);
  if (!part) return undefined;
  const widthOf = (words: string) => words.replace(WIDE_CHARACTER, "mm").length;
  const middle = widthOf(part.before) + widthOf(part.named) / 2;
  return {
    x: Math.round(leftOf(line) + (line.width * middle) / widthOf(part.before + part.named + part.after)),
    y: line.y,
  };
}

/**
 * Where to touch an element, which `text` named if it is given. On a home screen a label ignores touches, so the point
 * is the icon above it.
 */
export function tapPoint(
  element: ScreenElement,
  outline: Outline,
  { home, text }: { home: boolean; text?: string },
): Point {
  const icon = home || isOpenFolder(outline) ? iconAbove(element, outline) : undefined;
  if (icon) return icon;
  const words = text === undefined ? undefined : wordsWithin(element, text);
  return words ?? { x: element.x, y: element.y };
}
