import type { Size } from "@phonefleet/core";
import type { LineImage, Models, SecondLanguage, Text } from "../models/types.ts";
import {
  align,
  latinLanguagesFor,
  loneUmlaut,
  mayHideAccents,
  restoreAccents,
  SPECIAL,
  showsAccents,
} from "./accents.ts";
import { type Box, heightOf, widthOf } from "./image.ts";
import type { Reading } from "./reading.ts";
import type { Span } from "./spelling.ts";
import type { OcrLine } from "./types.ts";

const HAN = /\p{sc=Han}/u;
const KANA = /[\p{sc=Hira}\p{sc=Kana}]/gu;
const SURE = 0.9;
const SURE_OF_SHORT = 0.7;
const LEAST_PAPER = 0.58;
const LEAST_KEYS = 3;
/** How many doubtful lines are tried as Japanese before the screen is taken not to be. */
const JAPANESE_TRIALS = 2;
const STATUS_BAR_SHARE = 0.06;
const SURE_OF_JAPANESE = 0.75;

/** A reading at its place on the screen. */
export interface Found {
  box: Box;
  reading: Reading;
}

const textOf = ({ spans }: Reading) => spans.map(({ text }) => text).join(" ");
const countKana = (text: string) => text.match(KANA)?.length ?? 0;

/** Signal bars and batteries are mostly ink, which no text is. */
function isSolid({ clean, data }: LineImage): boolean {
  let paper = 0;
  for (let at = 0; at < data.length; at++) paper += data[at] ?? 0;
  return clean && paper < data.length * LEAST_PAPER * 255;
}

/** How much of a line PP-OCR failed to read, in characters. It skips kana, or takes them for Chinese with doubt. */
function unreadLength(reading: Reading): number {
  const { image, spans } = reading;
  const text = textOf(reading);
  if (reading.isMatched || image.width < image.height * 1.7 || isSolid(image)) return 0;
  if (!HAN.test(text) && countKana(text) === 0 && (text || !image.clean)) {
    const isDoubtful = spans.some(({ confidence }) => confidence < SURE);
    return reading.missing / (isDoubtful ? 1 : 2);
  }
  const room = (image.width / image.height) * (image.clean ? 1 : 1.4);
  const filled = Array.from(text).reduce((sum, char) => sum + (char > "\u2e80" ? 1.1 : 0.65), 0);
  const confidence = Math.min(1, ...spans.map((span) => span.confidence));
  return Math.max(0, room - filled) + (HAN.test(text) ? filled * (1 - confidence) : 0) + countKana(text);
}

/** Signal, Wi-Fi and battery stand in a row that PP-OCR cannot read, and Tesseract takes for Japanese. */
function isAmongStatusIcons(box: Box, { width, height }: Size): boolean {
  return box.bottom < height * STATUS_BAR_SHARE && box.left > width * 0.7;
}

async function isJapanese(models: Models, found: Found[], screen: Size): Promise<boolean> {
  const suspects = found
    .filter(({ box }) => !isAmongStatusIcons(box, screen))
    .map(({ reading }) => ({ reading, unread: unreadLength(reading) * (reading.image.clean ? 1 : 0.5) }))
    .filter(({ unread }) => unread >= 1.5)
    .sort((a, b) => b.unread - a.unread);
  for (const { reading } of suspects.slice(0, JAPANESE_TRIALS)) {
    const { text, confidence } = await reading.opinion(models, "jpn");
    if (confidence >= SURE_OF_JAPANESE && countKana(text) >= 2) return true;
  }
  return false;
}

/** Tesseract puts spaces between Japanese words, writes digits in circles, and is the worse reader of Latin ones. */
function tidyJapanese(opinion: string, first: string): string {
  const text = opinion
    .replace(/^[Qq] ?(?=[^ -~])/, "")
    .replace(/[①-⑳]/g, (digit) => digit.normalize("NFKC"))
    .replace(/(?<=[^ -~]) +| +(?=[^ -~])/g, "");
  const { pairs } = align(Array.from(first), Array.from(text));
  const bothLatin = (pair: string[]) => pair.every((char) => /^[!-~]$/.test(char));
  return pairs.map((pair) => (bothLatin(pair) ? pair[0] : pair[1])).join("");
}

async function asJapanese(models: Models, reading: Reading): Promise<Span[]> {
  const { spans } = reading;
  const first = textOf(reading);
  const weakest = Math.min(1, ...spans.map((span) => span.weakest));
  const complete = spans.length > 0 && unreadLength(reading) < 0.5;
  if (reading.image.width < reading.image.height * 1.3) return spans;
  if (complete && (HAN.test(first) ? weakest > 0.98 : weakest > 0.6)) return spans;
  const { text, confidence } = await reading.opinion(models, "jpn");
  const hasKana = countKana(text) > 0 && text.length > 1;
  const better = hasKana
    ? confidence > 0.4 || countKana(text) >= 4
    : HAN.test(text) && text.length > 1 && confidence > weakest - 0.1;
  if (!better) return spans;
  const tidied = tidyJapanese(text, first);
  return [{ text: tidied, confidence: Math.max(confidence, hasKana ? 0.5 : 0), weakest: confidence, from: 0, to: 1 }];
}

