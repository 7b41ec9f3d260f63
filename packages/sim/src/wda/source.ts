import { DOMParser, onErrorStopParsing, type Element as XmlElement } from "@xmldom/xmldom";
import type { Element, Phone } from "../phone/index.ts";
import { Serialised } from "./protocol.ts";

export const TYPE_PREFIX = "XCUIElementType";
const TEXT_INPUTS = new Set(["TextField", "SecureTextField", "SearchField", "TextView"]);
const TRAITS: Record<string, string> = { Button: "Button", StaticText: "StaticText", Image: "Image", Link: "Link" };
const XML_ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** An element of the phone's own tree, or of one that was set through the control API. */
export interface TreeNode extends Omit<Element, "type" | "children"> {
  type: string;
  traits?: string | undefined;
  children: TreeNode[];
}

interface SourceOptions {
  format: "xml" | "json";
  excluded: string[];
  maxDepth: number;
}

/** The tree in front and its serialised forms, each made once for as long as the tree stays the same. */
export class Sources {
  #current: { key: string; root: TreeNode; depth: number; forms: Map<string, Serialised> } | undefined;
  private readonly phone: Phone;

  constructor(phone: Phone) {
    this.phone = phone;
  }

  get root(): TreeNode {
    return this.#refresh().root;
  }

  get depth(): number {
    return this.#refresh().depth;
  }

  serialised(options: SourceOptions): Serialised {
    const { root, depth, forms } = this.#refresh();
    const { format, excluded, maxDepth } = options;
    const key = `${format} ${excluded.join()} ${maxDepth}`;
    let form = forms.get(key);
    if (!form) {
      const asGiven = excluded.length === 0 && depth <= maxDepth ? this.phone.customTree : undefined;
      form = new Serialised(format === "json" ? toJson(root, excluded, maxDepth) : (asGiven ?? toXml(root, options)));
      forms.set(key, form);
    }
    return form;
  }

  #refresh() {
    const { customTree } = this.phone;
    const key = customTree ?? this.phone.treeKey();
    if (this.#current?.key !== key) {
      const root = customTree === undefined ? this.phone.tree() : fromXml(customTree);
      this.#current = { key, root, depth: depthOf(root), forms: new Map() };
    }
    return this.#current;
  }
}

function depthOf({ children }: TreeNode): number {
  return 1 + children.reduce((deepest, child) => Math.max(deepest, depthOf(child)), 0);
}

/** The node and all below it, in document order. */
export function flatten(node: TreeNode, maxDepth = Number.POSITIVE_INFINITY): TreeNode[] {
  return maxDepth <= 1 ? [node] : [node, ...node.children.flatMap((child) => flatten(child, maxDepth - 1))];
}

/** Static text has its label as its value, a selected button "1", and an empty field its placeholder. */
function shownValue({ type, value, label, placeholder, selected }: TreeNode): string | undefined {
  if (type === "StaticText") return value || label || undefined;
  if (type === "Button") return value || (selected ? "1" : undefined);
  if (TEXT_INPUTS.has(type)) return value || placeholder || undefined;
  return value || undefined;
}

function traitsOf(node: TreeNode): string {
  const traits = [TRAITS[node.type], node.selected && "Selected", !node.enabled && "NotEnabled"];
  return node.traits ?? traits.filter(Boolean).join(", ");
}

