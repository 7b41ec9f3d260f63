import { createRequire } from "node:module";
import { createCanvas, GlobalFonts, type SKRSContext2D } from "@napi-rs/canvas";
import type { TextStyle } from "../ui/view.ts";

const SUBSETS = ["latin", "latin-ext", "cyrillic", "greek"];
const SYSTEM_FALLBACKS = '"PingFang SC", "Noto Sans CJK SC", "Apple Color Emoji", "Noto Color Emoji", "DejaVu Sans"';
/** Inter runs wider than San Francisco; at this ratio lines are as long as on a phone. */
const SIZE_RATIO = 0.95;
const REMEMBERED_WIDTHS = 20_000;

const families = new Map<number, string>();
const widths = new Map<string, number>();
let ruler: SKRSContext2D | undefined;

function familiesOf(weight: number): string {
  let list = families.get(weight);
  if (list === undefined) {
    const { resolve } = createRequire(import.meta.url);
    const aliases = SUBSETS.map((subset) => {
      const alias = `inter-${subset}-${weight}`;
      GlobalFonts.registerFromPath(resolve(`@fontsource/inter/files/${alias}-normal.woff2`), alias);
      return `"${alias}"`;
    });
    list = aliases.join(", ");
    families.set(weight, list);
  }
  return list;
}

/** The CSS font for a text. Each extra family slows shaping, so plain text gets only the first. */
export function fontFor(text: string, style: TextStyle): string {
  const weight = style.bold ? 600 : 400;
  const all = familiesOf(weight);
  const family = /^[ -ÿ‘’“”•…]*$/.test(text) ? `"inter-latin-${weight}"` : `${all}, ${SYSTEM_FALLBACKS}`;
  return `${weight} ${style.size * SIZE_RATIO}px ${family}`;
}

export function measure(text: string, style: TextStyle): number {
  const key = `${style.size}${style.bold ? "b" : "r"}${text}`;
  let width = widths.get(key);
  if (width === undefined) {
    ruler ??= createCanvas(1, 1).getContext("2d");
    ruler.font = fontFor(text, style);
    width = Math.ceil(ruler.measureText(drawable(text)).width);
    if (widths.size >= REMEMBERED_WIDTHS) widths.clear();
    widths.set(key, width);
  }
  return width;
}

/** The canvas throws on a NUL. */
export function drawable(text: string): string {
  return text.replaceAll("\0", " ");
}
