import type { Glyph, LineImage, Text } from "../models/types.ts";
import { type Box, heightOf, widthOf } from "./image.ts";

/** Gaps, in heights of a capital. One below the first is never a space, and one above the last always is. */
const SPACE = { least: 0.2, likely: 0.33, certain: 0.52 };
/** On a busy background there are no gaps to measure. Letters this many line heights apart are in different items. */
const ITEM_DISTANCE = 1.3;
const UNSPACED = /[\p{sc=Han}\p{scx=Hira}\p{scx=Kana}\uff00-\uffef]/u;

/** An item within a line's image. `from` and `to` run from 0 to 1 along it. */
export interface Span extends Text {
  from: number;
  to: number;
  /** The confidence of its most doubtful character. */
  weakest: number;
}

interface Gap {
  left: number;
  right: number;
}

function gapsBetween(strokes: Box[]): Gap[] {
  const gaps: Gap[] = [];
  let reached = strokes[0]?.right ?? 0;
  for (const { left, right } of strokes) {
    if (left > reached) gaps.push({ left: reached, right: left });
    reached = Math.max(reached, right);
  }
  return gaps;
}

/** From the top of the tall letters to the baseline, on which most strokes end. */
function capitalHeight(strokes: Box[]): number {
  const middle = (values: number[], share: number) =>
    values.sort((a, b) => a - b)[Math.floor(values.length * share)] ?? 0;
  const tallest = Math.max(...strokes.map(heightOf));
  const letters = strokes.filter((stroke) => heightOf(stroke) > tallest * 0.4);
  return (
    middle(
      letters.map(({ bottom }) => bottom),
      0.4,
    ) -
    middle(
      letters.map(({ top }) => top),
      0.05,
    )
  );
}

/** For each glyph, the gap before it. Each gap goes to the pair of glyphs whose midpoint is nearest to it. */
function gapsBeforeGlyphs(glyphs: Glyph[], line: LineImage, strokes: Box[]): (Gap | undefined)[] {
  const before: (Gap | undefined)[] = [];
  for (const gap of gapsBetween(strokes)) {
    const middle = (gap.left + gap.right) / 2 / line.width;
    const index = glyphs.findIndex(({ at }) => at > middle);
    const known = before[index];
    if (index > 0 && (!known || gap.right - gap.left > known.right - known.left)) before[index] = gap;
  }
  return before;
}

/** The network drops many spaces and invents a few, so the gap in the ink has the last word. */
function hasSpace(previous: Glyph, glyph: Glyph, gap: number): boolean {
  const pair = previous.char + glyph.char;
  if (UNSPACED.test(pair)) return gap > SPACE.certain && !/[\p{P}]/u.test(pair);
  if (gap < SPACE.least) return glyph.spaceBefore > 0.5 && /[fjyrtvwATVWY/]/.test(pair);
  if (glyph.spaceBefore > 0.3) return true;
  // Digits of equal width, and punctuation, stand in wide gaps of their own.
  if (/^[\d.,:]+$/.test(pair) || /[.,:;!?)]/.test(glyph.char)) return gap > SPACE.certain + 0.1;
  return gap > (glyph.spaceBefore > 0.01 ? SPACE.least + 0.06 : SPACE.likely);
}

function spanOf(glyphs: Glyph[], spaces: boolean[], from: number, to: number): Span {
  const text = glyphs.map(({ char }, index) => (index > 0 && spaces[index] ? ` ${char}` : char)).join("");
  const confidences = glyphs.map(({ confidence }) => confidence);
  const confidence = confidences.reduce((sum, each) => sum + each, 0) / glyphs.length;
  return { text: tidy(text), confidence, weakest: Math.min(...confidences), from, to };
}

/** Mends what the network cannot see: the system font draws I and l alike, and it leans to Chinese punctuation. */
function tidy(text: string): string {
  const western = /\p{sc=Han}/u.test(text) ? text : text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"));
  return western
    .replace(/\bi[O0o][Ss]\b/g, "iOS")
    .replace(/(?<=\b[A-Z]?[a-z]{2,})I(?=[a-z]*\b)/g, "l")
    .replace(/\bl(?=[A-Z]+\b|[nmst][a-z]{2})/g, "I")
    .replace(/(?<=\b[A-Z]{2,})l(?=[A-Z]*\b)/g, "I");
}

