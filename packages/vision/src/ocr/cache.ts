import { createHash } from "node:crypto";
import type { LineImage, Models } from "../models/types.ts";
import type { Specimens } from "../print/specimens.ts";
import { allMatch, matchWords, type Word } from "../print/words.ts";
import { Reading } from "./reading.ts";

const CACHE_BYTES = 24 * 1024 * 1024;
/** About what an entry takes beside its pixels. */
const ENTRY_BYTES = 2048;

interface Entry {
  words: Word[];
  reading?: Promise<Reading>;
  bytes: number;
}

/** Readings by the exact pixels that they were read from. Phones that show the same line share one reading. */
export class ReadingCache {
  readonly #entries = new Map<string, Entry>();
  readonly #specimens: Specimens;
  #bytes = 0;

  constructor(specimens: Specimens) {
    this.#specimens = specimens;
  }

  /** Whether every word of a line matches the specimens. This asks no network. */
  isPlainPrint(image: LineImage): boolean {
    return allMatch(this.#entryOf(image).words);
  }

  read(models: Models, image: LineImage): Promise<Reading> {
    const entry = this.#entryOf(image);
    entry.reading ??= Reading.of(models, image, entry.words);
    entry.reading.catch(() => delete entry.reading);
    return entry.reading;
  }

  #entryOf(image: LineImage): Entry {
    const key = `${image.width} ${image.clean} ${createHash("sha1").update(image.data).digest("base64")}`;
    const entry = this.#entries.get(key) ?? {
      words: image.clean ? matchWords(image, this.#specimens) : [],
      bytes: image.data.length + ENTRY_BYTES,
    };
    this.#forget(key);
    this.#entries.set(key, entry);
    this.#bytes += entry.bytes;
    for (const oldest of this.#entries.keys()) {
      if (this.#bytes <= CACHE_BYTES) break;
      this.#forget(oldest);
    }
    return entry;
  }

  #forget(key: string): void {
    this.#bytes -= this.#entries.get(key)?.bytes ?? 0;
    this.#entries.delete(key);
  }
}
