import { crc32 } from "node:zlib";
import { type Box, BYTES_PER_PIXEL, type ColourImage, grown, heightOf, overlaps, shifted } from "./image.ts";
import { type Band, miniatureScale } from "./miniature.ts";
import type { Found } from "./page.ts";

/** These are in a miniature's pixels, which are about points. */
const SCROLL_BAR_WIDTH = 10;
/** A row is known only if this much above and below it is too, so that a line cut by a bar's edge is read again. */
const KNOWN_REACH = 6;
const LEAST_SCROLL_VOTES = 8;

export interface Frame extends ColourImage {
  data: Buffer;
  /** One for each row, less the strip where the scroll bar shows. They find matches, and bytes confirm them. */
  hashes: Uint32Array;
}

function comparedWidth(image: ColourImage): number {
  return Math.max(1, image.width - Math.round(SCROLL_BAR_WIDTH / miniatureScale(image)));
}

export function frameOf(image: Omit<Frame, "hashes">): Frame {
  const [stride, length] = [image.width * BYTES_PER_PIXEL, comparedWidth(image) * BYTES_PER_PIXEL];
  const hashes = new Uint32Array(image.height);
  for (let y = 0; y < image.height; y++) hashes[y] = crc32(image.data.subarray(y * stride, y * stride + length));
  return { ...image, hashes };
}

/** Whether a box of the new frame holds exactly what the old frame had `shift` rows higher. */
function isUnchanged(old: Frame, now: Frame, box: Box, shift: number): boolean {
  if (Math.min(box.top, box.top - shift) < 0 || Math.max(box.bottom, box.bottom - shift) > now.height) return false;
  const length = (box.right - box.left) * BYTES_PER_PIXEL;
  for (let y = box.top; y < box.bottom; y++) {
    const at = (y * now.width + box.left) * BYTES_PER_PIXEL;
    const oldAt = at - shift * now.width * BYTES_PER_PIXEL;
    if (now.data.compare(old.data, oldAt, oldAt + length, at, at + length) !== 0) return false;
  }
  return true;
}

/** Staying put, and the scroll that most changed rows vote for. Only rows that the old frame has once may vote. */
function likelyShifts(old: Frame, now: Frame): number[] {
  const rowOf = new Map<number, number | undefined>();
  for (const [y, hash] of old.hashes.entries()) rowOf.set(hash, rowOf.has(hash) ? undefined : y);
  const votes = new Map<number, number>();
  for (const [y, hash] of now.hashes.entries()) {
    const from = rowOf.get(hash);
    if (from !== undefined && from !== y) votes.set(y - from, (votes.get(y - from) ?? 0) + 1);
  }
  const [best] = [...votes].sort((a, b) => b[1] - a[1]);
  return best && best[1] >= LEAST_SCROLL_VOTES ? [0, best[0]] : [0];
}

/** Marks the rows that lie well inside a stretch that the old frame had too. */
function markKnownRows(known: Uint8Array, old: Frame, now: Frame, shift: number): void {
  const reach = Math.ceil(KNOWN_REACH / miniatureScale(now));
  const right = comparedWidth(now);
  const matches = (y: number) =>
    now.hashes[y] === old.hashes[y - shift] && isUnchanged(old, now, { left: 0, right, top: y, bottom: y + 1 }, shift);
  for (let y = 0; y < now.height; y++) {
    const start = y;
    while (y < now.height && matches(y)) y++;
    const top = start === 0 && shift === 0 ? 0 : start + reach;
    const bottom = y === now.height && shift === 0 ? y : y - reach;
    if (bottom > top) known.fill(1, top, bottom);
  }
}

/** The stretches of rows that are not marked, joined where less than `gap` lies between. */
function unknownBands(known: Uint8Array, gap: number): Band[] {
  const bands: Band[] = [];
  for (let y = known.indexOf(0); y >= 0; y = known.indexOf(0, y + 1)) {
    const last = bands.at(-1);
    if (last && y - last.bottom <= gap) last.bottom = y + 1;
    else bands.push({ top: y, bottom: y + 1 });
  }
  return bands;
}

/**
 * Sorts a frame into the lines that can be kept and the bands that must be read. A line is kept only where its pixels
 * and those around it are byte for byte what it was read from, so no change is too small or too faint to be seen.
 */
export function compareFrames(old: Frame, found: Found[], now: Frame, joinWithin: number) {
  const shifts = likelyShifts(old, now);
  const known = new Uint8Array(now.height);
  for (const shift of shifts) markKnownRows(known, old, now, shift);

  const candidates: Found[] = [];
  const doubtful: Box[] = [];
  for (const shift of shifts) {
    for (const { box: oldBox, reading } of found) {
      const box = shifted(oldBox, 0, shift);
      if (box.bottom <= 0 || box.top >= now.height) continue;
      const rows = { left: 0, right: comparedWidth(now), top: box.top, bottom: box.bottom };
      const intact =
        isUnchanged(old, now, rows, shift) && isUnchanged(old, now, grown(box, heightOf(box), 2, now), shift);
      const isDouble = candidates.some((other) => overlaps(other.box, box) && other.reading === reading);
      if (intact && !isDouble) candidates.push({ box, reading });
      else if (!intact && partlyMatches(old, now, box, shift)) doubtful.push(box);
    }
  }
  // What is left of a changed line must be read whole, and so must whatever shares its rows.
  for (const { top, bottom } of doubtful) known.fill(0, Math.max(0, top), bottom);
  const isKnown = ({ box }: Found) => !known.subarray(box.top, box.bottom).includes(0);
  for (const { box } of candidates.filter((candidate) => !isKnown(candidate))) known.fill(0, box.top, box.bottom);
  const bands = unknownBands(known, joinWithin);
  const isInBand = ({ box }: Found) => bands.some((band) => box.top >= band.top && box.bottom <= band.bottom);
  return { kept: candidates.filter((candidate) => !isInBand(candidate)), bands };
}

/** Whether a good part of a line's rows are still there, as when a bar now covers the rest. */
function partlyMatches(old: Frame, now: Frame, box: Box, shift: number): boolean {
  let matching = 0;
  for (let y = Math.max(0, box.top); y < Math.min(now.height, box.bottom); y++) {
    if (now.hashes[y] === old.hashes[y - shift]) matching++;
  }
  return matching > heightOf(box) / 4;
}
