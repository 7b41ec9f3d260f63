import {
  bestMatches,
  foldText,
  hasLabel,
  keyboardTop,
  leftOf,
  onSameRow,
  type ScreenElement,
} from "@phonefleet/vision";
import { literal } from "../../language/variables.ts";
import type { Action, View } from "../lesson.ts";
import { appTexts, labelOf, titleOf } from "../reading.ts";
import { stepLine } from "../write.ts";

const SAME_PLACE_POINTS = 12;
/** OCR takes a search field's magnifier into its text, or leaves it out. */
const SAME_FIELD_POINTS = 30;
const FEWEST_SCROLLED = 3;
const MOST_CHOICES = 30;
/** Below this share of new texts, a screen has only refreshed. */
const LEAST_CHANGE_SHARE = 0.2;

const isSame = (a: ScreenElement, b: ScreenElement) => foldText(a.text) === foldText(b.text);
const hasKeyboard = ({ outline }: View) => keyboardTop(outline) !== undefined;
const withoutCaret = (text: string) => text.replace(/\s*\|$/, "");

function newTexts(before: View, after: View): ScreenElement[] {
  const old = appTexts(before.outline);
  return appTexts(after.outline).filter((text) => !old.some((other) => isSame(text, other)));
}

/** The topmost text that took another's place while the keyboard was up. */
function typing(before: View, after: View): { was: string; now: string } | undefined {
  if (!hasKeyboard(before) && !hasKeyboard(after)) return undefined;
  const gone = newTexts(after, before);
  for (const now of newTexts(before, after)) {
    const was = gone.find((old) => onSameRow(old, now) && Math.abs(leftOf(old) - leftOf(now)) <= SAME_FIELD_POINTS);
    if (was) return { was: withoutCaret(was.text), now: withoutCaret(now.text) };
  }
  return undefined;
}

function scrollDirection(before: View, after: View): string | undefined {
  const texts = appTexts(after.outline);
  const shifts = appTexts(before.outline).flatMap((old) => {
    const [moved, ...others] = texts.filter((text) => isSame(old, text));
    return moved && others.length === 0 && Math.abs(moved.y - old.y) > SAME_PLACE_POINTS ? [moved.y - old.y] : [];
  });
  const isShared = (shift: number) =>
    shifts.filter((other) => Math.abs(other - shift) <= SAME_PLACE_POINTS).length >= FEWEST_SCROLLED;
  const shift = shifts.find(isShared);
  if (shift === undefined) return undefined;
  return shift < 0 ? "down" : "up";
}

/** A page is nearly always titled as the control that opens it. */
function controlThatOpened(before: View, after: View): string | undefined {
  const title = titleOf(after);
  const controls = appTexts(before.outline);
  return title && hasLabel(controls, title) && bestMatches(controls, title).length === 1 ? title : undefined;
}

function untold(view: View, seconds: number): Action {
  const isHome = view.known === "home";
  const stepFor = (text: string) =>
    stepLine(isHome ? { operation: "launch", args: { app: text } } : { operation: "tap", args: { text } });
  const labels = new Set(appTexts(view.outline).map(({ text }) => literal(labelOf(text))));
  const question = `What was done at ${seconds.toFixed(1)} s, on the screen "${titleOf(view) || (view.known ?? "")}"?`;
  return { operation: "", args: {}, view, question, choices: [...labels].slice(0, MOST_CHOICES).map(stepFor) };
}

/** Text that grows or shrinks in a field is one typing. Any other was typed over a placeholder, which names the field. */
function withTyping(done: Action[], view: View, { was, now }: { was: string; now: string }): Action[] {
  const last = done.at(-1);
  if (last?.operation === "type" && !last.args.submit && foldText(String(last.args.text)) === foldText(was)) {
    return done.with(-1, { ...last, args: { text: now } });
  }
  const target = { screen_width: view.outline.width, screen_height: view.outline.height, text: was };
  const typed = { operation: "type", args: { text: now }, note: "read from the screen" };
  return [...done, { operation: "tap", args: { text: was }, view, target }, typed];
}

/** A recording shows no touches, so this adds what must have happened between two screens, or else a question. */
export function withStepBetween(done: Action[], before: View, after: View, seconds: number): Action[] {
  if (after.known === "home") {
    return before.known === "home" ? done : [...done, { operation: "press", args: { button: "home" } }];
  }
  if (before.known !== "home" && foldText(titleOf(before)) === foldText(titleOf(after))) {
    const typed = typing(before, after);
    if (typed) return withTyping(done, before, typed);
    if (hasKeyboard(before) !== hasKeyboard(after)) {
      const wasSubmitted = hasKeyboard(before) && done.at(-1)?.operation === "type";
      return wasSubmitted ? [...done, { operation: "press", args: { button: "enter" } }] : done;
    }
    const direction = scrollDirection(before, after);
    if (direction) return [...done, { operation: "scroll", args: { direction } }];
    if (newTexts(before, after).length <= appTexts(after.outline).length * LEAST_CHANGE_SHARE) return done;
    return [...done, untold(before, seconds)];
  }
  const text = controlThatOpened(before, after);
  if (!text) return [...done, untold(before, seconds)];
  const isLaunch = before.known === "home";
  return [
    ...done,
    isLaunch ? { operation: "launch", args: { app: text } } : { operation: "tap", args: { text }, view: before },
  ];
}
