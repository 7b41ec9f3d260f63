import type { Element, Output } from "@phonefleet/api";
import { asAddress, foldName, sameAddress } from "../address.ts";
import type { Recipient } from "../database/questions.ts";

/** The share of the screen's height that a conversation's heading or its "To:" line lies in. */
const HEADING_SHARE = 0.2;
/** How far from the middle a heading's centre may be, as a share of the width. Bubbles hug the sides. */
const OFF_CENTRE_SHARE = 0.1;
const TO_LABEL = /^to[:：]\s*/i;
/** OCR reads the blinking caret before the placeholder as a character, or as part of the first. */
const PLACEHOLDER = /^.?(i?Message|Text Message\b.{0,8})$/;
/** Enough of a line for OCR to be told from chance. */
const TELLING_CHARACTERS = 12;
/** A text with no more letters than this fits on one line of the field. */
const LETTERS_ON_A_LINE = 20;

export type Screen = Output<"look">;

/** What stands where Messages names the other party: a centred heading, or the "To:" line of a new message. */
export function headings({ elements, width, height }: Screen): string[] {
  const top = elements.filter(({ y }) => y < height * HEADING_SHARE);
  const label = top.find(({ text }) => TO_LABEL.test(text));
  if (!label) return top.filter(({ x }) => Math.abs(x - width / 2) < width * OFF_CENTRE_SHARE).map(({ text }) => text);
  // As one text, so that a second recipient on the line spoils the match.
  const line = top.filter(({ y }) => Math.abs(y - label.y) < label.height / 2);
  const parts = line.flatMap(({ role, text, value }) =>
    /^add contact$/i.test(text) ? [] : [role === "field" ? (value ?? "") : text],
  );
  return [[...new Set(parts)].join(" ").replace(TO_LABEL, "")];
}

export function showsRecipient(screen: Screen, { address, shownAs }: Recipient): boolean {
  return headings(screen).some((heading) => {
    // OCR reads the chevron after a heading as a character.
    const text = heading.replace(/\s*[>›,]\s*$/, "");
    const shownAddress = asAddress(text);
    if (shownAddress) return sameAddress(shownAddress, address);
    return shownAs.some((name) => foldName(name) === foldName(text));
  });
}

/** The message field. OCR can tell it only while it is empty, by its placeholder. */
export function composerOf({ elements, height, source }: Screen): Element | undefined {
  const below = elements.filter(({ y }) => y > height * HEADING_SHARE);
  return below.findLast(({ role, text }) => (source === "ocr" ? PLACEHOLDER.test(text) : role === "field"));
}

/** What OCR can be held to: letters and digits, without case, accents or the difference between I and l. */
function lettersOf(text: string): string {
  return foldName(text)
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replaceAll("l", "i");
}

/** Whether the message field holds this text. `line` is where the field was seen while it was empty. */
export function holdsText(screen: Screen, line: Element, text: string): boolean {
  if (screen.source !== "ocr") return isValueOf(composerOf(screen), text);
  const onLine = screen.elements.filter(({ y }) => Math.abs(y - line.y) < line.height / 2);
  const shown = lettersOf(onLine.map((element) => element.text).join(""));
  const wanted = lettersOf(text);
  // Of a long text, the field's last line shows the end.
  return shown !== "" && (shown === wanted || (wanted.length > LETTERS_ON_A_LINE && wanted.endsWith(shown)));
}

/** An outline tidies a value's spaces, and shortens a long one. */
function isValueOf(field: Element | undefined, text: string): boolean {
  const tidy = (words: string) => words.normalize("NFC").replace(/\s+/g, " ").trim();
  const [shown, wanted] = [tidy(field?.value ?? ""), tidy(text)];
  const isShortened = shown.endsWith("…") && shown.length > TELLING_CHARACTERS;
  return shown === wanted || (isShortened && wanted.startsWith(shown.slice(0, -1)));
}

/** Whether the text has left the message field and stands in the thread. */
export function showsSent(screen: Screen, text: string): boolean {
  const composer = composerOf(screen);
  if (!composer || isValueOf(composer, text)) return false;
  const above = screen.elements.filter(({ y }) => y < composer.y);
  const thread = above.map((element) => element.text + (element.value ?? "")).join("");
  const [shown, wanted] = lettersOf(text) ? [lettersOf(thread), lettersOf(text)] : [thread, text];
  return shown.includes(wanted.slice(0, TELLING_CHARACTERS)) || shown.includes(wanted.slice(-TELLING_CHARACTERS));
}
