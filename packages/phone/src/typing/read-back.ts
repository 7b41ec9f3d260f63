import type { Output } from "@phonefleet/api";
import { changedRegions, type Frame } from "@phonefleet/capture";
import { diffOutlines, letterKeysOf, type Outline, type ScreenElement } from "@phonefleet/vision";
import type { Act } from "../input/act.ts";
import { asOcrReads, nearlyContains } from "../screen/likeness.ts";
import type { Reading } from "../screen/reader.ts";

export type ReadBack = Output<"type">["read_back"];

/** `misread` is close to the text, and may be OCR's fault. */
type Verdict = ReadBack | "misread";

interface Typed {
  text: string;
  cleared: boolean;
  before: Reading;
  after: Reading;
  /** Whether any pixel moved. */
  changed: boolean;
}

const FIELD_ROLES = ["field", "secure"];
const BULLETS = /[•●·∙*]{2,}|^[•●.]+$/;
/** What OCR cannot be trusted to read. */
const UNREADABLE = /[^\s -~\p{Script=Latin}\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー、。]/u;
/** A longer text may have scrolled partly out of its field. */
const SURELY_VISIBLE = 24;
/** A caret stays lit for a moment after a key, and then blinks once a second. */
const BLINK_MS = 1200;
const BLINK_POLL_MS = 100;

/** The field that has the keyboard: the one that says so, or else the only one. */
function focusedField(outline: Outline): ScreenElement | undefined {
  const fields = fieldsOf(outline);
  return fields.find(({ states }) => states?.includes("focused")) ?? (fields.length === 1 ? fields[0] : undefined);
}

function fieldsOf({ elements }: Outline): ScreenElement[] {
  return elements.filter(({ role }) => FIELD_ROLES.includes(role));
}

/** The fields that may have the keyboard. A tree does not always say which one does. */
export function possibleFields(outline: Outline): ScreenElement[] {
  const focused = focusedField(outline);
  return focused ? [focused] : fieldsOf(outline);
}

/** The field that was typed into, and what it held before. */
export function editedField(before: Outline, after: Outline): { field: ScreenElement; earlier: string } | undefined {
  const focused = focusedField(after);
  if (focused) return { field: focused, earlier: focusedField(before)?.value ?? "" };
  const [was, is] = [fieldsOf(before), fieldsOf(after)];
  const [field, another] = is.filter(({ value }, index) => value !== was[index]?.value);
  if (!field || another || was.length !== is.length) return undefined;
  return { field, earlier: was[is.indexOf(field)]?.value ?? "" };
}

function occurrences(whole: string, part: string): number {
  return whole.split(part).length - 1;
}

/** An outline keeps a value on one line. */
function flat(text: string): string {
  return text.normalize("NFC").replace(/\s+/g, " ").trim();
}

function fromField(field: ScreenElement, earlier: string, { text, cleared }: Typed): ReadBack {
  if (field.role === "secure") return "unverified";
  const [value, wanted] = [flat(field.value ?? ""), flat(text)];
  if (wanted === "") return cleared && value === "" ? "matches" : "unverified";
  if (cleared ? value === wanted : occurrences(value, wanted) > occurrences(flat(earlier), wanted)) return "matches";
  // Return and Tab leave a field, and an outline shortens a long value.
  return /[\n\t]/.test(text) || value.endsWith("…") ? "unverified" : "differs";
}

function fromPixels({ text, cleared, before, after, changed }: Typed): Verdict {
  const wanted = asOcrReads(text);
  if (text.trim() === "") return "unverified";
  // A lone "l" is as thin as a caret, and so is no change.
  if (!changed && !cleared) return wanted.length > 1 ? "differs" : "unverified";
  if (UNREADABLE.test(text) || wanted === "") return "unverified";

  const allOf = (elements: ScreenElement[]) => asOcrReads(elements.map((one) => one.text + (one.value ?? "")).join(""));
  const isKey = letterKeysOf(after.outline);
  const added = diffOutlines(before.outline, after.outline).added.filter((element) => !isKey(element));
  const [was, is, fresh] = [allOf(before.outline.elements), allOf(after.outline.elements), allOf(added)];
  if (fresh.includes(wanted) && occurrences(is, wanted) > occurrences(was, wanted)) return "matches";
  if (cleared && is.includes(wanted)) return "matches";

  const isHidden = fresh === "" || added.some((element) => BULLETS.test(element.text));
  const isMisread = nearlyContains(is, wanted) || (wanted.length > SURELY_VISIBLE && endsAsTyped(fresh, wanted));
  if (isHidden) return "unverified";
  return isMisread || /[\n\t]/.test(text) ? "misread" : "differs";
}

function endsAsTyped(shown: string, wanted: string): boolean {
  return nearlyContains(shown, wanted.slice(-SURELY_VISIBLE / 2));
}

/** The same screen with the caret in its other phase, if it blinks. */
async function afterBlink({ phone, deadline }: Act, frame: Frame): Promise<Reading | undefined> {
  for (const endsAt = performance.now() + BLINK_MS; performance.now() < endsAt; await deadline.sleep(BLINK_POLL_MS)) {
    const next = await phone.screen.stills.take(deadline);
    if (next !== frame) return phone.screen.reader.read(next, {}, deadline);
  }
  return undefined;
}

/** Compares what the screen shows with what was typed. A tree is exact; OCR is blind to case, spacing and accents. */
export async function readBack(act: Act, entry: Pick<Typed, "text" | "cleared" | "before">): Promise<ReadBack> {
  const { frame } = await act.settle();
  const after = await act.readIfPossible();
  if (!after) return "unverified";
  const typed = { ...entry, after, changed: (await changedRegions(entry.before.frame, frame)).length > 0 };
  const edited = editedField(entry.before.outline, after.outline);
  if (edited) return fromField(edited.field, edited.earlier, typed);

  let verdict = fromPixels(typed);
  if (verdict === "misread" || verdict === "differs") {
    // OCR runs a caret together with the last letter.
    const other = await afterBlink(act, frame);
    const second = other && fromPixels({ ...typed, after: other });
    if (second === "matches" || second === "misread") verdict = second;
  }
  return verdict === "misread" ? "unverified" : verdict;
}
