import type { Rect, Size } from "../types.ts";
import { glyph } from "./controls.ts";
import { drawnText } from "./text.ts";
import { COLORS, centreOf, rect, type View } from "./view.ts";

const PLANES = {
  lower: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  upper: ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
  numbers: ["1234567890", '-/:;()$&@"', ".,?!'"],
};
const KEYS_ACROSS = 10;
const ROWS = 4;

function rowHeight(window: Size): number {
  return window.width > window.height ? 38 : 54;
}

export function keyboardHeight(window: Size, bottomInset: number): number {
  return ROWS * rowHeight(window) + 10 + 2 * bottomInset;
}

export class SoftKeyboard {
  #plane: keyof typeof PLANES = "lower";
  readonly #press: (key: string) => void;

  constructor(press: (key: string) => void) {
    this.#press = press;
  }

  view(window: Size, top: number, returnKey = "return"): View {
    const unit = (window.width - 6) / KEYS_ACROSS;
    const height = rowHeight(window);
    const slot = (row: number, column: number, span = 1) =>
      rect(6 + column * unit, top + 12 + row * height, span * unit - 6, height - 11);

    const letters = PLANES[this.#plane].flatMap((characters, row) =>
      Array.from(characters, (character, index) => {
        const area = slot(row, (KEYS_ACROSS - characters.length) / 2 + index);
        return key(character, area, () => this.#type(character), caption(character, area, 23));
      }),
    );
    const [shift, erase] = [slot(2, 0, 1.3), slot(2, 8.7, 1.3)];
    const [more, space, enter] = [slot(3, 0, 2.5), slot(3, 2.5, 5), slot(3, 7.5, 2.5)];
    const numeric = this.#plane === "numbers";
    const children = [
      ...letters,
      key("shift", shift, () => this.#switchTo("upper"), glyph("shift", centreOf(shift), 20, COLORS.text)),
      key("delete", erase, () => this.#press("backspace"), glyph("backspace", centreOf(erase), 22, COLORS.text)),
      key("more", more, () => this.#switchTo("numbers"), caption(numeric ? "ABC" : "123", more, 16)),
      key("space", space, () => this.#press(" "), caption("space", space, 16)),
      { ...key(returnKey, enter, () => this.#press("return"), caption(returnKey, enter, 16)), type: "Button" as const },
    ];
    const area = rect(0, top, window.width, window.height - top);
    return { type: "Keyboard", rect: area, fill: "#d6d8de", radius: [24, 24, 0, 0], solid: true, children };
  }

  #switchTo(plane: keyof typeof PLANES): void {
    this.#plane = this.#plane === plane ? "lower" : plane;
  }

  #type(character: string): void {
    if (this.#plane === "upper") this.#plane = "lower";
    this.#press(character);
  }
}

function caption(text: string, area: Rect, size: number): View {
  return drawnText(text, centreOf(area), { size }, { align: "center" });
}

function key(label: string, area: Rect, onTap: () => void, face: View): View {
  return { type: "Key", label, rect: area, fill: COLORS.white, radius: 8, onTap, children: [face] };
}
