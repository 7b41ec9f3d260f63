import { clamp } from "@phonefleet/core";
import { heightOf, widthOf } from "../ocr/image.ts";
import { quantile } from "../ocr/letters.ts";
import { distanceBetween } from "./contour.ts";
import type { Figure } from "./figure.ts";
import type { Specimen, Specimens } from "./specimens.ts";
import { spreadDistance } from "./spread.ts";

/** The system font's letters lie about 0.01 from their own specimens, and 0.15 from the next character's. */
const FURTHEST_MATCH = 0.05;
const FURTHEST_RIVAL = 0.09;
const FURTHEST_KIN = 0.2;
/** The next character must be this many times as far, and `LEAD` more. */
const LEAD_FACTOR = 1.5;
const LEAD = 0.012;
/** In heights of a capital. */
const HIGHEST_COLON = 0.2;
const MISFIT_WEIGHT = 2;
/** Letters that have no twin of another size, so that each tells how large its line is. */
const TELLING = /[ABD-HJ-NQRTabd-hkmnqrty1-9À-ÄÈ-Êà-åè-êß<>]/;
/** A zero tells too. It is at most this wide for its height, and a letter O is wider. */
const WIDEST_ZERO = 0.77;
/** Signs that are told by their spread and their place on the line. */
const BLOTS = ".,:;'’‘-–—_·•=";
/** Characters that shape does not tell apart. */
const TWINS = ["Il", "'’‘", "·•"];

export interface Likeness {
  specimen: Specimen;
  distance: number;
}

/** A figure, and the specimens that it resembles at any size, the nearest first. */
export interface Candidate {
  figure: Figure;
  likenesses: Likeness[];
}

/** In pixels. */
export interface LineMetrics {
  baseline: number;
  capital: number;
}

function distanceTo(figure: Figure, { char, figure: other }: Specimen, limit: number): number {
  if (other.strokes !== figure.strokes || !other.mark !== !figure.mark) return Number.POSITIVE_INFINITY;
  if (BLOTS.includes(char)) {
    return figure.spread && other.spread ? spreadDistance(figure.spread, other.spread) : Number.POSITIVE_INFINITY;
  }
  const ofMarks = figure.mark && other.mark ? spreadDistance(figure.mark, other.mark) : 0;
  return ofMarks + distanceBetween(figure.contour, other.contour, limit);
}

export function candidateOf(figure: Figure, specimens: Specimens): Candidate {
  const found: Likeness[] = [];
  for (const faces of specimens) {
    for (const specimen of faces) {
      const distance = distanceTo(figure, specimen, FURTHEST_KIN);
      if (distance <= FURTHEST_RIVAL) found.push({ specimen, distance });
      // The first face is the middle weight. What is far from that is not near another.
      else if (distance > FURTHEST_KIN && specimen === faces[0]) break;
    }
  }
  return { figure, likenesses: found.sort((a, b) => a.distance - b.distance) };
}

/** None for a line such as "COX", which might as well be "cox". */
export function metricsOf(candidates: Candidate[]): LineMetrics | undefined {
  const capitals: number[] = [];
  const baselines: number[] = [];
  for (const { figure, likenesses } of candidates) {
    const nearest = likenesses.find(({ specimen }) => !BLOTS.includes(specimen.char));
    if (!nearest || nearest.distance > FURTHEST_MATCH) continue;
    const { char, top, bottom } = nearest.specimen;
    const isZero = char === "0" && widthOf(figure.body) <= heightOf(figure.body) * WIDEST_ZERO;
    if (!isZero && !TELLING.test(char)) continue;
    const capital = heightOf(figure.body) / (top - bottom);
    capitals.push(capital);
    baselines.push(figure.body.bottom + bottom * capital);
  }
  return capitals.length > 0 ? { capital: quantile(capitals, 0.5), baseline: quantile(baselines, 0.5) } : undefined;
}

/** What it adds to the distance that a figure is not where, or as wide as, the specimen would be on this line. */
function misfitOf({ body }: Figure, specimen: Specimen, { baseline, capital }: LineMetrics): number {
  const beyondRounding = (pixels: number, expected: number) =>
    Math.max(0, Math.abs(pixels - expected * capital) - 1) / capital;
  // Between digits a colon is raised.
  const lift = specimen.char === ":" ? clamp(baseline - body.bottom, 0, capital * HIGHEST_COLON) : 0;
  const top = beyondRounding(baseline - lift - body.top, specimen.top);
  const bottom = beyondRounding(baseline - lift - body.bottom, specimen.bottom);
  const width = beyondRounding(widthOf(body), specimen.width);
  return MISFIT_WEIGHT * (top ** 2 + bottom ** 2 + width ** 2);
}

/** The specimen that a figure is beyond doubt: near to it, and clearly nearer than to any other character. */
export function identify({ figure, likenesses }: Candidate, metrics: LineMetrics): Likeness | undefined {
  const [best, ...others] = likenesses
    .map(({ specimen, distance }) => ({ specimen, distance: distance + misfitOf(figure, specimen, metrics) }))
    .sort((a, b) => a.distance - b.distance);
  if (!best || best.distance > FURTHEST_MATCH) return undefined;
  const { char } = best.specimen;
  const same = TWINS.find((twins) => twins.includes(char)) ?? char;
  const rival = others.find(({ specimen }) => !same.includes(specimen.char));
  return rival && rival.distance < best.distance * LEAD_FACTOR + LEAD ? undefined : best;
}
