import type { Output } from "@phonefleet/api";
import { diffOutlines, type Outline, type ScreenElement } from "@phonefleet/vision";
import { asOcrReads, nearlyContains } from "../screen/likeness.ts";
import type { Reading } from "../screen/reader.ts";

export type ReadBack = Output<"type">["read_back"];

export interface Typed {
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

/** The field that has the keyboard: the one that says so, or else the only one. */
export function focusedField({ elements }: Outline): ScreenElement | undefined {
  const fields = elements.filter(({ role }) => FIELD_ROLES.includes(role));
  return fields.find(({ states }) => states?.includes("focused")) ?? (fields.length === 1 ? fields[0] : undefined);
}

function occurrences(whole: string, part: string): number {
  return whole.split(part).length - 1;
}

/** An outline keeps a value on one line. */
function flat(text: string): string {
  return text.normalize("NFC").replace(/\s+/g, " ").trim();
}

function fromField(field: ScreenElement, { text, cleared, before }: Typed): ReadBack {
  if (field.role === "secure") return "unverified";
  const [value, wanted] = [flat(field.value ?? ""), flat(text)];
  if (wanted === "") return cleared && value === "" ? "matches" : "unverified";
  const earlier = flat(focusedField(before.outline)?.value ?? "");
  if (cleared ? value === wanted : occurrences(value, wanted) > occurrences(earlier, wanted)) return "matches";
  // Return and Tab leave a field, and an outline shortens a long value.
  return /[\n\t]/.test(text) || value.endsWith("…") ? "unverified" : "differs";
}

function fromPixels({ text, cleared, before, after, changed }: Typed): ReadBack {
  const wanted = asOcrReads(text);
  if (text.trim() === "") return "unverified";
  // A lone "l" is as thin as a caret, and so is no change.
  if (!changed && !cleared) return wanted.length > 1 ? "differs" : "unverified";
  if (UNREADABLE.test(text) || wanted === "") return "unverified";

  const allOf = (elements: ScreenElement[]) => asOcrReads(elements.map((one) => one.text + (one.value ?? "")).join(""));
  const { added } = diffOutlines(before.outline, after.outline);
  const [was, is, fresh] = [allOf(before.outline.elements), allOf(after.outline.elements), allOf(added)];
  if (fresh.includes(wanted) && occurrences(is, wanted) > occurrences(was, wanted)) return "matches";
  if (cleared && is.includes(wanted)) return "matches";

  const isHidden = fresh === "" || added.some((element) => BULLETS.test(element.text));
  const isMisread = nearlyContains(is, wanted) || (wanted.length > SURELY_VISIBLE && endsAsTyped(fresh, wanted));
  return isHidden || isMisread || /[\n\t]/.test(text) ? "unverified" : "differs";
}

function endsAsTyped(shown: string, wanted: string): boolean {
  return nearlyContains(shown, wanted.slice(-SURELY_VISIBLE / 2));
}

/** Compares what the screen shows with what was typed. A tree is exact; OCR is blind to case, spacing and accents. */
export function readBack(typed: Typed): ReadBack {
  const field = focusedField(typed.after.outline);
  return field ? fromField(field, typed) : fromPixels(typed);
}
