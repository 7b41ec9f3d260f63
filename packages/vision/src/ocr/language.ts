import { PhonefleetError } from "@phonefleet/core";
import type { SecondLanguage } from "../models/types.ts";

/** For each language, its other names and the second recogniser that it needs. */
const LANGUAGES: Record<string, { names: string[]; second?: SecondLanguage }> = {
  en: { names: ["eng", "english"] },
  zh: { names: ["chi", "zho", "chinese"] },
  ja: { names: ["jpn", "japanese"], second: "jpn" },
  de: { names: ["deu", "german"], second: "deu" },
  fr: { names: ["fra", "french"], second: "fra" },
  es: { names: ["spa", "spanish"], second: "spa" },
};

function languageOf(tag: string) {
  const [primary = ""] = tag.trim().toLowerCase().split(/[-_]/);
  return Object.entries(LANGUAGES).find(([code, { names }]) => code === primary || names.includes(primary))?.[1];
}

export function secondLanguageOf(tag: string | undefined): SecondLanguage | undefined {
  return languageOf(tag ?? "")?.second;
}

/** Refuses a language that a caller asks for and we cannot read. A phone's own language needs no such check. */
export function checkLanguage(tag: string): void {
  if (languageOf(tag)) return;
  const message = `lang: OCR does not read ${JSON.stringify(tag)}. It reads ${Object.keys(LANGUAGES).join(", ")}`;
  throw new PhonefleetError("invalid_argument", message, { hint: "Leave lang out to have the script detected." });
}
