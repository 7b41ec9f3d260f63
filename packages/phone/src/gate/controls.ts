import { contains, distance, grown, type Point, rectAround } from "@phonefleet/core";
import { keyboardTop, type Outline, type ScreenElement } from "@phonefleet/vision";
import { isAgreement, isRefusal, plainWords, type Risk, riskMentioned, riskOfLabel, riskOfQuestion } from "./words.ts";

/** iOS gives a touch to a control that it narrowly misses. */
const SLOP = 8;
/** OCR sees a label, not its button, which reaches this far above and below the label's middle. */
const HALF_ROW = 28;
/** An icon over its label, as on a contact card. */
const ICON = { reach: 56, halfWidth: 36 };
/** Their text is what the user wrote, or an app's name. */
const INERT_ROLES = ["field", "secure", "icon"];
/** From an alert's buttons up to its title, and from one button to the other. */
const ALERT_REACH = { title: 160, buttons: 64 };
/** A switch with a longer label is a setting, such as "Share iPhone Analytics". */
const LONGEST_ACTING_SWITCH = 2;
const PHONE_NUMBER = /^\+?(?:[ ().-]{0,2}\d){7,15}$/;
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
  // Where two buttons meet is not seen, so both the nearest edge and the nearest middle count.
  const [byMiddle] = level.toSorted((a, b) => distance(a, point) - distance(b, point));
  return byMiddle ? [...new Set([...level.slice(0, 1), byMiddle])] : below;
}

/** OCR reads an arrow as nothing, or as a character that looks like one. */
export function isUnlabelled({ text, role, confidence }: ScreenElement): boolean {
  if (role === "key" || INERT_ROLES.includes(role)) return false;
  return confidence === undefined ? text === "" || /arrow|paper ?plane/i.test(text) : text.trim().length <= 1;
}

export function isPhoneNumber(text: string): boolean {
  const visible = text.replace(/\p{Cf}/gu, "");
  return PHONE_NUMBER.test(visible.replace(/\s/g, " ").trim());
}

/** The text above a pair of buttons such as Cancel and OK. It asks something, with or without a question mark. */
export function choiceOn({ elements }: Outline): string | undefined {
  const refusals = elements.filter(({ text }) => isRefusal(text));
  const isPaired = ({ y }: ScreenElement) => refusals.some((other) => Math.abs(other.y - y) <= ALERT_REACH.buttons);
  const button = elements.find((one) => isPaired(one) && (isAgreement(one.text) || riskOfLabel(one.text)));
  if (!button) return undefined;
  const above = elements.filter(({ y }) => y <= button.y + SLOP && button.y - y <= ALERT_REACH.title);
  // In a tree, what shows around an alert is no part of it.
  const alert = elements.find(({ role }) => role === "alert");
  const asking = alert ? elements.filter((one) => contains(rectAround(alert), one)) : above;
  return asking.map(({ text }) => text).join(" ");
}

/** The risk in a question on the screen, such as an alert's. */
export function riskAsked(outline: Outline): Risk | undefined {
  const { elements } = outline;
  // OCR breaks a question into lines, so each is read with the one before it.
  const passages = elements.map(({ text }, index) =>
    /[?？]/.test(text) ? `${elements[index - 1]?.text ?? ""} ${text}` : "",
  );
  return passages.map(riskOfQuestion).find(Boolean) ?? riskMentioned(choiceOn(outline) ?? "");
}

/** Whether a control only edits, sets or leads somewhere, whatever its label says. */
function isInert({ role, text, states }: ScreenElement): boolean {
  if (role === "switch") return plainWords(text).split(" ").length > LONGEST_ACTING_SWITCH;
  // The backspace key is labelled "delete".
  if (role === "key") return riskOfLabel(text) === "delete";
  return INERT_ROLES.includes(role) || (role === "cell" && states?.includes("chevron") === true);
}

export function riskOfControl(control: ScreenElement, outline: Outline): Risk | undefined {
  const { role, text } = control;
  if (isInert(control)) return undefined;
  if (role === "button" && PRICE.test(text.trim())) return "pay";
  if (role === "link" && isPhoneNumber(text)) return "call";
  return isAgreement(text) ? riskAsked(outline) : riskOfLabel(text, role === "button");
}

/** An app can make the Return key its Send button, and the key then says so. */
export function riskOfReturnKey(outline: Outline): Risk | undefined {
  const top = keyboardTop(outline) ?? outline.height;
  const keys = outline.elements.filter(({ x, y }) => y > top && x > outline.width / 2);
  return keys.some(({ text }) => riskOfLabel(text) === "send") ? "send" : undefined;
}
