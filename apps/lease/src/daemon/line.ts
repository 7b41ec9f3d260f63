import type { Holders, Terms } from "@phonefleet/lease-client";
import type { Asker, Outbox } from "./outbox.ts";

export interface Waiter {
  id: string;
  terms: Terms;
  since: number;
  asker: Asker;
}

/** Those who wait for a phone, first come, first served. */
export class Line {
  #waiters: Waiter[] = [];
  readonly #lastTold = new WeakMap<Waiter, string>();

  get labels(): string[] {
    return this.#waiters.map(({ terms }) => terms.holder);
  }

  has(peer: object): boolean {
    return this.#waiters.some(({ asker }) => asker.peer === peer);
  }

  /** Goes by when each began to wait, because after a restart they come back in any order. */
  join(waiter: Waiter): void {
    this.remove(({ id }) => id === waiter.id);
    const ahead = this.#waiters.findLastIndex(({ since }) => since <= waiter.since);
    this.#waiters.splice(ahead + 1, 0, waiter);
  }

  remove(leaves: (waiter: Waiter) => boolean): void {
    this.#waiters = this.#waiters.filter((waiter) => !leaves(waiter));
  }

  next(): Waiter | undefined {
    return this.#waiters.shift();
  }

  /** Tells each waiter whose place or holder has changed. */
  report({ lease, takeOver }: Holders, outbox: Outbox): void {
    for (const [index, waiter] of this.#waiters.entries()) {
      const news = `${index} ${(takeOver ?? lease)?.fence}`;
      if (this.#lastTold.get(waiter) === news) continue;
      this.#lastTold.set(waiter, news);
      outbox.add(waiter.asker, { type: "waiting", position: index + 1, holders: { lease, takeOver } });
    }
  }
}
