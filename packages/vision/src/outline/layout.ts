import { statusBarHeight } from "@phonefleet/core";
import { isPlain, type Outline, type ScreenElement } from "./element.ts";

/** A tall element is read where it begins, as if it were one list row high. */
const LIST_ROW_POINTS = 44;

function readingLine({ y, height }: ScreenElement): number {
  return height > 2 * LIST_ROW_POINTS ? y - height / 2 + LIST_ROW_POINTS / 2 : y;
}

export function onSameRow(a: ScreenElement, b: ScreenElement): boolean {
  return Math.abs(readingLine(a) - readingLine(b)) <= Math.min(a.height, b.height, LIST_ROW_POINTS) / 2 + 1;
}

export const leftOf = ({ x, width }: ScreenElement) => x - width / 2;

/** Rows from top to bottom, each from left to right. */
export function groupRows<E extends ScreenElement>(elements: readonly E[]): E[][] {
  const rows: E[][] = [];
  for (const element of elements.toSorted((a, b) => readingLine(a) - readingLine(b))) {
    const row = rows.at(-1);
    if (row?.[0] && onSameRow(row[0], element)) row.push(element);
    else rows.push([element]);
  }
  return rows.map((row) => row.sort((a, b) => leftOf(a) - leftOf(b)));
}

export function inReadingOrder<E extends ScreenElement>(elements: readonly E[]): E[] {
  return groupRows(elements).flat();
}

/** All but the status bar, whose clock and battery change by themselves. */
export function contentOf<E extends ScreenElement>(outline: Outline<E>): E[] {
  const top = statusBarHeight(outline);
  return outline.elements.filter((element) => element.y >= top || !isPlain(element));
}
