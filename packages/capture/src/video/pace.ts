import { clamp } from "@phonefleet/core";

const SHORTEST_GAP_MS = 100;
/** Polling faster than it must, a watched phone spends no more than this share of its time on stills. */
const BUSY_SHARE = 0.1;
const TIMES_KEPT = 8;

/** How often to take a still of a resting screen: as often as is cheap for this phone, on this host, just now. */
export class Pace {
  readonly #times: number[] = [];

  async timed<T>(take: () => Promise<T>): Promise<T> {
    const startedAt = performance.now();
    const still = await take();
    if (this.#times.push(performance.now() - startedAt) > TIMES_KEPT) this.#times.shift();
    return still;
  }

  /** From the start of one still to the start of the next. It goes by the quickest of late, so one stall is no matter. */
  gapMs(longestMs: number): number {
    return clamp(Math.min(...this.#times) / BUSY_SHARE, SHORTEST_GAP_MS, longestMs);
  }
}
