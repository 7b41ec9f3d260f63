import { MASK, SPRINGBOARD } from "@phonefleet/core";
import { LIVE_ONLY, SET_BY_THE_RUN, SIDES } from "../language/arguments.ts";
import { literal } from "../language/variables.ts";
import { nameControl, shareOf } from "./controls.ts";
import { isSecretTyping, mergeKeystrokes } from "./keystrokes.ts";
import type { Action, TaughtStep } from "./lesson.ts";
import { mapTexts } from "./variables.ts";

/** A swipe that starts this near the top or bottom is the system's, and does not scroll. */
const EDGE_SHARE = 0.08;
/** A finger that rests for less than this before it moves picks nothing up. */
const PICK_UP_MS = 500;
const NOT_KEPT = [...SET_BY_THE_RUN, ...LIVE_ONLY, "look"];
const OPENS_SOMETHING = ["launch", "open_url", "unlock"];

function without(args: Action["args"], keys: string[]): Action["args"] {
  return Object.fromEntries(Object.entries(args).filter(([key, value]) => value !== undefined && !keys.includes(key)));
}

const isOnHome = ({ view, target }: Action) => view?.known === "home" || target?.screen === "home";
const appAfter = ({ app }: Action) => (app && app !== SPRINGBOARD ? app : undefined);

/** Points become shares of the screen, and count only on the screen that they were meant for. */
function byPlace(action: Action, points: Action["args"], note: string): Action {
  const { target, view } = action;
  if (!target) return { ...action, question: "The screen's size is not known. Do these points fit every phone?" };
  const size = { width: target.screen_width, height: target.screen_height };
  const shares = [...SIDES].flatMap(([key, side]) => {
    const at = points[key];
    return typeof at === "number" ? [[key, shareOf(at, size[side])]] : [];
  });
  const question = view ? undefined : "Its screen was not kept, so nothing checks where this lands. Keep it?";
  return { ...action, args: { ...action.args, ...Object.fromEntries(shares) }, note, question };
}

function tapStep(action: Action): Action {
  const naming = nameControl(action);
  const { count, hold_ms } = action.args;
  // An icon's place differs from phone to phone, and it may be on another page.
  if (isOnHome(action) && count === undefined && hold_ms === undefined) {
    const app = appAfter(action) ?? (action.app ? undefined : action.target?.text);
    if (app) return { operation: "launch", args: { app } };
  }
  if ("text" in naming && naming.text.includes(MASK)) {
    return byPlace(
      { ...action, args: without(action.args, ["text"]) },
      { ...action.target },
      "by position, as its text holds a secret",
    );
  }
  if ("text" in naming) return { ...action, args: { ...naming, ...without(action.args, ["x", "y"]) } };
  return byPlace(action, { ...action.args, ...action.target }, `by position, as ${naming.unnamed}`);
}

function swipeStep(action: Action): Action {
  const points = { from_x: action.target?.x, from_y: action.target?.y, ...action.args };
  const step = byPlace(action, points, "by position");
  return action.args.to_ref === undefined ? step : { ...step, question: "It ended on a ref. Give to_x and to_y." };
}

function scrollDirection({ operation, args, target }: Action): "up" | "down" | undefined {
  if (operation === "scroll") {
    const isPlain = args.until === undefined && !args.collect;
    return isPlain && (args.direction === "up" || args.direction === "down") ? args.direction : undefined;
  }
  if (operation !== "swipe" || Number(args.hold_ms ?? 0) >= PICK_UP_MS || !target) return undefined;
  const across = Number(args.to_x) - Number(args.from_x);
  const down = Number(args.to_y) - Number(args.from_y);
  const fromEdge = Math.min(Number(args.from_y), target.screen_height - Number(args.from_y));
  const isScroll = Math.abs(down) > 2 * Math.abs(across) && fromEdge > target.screen_height * EDGE_SHARE;
  if (!isScroll) return undefined;
  return down < 0 ? "down" : "up";
}

/** How far to scroll depends on the phone, so scrolling that leads to a named control goes on until that shows. */
function scrollsUntilNamed(actions: Action[]): Action[] {
  return actions.flatMap((action, index) => {
    const direction = scrollDirection(action);
    if (!direction) return [action];
    const offset = actions.slice(index).findIndex((later) => scrollDirection(later) !== direction);
    const next = actions[index + offset];
    const naming = next?.operation === "tap" ? nameControl(next) : undefined;
    if (!naming || !("text" in naming)) return [action];
    return offset === 1 ? [{ operation: "scroll", args: { direction, until: naming.text } }] : [];
  });
}

function stepFor(action: Action, before: Action | undefined): Action {
  if (action.question) return action;
  if (action.operation === "tap") return tapStep(action);
  if (action.operation === "swipe") return swipeStep(action);
  if (action.operation === "type" && isSecretTyping(action, before)) {
    const note = "the text is not kept: declare this secret in the config, or pass it with --secret";
    return { ...action, args: { secret: "password", ...without(action.args, ["text"]) }, note };
  }
  return action;
}

/** A run cannot count on where the last one left the app, so the flow starts it afresh. */
function withStart(steps: Action[]): Action[] {
  const [first, ...rest] = steps;
  if (first?.operation === "press" && first.args.button === "home" && rest[0]?.operation === "launch") {
    return withStart(rest);
  }
  if (first?.operation === "launch" && first.args.restart === undefined) {
    const note = "restarts the app, so that each run begins on the same screen";
    return [{ ...first, args: { ...first.args, restart: true }, note }, ...rest];
  }
  const app = first && !OPENS_SOMETHING.includes(first.operation) ? appAfter(first) : undefined;
  if (!app) return steps;
  return [{ operation: "launch", args: { app, restart: true }, note: "added: the app was already open" }, ...steps];
}

function taught({ operation, args, view, target, note, question, choices }: Action): TaughtStep {
  const point = target?.x === undefined || target.y === undefined ? undefined : { x: target.x, y: target.y };
  return { operation, args: mapTexts(without(args, NOT_KEPT), literal), view, point, note, question, choices };
}

/** Turns what was done on one phone into steps that hold on any. */
export function stepsFrom(done: Action[]): TaughtStep[] {
  const actions = scrollsUntilNamed(mergeKeystrokes(done));
  return withStart(actions.map((action, index) => stepFor(action, actions[index - 1]))).map(taught);
}