export function wholeRect({ rect }: TreeNode) {
  const { x, y, width, height } = rect;
  return { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
}

/** The attributes of the XML source, in its order. */
export function attributesOf(node: TreeNode, index = 0): Record<string, string | number | boolean | undefined> {
  const { type, name, label, enabled, visible, accessible, placeholder } = node;
  return {
    type: TYPE_PREFIX + type,
    value: shownValue(node),
    name: name || undefined,
    label: label || undefined,
    enabled,
    visible,
    accessible,
    ...wholeRect(node),
    index,
    placeholderValue: TEXT_INPUTS.has(type) ? placeholder : undefined,
    traits: traitsOf(node),
  };
}

function escapeXml(text: string): string {
  return text.replace(/[&<>"\p{Cc}]/gu, (character) => {
    if ("\t\n\r".includes(character)) return `&#${character.charCodeAt(0)};`;
    // Other control characters are dropped.
    return XML_ESCAPES[character] ?? "";
  });
}

export function toXml(root: TreeNode, { excluded, maxDepth }: Omit<SourceOptions, "format">): string {
  const leftOut = new Set(excluded.map((name) => name.toLowerCase()));
  const lines = ['<?xml version="1.0" encoding="UTF-8"?>'];
  const write = (node: TreeNode, index: number, depth: number) => {
    const attributes = Object.entries(attributesOf(node, index))
      .filter(([name, value]) => value !== undefined && !leftOut.has(name.toLowerCase()))
      .map(([name, value]) => ` ${name}="${escapeXml(String(value))}"`);
    const indent = "  ".repeat(depth - 1);
    const children = depth < maxDepth ? node.children : [];
    lines.push(`${indent}<${TYPE_PREFIX}${node.type}${attributes.join("")}${children.length > 0 ? ">" : "/>"}`);
    for (const [at, child] of children.entries()) write(child, at, depth + 1);
    if (children.length > 0) lines.push(`${indent}</${TYPE_PREFIX}${node.type}>`);
  };
  write(root, 0, 1);
  return `${lines.join("\n")}\n`;
}

function toJson(node: TreeNode, excluded: string[], levels: number): object {
  const rect = wholeRect(node);
  const frame = `{{${rect.x}, ${rect.y}}, {${rect.width}, ${rect.height}}}`;
  const flag = (on: boolean) => (on ? "1" : "0");
  const unless = (name: string, fields: object) => (excluded.includes(name) ? undefined : fields);
  const children = levels > 1 ? node.children.map((child) => toJson(child, excluded, levels - 1)) : [];
  return {
    type: node.type,
    rawIdentifier: node.identifier || null,
    name: node.name || null,
    value: shownValue(node) ?? null,
    label: node.label || null,
    rect,
    customActions: null,
    ...unless("frame", { frame }),
    ...unless("nativeFrame", { nativeFrame: frame }),
    ...unless("enabled", { isEnabled: flag(node.enabled) }),
    ...unless("visible", { isVisible: flag(node.visible) }),
    ...unless("accessible", { isAccessible: flag(node.accessible) }),
    ...unless("nativeAccessibilityElement", { isNativeAccessibilityElement: flag(node.accessible) }),
    ...unless("focused", { isFocused: flag(node.focused) }),
    ...unless("traits", { traits: traitsOf(node) }),
    ...(TEXT_INPUTS.has(node.type) && unless("placeholderValue", { placeholderValue: node.placeholder ?? null })),
    ...(children.length > 0 && { children }),
  };
}

export function parseXml(xml: string) {
  return new DOMParser({ onError: onErrorStopParsing }).parseFromString(xml.trim(), "text/xml");
}

export function fromXml(xml: string): TreeNode {
  // Appium wraps WebDriverAgent's source in an <AppiumAUT> element.
  const root = [...parseXml(xml).getElementsByTagName("*")].find(({ tagName }) => tagName.startsWith(TYPE_PREFIX));
  if (!root) throw new Error(`The tree has no ${TYPE_PREFIX} element`);
  return nodeOf(root, "0");
}

function nodeOf(element: XmlElement, id: string): TreeNode {
  const text = (name: string) => element.getAttribute(name) ?? undefined;
  const number = (name: string) => Number(text(name) ?? 0);
  return {
    id,
    type: element.tagName.slice(TYPE_PREFIX.length),
    name: text("name"),
    label: text("label"),
    value: text("value"),
    identifier: text("name") === text("label") ? undefined : text("name"),
    placeholder: text("placeholderValue"),
    traits: text("traits"),
    rect: { x: number("x"), y: number("y"), width: number("width"), height: number("height") },
    enabled: text("enabled") !== "false",
    visible: text("visible") !== "false",
    accessible: text("accessible") !== "false",
    focused: text("focused") === "true",
    children: [...element.childNodes]
      .filter((child) => child.nodeType === child.ELEMENT_NODE)
      .map((child, index) => nodeOf(child as XmlElement, `${id}.${index}`)),
  };
}
