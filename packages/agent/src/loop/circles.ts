import { type Action, axisOf } from "../replies/actions.ts";
import { isSameScreen, type Likeness } from "./view.ts";

const MOST_REPEATS = 2;
/** A download or an update can keep one screen up for a while. */
const MOST_WAITS = 10;
const MOST_FRUITLESS_ROUNDS = 6;
const MOST_UNPARSED = 3;
const REMEMBERED_ROUNDS = 20;
/** A model aims at one control a little differently each time. */
const NEAR_POINTS = 16;

function isSameAction(a: Action, b: Action): boolean {
  const others = new Map<string, unknown>(Object.entries(b));
  return Object.entries(a).every(([key, value]: [string, unknown]) => {
    const other = others.get(key);
    if (typeof value !== "number" || !axisOf(key)) return JSON.stringify(value) === JSON.stringify(other);
    return Math.abs(value - Number(other)) <= NEAR_POINTS;
  });
}

/** Notices a run that is getting nowhere. Each method returns the reason to park it, once there is one. */
export class Circles {
  readonly #done: { screen: Likeness; action: Action }[] = [];
  #fruitless = 0;
  #unparsed = 0;

  /** Asked before the action is sent. */
  intends(screen: Likeness, action: Action): string | undefined {
    this.#unparsed = 0;
    const repeats = this.#done.filter((old) => isSameAction(old.action, action) && isSameScreen(old.screen, screen));
    if (repeats.length >= (action.kind === "wait" ? MOST_WAITS : MOST_REPEATS)) {
      return `going in circles: it has done the same thing on this screen ${repeats.length} times`;
    }
    this.#done.push({ screen, action });
    if (this.#done.length > REMEMBERED_ROUNDS) this.#done.shift();
    return undefined;
  }

  acted(hadEffect: boolean): string | undefined {
    this.#fruitless = hadEffect ? 0 : this.#fruitless + 1;
    if (this.#fruitless < MOST_FRUITLESS_ROUNDS) return undefined;
    return `going in circles: ${this.#fruitless} actions in a row had no effect`;
  }

  failedToParse(): string | undefined {
    return ++this.#unparsed < MOST_UNPARSED ? undefined : `${this.#unparsed} replies in a row could not be understood`;
  }
}
