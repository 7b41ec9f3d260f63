import { type Point, type Rect, rectAround } from "@phonefleet/core";
import { contentOf, keyboardTop, type Outline, type ScreenElement } from "@phonefleet/vision";
import { asOcrReads } from "../screen/likeness.ts";
import type { Reading } from "../screen/reader.ts";
import { isMessagePrompt, isSearchPrompt, riskOfLabel } from "./words.ts";

/** A field for a message or a comment. Its Send control is often an arrow with no text. */
export interface Composer {
  box: Rect;
  filled: boolean;
}

/** What was last entered into a message field. */
export interface Draft {
  /** Its end, as OCR would read it. Empty where it came key by key. */
  tail: string;
  /** The other texts of that screen. */
  around: string[];
}

/** What is known beside the screen itself. A filled field has lost the placeholder that would tell what it is for. */
export interface Hints {
  draft?: Draft;
  inMessagingApp(): Promise<boolean>;
}

const MESSAGING_APPS = [
  "com.apple.MobileSMS",
  "net.whatsapp.WhatsApp",
  "net.whatsapp.WhatsAppSMB",
  "ph.telegra.Telegraph",
  "org.whispersystems.signal",
  "com.facebook.Messenger",
  "com.tencent.xin",
  "jp.naver.line",
  "com.tinyspeck.chatlyio",
  "com.hammerandchisel.discord",
];

/** A message field sits this near the keyboard or the bottom edge, with room for the row of suggestions. */
const BAND_HEIGHT = 110;
/** A taller text view is a document, as in Notes. */
const TALLEST_FIELD = 200;
/** Enough of a draft's end to know its last line by. */
const DRAFT_TAIL = 12;
/** The keyboard pushes some of a screen's texts out of sight. */
const SAME_SCREEN_SHARE = 0.6;
const BESIDE = { margin: 30, fromShare: 0.75 };

export function isMessagingApp(bundleId: string | undefined): boolean {
  return bundleId !== undefined && MESSAGING_APPS.includes(bundleId);
}

/** Whether a point is where the Send control of this field would be. */
export function isBeside({ box }: Composer, point: Point, { width }: Outline): boolean {
  const isLevel = point.y >= box.top - BESIDE.margin && point.y <= box.top + box.height + BESIDE.margin;
  return isLevel && point.x >= Math.min(box.left + box.width, width * BESIDE.fromShare);
}

async function inTree(fields: ScreenElement[], outline: Outline, hints: Hints): Promise<Composer | undefined> {
  const focused = fields.filter((field) => field.states?.includes("focused"));
  const hasSend = outline.elements.some(({ role, text }) => role === "button" && riskOfLabel(text, true) === "send");
  const seemsForMessages = (value: string) =>
    hasSend || showsDraft(value, hints) || isDraftScreen(outline, hints) || hints.inMessagingApp();
  for (const field of focused.length > 0 ? focused : fields) {
    const value = field.value ?? "";
    if (isSearchPrompt(field.text)) continue;
    const isNamed = isMessagePrompt(field.text) || isMessagePrompt(value);
    const isLow = field.height <= TALLEST_FIELD && field.y > outline.height / 3;
    if (isNamed || (isLow && (await seemsForMessages(value)))) return { box: rectAround(field), filled: value !== "" };
  }
  return undefined;
}

export function draftOf(text: string, { box }: Composer, outline: Outline): Draft {
  const above = contentOf(outline).filter((one) => one.text && one.y < box.top);
  return { tail: asOcrReads(text).slice(-DRAFT_TAIL), around: above.map((one) => one.text) };
}

function showsDraft(text: string, { draft }: Hints): boolean {
  const [shown, tail] = [asOcrReads(text), draft?.tail];
  return Boolean(tail && shown && (shown.includes(tail) || (shown.length > 1 && tail.includes(shown))));
}

function isDraftScreen({ elements }: Outline, { draft }: Hints): boolean {
  const still = draft?.around.filter((text) => elements.some((one) => one.text === text)) ?? [];
  return still.length > 0 && still.length >= (draft?.around.length ?? 0) * SAME_SCREEN_SHARE;
}

async function inPixels(outline: Outline, hints: Hints): Promise<Composer | undefined> {
  const keyboard = keyboardTop(outline);
  const bottom = keyboard ?? outline.height;
  const band = { left: 0, top: bottom - BAND_HEIGHT, width: outline.width, height: BAND_HEIGHT };
  const above = outline.elements.filter(({ y }) => y < bottom && y > outline.height / 3);
  const inBand = above.filter(({ y }) => y > band.top);

  const prompt = (keyboard === undefined ? inBand : above).findLast(({ text }) => isMessagePrompt(text));
  const draft = above.findLast(({ text }) => showsDraft(text, hints));
  if (draft && (!prompt || draft.y >= prompt.y)) return { box: rectAround(draft), filled: true };
  if (prompt && inBand.includes(prompt)) return { box: rectAround(prompt), filled: false };
  // The placeholder has gone from the screen that was typed on, so the field holds something that OCR did not read.
  if (!prompt && isDraftScreen(outline, hints)) return { box: band, filled: true };

  // A list of conversations has a search field and no message field.
  if (outline.elements.some(({ text }) => isSearchPrompt(text)) && keyboard === undefined) return undefined;
  if (inBand.length > 0 && (await hints.inMessagingApp())) return { box: band, filled: true };
  const send = inBand.find(({ text }) => ["send", "post"].includes(riskOfLabel(text) ?? ""));
  return send && inBand.length > 1 ? { box: band, filled: true } : undefined;
}

export function findComposer({ outline, source }: Reading, hints: Hints): Promise<Composer | undefined> {
  const fields = outline.elements.filter(({ role }) => role === "field");
  return source === "tree" || fields.length > 0 ? inTree(fields, outline, hints) : inPixels(outline, hints);
}
