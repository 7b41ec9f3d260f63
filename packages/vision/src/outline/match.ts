import { oneLine, PhonefleetError, truncate } from "@phonefleet/core";
import type { ScreenElement } from "./element.ts";

const MOST_LISTED = 40;
const LONGEST_LISTED = 60;

/** How well an element matches, the best first. */
const Tier = {
  literal: 0,
  equal: 1,
  nearlyEqual: 2,
  equalValue: 3,
  words: 4,
  negated: 5,
  wordStart: 6,
  inside: 7,
  none: 8,
};

const SPELLED_OUT: Record<string, string> = { ß: "ss", œ: "oe", æ: "ae", ø: "o", ł: "l" };

/** Where words meet: at anything that is not a letter or digit of a spaced script, and where OCR ran two together. */
const WORD_BREAK =
  /\s+|(?<=\p{Ll}{2})(?=\p{Lu})|([^\p{L}\p{N}\p{M}\s]|[\p{sc=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}])/u;

/** Folded words that turn what follows into its opposite, as in "Don't Allow" and "未连接", and Japanese endings that do. */
const NEGATION_BEFORE = /^(don'?t|not|no|non|never|nicht|kein|keine|nie|pas|jamais|nunca|不|未|无|無|取消)$/;
const NEGATION_AFTER = /^(しない|しません|なし|できません|されていません|していません)/;

/** Drops case, spacing and accents, and writes typographic quotes and dashes as a keyboard does. */
export function foldText(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase().replaceAll(" ", "");
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f\s\p{Cf}]|\ufe0f/gu, "")
    .replace(/[ßœæøł]/g, (letter) => SPELLED_OUT[letter] ?? letter)
    .replace(/[‘’‚]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .normalize("NFC");
}

/** Where a folded text lies in another, and how well it fits there. */
interface Occurrence {
  tier: number;
  start: number;
}

/** Where each word of a text begins and ends once it is folded. "17.10", "1,413" and "9:41" are single words. */
function breaksIn(text: string): number[] {
  const breaks = [0];
  let length = 0;
  const words = text.split(WORD_BREAK).map((word) => word ?? "");
  const isInNumber = (index: number) =>
    /^[.,:]$/.test(words[index] ?? "") && /\d$/.test(words[index - 1] ?? "") && /^\d/.test(words[index + 1] ?? "");
  for (const [index, word] of words.entries()) {
    length += foldText(word).length;
    if (!isInNumber(index) && !isInNumber(index + 1) && length !== breaks.at(-1)) breaks.push(length);
  }
  return breaks;
}

function bestOccurrence(text: string, wanted: string): Occurrence {
  const folded = foldText(text);
  const first = folded.indexOf(wanted);
  if (first < 0) return { tier: Tier.none, start: 0 };
  const breaks = breaksIn(text);

  const tierAt = (start: number) => {
    const end = start + wanted.length;
    const rest = folded.slice(end);
    if (!breaks.includes(end)) return /\d$/.test(wanted) && /^[.,:]?\d/.test(rest) ? Tier.inside : Tier.wordStart;
    const follows = breaks.some((from) => from < start && NEGATION_BEFORE.test(folded.slice(from, start)));
    return follows || NEGATION_AFTER.test(rest) ? Tier.negated : Tier.words;
  };
  const fits = breaks
    .filter((start) => folded.startsWith(wanted, start))
    .map((start) => ({ tier: tierAt(start), start }));
  return fits.sort((a, b) => a.tier - b.tier)[0] ?? { tier: Tier.inside, start: first };
}

/** The part of a label that a text names, with what stands before and after it, all folded. */
export function partNamed(label: string, text: string): { before: string; named: string; after: string } | undefined {
  const [folded, named] = [foldText(label), foldText(text)];
  const { tier, start } = bestOccurrence(label, named);
  if (tier !== Tier.words) return undefined;
  return { before: folded.slice(0, start), named, after: folded.slice(start + named.length) };
}

