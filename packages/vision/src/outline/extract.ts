import { runInNewContext } from "node:vm";
import { hasCode, messageOf, PhonefleetError } from "@phonefleet/core";
import type { ScreenElement } from "./element.ts";
import { leftOf, onSameRow } from "./layout.ts";
import { ambiguous, bestMatches, foldText, notOnScreen } from "./match.ts";

const PATTERN_MS = 250;
/** Text further above or below a label than this is not its value. */
const FURTHEST_POINTS = 60;
const MULTIPLIERS: Record<string, number> = {
  k: 1e3,
  K: 1e3,
  M: 1e6,
  B: 1e9,
  "Tsd.": 1e3,
  "Mio.": 1e6,
  "Mrd.": 1e9,
  mil: 1e3,
  万: 1e4,
  萬: 1e4,
  亿: 1e8,
  億: 1e8,
};
const PLACES = ["right_of", "below", "above", "text"] as const;

type Place = (typeof PLACES)[number];

/** At most one place, a pattern, or both. */
export type ExtractQuery = Partial<Record<Place | "pattern", string>>;

export interface Extracted<E> {
  value: string;
  number?: number;
  element: E;
}

/** 1,413 and 38.1M are counts. 17.10, 007 and 1.413 are not, or not for certain. */
export function parseCount(text: string): number | undefined {
  const plain = text.normalize("NFKC").trim();
  if (/^(0|[1-9]\d{0,14})$/.test(plain)) return Number(plain);
  if (/^[1-9]\d{0,2}((,\d{3}){1,4}|( \d{3}){1,4}|(\.\d{3}){2,4})$/.test(plain)) return Number(plain.replace(/\D/g, ""));
  const [, digits = "", suffix = ""] = /^(\d{1,4}(?:[.,]\d{1,2})?) ?(\D+)$/.exec(plain) ?? [];
  const multiplier = Object.hasOwn(MULTIPLIERS, suffix) ? MULTIPLIERS[suffix] : undefined;
  return multiplier && Math.round(Number(digits.replace(",", ".")) * multiplier);
}

/** The value in a text that holds its label too: "Version: 3", "Wi-Fi, Home", "1,413 posts". */
function valueWithin(text: string, label: string, place: Place): string | undefined {
  const wanted = foldText(label);
  const breaks = [...text.matchAll(place === "above" ? /(?<=\d\S*),?\s+/g : /[:：]\s*|,\s+|\s+(?=\d)/g)];
  for (const { index, 0: gap } of breaks) {
    const [head, tail] = [text.slice(0, index), text.slice(index + gap.length)];
    if (place === "above" && foldText(tail) === wanted) return head;
    if (place !== "above" && tail && foldText(head) === wanted.replace(/:$/, "")) return tail;
  }
  return undefined;
}

function neighbourOf<E extends ScreenElement>(label: E, elements: readonly E[], place: Place): E | undefined {
  const others = elements.filter((other) => other !== label && other.role !== "image" && (other.text || other.value));
  if (place === "right_of") {
    return others
      .filter((other) => onSameRow(label, other) && other.x > label.x && leftOf(other) > leftOf(label))
      .sort((a, b) => a.x - b.x)[0];
  }
  const sign = place === "below" ? 1 : -1;
  const gapTo = (other: E) => sign * (other.y - label.y) - (other.height + label.height) / 2;
  return others
    .filter((other) => sign * (other.y - label.y) > 0 && !onSameRow(label, other) && gapTo(other) <= FURTHEST_POINTS)
    .filter((other) => Math.abs(other.x - label.x) < (other.width + label.width) / 2)
    .sort((a, b) => gapTo(a) - gapTo(b) || Math.abs(a.x - label.x) - Math.abs(b.x - label.x))[0];
}

function valuesAt<E extends ScreenElement>(elements: readonly E[], place: Place, text: string): Extracted<E>[] {
  const labels = bestMatches(elements, text);
  if (labels.length === 0) throw notOnScreen(`No ${JSON.stringify(text)}`, elements);
  return labels.flatMap((label) => {
    const isOwnValue = label.value !== undefined && bestMatches([{ ...label, value: undefined }], text).length > 0;
    if (place === "text") return [{ value: label.value ?? label.text, element: label }];
    const own = valueWithin(label.text, text, place) ?? (isOwnValue ? label.value : undefined);
    if (own !== undefined) return [{ value: own, element: label }];
    const element = neighbourOf(label, elements, place);
    return element ? [{ value: element.value ?? element.text, element }] : [];
  });
}

/** Runs in a context of its own only because that is how Node can interrupt a pattern that backtracks for ever. */
function applyPattern<E>(pattern: string, found: Extracted<E>[]): Extracted<E>[] {
  let matches: (RegExpExecArray | null)[];
  try {
    const expression = new RegExp(pattern, /\\[pPu]\{/.test(pattern) ? "u" : "");
    const run = () => found.map(({ value }) => expression.exec(value));
    matches = runInNewContext("run()", { run }, { timeout: PATTERN_MS });
  } catch (cause) {
    const slow = hasCode(cause, "ERR_SCRIPT_EXECUTION_TIMEOUT") || messageOf(cause).includes("timed out");
    const reason = slow ? `it ran for over ${PATTERN_MS} ms; avoid nested repeats such as (a+)+` : messageOf(cause);
    throw new PhonefleetError("invalid_argument", `pattern: ${reason}`, { cause });
  }
  return found.flatMap(({ element }, index) => {
    const value = matches[index]?.[1] ?? matches[index]?.[0];
    return value ? [{ value, element }] : [];
  });
}

function everyText<E extends ScreenElement>(elements: readonly E[]): Extracted<E>[] {
  return elements.flatMap((element) => [element.text, element.value ?? ""].map((value) => ({ value, element })));
}

/** Reads the value beside a label, or by pattern. Several different values are `ambiguous`. */
export function extractValue<E extends ScreenElement>(elements: readonly E[], query: ExtractQuery): Extracted<E> {
  const [place, secondPlace] = PLACES.filter((name) => query[name] !== undefined);
  if (secondPlace || (!place && query.pattern === undefined)) {
    throw new PhonefleetError("invalid_argument", `Give one of ${PLACES.join(", ")}, or a pattern, or both`);
  }
  const label = (place && query[place]) ?? "";
  const nearby = place ? valuesAt(elements, place, label) : everyText(elements);
  const found = query.pattern === undefined ? nearby : applyPattern(query.pattern, nearby);
  const [first] = found;
  if (!first) {
    const where = place ? ` ${place.replace("_", " ")} ${JSON.stringify(label)}` : "";
    throw notOnScreen(`No value${where}${query.pattern ? ` that matches /${query.pattern}/` : ""}`, elements);
  }
  if (found.some(({ value }) => value !== first.value)) {
    const matches = found.map(({ element }) => element);
    throw ambiguous(label || (query.pattern ?? ""), matches).with({
      hint: "Use a longer label or a stricter pattern.",
    });
  }
  const number = parseCount(first.value);
  return number === undefined ? first : { ...first, number };
}
