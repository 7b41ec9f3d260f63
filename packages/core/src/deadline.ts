import { PhonefleetError } from "./errors.ts";

/** Node runs a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

type EndListener = (reason: PhonefleetError) => void;

/**
 * The time that a piece of work has left, and the means to cancel it. Every wait in that work goes through `race` or
 * `sleep`, so nothing outlives it. It ends with `timeout`, or with the reason given to `abort`.
 */
export class Deadline {
  /** Milliseconds since the epoch, so that another process can be given the same deadline. */
  readonly at: number;
  #reason: PhonefleetError | undefined;
  #controller: AbortController | undefined;
  readonly #listeners = new Set<EndListener>();
  readonly #timer: NodeJS.Timeout;

  private constructor(ms: number) {
    this.at = Date.now() + ms;
    const expire = () => this.abort(new PhonefleetError("timeout", `No result within ${Math.round(ms)} ms`));
    this.#timer = setTimeout(expire, Math.min(Math.max(ms, 0), LONGEST_TIMER_MS));
  }

  /** Runs `work` under a new deadline, which `parent` can end early. */
  static async run<T>(ms: number, work: (deadline: Deadline) => Promise<T>, parent?: Deadline | AbortSignal) {
    const deadline = new Deadline(parent instanceof Deadline ? Math.min(ms, parent.remainingMs) : ms);
    const stopFollowing = parent && deadline.#follow(parent);
    try {
      return await work(deadline);
    } finally {
      clearTimeout(deadline.#timer);
      stopFollowing?.();
    }
  }

  get remainingMs(): number {
    return Math.max(0, this.at - Date.now());
  }

  /** Why it ended, once it has. */
  get reason(): PhonefleetError | undefined {
    return this.#reason;
  }

  /** For libraries that take a signal. Made on first use, as most calls never need one. */
  get signal(): AbortSignal {
    if (!this.#controller) {
      const controller = new AbortController();
      this.onEnd((reason) => controller.abort(reason));
      this.#controller = controller;
    }
    return this.#controller.signal;
  }

  /** Runs part of the work under a shorter limit. */
  within<T>(ms: number, work: (deadline: Deadline) => Promise<T>): Promise<T> {
    return Deadline.run(ms, work, this);
  }

  abort(reason = new PhonefleetError("cancelled", "The call was cancelled")): void {
    if (this.#reason) return;
    this.#reason = reason;
    clearTimeout(this.#timer);
    for (const listener of this.#listeners) listener(reason);
    this.#listeners.clear();
  }

  /** Calls `listener` when the deadline ends, at once if it already has. Returns the way to stop listening. */
  onEnd(listener: EndListener): () => void {
    if (this.#reason) listener(this.#reason);
    else this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Throws if it has ended. It reads the clock too, because a process that was paused runs its timers late. */
  check(): void {
    if (!this.#reason && Date.now() > this.at) this.abort(new PhonefleetError("timeout", "The deadline has passed"));
    if (this.#reason) throw this.#reason;
  }

  /** Waits for `work` no longer than the deadline. `waitingFor` names it in a timeout, as in "a screenshot". */
  race<T>(work: Promise<T>, waitingFor?: string): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      const stopListening = this.onEnd((reason) => {
        const named = waitingFor && reason.code === "timeout";
        reject(named ? reason.with({ message: `${reason.message}, while waiting for ${waitingFor}` }) : reason);
      });
      work.then(resolve, reject).finally(stopListening);
    });
  }

  async sleep(ms: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    try {
      await this.race(new Promise((resolve) => (timer = setTimeout(resolve, Math.max(ms, 0)))));
    } finally {
      clearTimeout(timer);
    }
  }

  #follow(parent: Deadline | AbortSignal): () => void {
    if (parent instanceof Deadline) return parent.onEnd((reason) => this.abort(reason));
    const abort = () => this.abort(parent.reason instanceof PhonefleetError ? parent.reason : undefined);
    if (parent.aborted) abort();
    parent.addEventListener("abort", abort);
    return () => parent.removeEventListener("abort", abort);
  }
}
