// Asks the network for as little as will read a line.
import { clamp } from "@phonefleet/core";
import type { Glyph, LineImage, Models } from "../models/types.ts";
import type { Word } from "../print/words.ts";
import { type Box, enclosing, grown, padWithWhite, repeated } from "./image.ts";
import { strokesIn } from "./ink.ts";
import { stretched } from "./paper.ts";
import { missingGlyphs } from "./spelling.ts";

/** Wrong digits do the most harm. Doubt about a sign, or a letter with a twin, is one that no second look resolves. */
function isSure({ char, confidence }: Glyph): boolean {
  if (/\d/.test(char)) return confidence >= 0.75;
  return confidence >= (/[\p{P}\p{S}cosuvwxzil]/iu.test(char) ? 0.45 : 0.75);
}

/** The network learned from words, and doubts a character that stands alone. Three in a row make a word of it. */
async function recogniseAlone(models: Models, image: LineImage, fallback: Glyph[]): Promise<Glyph[]> {
  const word = repeated(padWithWhite(image, Math.ceil(image.height / 8), 0), 3);
  const glyphs = await models.recognise({ ...word, clean: true }, "quick");
  const middle = glyphs[1];
  const agree = glyphs.length === 3 && new Set(glyphs.map(({ char }) => char.toLowerCase())).size === 1;
  return middle && agree && middle.confidence > (fallback[0]?.confidence ?? 0) ? [middle] : fallback;
}

/** A quick pass stands if it is sure of every glyph and accounts for all the ink. Most lines of plain text end there. */
export async function recogniseWell(models: Models, image: LineImage, strokes: Box[]): Promise<Glyph[]> {
  const quick = await models.recognise(image, "quick");
  const isPicture =
    quick.every(({ confidence }) => confidence < 0.3) && (!image.clean || image.width > image.height * 0.9);
  const isWhole = image.clean ? missingGlyphs(quick, strokes) === 0 : quick.every(({ confidence }) => confidence > 0.9);
  if (isPicture || (quick.every(isSure) && isWhole)) return quick;
  if (image.clean && quick.length <= 1 && strokes.length <= 3 && image.width < image.height * 1.4) {
    return recogniseAlone(models, image, quick);
  }
  const careful = await models.recognise(image, "careful");
  const worth = (glyphs: Glyph[]) =>
    Math.min(...glyphs.map(({ confidence }) => confidence), glyphs.length) -
    Math.abs(missingGlyphs(glyphs, strokes)) / 2;
  return worth(quick) > worth(careful) + 0.2 ? quick : careful;
}

/** Has the network read one stretch of a line. None if it skips a letter, as it may for want of the words around. */
async function recognisePart(models: Models, line: LineImage, part: Box): Promise<Glyph[] | undefined> {
  const cut = grown(part, 1, line.height, line);
  const image = { ...stretched(line, cut, 0, 255), clean: true };
  const strokes = strokesIn(image);
  const glyphs = await recogniseWell(models, image, strokes);
  if (strokes.length > 1 && missingGlyphs(glyphs, strokes) > 0) return undefined;
  return glyphs.map((glyph, index) => ({
    ...glyph,
    at: clamp(cut.left + glyph.at * image.width, part.left, part.right) / line.width,
    spaceBefore: index === 0 ? 1 : glyph.spaceBefore,
  }));
}

/** The network gets only the words whose letters were not all matched, and those that stand together in one go. */
export async function completeWords(models: Models, line: LineImage, words: Word[]): Promise<Glyph[] | undefined> {
  if (!words.some(({ glyphs }) => glyphs)) return undefined;
  const stretches: Word[] = [];
  for (const word of words) {
    const last = stretches.at(-1);
    if (last && !last.glyphs && !word.glyphs) last.letters = [...last.letters, ...word.letters];
    else stretches.push({ ...word });
  }
  const parts = await Promise.all(
    stretches.map(async ({ letters, glyphs }) => glyphs ?? recognisePart(models, line, enclosing(letters))),
  );
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}
