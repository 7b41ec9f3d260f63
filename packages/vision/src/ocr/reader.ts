import type { Models } from "../models/types.ts";
import { compareFrames, type Frame, frameOf } from "./changes.ts";
import { type Band, type Detection, detectLines, detectorScale } from "./detect.ts";
import { type Box, decodeImage, heightOf, overlaps, widthOf } from "./image.ts";
import { cutPieces, type Piece } from "./ink.ts";
import { overlookedKeys } from "./keys.ts";
import { secondLanguageOf } from "./language.ts";
import { type Found, settleLines } from "./page.ts";
import type { ReadingCache } from "./reading.ts";
import type { OcrImage, OcrOptions, OcrPage } from "./types.ts";

/** What the detector sees above and below a changed band, in its own pixels. */
const CONTEXT = 12;

/** Whether most of the smaller box lies in the other. */
function coincide(a: Box, b: Box): boolean {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return overlaps(a, b) && width * height > Math.min(widthOf(a) * heightOf(a), widthOf(b) * heightOf(b)) * 0.6;
}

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
    const context = Math.ceil(CONTEXT / detectorScale(frame));
    const last = this.#last;
    const { kept, bands } =
      last?.frame.width === width && last.frame.height === height
        ? compareFrames(last.frame, last.found, frame, 2 * context)
        : { kept: [], bands: [{ top: 0, bottom: height }] };

    const detections = await Promise.all(bands.map((band) => detectInBand(models, frame, band, context)));
    const cut = detections.flat().flatMap((detection) => cutPieces(frame, detection));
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
    return { width, height, lines: await settleLines(models, found, secondLanguageOf(lang)) };
  }
}

/** The lines that reach into a band. The view widens until it cuts none of them. */
async function detectInBand(models: Models, frame: Frame, band: Band, context: number): Promise<Detection[]> {
  const view = { top: Math.max(0, band.top - context), bottom: Math.min(frame.height, band.bottom + context) };
  const seen = await detectLines(models, frame, frame.hashes, view);
  const inBand = seen.filter(({ box }) => box.bottom > band.top && box.top < band.bottom);
  const isCut = ({ box }: Detection) =>
    (view.top > 0 && box.top <= view.top) || (view.bottom < frame.height && box.bottom >= view.bottom);
  const needed = ({ core }: Detection) => core.bottom > band.top && core.top < band.bottom;
  if (inBand.some((detection) => needed(detection) && isCut(detection))) {
    return detectInBand(models, frame, band, context * 4);
  }
  return inBand.filter((detection) => !isCut(detection));
}
