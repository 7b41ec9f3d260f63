import type { Deadline } from "@phonefleet/core";

/** A sleep that can be cut short. A ring while nobody sleeps cuts short the next one. */
export class Alarm {
  #hasRung = false;
  #wake: (() => void) | undefined;

  ring(): void {
    this.#hasRung = true;
    this.#wake?.();
  }

  async sleep(ms: number, deadline: Deadline): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    try {
      const woken = new Promise<void>((resolve) => {
        this.#wake = resolve;
        timer = setTimeout(resolve, this.#hasRung ? 0 : ms);
      });
      await deadline.race(woken);
    } finally {
      clearTimeout(timer);
      this.#hasRung = false;
    }
  }
}
