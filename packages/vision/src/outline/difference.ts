import { distance } from "@phonefleet/core";
import type { Outline, ScreenElement } from "./element.ts";
import { contentOf, onSameRow } from "./layout.ts";
import { foldText } from "./match.ts";

/** Two readings of one thing differ by less than this. */
const SLACK_POINTS = 4;
/** With less than this share of their texts in common, two outlines are of different screens. */
const SAME_SCREEN_SHARE = 0.3;
const NEIGHBOURS_ASKED = 4;

export interface Difference<A, B> {
  added: B[];
  removed: A[];
  /** The same thing before and after, perhaps at another place. */
  kept: [A, B][];
  moved: boolean;
}

const identityOf = ({ role, text }: ScreenElement) => `${role}\n${foldText(text)}`;
const stateOf = ({ text, value, states }: ScreenElement) => JSON.stringify([text.replaceAll(" ", ""), value, states]);
const alertOf = ({ elements }: Outline) => elements.find(({ role }) => role === "alert")?.text;

function byIdentity<E extends ScreenElement>(elements: readonly E[]): Map<string, E[]> {
  const groups = new Map<string, E[]>();
  for (const element of elements) {
    const identity = identityOf(element);
    const group = groups.get(identity);
    if (group) group.push(element);
    else groups.set(identity, [element]);
  }
  return groups;
}

/** Follows elements from one outline into the next, by their labels and by the labels around them. */
class Tracker<A extends ScreenElement, B extends ScreenElement> {
  readonly #before: Map<string, A[]>;
  readonly #after: Map<string, B[]>;
  /** Elements whose label was the only one of its kind, each with those that bear it now. */
  readonly #landmarks = new Map<A, B[]>();
  readonly #untouched = new Map<A, B>();
  readonly #sameScreen: boolean;
  readonly #alertReplaced: boolean;

  constructor(before: Outline<A>, after: Outline<B>) {
    const [old, now] = [contentOf(before), contentOf(after)];
    this.#before = byIdentity(old);
    this.#after = byIdentity(now);
    for (const [identity, [first, second]] of this.#before) {
      if (first?.text && !second) this.#landmarks.set(first, this.#after.get(identity) ?? []);
    }
    const shared = [...this.#before.keys()].filter((identity) => this.#after.has(identity)).length;
    this.#sameScreen = shared >= Math.min(this.#before.size, this.#after.size) * SAME_SCREEN_SHARE;
    const [oldAlert, newAlert] = [alertOf(before), alertOf(after)];
    this.#alertReplaced = oldAlert !== undefined && newAlert !== undefined && oldAlert !== newAlert;

    for (const [index, element] of old.entries()) {
      const twin = now[index];
      if (!twin || identityOf(twin) !== identityOf(element) || distance(twin, element) > SLACK_POINTS) break;
      this.#untouched.set(element, twin);
    }
    if (this.#untouched.size !== Math.max(old.length, now.length)) this.#untouched.clear();
  }

  follow(element: A): B | undefined {
    const untouched = this.#untouched.get(element);
    if (untouched) return untouched;
    const identity = identityOf(element);
    const candidates = this.#after.get(identity) ?? [];
    if (candidates.length === 0 || !this.#sameScreen || this.#alertReplaced) return undefined;

    const neighbours = [...this.#landmarks.keys()]
      .filter((landmark) => identityOf(landmark) !== identity)
      .sort((a, b) => Math.abs(a.y - element.y) - Math.abs(b.y - element.y) || a.x - b.x)
      .slice(0, NEIGHBOURS_ASKED);
    // A button belongs to the label that starts its row: "Delete" beside another name is another button.
    const owner = neighbours.find((other) => onSameRow(other, element) && other.x < element.x);
    const alone = element.text !== "" && candidates.length === 1 && this.#before.get(identity)?.length === 1;
    if (alone && !owner && this.#isInPlaceOrFollowed(element, candidates[0], neighbours)) return candidates[0];

    const guide = owner ?? neighbours[0];
    const guided = guide ? candidates.filter((candidate) => this.#movedAlike(guide, element, candidate)) : [];
    return guided.length === 1 ? guided[0] : undefined;
  }

  /** A label that moved all by itself may be a new thing of that name, as when a row's label becomes a page's title. */
  #isInPlaceOrFollowed(element: A, candidate: B | undefined, neighbours: A[]): boolean {
    if (!candidate) return false;
    if (neighbours.length === 0 || distance(element, candidate) <= SLACK_POINTS) return true;
    if (neighbours.some((neighbour) => this.#movedAlike(neighbour, element, candidate))) return true;
    const inSameColumn = Math.abs(element.x - candidate.x) <= SLACK_POINTS;
    return inSameColumn && neighbours.every((neighbour) => this.#landmarks.get(neighbour)?.length);
  }

  #movedAlike(landmark: A, element: A, candidate: B): boolean {
    const expected = { x: landmark.x + candidate.x - element.x, y: landmark.y + candidate.y - element.y };
    return this.#landmarks.get(landmark)?.some((found) => distance(found, expected) <= SLACK_POINTS) ?? false;
  }
}

/** Where an element of `before` is now. Undefined when it is gone, or cannot be told from others like it. */
export function findAgain<A extends ScreenElement, B extends ScreenElement>(
  element: A,
  before: Outline<A>,
  after: Outline<B>,
): B | undefined {
  return new Tracker(before, after).follow(element);
}

/** What changed between two outlines, the status bar aside. An element whose value changed is removed and added. */
export function diffOutlines<A extends ScreenElement, B extends ScreenElement>(
  before: Outline<A>,
  after: Outline<B>,
): Difference<A, B> {
  const tracker = new Tracker(before, after);
  const unclaimed = new Set(contentOf(after));
  const kept: [A, B][] = [];
  const removed: A[] = [];
  for (const element of contentOf(before)) {
    const twin = tracker.follow(element);
    if (twin && stateOf(twin) === stateOf(element) && unclaimed.delete(twin)) kept.push([element, twin]);
    else removed.push(element);
  }
  const moved = kept.some(([was, now]) => distance(was, now) > SLACK_POINTS);
  return { added: [...unclaimed], removed, kept, moved };
}