/** A search field's magnifier reads as Q, and a row's arrow as a bracket. */
function isIcon(glyph: Glyph, neighbour: Glyph, apart: boolean, side: "start" | "end"): boolean {
  if ((side === "start" ? /[<＜〈く]/ : /[>＞〉]/).test(glyph.char)) {
    return !/\d/.test(neighbour.char) || side === "end";
  }
  if (!apart) return false;
  return (side === "start" && /[Qα]/.test(glyph.char)) || (glyph.confidence < 0.6 && neighbour.confidence > 0.9);
}

function spellClean(glyphs: Glyph[], line: LineImage, strokes: Box[]): Span[] {
  const gaps = gapsBeforeGlyphs(glyphs, line, strokes);
  const capital = capitalHeight(strokes);
  const sizes = glyphs.map((_, index) => ((gaps[index]?.right ?? 0) - (gaps[index]?.left ?? 0)) / capital);
  const spaces = glyphs.map((glyph, index) => hasSpace(glyphs[index - 1] ?? glyph, glyph, sizes[index] ?? 0));
  const isIconAt = (index: number, beside: number, side: "start" | "end") => {
    const [glyph, neighbour] = [glyphs[index], glyphs[beside]];
    return glyph && neighbour && isIcon(glyph, neighbour, (sizes[Math.max(index, beside)] ?? 0) > SPACE.likely, side);
  };
  const last = glyphs.length - 1;
  const start = isIconAt(0, 1, "start") ? 1 : 0;
  const end = last > start && isIconAt(last, last - 1, "end") ? last : glyphs.length;
  const [from, to] = [gaps[start]?.right ?? 0, gaps[end]?.left ?? line.width];
  return [spanOf(glyphs.slice(start, end), spaces.slice(start, end), from / line.width, to / line.width)];
}

function spellBusy(glyphs: Glyph[], line: LineImage): Span[] {
  const lineHeight = line.height / line.width;
  const items: Glyph[][] = [];
  for (const glyph of glyphs) {
    const item = items.at(-1);
    if (item && glyph.at - (item.at(-1)?.at ?? 0) <= ITEM_DISTANCE * lineHeight) item.push(glyph);
    else items.push([glyph]);
  }
  return items.map((item, index) => {
    const from = index === 0 ? 0 : (item[0]?.at ?? 0) - lineHeight / 2;
    const to = index === items.length - 1 ? 1 : (item.at(-1)?.at ?? 1) + lineHeight / 2;
    const spaces = item.map(({ spaceBefore }) => spaceBefore > 0.1);
    const span = spanOf(item, spaces, from, to);
    return { ...span, text: span.text.replace(/^Q ?(?=\p{Lu}\p{Ll}{2})/u, "") };
  });
}

/** Turns recognised glyphs into words, without the icons at a line's ends. */
export function spell(glyphs: Glyph[], line: LineImage, strokes: Box[]): Span[] {
  if (glyphs.length === 0) return [];
  return line.clean && strokes.length > 0 ? spellClean(glyphs, line, strokes) : spellBusy(glyphs, line);
}

/** Counts the small strokes that sit above another: the dots of i and j, and accents. */
export function countMarks(strokes: Box[]): number {
  const capital = capitalHeight(strokes);
  const isAbove = (mark: Box, letter: Box) =>
    heightOf(letter) > capital * 0.55 &&
    letter.top >= mark.bottom - 1 &&
    mark.left < letter.right + 1 &&
    letter.left < mark.right + 1;
  const small = strokes.filter((stroke) => heightOf(stroke) < capital * 0.35 && widthOf(stroke) < capital * 0.7);
  return small.filter((mark) => strokes.some((letter) => isAbove(mark, letter))).length;
}
