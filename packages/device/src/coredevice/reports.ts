import { clamp, distance, type Point } from "@phonefleet/core";
import type { Display, Stroke, TouchPoint } from "../driver.ts";

const TOUCH = { bytes: 58, prefix: [0x09, 0x01, 0x05], down: 0xc2, lifted: 0x02, markerAt: 40, timeAt: 44 };
const KEYBOARD = { bytes: 39, id: 0x01, timeAt: 31 };
const FULL_SCALE = 0xffff;
const TIMESTAMP_BYTES = 6;

/** A moving finger is reported about this often. iOS takes a drag with no reports on its way for a tap. */
const MOVE_EVERY_MS = 14;
const FEWEST_MOVES = 2;

function stamp(report: Buffer, offset: number): Buffer {
  report.writeUIntLE(Number(BigInt.asUintN(48, process.hrtime.bigint())), offset, TIMESTAMP_BYTES);
  return report;
}

/** The digitiser does not turn with the picture: its axes are always those of the panel held in portrait. */
export function onDigitiser(point: Point, display: Display): Point {
  const u = clamp(point.x / display.width, 0, 1);
  const v = clamp(point.y / display.height, 0, 1);
  const { x, y } = {
    portrait: { x: u, y: v },
    landscape_left: { x: 1 - v, y: u },
    landscape_right: { x: v, y: 1 - u },
    upside_down: { x: 1 - u, y: 1 - v },
  }[display.orientation];
  return { x: Math.round(x * FULL_SCALE), y: Math.round(y * FULL_SCALE) };
}

/** `place` is on the digitiser. */
export function touchReport(place: Point, isDown: boolean): Buffer {
  const report = Buffer.alloc(TOUCH.bytes);
  report.set([...TOUCH.prefix, isDown ? TOUCH.down : TOUCH.lifted]);
  report.writeUInt16LE(place.x, 4);
  report.writeUInt16LE(place.y, 6);
  report[TOUCH.markerAt] = 0x02;
  return stamp(report, TOUCH.timeAt);
}

/** Each report is the whole set of keys that are down, as a bitmap of usages. */
export function keyboardReport(usages: readonly number[]): Buffer {
  const report = Buffer.alloc(KEYBOARD.bytes);
  report[0] = KEYBOARD.id;
  for (const usage of usages) {
    const offset = 1 + (usage >> 3);
    report.writeUInt8(report.readUInt8(offset) | (1 << (usage % 8)), offset);
  }
  return stamp(report, KEYBOARD.timeAt);
}

interface FingerSample extends TouchPoint {
  isDown: boolean;
}

/** A stroke as the digitiser reports it: down, the moves, and the lift. A finger that rests is not reported. */
export function sampleStroke(stroke: Stroke): FingerSample[] {
  const [first] = stroke;
  if (!first) return [];
  const samples = [{ ...first, isDown: true }];
  let from = first;
  for (const to of stroke.slice(1)) {
    const durationMs = to.atMs - from.atMs;
    const moves = distance(from, to) === 0 ? 0 : Math.max(FEWEST_MOVES, Math.round(durationMs / MOVE_EVERY_MS));
    for (let move = 1; move <= moves; move++) {
      const part = move / moves;
      const place = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
      samples.push({ ...place, atMs: from.atMs + durationMs * part, isDown: true });
    }
    from = to;
  }
  return [...samples, { ...from, isDown: false }];
}
