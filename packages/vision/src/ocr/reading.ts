import type { Glyph, LineImage, Models, SecondLanguage, Text } from "../models/types.ts";
import { allMatch, type Word } from "../print/words.ts";
import type { Box } from "./image.ts";
import { strokesIn } from "./ink.ts";
import { countMarks } from "./letters.ts";
import { completeWords, recogniseWell } from "./recognise.ts";
import { missingGlyphs, type Span, spell } from "./spelling.ts";

/** All that has been read from one line's pixels. */
export class Reading {
  readonly image: LineImage;
  readonly spans: Span[];
  /** Dots and accents above letters. */
  readonly marks: number;
  /** Separate letters in the ink that were not read. */
  readonly missing: number;
  /** The characters that the network read, since no specimen matched them. */
  readonly unmatched: string;
  /** Whether every letter matched a specimen, which leaves nothing to ask a second recogniser. */
  readonly isMatched: boolean;
  readonly #opinions = new Map<SecondLanguage, Text>();

  private constructor(image: LineImage, glyphs: Glyph[], strokes: Box[], isMatched: boolean) {
    this.image = image;
    this.spans = spell(glyphs, image, strokes);
    this.marks = countMarks(strokes);
    this.unmatched = glyphs.map(({ char, matched }) => (matched ? "" : char)).join("");
    this.isMatched = isMatched;
    this.missing = isMatched ? 0 : missingGlyphs(glyphs, strokes);
  }

  static async of(models: Models, image: LineImage, words: Word[]): Promise<Reading> {
    if (allMatch(words)) {
      const letters = words.flatMap((word) => word.letters);
      const matched = words.flatMap((word) => word.glyphs ?? []);
      return new Reading(image, matched, letters, true);
    }
    const strokes = image.clean ? strokesIn(image) : [];
    const glyphs = (await completeWords(models, image, words)) ?? (await recogniseWell(models, image, strokes));
    return new Reading(image, glyphs, strokes, false);
  }

  /** What the second recogniser makes of it. */
  async opinion(models: Models, language: SecondLanguage): Promise<Text> {
    const opinion = this.#opinions.get(language) ?? (await models.recogniseAs(this.image, language));
    this.#opinions.set(language, opinion);
    return opinion;
  }
}
