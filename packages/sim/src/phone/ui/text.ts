import { measure } from "../draw/fonts.ts";
import type { Point } from "../types.ts";
import { rect, type TextStyle, type View } from "./view.ts";

export const BODY: TextStyle = { size: 17 };
export const HEADLINE: TextStyle = { size: 17, bold: true };

const ANCHORS = { left: 0, center: 0.5, right: 1 };
/** More characters than fit on any line, so that a huge text is never measured whole. */
const LONGEST_LINE = 200;

interface Placement {
  align?: keyof typeof ANCHORS;
  maxWidth?: number;
}

export function lineHeight(style: TextStyle): number {
  return Math.round(style.size * 1.25);
}

/** One line that is drawn but has no element of its own. `at.y` is its middle. */
export function drawnText(whole: string, at: Point, style: TextStyle, placement: Placement = {}): View {
  const { align = "left", maxWidth = Number.POSITIVE_INFINITY } = placement;
  const content = shorten(whole, style, maxWidth);
  const width = measure(content, style);
  const height = lineHeight(style);
  return { rect: rect(at.x - width * ANCHORS[align], at.y - height / 2, width, height), text: { ...style, content } };
}

export function staticText(whole: string, at: Point, style: TextStyle, placement: Placement = {}): View {
  return { ...drawnText(whole, at, style, placement), type: "StaticText", label: whole, value: whole };
}

/** Wrapped lines as one element. `at.y` is the top. */
export function paragraph(whole: string, at: Point, width: number, style: TextStyle, centred = false): View {
  const height = lineHeight(style);
  const x = centred ? at.x + width / 2 : at.x;
  const children = wrap(whole, style, width).map((line, index) =>
    drawnText(line, { x, y: at.y + (index + 0.5) * height }, style, { align: centred ? "center" : "left" }),
  );
  const area = rect(at.x, at.y, width, children.length * height);
  return { type: "StaticText", label: whole, value: whole, rect: area, children };
}

export function wrap(whole: string, style: TextStyle, width: number): string[] {
  const lines: string[] = [];
  for (let rest of whole.split("\n")) {
    do {
      const fitting = longestStart(rest, style, width);
      const wordEnd = fitting.length < rest.length ? fitting.lastIndexOf(" ") + 1 : 0;
      const line = wordEnd > 0 ? fitting.slice(0, wordEnd) : fitting;
      lines.push(line);
      rest = rest.slice(line.length);
    } while (rest !== "");
  }
  return lines;
}

function shorten(whole: string, style: TextStyle, width: number): string {
  const line = whole.replaceAll("\n", " ");
  if (longestStart(line, style, width) === line) return line;
  return `${longestStart(line, style, width - measure("…", style))}…`;
}

/** At least one character, so that wrapping always advances. */
function longestStart(line: string, style: TextStyle, width: number): string {
  if (line.length <= LONGEST_LINE && measure(line, style) <= width) return line;
  const characters = Array.from(line.slice(0, 2 * LONGEST_LINE)).slice(0, LONGEST_LINE);
  let fits = 1;
  let tooMany = characters.length + 1;
  while (tooMany - fits > 1) {
    const middle = (fits + tooMany) >> 1;
    if (measure(characters.slice(0, middle).join(""), style) <= width) fits = middle;
    else tooMany = middle;
  }
  return characters.slice(0, fits).join("");
}
