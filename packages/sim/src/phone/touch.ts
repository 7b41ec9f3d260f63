import type { InputRecord, Point } from "./types.ts";
import { viewsAt } from "./ui/inspect.ts";
import type { Drag, DragStart, View } from "./ui/view.ts";

export const LONG_PRESS_MS = 500;
/** How far a finger may wander and still tap. */
const SLOP = 10;
/** The gap between two taps of a double tap. Closer ones merge in the digitiser, and count singly. */
const DOUBLE_TAP_GAP_MS = { least: 30, most: 350 };
const DOUBLE_TAP_REACH = 30;
const VELOCITY_WINDOW_MS = 50;

interface Sample extends Point {
  atMs: number;
}

interface Contact {
  start: Sample;
  /** The last places that the finger moved to. */
  trail: Sample[];
  /** The views under the finger when it came down, innermost first. */
  views: View[];
  /** Screen points per window point. */
  zoom: number;
  travelled: boolean;
  drag?: Drag | undefined;
}

interface TouchHost {
  scene(): { root: View; zoom: number };
  /** Offered each drag before the views are. */
  systemDrag(start: DragStart): Drag | undefined;
  dropsMoves(): boolean;
  record(input: Omit<InputRecord, "at">): void;
  changed(): void;
}

/** Turns one finger's downs, moves and ups into gestures on the views under it. */
export class Touchscreen {
  #contact: Contact | undefined;
  #lastTap: (Sample & { count: number }) | undefined;
  readonly #host: TouchHost;

  constructor(host: TouchHost) {
    this.#host = host;
  }

  down(point: Point, atMs: number): void {
    const { root, zoom } = this.#host.scene();
    const start = { x: point.x, y: point.y, atMs };
    const system: View = { rect: root.rect, onDrag: (drag) => this.#host.systemDrag(drag) };
    const views = [system, ...viewsAt(root, shrink(point, zoom))];
    this.#contact = { start, trail: [start], zoom, travelled: false, views };
  }

  move(point: Point, atMs: number): void {
    const contact = this.#contact;
    // A resting finger makes no events, so pausing before the lift does not cancel a fling.
    if (!contact || distance(point, contact.trail.at(-1) ?? contact.start) === 0) return;

    const begins = !contact.travelled && distance(point, contact.start) > SLOP;
    contact.travelled ||= begins;
    if (this.#host.dropsMoves()) return;
    if (begins) contact.drag = beginDrag(contact, point, atMs);

    contact.trail.push({ x: point.x, y: point.y, atMs });
    while (contact.trail.length > 2 && atMs - (contact.trail[1]?.atMs ?? atMs) >= VELOCITY_WINDOW_MS) {
      contact.trail.shift();
    }
    if (!contact.drag?.move) return;
    contact.drag.move(shrink(point, contact.zoom), atMs);
    this.#host.changed();
  }

  up(point: Point, atMs: number): void {
    this.move(point, atMs);
    const contact = this.#contact;
    if (!contact) return;
    this.#contact = undefined;

    const { start, views, zoom, drag, travelled } = contact;
    const duration = atMs - start.atMs;
    const target = views.find((view) => view.onTap)?.label;
    const common = { x: tidy(start.x), y: tidy(start.y), duration_ms: Math.round(duration) };

    if (travelled && !this.#host.dropsMoves()) {
      this.#host.record({ kind: "swipe", ...common, to_x: tidy(point.x), to_y: tidy(point.y) });
      this.#run(drag && (() => drag.end(shrink(point, zoom), shrink(velocityOf(contact), zoom), atMs)));
    } else if (duration >= LONG_PRESS_MS && !travelled) {
      this.#host.record({ kind: "long_press", ...common, target });
      // A control with no long press of its own fires when the finger lifts, however late.
      const view = views.find((under) => under.onLongPress ?? under.onTap);
      this.#run(view?.onLongPress ?? view?.onTap);
    } else {
      const count = this.#countTap(start, atMs);
      this.#host.record({ kind: "tap", ...common, target, ...(count > 1 && { count }) });
      const handlers = views.map(({ onTap, onDoubleTap }) => (count === 2 ? (onDoubleTap ?? onTap) : onTap));
      this.#run(handlers.find(Boolean));
    }
  }

  /** The touch is still logged, but it no longer acts: what it came down on has gone. */
  detach(): void {
    if (this.#contact) Object.assign(this.#contact, { views: [], drag: undefined });
  }

  cancel(): void {
    this.#contact = undefined;
  }

  #run(handler: (() => void) | undefined): void {
    if (!handler) return;
    handler();
    this.#host.changed();
  }

  #countTap(start: Sample, liftedAtMs: number): number {
    const last = this.#lastTap;
    const gap = last ? start.atMs - last.atMs : Number.POSITIVE_INFINITY;
    const inTime = gap >= DOUBLE_TAP_GAP_MS.least && gap <= DOUBLE_TAP_GAP_MS.most;
    const count = last && inTime && distance(last, start) <= DOUBLE_TAP_REACH ? last.count + 1 : 1;
    this.#lastTap = { ...start, atMs: liftedAtMs, count };
    return count;
  }
}

function beginDrag({ start, views, zoom }: Contact, point: Point, atMs: number): Drag | undefined {
  const axis = Math.abs(point.x - start.x) > Math.abs(point.y - start.y) ? "x" : "y";
  for (const view of views) {
    const drag = view.onDrag?.({ point: shrink(start, zoom), axis, heldMs: atMs - start.atMs });
    if (drag) return drag;
  }
  return undefined;
}

function velocityOf({ start, trail }: Contact): Point {
  const [first = start] = trail;
  const last = trail.at(-1) ?? start;
  const elapsed = Math.max(1, last.atMs - first.atMs);
  return { x: (last.x - first.x) / elapsed, y: (last.y - first.y) / elapsed };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function shrink(point: Point, zoom: number): Point {
  return { x: point.x / zoom, y: point.y / zoom };
}

export function tidy(points: number): number {
  return Math.round(points * 100) / 100;
}
