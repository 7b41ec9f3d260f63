import type { Element } from "@phonefleet/api";
import type { Frame } from "@phonefleet/capture";
import { PhonefleetError, truncate } from "@phonefleet/core";
import { diffOutlines, type Outline, type ScreenElement } from "@phonefleet/vision";
import type { Names } from "./names.ts";
import type { Reading, ReadOptions } from "./reader.ts";

/** An element as a caller was last shown it, among its neighbours of that time. */
export interface Sighting {
  element: ScreenElement;
  outline: Outline;
  options: ReadOptions;
  /** There are far more refs than frames worth keeping. */
  frame: WeakRef<Frame>;
}

const MOST_REFS = 3000;

/** Gives elements their refs. One that stays on the screen from one reply to the next keeps its ref. */
export class Refs {
  readonly #names: Names;
  /** Least recently shown first. */
  readonly #sightings = new Map<string, Sighting>();
  #refOf = new WeakMap<ScreenElement, string>();
  #lastShown: Outline | undefined;

  constructor(names: Names) {
    this.#names = names;
  }

  forget(): void {
    this.#sightings.clear();
    this.#refOf = new WeakMap();
    this.#lastShown = undefined;
  }

  /** The reading's elements, in order, each with its ref. */
  name(reading: Reading): Element[] {
    const { outline, options } = reading;
    const frame = new WeakRef(reading.frame);
    if (this.#lastShown && this.#lastShown !== outline && !outline.elements.some((one) => this.#refOf.has(one))) {
      for (const [old, present] of diffOutlines(this.#lastShown, outline).kept) {
        const ref = this.#refOf.get(old);
        if (ref) this.#refOf.set(present, ref);
      }
    }
    this.#lastShown = outline;

    const named = outline.elements.map((element) => {
      const ref = this.#refOf.getOrInsertComputed(element, () => this.#names.nextRef());
      this.#sightings.delete(ref);
      this.#sightings.set(ref, { element, outline, options, frame });
      return { ref, ...element };
    });
    for (const ref of this.#sightings.keys()) {
      if (this.#sightings.size <= Math.max(MOST_REFS, named.length)) break;
      this.#sightings.delete(ref);
    }
    return named;
  }

  sighting(ref: string): Sighting {
    const sighting = this.#sightings.get(ref.trim().toLowerCase());
    if (sighting) return sighting;
    const reason = "it is too old, from before a reconnection, or from another phone";
    throw new PhonefleetError("stale", `This phone has no ref "${truncate(ref, 40)}": ${reason}`);
  }
}
