import { availableParallelism } from "node:os";

/** Part of a start is spent waiting for the phone, so several keep one core busy. */
const STARTS_PER_CORE = 4;
/** A start that takes longer is waiting for its phone, and must not keep the others waiting too. */
const LONGEST_TURN_MS = 3000;

/** Begins a start, and calls `onStarted` when that is over. */
type Start = (onStarted: () => void) => void;

/**
 * Starts a large fleet a few workers at a time. Started together they would each get so little of a core that their
 * phones' answers timed out, and a phone with WebDriverAgent would be taken for one without.
 */
export class StartLine {
  readonly #waiting = new Set<Start>();
  #freePlaces: number;

  constructor(places = availableParallelism() * STARTS_PER_CORE) {
    this.#freePlaces = places;
  }

  /** Returns the way to leave the line. */
  join(start: Start): () => void {
    this.#waiting.add(start);
    this.#admit();
    return () => void this.#waiting.delete(start);
  }

  #admit(): void {
    const [start] = this.#waiting;
    if (!start || this.#freePlaces === 0) return;
    this.#waiting.delete(start);
    this.#freePlaces--;

    let hasPlace = true;
    const givePlaceUp = () => {
      if (!hasPlace) return;
      hasPlace = false;
      this.#freePlaces++;
      this.#admit();
    };
    setTimeout(givePlaceUp, LONGEST_TURN_MS).unref();
    start(givePlaceUp);
  }
}
