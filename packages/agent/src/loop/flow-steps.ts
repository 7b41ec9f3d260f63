import type { Element, Step } from "@phonefleet/api";
import { contains, distance, type Point, rectAround } from "@phonefleet/core";
import { bestMatches, isHomeScreen, tapPoint } from "@phonefleet/vision";
import { axisOf, type PhoneAction } from "../replies/actions.ts";
import type { View } from "./view.ts";

/** About the radius of an icon, whose label lies below it. */
const ICON_REACH = 30;
const LONGEST_LANDMARK = 40;

function isUnique(element: Element, { elements }: View): boolean {
  const matches = /[\p{L}\p{N}]/u.test(element.text) ? bestMatches(elements, element.text) : [];
  return matches.length === 1 && matches[0] === element;
}

/** The text that would lead a tap to the same control as this point, on a phone of any size. */
export function labelAt(point: Point, view: View): string | undefined {
  const home = isHomeScreen(view);
  const isHit = (element: Element) =>
    contains(rectAround(element), point) || (home && distance(tapPoint(element, view, { home }), point) <= ICON_REACH);
  const [smallest] = view.elements.filter(isHit).sort((a, b) => a.width * a.height - b.width * b.height);
  return smallest && isUnique(smallest, view) ? smallest.text : undefined;
}

/** A step that checks for this screen by a label of its own. Digits are passed over, since they tend to change. */
export function checkFor(view: View, earlier?: View): Step[] {
  const old = new Set(earlier?.elements.map(({ text }) => text));
  const labels = view.elements
    .map(({ text }) => text)
    .filter((text) => /^\p{L}[^\d]{2,}$/u.test(text) && text.length <= LONGEST_LANDMARK);
  const landmark = labels.find((text) => !old.has(text)) ?? labels[0];
  return landmark === undefined ? [] : [{ expect: landmark }];
}

/** The action as a flow would take it. A step that does not find its target by text first checks the screen. */
export function flowStepsFor(action: PhoneAction, view: View, earlier?: View): Step[] {
  if (action.kind === "flow") return [{ include: { flow: action.flow, vars: action.vars } }];
  const { kind, ...args } = action;
  if (action.kind === "tap") {
    const text = labelAt(action, view);
    if (text !== undefined) return [{ tap: { text, count: action.count, hold_ms: action.hold_ms } }];
  }
  const entries = Object.entries(args).map(([key, value]: [string, unknown]) => {
    const axis = axisOf(key);
    const side = axis && { x: view.width, y: view.height }[axis];
    return [key, side ? `${Number(((Number(value) / side) * 100).toFixed(1))}%` : value];
  });
  const isBlind = kind === "tap" || kind === "swipe" || kind === "type";
  return [...(isBlind ? checkFor(view, earlier) : []), { [kind]: Object.fromEntries(entries) }];
}
