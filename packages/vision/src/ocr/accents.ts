import type { Models, SecondLanguage } from "../models/types.ts";
import { foldText } from "../outline/match.ts";
import type { Reading } from "./reading.ts";
import type { Span } from "./spelling.ts";

const LATIN_LANGUAGES: SecondLanguage[] = ["deu", "fra", "spa"];
export const SPECIAL = /[À-ÖØ-öø-ſǎ-ǜ¿¡]/;
const LEAST_CONFIDENCE = 0.4;
/** Two readings that differ in more than this share of their letters are not of the same words. */
const MOST_DIFFERENCE = 0.4;
const SURE_OPINION = 0.75;
const SURE_LETTER = 0.6;

/** Words and endings that tell which language to try first. PP-OCR reads them without their accents. */
const TELLTALES: Record<string, RegExp> = {
  deu: /\b(und|der|die|das|f[uü]r|mit|nicht|von|ein\w*|[uü]ber)\b|sch|ung(en)?\b|[äü]/gi,
  fra: /\b(et|les?|des|du|pour|vous|votre|une|sur|avec|est)\b|\b[ld]['’]|eur\b|eau|ique|[àè]|é(?!f)/gi,
  spa: /\b(y|el|los|las|del|para|con|una|por|tus?)\b|ci[oó]n|dad\b|\w{3}[ao]s\b|[áíóú]/gi,
};

function marksOf(text: string): number {
  const parts = text.normalize("NFD");
  const dots = parts.match(/[ij](?![\u0300-\u036f])/g)?.length ?? 0;
  const accents = parts.match(/[\u0300-\u030c]/g)?.length ?? 0;
  return dots + accents + (parts.match(/\u0308|i[\u0301\u0302]/g)?.length ?? 0);
}

/** The cheapest way to turn one text into another, as pairs of characters in which either may be missing. */
export function align(first: string[], second: string[]): { pairs: [string, string][]; cost: number } {
  const columns = second.length + 1;
  const costs = new Float32Array((first.length + 1) * columns);
  const costAt = (i: number, j: number) => costs[i * columns + j] ?? 0;
  const [foldedFirst, foldedSecond] = [first.map(foldText), second.map(foldText)];
  const swap = (i: number, j: number) => costAt(i - 1, j - 1) + (foldedFirst[i - 1] === foldedSecond[j - 1] ? 0 : 1);
  for (let i = 0; i <= first.length; i++) {
    for (let j = 0; j < columns; j++) {
      costs[i * columns + j] = i && j ? Math.min(swap(i, j), costAt(i - 1, j) + 1, costAt(i, j - 1) + 1) : i + j;
    }
  }
  const pairs: [string, string][] = [];
  for (let [i, j] = [first.length, second.length]; i > 0 || j > 0;) {
    if (i && j && costAt(i, j) === swap(i, j)) pairs.push([first[--i] ?? "", second[--j] ?? ""]);
    else if (i && costAt(i, j) === costAt(i - 1, j) + 1) pairs.push([first[--i] ?? "", ""]);
    else pairs.push(["", second[--j] ?? ""]);
  }
  return { pairs: pairs.reverse(), cost: costAt(first.length, second.length) };
}

/** PP-OCR is the better reader of plain letters and digits, so only the special letters are taken from the other. */
function withAccents(text: string, opinion: string): string {
  const { pairs, cost } = align(Array.from(text), Array.from(opinion));
  if (cost > Math.max(1, text.length * MOST_DIFFERENCE)) return text;
  const chosen = pairs.map(([ours, theirs], index) => {
    if (SPECIAL.test(theirs)) return theirs;
    // PP-OCR may take one special letter for two plain ones, or a plain one for a letter of pinyin.
    const besideSpecial = [pairs[index - 1], pairs[index + 1]].some((pair) => SPECIAL.test(pair?.[1] ?? ""));
    const isSplitLetter = besideSpecial && /^[\p{L}\d]?$/u.test(theirs) && ours !== " ";
    const isPinyin = /[āēīōūǐǒ]/.test(ours);
    return isSplitLetter || isPinyin ? theirs : ours;
  });
  return chosen.join("");
}

export function latinLanguagesFor(pageText: string, preferred: SecondLanguage | undefined): SecondLanguage[] {
  const score = (language: SecondLanguage) =>
    language === preferred ? pageText.length : (pageText.match(TELLTALES[language] ?? /$^/)?.length ?? 0);
  return LATIN_LANGUAGES.toSorted((a, b) => score(b) - score(a));
}

/** Whether the pixels show letters that PP-OCR lacks. It reads ß as B. */
export function showsAccents({ marks, unmatched }: Reading, { text }: Span): boolean {
  if (/\p{sc=Han}/u.test(text)) return false;
  const isWordy = /\p{L}{2}/u.test(text) || /^[AOUaou0]$/.test(text);
  return isWordy && (marks > marksOf(text) || SPECIAL.test(unmatched) || /\p{Ll}[Bβ](\p{Ll}|\b)/u.test(unmatched));
}

/** On a screen that has accents, a line may hold one that shows no extra mark: ç, œ, ¿ or ¡. */
export function mayHideAccents({ text, weakest }: Span, language: SecondLanguage | undefined): boolean {
  const suspect =
    weakest < SURE_LETTER || /[?!]$/.test(text) || (language !== "deu" && /\Bc[aou]|\b[cC]a\b|oe|ceu/.test(text));
  return suspect && /\p{sc=Latin}{2}/u.test(text) && !/\p{sc=Han}/u.test(text);
}

/** Tries each language until one accounts for all the marks above the line's letters. */
export async function restoreAccents(models: Models, reading: Reading, span: Span, languages: SecondLanguage[]) {
  let best = { text: span.text, score: Number.NEGATIVE_INFINITY };
  for (const language of languages) {
    const opinion = await reading.opinion(models, language);
    if (opinion.confidence < LEAST_CONFIDENCE) continue;
    const text = withAccents(span.text, opinion.text);
    const unexplained = reading.image.clean ? Math.abs(reading.marks - marksOf(text)) : 0;
    const score = opinion.confidence - unexplained / 2;
    if (score > best.score) best = { text, score };
    if (score >= SURE_OPINION) break;
  }
  return { ...span, text: best.text };
}

/** PP-OCR reads nothing at all from a key such as Ö. */
export async function loneUmlaut(models: Models, reading: Reading): Promise<Span[]> {
  if (reading.marks !== 2 || reading.image.width > reading.image.height) return [];
  const { text, confidence } = await reading.opinion(models, "deu");
  return /^[ÄÖÜäöü]$/.test(text) ? [{ text, confidence, weakest: confidence, from: 0, to: 1 }] : [];
}
