import type { Models } from "../models/types.ts";
import type { ReadingCache } from "./cache.ts";
import { compareFrames, type Frame, frameOf } from "./changes.ts";
import { coincide, decodeImage, widthOf } from "./image.ts";
import type { Piece } from "./ink.ts";
import { overlookedKeys } from "./keys.ts";
import { secondLanguageOf } from "./language.ts";
import { locateText } from "./locate.ts";
import { miniatureScale } from "./miniature.ts";
import { type Found, settleLines } from "./page.ts";
import type { OcrImage, OcrOptions, OcrPage } from "./types.ts";

/** What is looked at above and below a changed band, in a miniature's pixels. */
const CONTEXT = 12;

/** Reads one phone's screens, one after another. Of each it reads only what the one before did not show. */
export class ScreenReader {
  readonly #cache: ReadingCache;
  #last: { frame: Frame; found: Found[] } | undefined;

  constructor(cache: ReadingCache) {
    this.#cache = cache;
  }

  async read(models: Models, image: OcrImage, { lang }: OcrOptions = {}): Promise<OcrPage> {
    const frame = frameOf(await decodeImage(image));
    const { width, height } = frame;
    const context = Math.ceil(CONTEXT / miniatureScale(frame));
    const last = this.#last;
    const { kept, bands } =
      last?.frame.width === width && last.frame.height === height
        ? compareFrames(last.frame, last.found, frame, 2 * context)
        : { kept: [], bands: [{ top: 0, bottom: height }] };

    const located = await Promise.all(bands.map((band) => locateText(models, this.#cache, frame, band, context)));
    const cut = located.flat();
    cut.push(...overlookedKeys(frame, cut));
    // Two detections can lead to the same ink. The wider piece holds all of it.
    const pieces: Piece[] = [];
    for (const piece of cut.sort((a, b) => widthOf(b.box) - widthOf(a.box))) {
      if (![...kept, ...pieces].some(({ box }) => coincide(box, piece.box))) pieces.push(piece);
    }
    const read = pieces.map(async ({ box, image: line }) => ({ box, reading: await this.#cache.read(models, line) }));
    const found = [...kept, ...(await Promise.all(read))].sort(
      (a, b) => a.box.top - b.box.top || a.box.left - b.box.left,
    );
    this.#last = { frame, found };
    return { width, height, lines: await settleLines(models, found, frame, secondLanguageOf(lang)) };
  }
}