/** Icons and pictures read as a stray sign or two. */
function isNoise({ text, confidence }: Text, pageHasHan: boolean): boolean {
  const letters = text.match(/[\p{L}\p{Nd}]/gu)?.length ?? 0;
  if (letters === 0) return !/^[+#*]$|^[•●·]{3,}$/.test(text) || confidence < 0.7;
  if (letters > 2) return false;
  if (/[^\p{L}\p{N}]/u.test(text) && confidence < 0.8) return true;
  if (HAN.test(text) && !pageHasHan) return letters === 1 || confidence < SURE;
  if (letters === 1 && HAN.test(text)) return confidence < SURE;
  return confidence < (/^\d+$/.test(text) ? 0.5 : SURE_OF_SHORT);
}

/** On a busy background, one Latin letter or digit is boxed taller than wide. A cog that reads as 0 is not. */
function isIcon(reading: Reading): boolean {
  const { clean, width, height } = reading.image;
  return !clean && width > height * 1.15 && /^[0-9OoQ]$/.test(textOf(reading));
}

/** Alone, O is 0 and X is x. Among the capitals of a keyboard's row, and as tall as they are, it is a capital too. */
function withKeysAsCapitals(lines: OcrLine[]): OcrLine[] {
  const capitals = lines.filter(({ text }) => /^[A-Z]$/.test(text));
  return lines.map((line) => {
    if (!/^[a-z01A-Z]$/.test(line.text)) return line;
    const alike = capitals.filter(
      ({ top, height }) => Math.abs(top - line.top) + Math.abs(height - line.height) < height * 0.15,
    );
    if (alike.length < LEAST_KEYS) return line;
    const text = line.text.replace("0", "O").replace(/[1l]/, "I").toUpperCase();
    return { ...line, text, confidence: Math.max(line.confidence, SURE_OF_SHORT) };
  });
}

/** A search field's magnifier reads as a Q that stands just before the field's text. */
function isMagnifier(line: OcrLine, lines: OcrLine[]): boolean {
  const follows = ({ text, left, top }: OcrLine) =>
    text.length > 1 &&
    Math.abs(top - line.top) < line.height / 2 &&
    left > line.left &&
    left < line.left + line.width * 3;
  return line.text === "Q" && lines.some(follows);
}

function lineOf(box: Box, { text, confidence, from, to }: Span): OcrLine {
  const [left, width] = [Math.round(box.left + from * widthOf(box)), Math.round((to - from) * widthOf(box))];
  return { text, confidence: Math.round(confidence * 100) / 100, left, top: box.top, width, height: heightOf(box) };
}

/**
 * Settles each line's text. Which second recogniser a line needs depends on the whole screen, so this runs for every
 * frame, on readings that remember what they were asked before.
 */
export async function settleLines(models: Models, found: Found[], screen: Size, preferred?: SecondLanguage) {
  const readings = found.map(({ reading }) => reading);
  const japanese = preferred === "jpn" || (await isJapanese(models, found, screen));
  const languages = latinLanguagesFor(readings.map(textOf).join("\n"), preferred);
  const accented = readings.filter((reading) =>
    reading.spans.some(
      (span) =>
        span.confidence > 0.8 && span.text.length > 3 && (SPECIAL.test(span.text) || showsAccents(reading, span)),
    ),
  );
  const expectsAccents = accented.length >= 2 || languages[0] === preferred;

  const settle = async ({ box, reading }: Found): Promise<Span[]> => {
    if (reading.isMatched) return reading.spans;
    if (isIcon(reading)) return [];
    const spans = japanese && !isAmongStatusIcons(box, screen) ? await asJapanese(models, reading) : reading.spans;
    const [span] = spans;
    if (!span) return loneUmlaut(models, reading);

    if (spans.length > 1 || spans !== reading.spans) return spans;
    if (showsAccents(reading, span)) return [await restoreAccents(models, reading, span, languages)];
    const worthOneTry = expectsAccents && mayHideAccents(span, languages[0]);
    return worthOneTry ? [await restoreAccents(models, reading, span, languages.slice(0, 1))] : spans;
  };
  const settled = await Promise.all(
    found.map(async (each) => (await settle(each)).map((span) => lineOf(each.box, span))),
  );
  const lines = withKeysAsCapitals(settled.flat()).sort((a, b) => a.top - b.top || a.left - b.left);
  const pageHasHan = lines.some(({ text, confidence }) => confidence > SURE && /\p{sc=Han}{2}/u.test(text));
  return lines.filter((line) => !isNoise(line, pageHasHan || japanese) && !isMagnifier(line, lines));
}
