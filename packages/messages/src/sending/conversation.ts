import type { Element, Output } from "@phonefleet/api";
import { asAddress, foldName, sameAddress } from "../address.ts";
import type { Recipient } from "../database/questions.ts";

/** The share of the screen's height that a conversation's heading or its "To:" line lies in. */
const HEADING_SHARE = 0.2;
/** How far from the middle a heading's centre may be, as a share of the width. Bubbles hug the sides. */
const OFF_CENTRE_SHARE = 0.1;
const TO_LABEL = /^to[:：]\s*/i;
const PLACEHOLDER = /^(iMessage|Text Message\b.{0,8}|Message)$/i;
/** Enough of a line for OCR to be told from chance. */
const TELLING_CHARACTERS = 12;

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

/** Whether the text has left the message field and stands in the thread. */
export function showsSent(screen: Screen, text: string): boolean {
  const composer = composerOf(screen);
  if (!composer || composer.value === text) return false;
  const squeeze = (words: string) => foldName(words).replaceAll(" ", "");
  const thread = screen.elements.filter(({ y }) => y < composer.y).map((element) => element.value ?? element.text);
  const whole = squeeze(text);
  const shown = squeeze(thread.join(""));
  return shown.includes(whole.slice(0, TELLING_CHARACTERS)) || shown.includes(whole.slice(-TELLING_CHARACTERS));
}

/** All that is written under the heading, which leaves out the clock. */
export function textsOf({ elements, height }: Screen): string {
  return elements.flatMap(({ y, text }) => (y > height * HEADING_SHARE ? [text] : [])).join("\n");
}
