import { messageOf, PhonefleetError, type Rect } from "@phonefleet/core";
import { SaxesParser } from "saxes";

/** WebDriverAgent cannot dump past about 62 levels. The limit keeps garbage from overflowing the stack. */
const DEEPEST = 500;
const TYPE_PREFIX = "XCUIElementType";

export interface TreeNode {
  /** Without its prefix, such as `Button`. */
  type: string;
  label: string;
  /** The identifier where the app set one, else the label again. */
  name: string;
  value: string;
  placeholder: string;
  /** Undefined when the tree was asked for without this costly attribute. */
  visible: boolean | undefined;
  enabled: boolean;
  selected: boolean;
  focused: boolean;
  rect: Rect;
  children: TreeNode[];
}

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields => typeof value === "object" && value !== null;

function textOf(value: unknown): string {
  if (typeof value === "string") return value;
  return typeof value === "number" || typeof value === "boolean" ? String(value) : "";
}

/** XML has "true" and "false". JSON has the strings "1" and "0". */
function flagOf(value: unknown): boolean | undefined {
  const text = textOf(value);
  return text === "" ? undefined : text === "1" || text === "true";
}

function numberOf(value: unknown): number {
  const number = Number(textOf(value));
  return Number.isFinite(number) ? number : 0;
}

function nodeOf(type: string, fields: Fields, rect: Fields): TreeNode {
  return {
    type: type.startsWith(TYPE_PREFIX) ? type.slice(TYPE_PREFIX.length) : type,
    label: textOf(fields.label),
    name: textOf(fields.name),
    value: textOf(fields.value),
    placeholder: textOf(fields.placeholderValue),
    visible: flagOf(fields.visible ?? fields.isVisible),
    enabled: flagOf(fields.enabled ?? fields.isEnabled) ?? true,
    selected: flagOf(fields.selected ?? fields.isSelected) ?? textOf(fields.traits).includes("Selected"),
    focused: flagOf(fields.focused ?? fields.isFocused) ?? false,
    rect: { left: numberOf(rect.x), top: numberOf(rect.y), width: numberOf(rect.width), height: numberOf(rect.height) },
    children: [],
  };
}

function checkDepth(depth: number): void {
  if (depth > DEEPEST) throw new Error(`it is more than ${DEEPEST} levels deep`);
}

function fromJson(fields: unknown, depth = 0): TreeNode {
  if (!isFields(fields)) throw new Error("a node is not an object");
  checkDepth(depth);
  const node = nodeOf(textOf(fields.type), fields, isFields(fields.rect) ? fields.rect : {});
  if (Array.isArray(fields.children)) node.children = fields.children.map((child) => fromJson(child, depth + 1));
  return node;
}

function fromXml(xml: string): TreeNode {
  const document = nodeOf("", {}, {});
  const open = [document];
  const parser = new SaxesParser({ position: false });
  parser.on("opentag", ({ name, attributes }) => {
    checkDepth(open.length);
    const node = nodeOf(name, attributes, attributes);
    open.at(-1)?.children.push(node);
    open.push(node);
  });
  parser.on("closetag", () => void open.pop());
  parser.write(xml).close();
  const [root = document] = document.children;
  // Appium wraps the application in an element of its own.
  return root.type === "AppiumAUT" ? (root.children[0] ?? root) : root;
}

function fromAny(source: unknown): TreeNode {
  if (typeof source === "string") {
    const text = source.trimStart();
    return text.startsWith("<") ? fromXml(text) : fromAny(JSON.parse(text));
  }
  const isWholeReply = isFields(source) && !("type" in source) && "value" in source;
  return isWholeReply ? fromAny(source.value) : fromJson(source);
}

/** Reads WebDriverAgent's source: XML, JSON text, or JSON already parsed. */
export function parseTree(source: unknown): TreeNode {
  try {
    return fromAny(source);
  } catch (cause) {
    const hint = "Look with source `ocr` instead.";
    throw new PhonefleetError("device_error", `Cannot read the element tree: ${messageOf(cause)}`, { hint, cause });
  }
}
