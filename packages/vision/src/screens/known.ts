import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { assetPath, check, type Home, messageOf, PhonefleetError, problemText, readTextFile } from "@phonefleet/core";
import { z } from "zod";
import type { Outline } from "../outline/element.ts";
import { isHomeScreen } from "../outline/home.ts";
import { contentOf } from "../outline/layout.ts";
import { bestMatches, foldText, hasLabel } from "../outline/match.ts";

const LARGEST_FILE_BYTES = 256 * 1024;

const cue = z.string().refine((text) => foldText(text) !== "", "is blank");
const cues = z.preprocess((value) => (typeof value === "string" ? [value] : value), z.array(cue)).default([]);

export const knownScreenSchema = z
  .strictObject({
    version: z.literal("1").optional(),
    name: z
      .string()
      .normalize()
      .regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._-]{0,62}$/u, "must be 1 to 63 letters, digits, spaces and hyphens"),
    all: cues,
    any: cues,
    none: cues,
    labels: cues,
    at_least: z.coerce.number().int().min(1).optional(),
    layout: z.enum(["icon_grid"]).optional(),
  })
  .refine(
    ({ all, any, labels, layout }) => layout || all.length + any.length + labels.length > 0,
    "give at least one cue: all, any, labels or layout",
  )
  .refine(({ at_least = 0, labels }) => at_least <= labels.length, {
    path: ["at_least"],
    message: "is more than the number of labels",
  });

export type KnownScreen = z.output<typeof knownScreenSchema>;

/** A file holds one record, or several with `---` between them. */
async function readScreens(file: string): Promise<KnownScreen[]> {
  const { isNode, LineCounter, parseAllDocuments } = await import("yaml");
  const lineCounter = new LineCounter();
  const refuse = (offset: number, reason: string) =>
    new PhonefleetError("invalid_argument", `${file}:${lineCounter.linePos(offset).line}: ${reason}`, {
      hint: "Correct that known screen, or move its file out of the folder.",
    });
  // The failsafe schema keeps cues such as 007, 17.10 and No as they were typed.
  const options = { lineCounter, schema: "failsafe", prettyErrors: false };
  return [...parseAllDocuments(readTextFile(file, LARGEST_FILE_BYTES), options)].flatMap((document) => {
    const [error] = document.errors;
    if (error) throw refuse(error.pos[0], error.message);
    let record: unknown;
    try {
      record = document.toJS();
    } catch (cause) {
      throw refuse(document.range[0], messageOf(cause));
    }
    if (!record) return [];
    const result = check(knownScreenSchema, record);
    if (!result.problems) return [result.value];
    const unknownKey = Object.keys(record).find((key) => !(key in knownScreenSchema.shape));
    const blamed = unknownKey === undefined ? (result.problems[0]?.path ?? []) : [unknownKey];
    const node = document.getIn(blamed, true);
    const offset = (isNode(node) ? node : document.contents)?.range?.[0] ?? 0;
    throw refuse(offset, result.problems.map(problemText).join(". "));
  });
}

/** The user's records from the home's `screens/` folder, then ours. Without a home, only ours. */
export async function loadKnownScreens(home?: Home): Promise<KnownScreen[]> {
  const own = home ? [path.join(home.configDir, "screens")] : [];
  const folders = [...own, assetPath("vision", "screens")].filter(existsSync);
  const files = folders.flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /^[^.].*\.ya?ml$/i.test(name))
      .sort()
      .map((name) => path.join(folder, name)),
  );
  return (await Promise.all(files.map(readScreens))).flat();
}

/** The name of the first record that the screen fits. */
export function nameScreen(screens: readonly KnownScreen[], outline: Outline): string | undefined {
  const elements = contentOf(outline);
  // Most cues are nowhere on the screen, which one search of all its text settles.
  const loosely = (text: string) => foldText(text).replaceAll("l", "i");
  const allText = loosely(elements.map(({ text, value = "" }) => text + value).join(""));
  const mentions = (text: string) => allText.includes(loosely(text));
  const shows = (text: string) =>
    mentions(text) && (text.trim().includes(" ") || bestMatches(elements, text).length > 0);
  const isLabel = (text: string) => mentions(text) && hasLabel(elements, text);
  return screens.find(
    ({ all, any, none, labels, at_least = labels.length, layout }) =>
      all.every(shows) &&
      (any.length === 0 || any.some(shows)) &&
      labels.filter(isLabel).length >= at_least &&
      !none.some(shows) &&
      (!layout || isHomeScreen(outline)),
  )?.name;
}
