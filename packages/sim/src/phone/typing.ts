import type { System } from "./apps/app.ts";
import type { Modifier } from "./types.ts";
import type { TextField } from "./ui/text-field.ts";

const ALLOW_PASTE = "Allow Paste";

const EDITS = new Map<string, (field: TextField) => void>([
  ["return", (field) => field.submit()],
  ["backspace", (field) => field.erase(-1)],
  ["delete", (field) => field.erase(1)],
  ["left", (field) => field.step(-1)],
  ["right", (field) => field.step(1)],
  ["up", (field) => field.moveTo(0)],
  ["home", (field) => field.moveTo(0)],
  ["down", (field) => field.moveTo(field.text.length)],
  ["end", (field) => field.moveTo(field.text.length)],
]);

export function isCharacter(key: string): boolean {
  return Array.from(key).length === 1;
}

/** What keys do to a focused field, and the pasteboard that some of them use. */
export class Typing {
  #pasteboard = "";
  /** The app that may paste without asking: it copied the text, or was allowed once. */
  #trustedApp: string | undefined;
  #typed = 0;
  readonly #system: System;

  constructor(system: System) {
    this.#system = system;
  }

  get pasteboard(): string {
    return this.#pasteboard;
  }

  copy(text: string, fromApp?: string): void {
    this.#pasteboard = text;
    this.#trustedApp = fromApp;
  }

  press(field: TextField, key: string, modifiers: readonly Modifier[], app: string): void {
    if (modifiers.includes("cmd")) this.#command(field, key.toLowerCase(), app);
    else if (key === "escape") this.#system.focus(undefined);
    else if (!isCharacter(key)) EDITS.get(key)?.(field);
    else if (!modifiers.includes("ctrl")) this.#type(field, key);
  }

  #type(field: TextField, character: string): void {
    const { dropEveryNthKey, pinyinKeyboard } = this.#system.quirks;
    if (dropEveryNthKey > 0 && ++this.#typed % dropEveryNthKey === 0) return;
    // iOS swaps in a plain keyboard for passwords.
    if (pinyinKeyboard && /\d/.test(character) && field.options.type !== "SecureTextField") return;
    field.insert(character);
  }

  #command(field: TextField, key: string, app: string): void {
    const canCopy = field.allSelected && field.options.type !== "SecureTextField";
    if (key === "a") field.allSelected = field.text !== "";
    if ((key === "c" || key === "x") && canCopy) this.copy(field.text, app);
    if ((key === "x" && canCopy) || key === "backspace") field.set("");
    if (key === "left") field.moveTo(0);
    if (key === "right") field.moveTo(field.text.length);
    if (key === "v") this.#paste(field, app);
  }

  #paste(field: TextField, app: string): void {
    const text = this.#pasteboard;
    if (text === "") return;
    if (this.#trustedApp === app || !this.#system.quirks.pastePrompt) return field.insert(text);

    const prompt = {
      title: `“${app}” would like to paste from “dtpasteboardd”`,
      message: "Do you want to allow this?",
      buttons: ["Don’t Allow Paste", ALLOW_PASTE],
    };
    this.#system.ask(prompt, (answer) => {
      if (answer !== ALLOW_PASTE) return;
      if (this.#pasteboard === text) this.#trustedApp = app;
      field.insert(text);
    });
  }
}