function isNearlyEqual({ text, role, confidence }: ScreenElement, wanted: string): boolean {
  // A control's label often runs on after a comma: "Wi-Fi, Home".
  const label = foldText(role === "text" ? text : (text.split(", ")[0] ?? ""));
  const bare = label.replace(/^[<‹]|[.:>›]+$/g, "");
  if (confidence === undefined) return bare === wanted;
  // The system font draws a capital I and a small l alike.
  return bare.replaceAll("l", "i") === wanted.replaceAll("l", "i");
}

function tierOf(element: ScreenElement, text: string, wanted: string): number {
  if (element.text === text) return Tier.literal;
  if (foldText(element.text) === wanted) return Tier.equal;
  if (isNearlyEqual(element, wanted)) return Tier.nearlyEqual;
  const { value = "" } = element;
  if (foldText(value) === wanted) return Tier.equalValue;
  return Math.min(bestOccurrence(element.text, wanted).tier, bestOccurrence(value, wanted).tier);
}

function ranked<E extends ScreenElement>(elements: readonly E[], text: string, worstTier: number) {
  const wanted = foldText(text);
  if (!wanted) throw new PhonefleetError("invalid_argument", "The text to look for is blank");
  return elements
    .map((element) => ({ element, tier: tierOf(element, text, wanted) }))
    .filter(({ tier }) => tier <= worstTier)
    .sort((a, b) => a.tier - b.tier);
}

/** Elements that hold the text anywhere, in their own order. This is for filtering an outline. */
export function filterByText<E extends ScreenElement>(elements: readonly E[], text: string): E[] {
  const found = new Set(ranked(elements, text, Tier.inside).map(({ element }) => element));
  return elements.filter((element) => found.has(element));
}

/** Elements that hold the text from the start of a word, exact ones first. "Connected" is not in "Disconnected". */
export function findText<E extends ScreenElement>(elements: readonly E[], text: string): E[] {
  return ranked(elements, text, Tier.wordStart).map(({ element }) => element);
}

/** Elements that say the text in whole words, exact ones first. "Following" and "Don't Follow" do not say "Follow". */
export function findSaid<E extends ScreenElement>(elements: readonly E[], text: string): E[] {
  return ranked(elements, text, Tier.words).map(({ element }) => element);
}

/** The equally best matches, for acting on. They say the text, so "Allow" never picks "Don't Allow". */
export function bestMatches<E extends ScreenElement>(elements: readonly E[], text: string): E[] {
  const matches = ranked(elements, text, Tier.words);
  return matches.filter(({ tier }) => tier === matches[0]?.tier).map(({ element }) => element);
}

/** Whether an element's whole label is this text. */
export function hasLabel(elements: readonly ScreenElement[], text: string): boolean {
  return ranked(elements, text, Tier.nearlyEqual).length > 0;
}

/** The one element that the text names. Throws `not_found` or `ambiguous`, listing what there is. */
export function matchOne<E extends ScreenElement>(elements: readonly E[], text: string): E {
  const matches = bestMatches(elements, text);
  if (!matches[0]) throw notOnScreen(`No ${JSON.stringify(text)}`, elements);
  if (matches.length > 1) throw ambiguous(text, matches);
  return matches[0];
}

function listed(items: string[]): string {
  const more = items.length > MOST_LISTED ? [`and ${items.length - MOST_LISTED} more`] : [];
  return [...items.slice(0, MOST_LISTED), ...more].join("; ");
}

const shortText = ({ text }: ScreenElement) => oneLine(truncate(text, LONGEST_LISTED));

export function notOnScreen(what: string, elements: readonly ScreenElement[]): PhonefleetError {
  const shown = listed(elements.map(shortText).filter(Boolean)) || "no text";
  const hint = "Use one of these texts, or scroll until it shows.";
  return new PhonefleetError("not_found", `${what} on the screen. It shows: ${shown}`, { hint });
}

export function ambiguous(text: string, matches: readonly ScreenElement[]): PhonefleetError {
  const lines = matches.map((match) => {
    const ref = "ref" in match ? `${String(match.ref)} ` : "";
    return `${ref}${match.role} ${shortText(match)} @${match.x},${match.y}`;
  });
  return new PhonefleetError("ambiguous", `${JSON.stringify(text)} has ${matches.length} matches: ${listed(lines)}`);
}
