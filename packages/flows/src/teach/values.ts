import { hasCode, PhonefleetError } from "@phonefleet/core";
import { extractValue, type Outline, type ScreenElement } from "@phonefleet/vision";
import { appTexts, isWording, labelOf } from "./reading.ts";

/** Where the value is, seen from its label. */
const PLACES = ["right_of", "above", "below"] as const;

export interface Locator {
  place: (typeof PLACES)[number];
  label: string;
  value: string;
}

/** What a run would read from this screen. */
function tryReading(outline: Outline, place: Locator["place"], label: string) {
  try {
    return extractValue(outline.elements, { [place]: label });
  } catch (error) {
    if (hasCode(error, "not_found", "ambiguous")) return undefined;
    throw error;
  }
}

/** The labels that a text may hold beside its value: "1,413 posts", "Version: 3", "Build 7". */
function labelsWithin({ text }: ScreenElement): string[] {
  const after = /^\d\S*\s+(\D+)$/.exec(text)?.[1];
  const before = /^(\D+?)(?:[:：]\s*\S|\s+\d)/.exec(text)?.[1];
  return [after, before].filter((label) => label !== undefined);
}

/**
 * Works out the label and direction that lead to a value, by trying each as a run would. A label in the value's own
 * text is best, then one on its row, then the nearest above or below it.
 */
export function locate(outline: Outline, picked: ScreenElement): Locator {
  const others = appTexts(outline).filter((other) => other !== picked);
  const labels = [
    ...labelsWithin(picked).map((label) => ({ label, isOwn: true, y: picked.y })),
    ...others.map(({ text, y }) => ({ label: labelOf(text), isOwn: false, y })),
  ].filter(({ label }) => isWording(label));

  const found = labels.flatMap(({ label, isOwn, y }) =>
    PLACES.flatMap((place) => {
      const read = tryReading(outline, place, label);
      if (read?.element !== picked) return [];
      const cost = place === "right_of" ? 0 : Math.abs(y - picked.y);
      return [{ place, label, value: read.value, cost: isOwn ? -1 : cost }];
    }),
  );
  const [best] = found.sort((a, b) => a.cost - b.cost);
  if (best) return best;
  const hint = "Pick the value itself and not its label, or insert an extract step with a pattern.";
  throw new PhonefleetError("not_found", `No label on this screen leads to "${picked.text}"`, { hint });
}
