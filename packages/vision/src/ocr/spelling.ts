import type { Glyph, LineImage, Text } from "../models/types.ts";
import { type Box, heightOf, widthOf } from "./image.ts";
import { lettersOf, measureLine } from "./letters.ts";

/** Gaps, in heights of a capital. One below the first is never a space, and one above the last always is. */
const SPACE = { least: 0.2, likely: 0.33, certain: 0.52 };
/** On a busy background there are no gaps to measure. Letters this many line heights apart are in different items. */
const ITEM_DISTANCE = 1.3;
/** The height of a small letter, in heights of a capital. */
const X_HEIGHT = 0.76;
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

/** Letters whose capital has the shape of the small one are told apart by height. `letters` pairs up with `glyphs`. */
function withMeasuredCase(glyphs: Glyph[], letters: Box[], strokes: Box[]): Glyph[] {
  const { baseline, capital } = measureLine(strokes);
  const isWhole = (letter: Box | undefined) => letter !== undefined && strokes.includes(letter);
  const hasTallLetter = glyphs.some(({ char }) => /[ABD-NPQRTYbdfhkl2-9]/.test(char));
  const short = letters.find((letter, index) => /[aemnr]/.test(glyphs[index]?.char ?? "") && isWhole(letter));
  if (!hasTallLetter && !short) return glyphs;
  const tall = short ? (baseline - short.top) / X_HEIGHT : capital;
  return glyphs.map((glyph, index) => {
    const letter = letters[index];
    if (glyph.matched || !letter || !isWhole(letter) || !/[cosuvwxz0]/i.test(glyph.char)) return glyph;
    const share = (baseline - letter.top) / tall;
    // A zero as low as a small letter, and after one, is an o.
    if (glyph.char === "0") {
      const followsLetter = /[a-z]/i.test(glyphs[index - 1]?.char ?? "");
      return followsLetter && share < 0.84 ? { ...glyph, char: "o" } : glyph;
    }
    // The network has no ç, and reads it as c.
    if (/c/i.test(glyph.char) && letter.bottom - baseline > tall * 0.2) {
      return { ...glyph, char: share > 0.92 ? "Ç" : "ç" };
    }
    if (share > 0.92) return { ...glyph, char: glyph.char.toUpperCase() };
    return share < 0.84 ? { ...glyph, char: glyph.char.toLowerCase() } : glyph;
  });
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
  if (previous.matched || glyph.matched) return glyph.spaceBefore > 0.5;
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
  const isMatched = glyphs.every(({ matched }) => matched);
  return { text: isMatched ? text : tidy(text), confidence, weakest: Math.min(...confidences), from, to };
}

/** Mends what the network cannot see: the system font draws I and l alike, and it leans to Chinese punctuation. */
function tidy(text: string): string {
  const western = /\p{sc=Han}/u.test(text) ? text : text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"));
  return western
    .replace(/^Q ?(?=\p{Lu}\p{Ll}{2}|\p{sc=Han})/u, "")
    .replaceAll("℃", "°C")
    .replace(/(“[^"”]*)["”]+/g, "$1”")
    .replace(/"([^"“]*”)/g, "“$1")
    .replace(/(?<=(\b|[a-z])[AU])l(?![a-z])/g, "I")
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

/** Puts each glyph at its own ink, which is possible when no letters touch. The network's places are only rough. */
function pinnedToInk(glyphs: Glyph[], line: LineImage, strokes: Box[]): Glyph[] {
  const letters = lettersOf(strokes);
  if (letters.length !== glyphs.length) {
    const startsAlone =
      letters[0] &&
      widthOf(letters[0]) < heightOf(letters[0]) * 1.2 &&
      !UNSPACED.test(glyphs.map(({ char }) => char).join(""));
    return startsAlone ? withMeasuredCase(glyphs, letters.slice(0, 1), strokes) : glyphs;
  }
  const middles = letters.map(({ left, right }) => (left + right) / 2 / line.width);
  const isNear = (glyph: Glyph, index: number) =>
    Math.abs(glyph.at - (middles[index] ?? 0)) * line.width < line.height * 0.45;
  if (!glyphs.every(isNear)) return glyphs;
  return withMeasuredCase(glyphs, letters, strokes).map((glyph, index) => ({
    ...glyph,
    at: middles[index] ?? glyph.at,
  }));
}

function spellClean(recognised: Glyph[], line: LineImage, strokes: Box[]): Span[] {
  const glyphs = pinnedToInk(recognised, line, strokes);
  const gaps = gapsBeforeGlyphs(glyphs, line, strokes);
  const { capital } = measureLine(strokes);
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
    return spanOf(item, spaces, from, to);
  });
}

/** Turns recognised glyphs into words, without the icons at a line's ends. */
export function spell(glyphs: Glyph[], line: LineImage, strokes: Box[]): Span[] {
  if (glyphs.length === 0) return [];
  return line.clean && strokes.length > 0 ? spellClean(glyphs, line, strokes) : spellBusy(glyphs, line);
}

/** How many more separate letters the ink shows than were read. The network tends to skip one of "ll" or "ili". */
export function missingGlyphs(glyphs: Glyph[], strokes: Box[]): number {
  const text = glyphs.map(({ char }) => char).join("");
  // A Chinese character is often several strokes side by side, so there is nothing to count.
  if (UNSPACED.test(text)) return 0;
  const twoPart = text.match(/["“”%]/g)?.length ?? 0;
  return Math.max(0, lettersOf(strokes).length - twoPart - text.normalize("NFKC").length);
}
