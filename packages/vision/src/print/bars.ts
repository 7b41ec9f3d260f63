// The system font draws I and l as the same bar, but l a little taller. Many other fonts leave only the word to go by.

const FLAT_CAPITAL = /[BDEFHKLMNPRTUZ]/;
const ASCENDER = /[bdhk]/;
export const BAR = /[Il]/;

export interface Standing {
  char: string;
  /** The pixel row where it starts. */
  top: number;
}

/** The first that fits a word decides. In it `_` is the bar in question and `|` any other. */
const SPELLINGS: [RegExp, "I" | "l" | undefined][] = [
  [/\d[\p{L}|]*_|_[\p{L}|]*\d/u, undefined],
  [/\p{Ll}\|*_/u, "l"], // ball
  [/[\p{L}|]['’](_\||\|_)$/u, "l"], // we'll
  [/(?<![\p{L}|])_[aeiouyà-ü]/u, "l"], // long
  [/(?<![\p{L}|])_/u, "I"], // Info, ID, I
  [/_\|*\p{Ll}/u, "l"], // Clear
  [/(?<![\p{L}|])\p{Lu}(_\||\|_)(?![\p{L}|])/u, "l"], // All
  [/\p{Lu}\|*_|_\|*\p{Lu}/u, "I"], // WIFI
];

function byHeight(top: number, line: Standing[]): string | undefined {
  const capital = line.find(({ char }) => FLAT_CAPITAL.test(char))?.top;
  const ascender = line.find(({ char }) => ASCENDER.test(char))?.top;
  if (capital === ascender) return undefined;
  if (capital !== undefined && top < capital && top <= (ascender ?? top)) return "l";
  if (ascender !== undefined && top > ascender && top >= (capital ?? top)) return "I";
  return undefined;
}

/** Which letter a bar is. None if that cannot be told, as in a code. */
export function nameBar(bar: Standing, word: Standing[], line: Standing[]): string | undefined {
  const spelled = word
    .map((letter) => (letter === bar ? "_" : letter.char.replace("_", " ").replace(BAR, "|")))
    .join("");
  return byHeight(bar.top, line) ?? SPELLINGS.find(([pattern]) => pattern.test(spelled))?.[1];
}
