/** Delays that double from `firstMs` up to `longestMs`, for something that is tried until it works. */
export class Backoff {
  readonly #firstMs: number;
  readonly #longestMs: number;
  #failures = 0;

  constructor(firstMs: number, longestMs: number) {
    this.#firstMs = firstMs;
    this.#longestMs = longestMs;
  }

  get failures(): number {
    return this.#failures;
  }

  /** Counts a failure and returns how long to wait before the next try. */
  next(): number {
    return Math.min(this.#firstMs * 2 ** this.#failures++, this.#longestMs);
  }

  reset(): void {
    this.#failures = 0;
  }
}
