import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { contains } from "@phonefleet/core";

/** Each `NAME.png` that has a `NAME.json` beside it: `{texts: [{text, x, y}]}`, with a pixel inside each string. */
export function loadScreens(folder) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const labelsOf = (file) => file.replace(/\.\w+$/, ".json");
  return files
    .filter((file) => /\.(png|jpe?g)$/i.test(file) && files.includes(labelsOf(file)))
    .map((name) => {
      const { texts } = JSON.parse(readFileSync(path.join(folder, labelsOf(name)), "utf8"));
      const japanese = texts.some(({ text }) => /[\p{sc=Hira}\p{sc=Kana}]/u.test(text));
      const labels = texts.map((label) => ({ ...label, language: languageOf(label.text, japanese) }));
      return { name, file: path.join(folder, name), image: readFileSync(path.join(folder, name)), labels };
    });
}

function languageOf(text, onJapaneseScreen) {
  if (/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/u.test(text)) return onJapaneseScreen ? "Japanese" : "Chinese";
  if (/[À-ÖØ-öø-ſ]/.test(text)) return "Latin with accents";
  return text.length === 1 ? "single characters" : "plain Latin";
}

const squeezed = (text) => text.normalize("NFC").toLowerCase().replace(/\s/g, "");

/** A string is found when a line's box holds its point and the line's text holds it, case and spaces aside. */
export function isFound(label, lines) {
  return lines.some((line) => contains(line, label) && squeezed(line.text).includes(squeezed(label.text)));
}
