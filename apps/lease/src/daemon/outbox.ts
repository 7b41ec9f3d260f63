import type { Answer } from "@phonefleet/lease-client";

/** One open request. `peer` is the same for all the requests of a connection. */
export interface Asker {
  peer: object;
  answer(answer: Answer): void;
}

/** Holds answers back until the change that they report has been saved. */
export class Outbox {
  #queued: [Asker, Answer][] = [];

  add(asker: Asker | undefined, answer: Answer): void {
    if (asker) this.#queued.push([asker, answer]);
  }

  flush(): void {
    const queued = this.#queued;
    this.#queued = [];
    for (const [asker, answer] of queued) asker.answer(answer);
  }
}
