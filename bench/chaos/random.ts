import { createHash } from "node:crypto";

/** The same choices for the same seed. */
export class Random {
  readonly #seed: string;
  #drawn = 0;

  constructor(seed: string | number) {
    this.#seed = String(seed);
  }

  /** A whole number, with both ends included. */
  between(lowest: number, highest: number): number {
    const bits = createHash("sha256")
      .update(`${this.#seed} ${this.#drawn++}`)
      .digest()
      .readUInt32BE();
    return lowest + (bits % (highest - lowest + 1));
  }

  oneIn(count: number): boolean {
    return this.between(1, count) === 1;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }
}
