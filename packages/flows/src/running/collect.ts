import { runInNewContext } from "node:vm";
import type { Output } from "@phonefleet/api";
import { PhonefleetError } from "@phonefleet/core";
import type { z } from "zod";
import type { KEYWORDS } from "../language/grammar.ts";

/** Scrolling stops this often to see whether there is enough, and to let a pause or a pop-up be dealt with. */
const SCROLLS_PER_STEP = 3;
/** More rows than any screen holds. */
const LONGEST_OVERLAP = 80;
const PATTERN_MS = 100;

type Wanted = z.output<typeof KEYWORDS.collect.input>;

/** Joins two stretches of a list at the longest run of rows that they share. A row that an edge cut is in only one. */
export function joinRows(earlier: string[], later: string[]): string[] {
  let best = { length: 0, inEarlier: earlier.length, inLater: 0 };
  for (let inEarlier = Math.max(0, earlier.length - LONGEST_OVERLAP); inEarlier < earlier.length; inEarlier++) {
    for (let inLater = 0; inLater < Math.min(later.length, LONGEST_OVERLAP); inLater++) {
      let length = 0;
      while (inEarlier + length < earlier.length && earlier[inEarlier + length] === later[inLater + length]) length++;
      if (length > best.length) best = { length, inEarlier, inLater };
    }
  }
  return [...earlier.slice(0, best.inEarlier), ...later.slice(best.inLater)];
}

/** An item starts at a row that matches, and takes up to `lines` rows before the next. */
function itemsIn(rows: string[], { pattern, lines }: Wanted): string[] {
  const expression = pattern === undefined ? undefined : new RegExp(pattern);
  const startsItem = (row: string, index: number) => (expression ? expression.test(row) : index % lines === 0);
  const find = () => rows.flatMap((row, index) => (startsItem(row, index) ? [index] : []));
  let starts: number[];
  try {
    // Only a context of its own lets Node interrupt a pattern that backtracks for ever.
    starts = runInNewContext("find()", { find }, { timeout: PATTERN_MS });
  } catch (cause) {
    throw new PhonefleetError("invalid_argument", "pattern is too slow: avoid nested repeats such as (a+)+", { cause });
  }
  return starts.map((start, at) =>
    rows.slice(start, Math.min(start + lines, starts[at + 1] ?? rows.length)).join("\n"),
  );
}

/** Scrolls until it has `count` items or the list ends. What it has is kept after each step, for a run that fails. */
export async function collect(
  wanted: Wanted,
  scroll: (steps: number) => Promise<Output<"scroll">>,
  keep: (items: string[]) => void,
): Promise<void> {
  let rows: string[] = [];
  for (let left = wanted.max_scrolls; left > 0; left -= SCROLLS_PER_STEP) {
    const result = await scroll(Math.min(left, SCROLLS_PER_STEP));
    rows = joinRows(rows, result.rows ?? []);
    const items = itemsIn(rows, wanted);
    keep(items.slice(0, wanted.count));
    // The last item may go on below the screen, so it only counts once another follows it.
    if (items.length > wanted.count || result.stopped === "end") return;
  }
  const message = `${wanted.max_scrolls} scrolls gave fewer than ${wanted.count} whole items, and the list goes on`;
  throw new PhonefleetError("expectation_failed", message, { delivered: "yes", hint: "Raise max_scrolls." });
}
