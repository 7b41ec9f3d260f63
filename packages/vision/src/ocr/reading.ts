import { createHash } from "node:crypto";
import type { LineImage, Models, SecondLanguage, Text } from "../models/types.ts";
import { strokesIn } from "./ink.ts";
import { countMarks, type Span, spell } from "./spelling.ts";

const CACHE_BYTES = 24 * 1024 * 1024;

/** All that has been read from one line's pixels. */
export class Reading {
  readonly image: LineImage;
  readonly spans: Span[];
  /** Dots and accents above letters. */
  readonly marks: number;
  readonly #opinions = new Map<SecondLanguage, Text>();

  private constructor(image: LineImage, spans: Span[], marks: number) {
    this.image = image;
    this.spans = spans;
    this.marks = marks;
  }

  static async of(models: Models, image: LineImage): Promise<Reading> {
    const glyphs = await models.recognise(image);
    const strokes = image.clean ? strokesIn(image) : [];
    return new Reading(image, spell(glyphs, image, strokes), countMarks(strokes));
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
