import { clamp, distance, type Point } from "@phonefleet/core";
import { bestMatches, type Outline, onSameRow, type ScreenElement } from "@phonefleet/vision";
import type { Action } from "./lesson.ts";
import { appTexts, BOTTOM_BAR_SHARE, labelInTree, labelOf, TOP_BAR_SHARE } from "./reading.ts";

const SLOP = 12;
/** An icon over its caption, as in a tab bar. */
const ICON = { reach: 40, halfWidth: 36 };
const HALF_ROW = 22;
/** Outside these shares of the width, a row holds controls of its own, such as a switch or an icon. */
const ROW_BODY = { from: 0.1, to: 0.8 };

/** As a flow writes a place, so that it fits phones of every size. */
export function shareOf(points: number, length: number): string {
  return `${clamp(Math.round((points / length) * 1000) / 10, 0, 100)}%`;
}

/** The text that a point is on, or narrowly misses. */
export function textAt(elements: ScreenElement[], point: Point): ScreenElement | undefined {
  const reaches = ({ x, y, width, height }: ScreenElement) =>
    Math.abs(x - point.x) <= width / 2 + SLOP && Math.abs(y - point.y) <= height / 2 + SLOP;
  const gap = ({ x, y, width }: ScreenElement) =>
    distance({ x: clamp(point.x, x - width / 2, x + width / 2), y }, point);
  return elements.filter(reaches).sort((a, b) => gap(a) - gap(b))[0];
}

/** The text that belongs to the control under a point: on it, under its icon, or at the start of its row. */
function captionAt(outline: Outline, point: Point): ScreenElement | undefined {
  const texts = appTexts(outline);
  const under = textAt(texts, point);
  if (under) return under;
  if (point.y > outline.height * BOTTOM_BAR_SHARE) {
    return texts.find(({ x, y }) => Math.abs(y - point.y) <= ICON.reach && Math.abs(x - point.x) <= ICON.halfWidth);
  }
  const across = point.x / outline.width;
  if (point.y < outline.height * TOP_BAR_SHARE || across < ROW_BODY.from || across > ROW_BODY.to) return undefined;
  const row = { ...point, role: "text", text: "", width: 0, height: 2 * HALF_ROW };
  return texts.find((text) => text.x < point.x && (onSameRow(row, text) || Math.abs(text.y - point.y) <= HALF_ROW));
}

type Naming = { text: string } | { unnamed: string };

/** The text by which any phone finds the control that was hit, or why there is none. */
export function nameControl({ args, target, view }: Action): Naming {
  if (typeof args.text === "string") return { text: args.text };
  const reported = target ? labelInTree(target) : "";
  const noText = { unnamed: "the control shows no text" };
  if (!view || target?.x === undefined || target.y === undefined) {
    return /[\p{L}\p{N}]/u.test(reported) ? { text: reported } : noText;
  }

  const { elements } = view.outline;
  const isFromTree = target.role !== undefined && target.role !== "text";
  const point = { x: target.x, y: target.y };
  const caption = isFromTree ? textAt(appTexts(view.outline), point) : captionAt(view.outline, point);
  const isShown = isFromTree && reported.trim() !== "" && bestMatches(elements, reported).length > 0;
  const text = isShown ? reported : caption && labelOf(caption.text);
  if (!text) return reported && isFromTree ? { unnamed: `"${reported}" shows no text` } : noText;
  return bestMatches(elements, text).length > 1 ? { unnamed: `several controls say "${text}"` } : { text };
}
