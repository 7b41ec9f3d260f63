import { grown } from "@phonefleet/capture";
import { contains, type Point, rectAround } from "@phonefleet/core";
import type { Outline, ScreenElement } from "@phonefleet/vision";
import { isAgreement, type Risk, riskOfLabel, riskOfQuestion } from "./words.ts";

/** iOS gives a touch to a control that it narrowly misses. */
const SLOP = 8;
/** OCR sees a label, not its button, which reaches this far above and below the label's middle. */
const HALF_ROW = 28;
/** An icon over its label, as on a contact card. */
const ICON = { reach: 56, halfWidth: 36 };
/** Their text is what the user wrote, or an app's name. */
const INERT_ROLES = ["field", "secure", "icon"];
const PRICE = /^([$€£¥]\s?[\d.,]+|[\d.,]+\s?[$€£¥円元])$/;

function area({ width, height }: ScreenElement): number {
  return width * height;
}

/** What a touch at this point may land on, likeliest first. */
export function controlsAt({ elements }: Outline, point: Point): ScreenElement[] {
  const within = (margin: number) => elements.filter((one) => contains(grown(rectAround(one), margin), point));
  const exact = within(0);
  const under = exact.length > 0 ? exact : within(SLOP);
  if (under.length > 0) return under.sort((a, b) => area(a) - area(b));

  const read = elements.filter(({ confidence }) => confidence !== undefined);
  const gap = (one: ScreenElement) =>
    Math.max(0, Math.abs(one.x - point.x) - one.width / 2) + Math.abs(one.y - point.y);
  const level = read.filter(({ y }) => Math.abs(y - point.y) <= HALF_ROW).sort((a, b) => gap(a) - gap(b));
  const below = read.filter(
    ({ x, y }) => y > point.y && y - point.y <= ICON.reach && Math.abs(x - point.x) <= ICON.halfWidth,
  );
  return level.length > 0 ? level.slice(0, 1) : below;
}

/** OCR reads an arrow as nothing, or as a character that looks like one. */
export function isUnlabelled({ text, role, confidence }: ScreenElement): boolean {
  if (role === "key" || INERT_ROLES.includes(role)) return false;
  return confidence === undefined ? text === "" || /arrow|paper ?plane/i.test(text) : text.trim().length <= 1;
}

/** The risk in a question on the screen, such as an alert's. */
export function riskAsked({ elements }: Outline): Risk | undefined {
  // OCR breaks a question into lines, so each is read with the one before it.
  const passages = elements.map(({ text }, index) =>
    /[?？]/.test(text) ? `${elements[index - 1]?.text ?? ""} ${text}` : "",
  );
  return passages.map(riskOfQuestion).find(Boolean);
}

export function riskOfControl({ role, text }: ScreenElement, outline: Outline): Risk | undefined {
  if (INERT_ROLES.includes(role)) return undefined;
  if (role === "button" && PRICE.test(text.trim())) return "pay";
  return isAgreement(text) ? riskAsked(outline) : riskOfLabel(text, role === "button");
}
