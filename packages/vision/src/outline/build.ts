import { centreOf, contains, type Rect, rectAround, type Size, scaleRect } from "@phonefleet/core";
import type { OcrPage } from "../ocr/types.ts";
import { isPlain, type Outline, type ScreenElement } from "./element.ts";
import { inReadingOrder } from "./layout.ts";
import { foldText } from "./match.ts";

/** With its heading and note, an outline of this size fits what MCP clients accept, as text or as JSON. */
const OUTLINE_BYTES = 8000;
const MOST_ELEMENTS = 200;
/** What a line of the text form takes beside the role, text, value and states: the ref and the punctuation. */
const LINE_BYTES = 12;

/** A rectangle as elements give it: by its centre, in whole points. */
export function placed(rect: Rect) {
  const { x, y } = centreOf(rect);
  return { x: Math.round(x), y: Math.round(y), width: Math.round(rect.width), height: Math.round(rect.height) };
}

/** `screen` is the size, in points, of the screen that the page was read from. */
export function outlineFromOcr(page: OcrPage, screen: Size): Outline {
  const elements = page.lines.map((line) => ({
    role: "text",
    text: line.text,
    ...placed(scaleRect(line, screen.width / page.width)),
    confidence: line.confidence,
  }));
  return { width: screen.width, height: screen.height, elements: inReadingOrder(elements) };
}

/** Adds to a tree's outline the text that only OCR saw. */
export function mergeOutlines(tree: Outline, ocr: Outline): Outline {
  const known = tree.elements.map((element) => ({
    role: element.role,
    rect: rectAround(element),
    text: foldText(element.text + (element.value ?? "")),
  }));
  const isNew = (line: ScreenElement) => {
    const text = foldText(line.text);
    // A secure field shows its newest character for a moment.
    return !known.some((other) => contains(other.rect, line) && (other.role === "secure" || other.text.includes(text)));
  };
  const added = ocr.elements.filter(isNew);
  const alertFirst = tree.elements[0]?.role === "alert";
  const elements = alertFirst ? [...tree.elements, ...added] : inReadingOrder([...tree.elements, ...added]);
  return { width: tree.width, height: tree.height, elements };
}

/** Keeps an outline within the size bound. Controls are kept before plain text, and the note says what was left out. */
export function boundElements<E extends ScreenElement>(
  elements: readonly E[],
  maxBytes = OUTLINE_BYTES,
): { elements: E[]; note?: string } {
  const kept = new Set<E>();
  let room = maxBytes;
  for (const element of [...elements.filter((each) => !isPlain(each)), ...elements.filter(isPlain)]) {
    const { role, text, value = "", states = [] } = element;
    const bytes = LINE_BYTES + Buffer.byteLength([role, text, value, ...states].join(" "));
    if (bytes > room || kept.size === MOST_ELEMENTS) continue;
    room -= bytes;
    kept.add(element);
  }
  const left = elements.filter((element) => !kept.has(element));
  if (!left[0]) return { elements: [...elements] };
  const texts = left.filter(isPlain).length;
  const what = `${left.length - texts} controls and ${texts} texts, from y=${left[0].y} on`;
  return {
    elements: elements.filter((element) => kept.has(element)),
    note: `Left out to keep this short: ${what}. Use query or find_text to reach them.`,
  };
}
