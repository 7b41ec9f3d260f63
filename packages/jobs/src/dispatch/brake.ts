import type { Run } from "@phonefleet/api";
import { Deadline, PhonefleetError } from "@phonefleet/core";

/** For the steps of `finally`, after a run's own time is up. */
const WIND_UP_MS = 60_000;

/** Why a run was stopped from outside. */
export type Stop = "cancelled" | "out_of_time" | "bridge_stopping" | "abandoned";

export type Waiting = Pick<Run, "waiting" | "needs_person" | "approval">;

const STOP_MESSAGES: Record<Stop, string> = {
  cancelled: "The run was cancelled",
  out_of_time: "The run's time ran out",
  bridge_stopping: "The bridge stopped",
  abandoned: "The other hosts took this one for lost",
};

/** A run's clock and its stop. The clock stands while the run waits for someone else. */
export class Brake {
  stopped: Stop | undefined;
  #controller = new AbortController();
  #remainingMs: number;
  #runningSince = 0;
  #timer: NodeJS.Timeout | undefined;
  /** More than one when a flow that is run during a pause has to wait too. */
  readonly #waits: Waiting[] = [];
  #hasWoundUp = false;
  readonly #wakers = new Set<() => void>();
  readonly #show: (waiting: Waiting | undefined) => void;

  constructor(timeoutMs: number, show: (waiting: Waiting | undefined) => void) {
    this.#remainingMs = timeoutMs;
    this.#show = show;
    this.#runClock();
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  stop(reason: Stop): void {
    if (this.stopped && this.stopped !== "out_of_time") return;
    this.stopped = reason;
    this.#controller.abort(new PhonefleetError("cancelled", STOP_MESSAGES[reason]));
  }

  windUp(): boolean {
    if (this.stopped !== "out_of_time" || this.#hasWoundUp) return !this.signal.aborted;
    this.#hasWoundUp = true;
    this.#controller = new AbortController();
    this.#remainingMs = WIND_UP_MS;
    this.#runClock();
    return true;
  }

  /** Has every wait look again at what it waits for. */
  readonly wake = (): void => {
    for (const waker of this.#wakers) waker();
  };

  /** Shows the run as paused until `isOver`, which is asked at each `wake` and `everyMs`. False after `limitMs`. */
  async waitUntil(isOver: () => boolean | Promise<boolean>, shown: Waiting, limitMs: number, everyMs = limitMs) {
    const endsAt = Date.now() + limitMs;
    this.#beginWait(shown);
    let waker = () => {};
    const wake = () => waker();
    this.#wakers.add(wake);
    try {
      for (;;) {
        const woken = new Promise<void>((resolve) => (waker = resolve));
        this.signal.throwIfAborted();
        if (await isOver()) return true;
        if (Date.now() >= endsAt) return false;
        const napMs = Math.min(everyMs, endsAt - Date.now());
        await Deadline.run(napMs, (nap) => nap.race(woken), this.signal).catch(() => {});
      }
    } finally {
      this.#wakers.delete(wake);
      this.#endWait(shown);
    }
  }

  /** Also ends whatever the runner left going, so that nothing acts for a run that is over. */
  close(): void {
    this.#controller.abort(new PhonefleetError("cancelled", "The run is over"));
    clearTimeout(this.#timer);
  }

  #beginWait(shown: Waiting): void {
    if (this.#waits.push(shown) === 1) {
      clearTimeout(this.#timer);
      this.#remainingMs -= performance.now() - this.#runningSince;
    }
    this.#show(shown);
  }

  #endWait(shown: Waiting): void {
    this.#waits.splice(this.#waits.indexOf(shown), 1);
    if (this.signal.aborted) return;
    if (this.#waits.length === 0) this.#runClock();
    this.#show(this.#waits.at(-1));
  }

  #runClock(): void {
    this.#runningSince = performance.now();
    this.#timer = setTimeout(() => this.stop("out_of_time"), Math.max(0, this.#remainingMs));
  }
}
