import { Deadline } from "@phonefleet/core";
import { Frame, type Still } from "./frame.ts";

/** Whatever can give the present screen. */
export interface FrameTaker {
  take(deadline: Deadline): Promise<Frame>;
}

/** A capture serves several callers, so it runs under its own limit and not under any one caller's. */
const CAPTURE_LIMIT_MS = 10_000;
/** A blinking caret has two looks, and a third lets the frame before an input outlast one in between. */
const RECOGNISED_FRAMES = 3;
const MOST_KEPT_FRAMES = 48;
const MOST_KEPT_BYTES = 32 * 1024 * 1024;
const KEPT_BYTES_WHEN_IDLE = 8 * 1024 * 1024;
const IDLE_MS = 10_000;

/** One phone's screenshots. The same bytes give the same `Frame`, so whatever was worked out from them is reused. */
export class Stills implements FrameTaker {
  readonly #capture: (deadline: Deadline) => Promise<Still>;
  readonly #nextId: () => string;
  #running: Promise<Frame> | undefined;
  #queued: Promise<Frame> | undefined;
  /** Newest first. Only these hold decoded pixels for long. */
  #recent: Frame[] = [];
  /** Oldest first. */
  readonly #kept = new Map<string, Frame>();
  readonly #idle = setTimeout(() => this.#rest(), IDLE_MS).unref();

  constructor(capture: (deadline: Deadline) => Promise<Still>, nextId: () => string) {
    this.#capture = capture;
    this.#nextId = nextId;
  }

  /**
   * A frame whose capture began after this call. One that is already under way may show the screen as it was, so
   * callers that arrive during it share the next.
   */
  take(deadline: Deadline): Promise<Frame> {
    deadline.check();
    if (!this.#running && !this.#queued) return deadline.race(this.#start(), "a screenshot");
    const startNext = () => {
      this.#queued = undefined;
      return this.#start();
    };
    this.#queued ??= Promise.resolve(this.#running).then(startNext, startNext);
    return deadline.race(this.#queued, "a screenshot");
  }

  /** Remembers a frame whose id is about to be given out, and returns that id. */
  keep(frame: Frame): string {
    this.#kept.delete(frame.id);
    this.#kept.set(frame.id, frame);
    this.#trim(MOST_KEPT_BYTES);
    return frame.id;
  }

  kept(id: string): Frame | undefined {
    this.#idle.refresh();
    return this.#kept.get(id);
  }

  /** Makes every id given out so far unknown. */
  forget(): void {
    this.#kept.clear();
    this.#recent = [];
  }

  #start(): Promise<Frame> {
    this.#running = Deadline.run(CAPTURE_LIMIT_MS, (limit) => limit.race(this.#capture(limit), "a screenshot"))
      .then((still) => this.#recognise(still))
      .finally(() => (this.#running = undefined));
    return this.#running;
  }

  #recognise(still: Still): Frame {
    const known = this.#recent.find((frame) => frame.sharesLayoutWith(still) && frame.bytes.equals(still.bytes));
    const frame = known ?? new Frame(this.#nextId(), still);
    this.#recent = [frame, ...this.#recent.filter((other) => other !== frame)];
    for (const old of this.#recent.splice(RECOGNISED_FRAMES)) old.release();
    this.#idle.refresh();
    return frame;
  }

  #trim(mostBytes: number): void {
    let bytes = 0;
    for (const frame of this.#kept.values()) bytes += frame.bytes.length;
    for (const frame of this.#kept.values()) {
      const fits = bytes <= mostBytes && this.#kept.size <= MOST_KEPT_FRAMES;
      if (fits || this.#kept.size === 1) return;
      this.#kept.delete(frame.id);
      bytes -= frame.bytes.length;
    }
  }

  #rest(): void {
    this.#trim(KEPT_BYTES_WHEN_IDLE);
    for (const frame of [...this.#recent, ...this.#kept.values()]) frame.release();
    this.#recent.splice(1);
  }
}
