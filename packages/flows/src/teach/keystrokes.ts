import { MASK } from "@phonefleet/core";
import type { Action } from "./lesson.ts";

const RETURN_KEYS = /^(enter|return|go|search|send|done|next|join)$/i;
const DELETE_KEYS = /^(backspace|delete)$/i;
const LAYOUT_KEYS = /^(shift|more|numbers|letters|symbols|123|abc|#\+=)$/i;

type Key = { text: string } | "delete" | "return" | "layout";

/** What an action does to the text being typed, if it is a key of the host's keyboard or of the one on the screen. */
function keyOf({ operation, args, target }: Action): Key | undefined {
  if (operation === "press" && args.button === "backspace") return "delete";
  if (operation === "press") return args.button === "enter" ? "return" : undefined;
  if (operation !== "tap" || target?.role !== "key" || !target.text) return undefined;
  if (DELETE_KEYS.test(target.text)) return "delete";
  if (RETURN_KEYS.test(target.text)) return "return";
  if (LAYOUT_KEYS.test(target.text)) return "layout";
  if (/^space$/i.test(target.text)) return { text: " " };
  return /^.$/u.test(target.text) ? { text: target.text } : undefined;
}

function withoutLastCharacter(text: string): string {
  return text.slice(0, [...new Intl.Segmenter().segment(text)].at(-1)?.index);
}

/** The typing that results when `next` continues `typing`, or undefined if it is a step of its own. */
function continued(typing: Action, next: Action): Action | undefined {
  const { text, submit, sensitive } = typing.args;
  if (typing.operation !== "type" || submit) return undefined;
  const changed = (args: Action["args"]) => ({ ...typing, args: { ...typing.args, ...args } });
  const key = keyOf(next);
  if (key === "return") return changed({ submit: true });
  if (typeof text !== "string") return undefined;
  if (key === "delete") return text === "" ? undefined : changed({ text: withoutLastCharacter(text) });
  if (next.operation !== "type" || next.args.secret !== undefined || next.args.clear) return undefined;
  const more = typeof next.args.text === "string" ? next.args.text : "";
  return changed({ text: text + more, submit: next.args.submit, sensitive: sensitive || next.args.sensitive });
}

/** Merges keystrokes into one text for each field. */
export function mergeKeystrokes(actions: Action[]): Action[] {
  const merged: Action[] = [];
  for (const action of actions) {
    const key = keyOf(action);
    if (key === "layout") continue;
    const next = typeof key === "object" ? { operation: "type", args: key } : action;
    const last = merged.at(-1);
    const longer = last && continued(last, next);
    if (longer) merged[merged.length - 1] = longer;
    else merged.push(next);
  }
  return merged.filter(({ operation, args }) => operation !== "type" || Object.values(args).some(Boolean));
}

/** Text that was masked, or that went into a password field, must not reach a flow file. */
export function isSecretTyping({ args }: Action, field: Action | undefined): boolean {
  if (typeof args.text !== "string" || args.text === "") return false;
  const { role, text = "" } = field?.target ?? {};
  // OCR knows a password field only by its placeholder.
  return args.sensitive === true || args.text.includes(MASK) || role === "secure" || /pass(word|code)/i.test(text);
}
