import { createHash } from "node:crypto";
import type { Glyph, LineImage, Models, SecondLanguage, Text } from "../models/types.ts";
import { type Box, padWithWhite, repeated } from "./image.ts";
import { strokesIn } from "./ink.ts";
import { countMarks } from "./letters.ts";
import { missingGlyphs, type Span, spell } from "./spelling.ts";

const CACHE_BYTES = 24 * 1024 * 1024;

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
async function recogniseWell(models: Models, image: LineImage, strokes: Box[]): Promise<Glyph[]> {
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

/** All that has been read from one line's pixels. */
export class Reading {
  readonly image: LineImage;
  readonly spans: Span[];
  /** Dots and accents above letters. */
  readonly marks: number;
  /** Separate letters in the ink that were not read. */
  readonly missing: number;
  readonly #opinions = new Map<SecondLanguage, Text>();

  private constructor(image: LineImage, glyphs: Glyph[], strokes: Box[]) {
    this.image = image;
    this.spans = spell(glyphs, image, strokes);
    this.marks = countMarks(strokes);
    this.missing = missingGlyphs(glyphs, strokes);
  }

  static async of(models: Models, image: LineImage): Promise<Reading> {
    const strokes = image.clean ? strokesIn(image) : [];
    const glyphs = await recogniseWell(models, image, strokes);
    return new Reading(image, glyphs, strokes);
  }

  /** What the second recogniser makes of it. */
  async opinion(models: Models, language: SecondLanguage): Promise<Text> {
    const opinion = this.#opinions.get(language) ?? (await models.recogniseAs(this.image, language));
    this.#opinions.set(language, opinion);
    return opinion;
  }
}

/** Readings by the exact pixels that they were read from. Phones that show the same line share one reading. */
export class ReadingCache {
  readonly #entries = new Map<string, { reading: Promise<Reading>; bytes: number }>();
  #bytes = 0;

  read(models: Models, image: LineImage): Promise<Reading> {
    const key = `${image.width} ${image.clean} ${createHash("sha1").update(image.data).digest("base64")}`;
    const entry = this.#entries.get(key) ?? { reading: Reading.of(models, image), bytes: image.data.length };
    this.#forget(key);
    this.#entries.set(key, entry);
    this.#bytes += entry.bytes;
    entry.reading.catch(() => this.#forget(key));
    for (const oldest of this.#entries.keys()) {
      if (this.#bytes <= CACHE_BYTES) break;
      this.#forget(oldest);
    }
    return entry.reading;
  }

  #forget(key: string): void {
    this.#bytes -= this.#entries.get(key)?.bytes ?? 0;
    this.#entries.delete(key);
  }
}
