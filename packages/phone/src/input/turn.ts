import type { Deadline, PhoneSettings } from "@phonefleet/core";

/** One input at a time, first come first served, no faster than the phone's pacing allows. */
export class Turn {
  #isTaken = false;
  /** A set keeps its order, and lets a call that gives up leave from the middle. */
  readonly #waiting = new Set<() => void>();
  #lastInputAt = Number.NEGATIVE_INFINITY;

  async run<T>(deadline: Deadline, work: () => Promise<T>): Promise<T> {
    if (this.#isTaken) await this.#wait(deadline);
    this.#isTaken = true;
    try {
      deadline.check();
      return await work();
    } finally {
      const [next] = this.#waiting;
      if (next) next();
      else this.#isTaken = false;
    }
  }

  noteInput(): void {
    this.#lastInputAt = performance.now();
  }

  /** Waits until `gapMs`, and some jitter, have passed since the last input. */
  async pace(gapMs: number, { jitter_ms }: PhoneSettings, deadline: Deadline): Promise<void> {
    const left = this.#lastInputAt + gapMs + Math.random() * jitter_ms - performance.now();
    if (left > 0) await deadline.sleep(Math.ceil(left));
  }

  #wait(deadline: Deadline): Promise<void> {
    return new Promise((resolve, reject) => {
      const begin = () => {
        this.#waiting.delete(begin);
        stopListening();
        resolve();
      };
      this.#waiting.add(begin);
      const stopListening = deadline.onEnd((reason) => {
        this.#waiting.delete(begin);
        reject(reason.with({ message: `${reason.message}, while earlier inputs had the phone` }));
      });
    });
  }
}
