import { type Rect, truncate } from "@phonefleet/core";
import { placed } from "../outline/build.ts";
import { isPlain, type ScreenElement } from "../outline/element.ts";
import type { TreeNode } from "./parse.ts";

const LONGEST_TEXT = 2000;

/** A type that is not here only holds others, as a table or a tab bar does. */
const ROLES = new Map(
  Object.entries({
    Alert: "alert",
    Sheet: "alert",
    Button: "button",
    MenuItem: "button",
    RadioButton: "button",
    Tab: "button",
    Cell: "cell",
    CheckBox: "switch",
    Switch: "switch",
    Toggle: "switch",
    Icon: "icon",
    Image: "image",
    Key: "key",
    Link: "link",
    PageIndicator: "pages",
    PickerWheel: "picker",
    ProgressIndicator: "progress",
    ActivityIndicator: "progress",
    SearchField: "field",
    TextField: "field",
    TextView: "field",
    SecureTextField: "secure",
    Slider: "slider",
    Stepper: "stepper",
    StaticText: "text",
    Other: "text",
  }),
);

const SWITCH_VALUES = new Map(Object.entries({ "0": "off", "1": "on", false: "off", true: "on" }));

function textOf({ type, label, name, value, placeholder }: TreeNode, role: string): string {
  if (label) return label;
  if (type === "StaticText") return value || name;
  // An identifier says something about a control, and nothing about a layout view, a picture or a cell.
  return role === "text" || role === "image" || role === "cell" ? "" : placeholder || name;
}

function valueOf({ value, placeholder }: TreeNode, role: string, text: string): string {
  // An empty field gives its placeholder as its value.
  if (value === placeholder || (value === text && role !== "field")) return "";
  if (role === "switch") return SWITCH_VALUES.get(value) ?? value;
  const countsDigits = /^\d+ of \d+ values? entered$/.test(value);
  return role === "secure" && !countsDigits ? "•".repeat(value.length) : value;
}

function tidy(text: string): string {
  return truncate(text.trim(), LONGEST_TEXT);
}

/** Whether the end of this text or value was cut off. One that merely ends in an ellipsis was not. */
export function isShortened(text: string): boolean {
  return text.length >= LONGEST_TEXT - 1 && text.endsWith("…");
}

/** What one node would show as, were it alone. `rect` is its visible part. */
export function elementOf(node: TreeNode, rect: Rect): ScreenElement | undefined {
  const role = ROLES.get(node.type);
  if (!role) return undefined;
  const text = tidy(textOf(node, role));
  if (!text && (role === "text" || role === "image")) return undefined;
  if (node.type === "Other" && /^(Vertical|Horizontal) scroll bar/.test(text)) return undefined;

  // A selected button gives "1" as its value.
  const pressed = role === "button" && node.value === "1" && text !== "1";
  const value = pressed ? "" : tidy(valueOf(node, role, text));
  const element: ScreenElement = { role, text, ...placed(rect) };
  if (value) element.value = value;
  if (!node.enabled) addState(element, "disabled");
  if (node.selected || pressed) addState(element, "selected");
  if (node.focused) addState(element, "focused");
  return element;
}

function addState(element: ScreenElement, state: string): void {
  if (!element.states?.includes(state)) element.states = [...(element.states ?? []), state];
}

/** Joins an element with those inside it, so that each label is said once, by the thing that a finger should touch. */
export function joinWithInner(outer: ScreenElement, inner: ScreenElement[]): ScreenElement[] {
  if (inner.length === 0) return outer.role === "cell" && !outer.text && !outer.value ? [] : [outer];
  if (isPlain(outer)) {
    // A layout view's label is often its children's, run together.
    const repeats = inner.some(({ text }) => text && outer.text.includes(text));
    return repeats ? inner : [outer, ...inner];
  }
  const rest = inner.filter((element) => !isChevron(element));
  const firstText = rest.find(({ role }) => role === "text")?.text;
  const toggle = rest.find(({ role, text }) => role === "switch" && (!text || text === outer.text));
  if (!outer.text && firstText && (toggle || outer.role !== "cell")) outer.text = firstText;
  if (!outer.text && outer.role === "cell") return rest;

  const twin = toggle ?? rest.find((element) => !isPlain(element) && element.text === outer.text);
  const speaker = twin && outer.role !== "alert" && !(twin.role === "field" && outer.role === "link") ? twin : outer;
  speaker.text = outer.text;
  if (outer.value && !toggle) speaker.value ??= outer.value;
  for (const state of outer.states ?? []) addState(speaker, state);
  if (rest.length < inner.length) addState(speaker, "chevron");

  const said = new Set([outer.text, ...outer.text.split(", "), speaker.value]);
  const isRepeat = (element: ScreenElement) => isPlain(element) && !element.value && said.has(element.text);
  return [speaker, ...rest.filter((element) => element !== speaker && !isRepeat(element))];
}

/** The arrow at the end of a row is reported as a button, but it only says that the row opens a page. */
function isChevron({ role, text }: ScreenElement): boolean {
  return (role === "button" || role === "image") && /^chevron(\.forward|\.right)?$/.test(text);
}
