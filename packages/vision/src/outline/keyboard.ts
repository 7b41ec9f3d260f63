import type { Outline, ScreenElement } from "./element.ts";

/** The keyboard never reaches above this share of the screen's height. */
const HIGHEST_SHARE = 0.4;
/** OCR misses many single letters, so a few are enough. */
const FEWEST_KEYS = 8;
const ROW_SLACK = 12;
const FEWEST_KEYS_IN_ROW = 3;
const KEYS_RUN_TOGETHER = /qwer|wert|azer|asdf|sdfg|ghjk|xcvb|cvbn/i;
const BOTTOM_ROW = /^(123|space|leerzeichen|espace|espacio|空格|空白)$/i;
/** From the middle of the space bar up to the top of the first row of letters. */
const KEYS_HEIGHT = { portrait: 180, landscape: 135 };

/** A key that makes one character, or a row of them that OCR ran together. */
function isLetterKey({ role, text }: ScreenElement): boolean {
  const letters = text.replaceAll(" ", "");
  return (role === "key" || role === "text") && (letters.length === 1 || KEYS_RUN_TOGETHER.test(letters));
}

/** The top of the on-screen keyboard's keys, if it is up. */
export function keyboardTop({ elements, width, height }: Outline): number | undefined {
  const low = elements.filter(({ y }) => y > height * HIGHEST_SHARE);
  const topOf = (keys: ScreenElement[]) => Math.min(...keys.map((key) => key.y - key.height / 2));
  const named = low.filter(({ role }) => role === "key");
  if (named.length > 0) return topOf(named);

  const letters = low.filter(isLetterKey);
  const countOf = (keys: ScreenElement[]) => keys.reduce((sum, { text }) => sum + text.length, 0);
  const inRows = letters.filter(
    ({ y }) => countOf(letters.filter((other) => Math.abs(other.y - y) <= ROW_SLACK)) >= FEWEST_KEYS_IN_ROW,
  );
  // Rows of bare digits are a calendar or a table, unless a space bar lies under them.
  const bottomRow = low.findLast(({ text, y }) => BOTTOM_ROW.test(text) && inRows.some((key) => key.y < y));
  if (bottomRow) return bottomRow.y - KEYS_HEIGHT[width > height ? "landscape" : "portrait"];
  return countOf(inRows.filter(({ text }) => /[a-z]/i.test(text))) >= FEWEST_KEYS ? topOf(inRows) : undefined;
}

/** A test for the letter keys of this outline, which say nothing that "the keyboard is up" does not. */
export function letterKeysOf(outline: Outline): (element: ScreenElement) => boolean {
  const top = keyboardTop(outline);
  return (element) => top !== undefined && element.y > top && isLetterKey(element);
}
