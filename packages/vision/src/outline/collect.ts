import type { Outline, ScreenElement } from "./element.ts";
import { contentOf, groupRows, leftOf } from "./layout.ts";
import { foldText } from "./match.ts";

const SLACK_POINTS = 3;
const INDENT_SLACK_POINTS = 8;
/** This share of the rows where two pages overlap must agree. The rest may be misread, or cut by an edge. */
const AGREEING_SHARE = 0.5;

type Direction = "up" | "down" | "left" | "right";

export type PageVerdict = "moved" | "still" | "other_screen";

interface Row {
  text: string;
  key: string;
  /** The place on its page, rising in the direction of travel. */
  at: number;
  indent: number;
  cells: ScreenElement[];
}

function rowsOf(outline: Outline, direction: Direction): Row[] {
  const sideways = direction === "left" || direction === "right";
  const turn = (each: ScreenElement) => ({ ...each, x: each.y, y: each.x, width: each.height, height: each.width });
  const labelled = contentOf(outline).filter(({ text, value }) => text || value);
  const sign = direction === "up" || direction === "left" ? -1 : 1;
  const rows = groupRows(sideways ? labelled.map(turn) : labelled).flatMap((cells) => {
    const text = cells.flatMap((cell) => [cell.text, cell.value].filter(Boolean)).join(" | ");
    return cells[0] ? [{ text, key: foldText(text), at: sign * cells[0].y, indent: leftOf(cells[0]), cells }] : [];
  });
  return sign > 0 ? rows : rows.reverse();
}

function isSameRow(old: Row, now: Row, shift: number): boolean {
  const inLine = Math.abs(old.indent - now.indent) <= INDENT_SLACK_POINTS;
  return old.key === now.key && inLine && Math.abs(old.at - shift - now.at) <= SLACK_POINTS;
}

/** Whether `now` is the bar `old` with a row passing under it, which a tree still lists. */
function isCrossedBar(old: Row, now: Row): boolean {
  const isThere = (cell: ScreenElement) =>
    now.cells.some(({ text, x, y }) => text === cell.text && x === cell.x && y === cell.y);
  return now.cells.length > old.cells.length && old.cells.every(isThere);
}

/** The pairs of rows that agree if the list moved by `shift`, or none if too many in the overlap disagree. */
function agreement(old: Row[], now: Row[], shift: number): [Row, Row][] {
  const pairs = now.flatMap((row): [Row, Row][] => {
    const twin = old.find((other) => isSameRow(other, row, shift));
    return twin ? [[twin, row]] : [];
  });
  const oldInOverlap = old.filter(({ at }) => at - shift >= (now[0]?.at ?? 0) - SLACK_POINTS);
  const newInOverlap = now.filter(({ at }) => at + shift <= (old.at(-1)?.at ?? 0) + SLACK_POINTS);
  return pairs.length >= Math.min(oldInOverlap.length, newInOverlap.length) * AGREEING_SHARE ? pairs : [];
}

function bestOverlap(old: Row[], now: Row[]): [Row, Row][] {
  const shifts = new Set(old.flatMap((a) => now.filter((b) => a.key === b.key).map((b) => a.at - b.at)));
  // Rows that repeat agree at many shifts, so one that does not repeat outweighs them all.
  const weigh = (pairs: [Row, Row][]) => new Set(pairs.map(([row]) => row.key)).size * now.length + pairs.length;
  let best: [Row, Row][] = [];
  for (const shift of shifts) {
    const pairs = shift > SLACK_POINTS ? agreement(old, now, shift) : [];
    if (weigh(pairs) > weigh(best)) best = pairs;
  }
  return best;
}

/** Stitches the pages of a scrolled list together by position, so rows that look alike are all kept. */
export class RowCollector {
  readonly #direction: Direction;
  #collected: Row[] = [];
  #page: Row[] | undefined;

  /** `direction` is the side that scrolling reveals. */
  constructor(direction: Direction) {
    this.#direction = direction;
  }

  /** In the list's own order. Bars that stayed put while the list moved are left out. */
  get rows(): string[] {
    const texts = this.#collected.map(({ text }) => text);
    return this.#direction === "up" || this.#direction === "left" ? texts.reverse() : texts;
  }

  /** Takes the next page. One that does not overlap the last is `other_screen`, and gives no rows. */
  add(outline: Outline): PageVerdict {
    const now = rowsOf(outline, this.#direction);
    const old = this.#page;
    if (!old) {
      this.#page = now;
      this.#collected = now;
      return "moved";
    }
    const inPlace = now.filter((row) => old.some((other) => isSameRow(other, row, 0)));
    if (inPlace.length === Math.max(old.length, now.length)) return "still";

    const isOnlyOne = (row: Row) => [old, now].every((page) => page.filter(({ key }) => key === row.key).length === 1);
    const crossed = old.filter((row) => now.some((other) => isCrossedBar(row, other)));
    const bars = new Set([...inPlace.filter(isOnlyOne), ...crossed].map(({ key }) => key));
    const scrolls = ({ key }: Row) => !bars.has(key);
    const overlap = bestOverlap(old.filter(scrolls), now.filter(scrolls));
    const mostlyInPlace = inPlace.length > Math.max(old.length, now.length) * AGREEING_SHARE;
    const seam = overlap[overlap.length >> 1];
    // One row in common is too little by itself: a tapped row's label becomes the next page's title.
    if (!seam || (overlap.length === 1 && bars.size === 0)) return mostlyInPlace ? "still" : "other_screen";
    if (mostlyInPlace && bars.size > old.length * AGREEING_SHARE && bars.size > 2 * overlap.length) return "still";

    this.#join(old, now, seam, scrolls);
    return "moved";
  }

  /** Joins in the middle of the overlap, so that rows cut by either page's edge are taken from the other page. */
  #join(old: Row[], now: Row[], [oldSeam, newSeam]: [Row, Row], scrolls: (row: Row) => boolean): void {
    const replaced = new Set(old.filter((row) => row.at >= oldSeam.at || !scrolls(row)));
    const seamIsCollected = this.#collected.includes(oldSeam);
    // After a short step the seam lies in rows that an earlier page gave, so the join moves on to where those end.
    const from = seamIsCollected ? oldSeam.at : (this.#collected.find((row) => old.includes(row))?.at ?? oldSeam.at);
    const newFrom = from - (oldSeam.at - newSeam.at) - SLACK_POINTS;
    const fresh = now.filter((row) => scrolls(row) && row.at >= newFrom);
    this.#collected = [...this.#collected.filter((row) => !replaced.has(row)), ...fresh];
    this.#page = now;
  }
}
