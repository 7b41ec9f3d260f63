import { clamp, type Size } from "@phonefleet/core";
import { type Blob, findBlobs } from "../ocr/blobs.ts";
import { type ColourImage, padWithWhite, resizeGrey } from "../ocr/image.ts";
import type { Glyph, LineImage, Pass } from "./types.ts";

/** Takes three planes, blue first. */
export type Network = (planes: Float32Array, size: Size) => Promise<{ data: Float32Array; dims: readonly number[] }>;

const PLANES = 3;
const TEXT_THRESHOLD = 0.25 * 255;
const DETECTOR_MEAN = [0.485, 0.456, 0.406];
const DETECTOR_DEVIATION = [0.229, 0.224, 0.225];

/** The input's height, how much of it a clean line's ink fills, and how much wider than its own shape it is drawn. */
const PASSES = {
  quick: { height: 32, ink: 26, stretch: 1.02 },
  careful: { height: 48, ink: 34, stretch: 1.15 },
};
const SIDE_MARGIN = 8;
const NARROWEST_LINE = 16;
const WIDEST_LINE = 3200;
const BLANK = 0;

export async function detect(network: Network, image: ColourImage): Promise<Blob[]> {
  const pixels = image.pixels.length;
  const planes = new Float32Array(PLANES * pixels);
  for (let plane = 0; plane < PLANES; plane++) {
    const gain = 1 / 255 / (DETECTOR_DEVIATION[plane] ?? 1);
    const bias = (DETECTOR_MEAN[plane] ?? 0) / (DETECTOR_DEVIATION[plane] ?? 1);
    const shift = 8 * (PLANES - 1 - plane);
    for (let at = 0; at < pixels; at++) {
      planes[plane * pixels + at] = (((image.pixels[at] ?? 0) >> shift) & 255) * gain - bias;
    }
  }
  const { data } = await network(planes, image);
  const certainty = new Uint8Array(pixels);
  for (let at = 0; at < pixels; at++) certainty[at] = (data[at] ?? 0) * 255;
  const blobs = findBlobs(certainty, image, TEXT_THRESHOLD);
  return blobs.map(({ left, top, right, bottom, area, mass }) => ({ left, top, right, bottom, area, mass }));
}

export async function recognise(network: Network, alphabet: string[], line: LineImage, pass: Pass): Promise<Glyph[]> {
  const shape = PASSES[pass];
  const height = line.clean ? shape.ink : shape.height;
  const width = clamp(Math.round((line.width * height * shape.stretch) / line.height), 2, WIDEST_LINE);
  const margin = Math.max(line.clean ? SIDE_MARGIN : 0, Math.ceil((NARROWEST_LINE - width) / 2));
  const input = padWithWhite(resizeGrey(line, { width, height }), margin, (shape.height - height) >> 1);

  const pixels = input.data.length;
  const planes = new Float32Array(PLANES * pixels);
  for (let at = 0; at < pixels; at++) planes[at] = (input.data[at] ?? 0) / 127.5 - 1;
  for (let plane = 1; plane < PLANES; plane++) planes.copyWithin(plane * pixels, 0, pixels);
  const { data, dims } = await network(planes, input);
  const glyphs = decodeSteps(data, dims[2] ?? 1, alphabet);
  return glyphs.map((glyph) => ({ ...glyph, at: (glyph.at * input.width - margin) / width }));
}

function likeliest(scores: Float32Array): number {
  if ((scores[BLANK] ?? 0) > 0.5) return BLANK;
  let [best, bestScore] = [BLANK, 0];
  for (let index = 0; index < scores.length && bestScore <= 0.5; index++) {
    const score = scores[index] ?? 0;
    if (score <= bestScore) continue;
    best = index;
    bestScore = score;
  }
  return best;
}

/** Greedy CTC decoding. The classes are a blank, then the alphabet, then a space. */
function decodeSteps(data: Float32Array, classes: number, alphabet: string[]): Glyph[] {
  const steps = data.length / classes;
  const glyphs: Glyph[] = [];
  let previous = BLANK;
  let spaceBefore = 0;
  for (let step = 0; step < steps; step++) {
    const scores = data.subarray(step * classes, (step + 1) * classes);
    const best = likeliest(scores);
    const [char, confidence, last] = [alphabet[best - 1], scores[best] ?? 0, glyphs.at(-1)];
    if (!char?.trim()) spaceBefore = Math.max(spaceBefore, scores[classes - 1] ?? 0);
    else if (best === previous && last) last.confidence = Math.max(last.confidence, confidence);
    else {
      glyphs.push({ char, at: (step + 0.5) / steps, confidence, spaceBefore });
      spaceBefore = 0;
    }
    previous = best;
  }
  return glyphs;
}
