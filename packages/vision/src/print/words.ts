// Most text on a phone is the system font on plain paper. Its letters are told by comparing them with specimens, for a
// fiftieth of what the network costs. A word with any letter in doubt is left to the network.
import type { Glyph, LineImage } from "../models/types.ts";
import { findBlobs, type Stroke } from "../ocr/blobs.ts";
import { type Box, type GreyImage, wholeOf } from "../ocr/image.ts";
import { groupStrokes, quantile } from "../ocr/letters.ts";
import { HALF_INKED, stretched } from "../ocr/paper.ts";
import { BAR, nameBar } from "./bars.ts";
import { type Figure, figureOf } from "./figure.ts";
import { type Candidate, candidateOf, identify, type Likeness, metricsOf } from "./likeness.ts";
import type { Specimens } from "./specimens.ts";
import { waysToPart } from "./touching.ts";

/** In pixels. Lower capitals have too few to be sure of. */
const SMALLEST_CAPITAL = 16;
/** Most of a line must be this near to the specimens. The spacing of another font is not known. */
const SAME_FONT = 0.025;
/** These are in heights of a capital. A space is about 0.36. */
const LEAST_SPACE = 0.21;
const WIDEST_GAP = 0.14;
const WIDEST_TRACKING = 0.08;
const USUAL_BEARING = 0.06;
/** Where digits all have one width, a 1 has more room on each side. */
const ROOM_AROUND_ONE = 0.045;
/** A narrow O looks like a zero, so one among letters alone is not believed, nor the reverse. */
const ODD_ZERO = /^(?=.*\p{L})[^1-9]*0[^1-9]*$|^(?=.*\d)\P{L}*O\P{L}*$/u;
const QUOTE = /['’‘]/;

export interface Word {
  letters: Box[];
  /** None if it is in doubt. */
  glyphs: Glyph[] | undefined;
}

export function allMatch(words: Word[]): boolean {
  return words.length > 0 && words.every(({ glyphs }) => glyphs);
}

interface Letter {
  box: Box;
  top: number;
  char: string;
  match: Likeness | undefined;
}

/** The gap between two letters, less the room that each has of its own. */
function roomBetween(first: Letter, second: Letter, capital: number): number {
  const bearings = (first.match?.specimen.after ?? USUAL_BEARING) + (second.match?.specimen.before ?? USUAL_BEARING);
  return (second.box.left - first.box.right) / capital - bearings;
}

/** Letters whose gap may or may not be a space stay in one word, which is then in doubt. */
function splitIntoWords(letters: Letter[], capital: number): { letters: Letter[]; isSure: boolean }[] {
  const rooms = letters.slice(1).map((letter, index) => roomBetween(letters[index] ?? letter, letter, capital));
  // Headings are often spaced out, and large titles drawn tight.
  const tracking = rooms.length >= 4 ? Math.min(quantile([...rooms], 0.35), WIDEST_TRACKING) : 0;
  const words: { letters: Letter[]; isSure: boolean }[] = [];
  for (const [index, letter] of letters.entries()) {
    const room = (rooms[index - 1] ?? 0) - tracking;
    const ones = [letters[index - 1], letter].filter((each) => each?.char === "1").length;
    const word = words.at(-1);
    if (!word || room >= LEAST_SPACE + ones * ROOM_AROUND_ONE) {
      words.push({ letters: [letter], isSure: true });
      continue;
    }
    word.letters.push(letter);
    if (room > WIDEST_GAP) word.isSure = false;
  }
  return words;
}

/** A double quote is two strokes. Apostrophes are written straight, as people type them and the network reads them. */
function withQuotes(glyphs: Glyph[]): Glyph[] {
  return glyphs.flatMap((glyph, index) => {
    if (!QUOTE.test(glyph.char)) return [glyph];
    if (QUOTE.test(glyphs[index - 1]?.char ?? "")) return [];
    const next = glyphs[index + 1]?.char ?? "";
    if (!QUOTE.test(next)) return [{ ...glyph, char: "'" }];
    const curly = index === 0 ? "“" : "”";
    return [{ ...glyph, char: glyph.char + next === "''" ? '"' : curly }];
  });
}

function glyphsOf(word: Letter[], line: Letter[], lineWidth: number): Glyph[] | undefined {
  const glyphs: Glyph[] = [];
  for (const letter of word) {
    const char = BAR.test(letter.char) ? nameBar(letter, word, line) : letter.char;
    if (!letter.match || !char) return undefined;
    const at = (letter.box.left + letter.box.right) / 2 / lineWidth;
    const spaceBefore = glyphs.length === 0 ? 1 : 0;
    glyphs.push({ char, at, confidence: 1 - letter.match.distance, spaceBefore, matched: true });
  }
  return ODD_ZERO.test(word.map(({ char }) => char).join("")) ? undefined : withQuotes(glyphs);
}

function letterOf({ box, body }: Figure, match: Likeness | undefined): Letter {
  return { box, top: body.top, char: match?.specimen.char ?? "", match };
}

/** None if the line is not in a font like the specimens'. */
function lettersIn(ink: GreyImage, specimens: Specimens): { letters: Letter[]; capital: number } | undefined {
  const strokes = findBlobs(ink.data, ink, HALF_INKED).sort((a, b) => a.left - b.left);
  const compare = (group: Stroke[]) => candidateOf(figureOf(ink, group), specimens);
  const groups = groupStrokes(strokes).map((group) => ({ group, candidate: compare(group) }));
  const metrics = metricsOf(groups.map(({ candidate }) => candidate));
  if (!metrics || metrics.capital < SMALLEST_CAPITAL) return undefined;

  const name = (candidate: Candidate) => letterOf(candidate.figure, identify(candidate, metrics));
  const asTwoLetters = (stroke: Stroke) =>
    waysToPart(stroke, metrics.capital)
      .map((halves) => halves.map((half) => name(compare([half]))))
      .find((halves) => halves.every(({ match }) => match));
  const named = groups.map(({ candidate }) => name(candidate));
  const distances = named.map(({ match }) => match?.distance ?? 1);
  if (quantile(distances, 0.6) > SAME_FONT) return undefined;
  const letters = groups.flatMap(({ group: [stroke, another], candidate }, index) => {
    const mayBeTwo = stroke && !another && candidate.likenesses.length === 0;
    return (mayBeTwo && asTwoLetters(stroke)) || (named[index] ?? []);
  });
  return { letters, capital: metrics.capital };
}

export function matchWords(line: LineImage, specimens: Specimens): Word[] {
  const found = lettersIn(stretched(line, wholeOf(line), 255, 0), specimens);
  if (!found) return [];
  return splitIntoWords(found.letters, found.capital).map(({ letters, isSure }) => ({
    letters: letters.map(({ box }) => box),
    glyphs: isSure ? glyphsOf(letters, found.letters, line.width) : undefined,
  }));
}
