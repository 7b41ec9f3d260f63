import { truncate } from "@phonefleet/core";
import { BUTTONS, type Chord, MODIFIERS, type Modifier, NAMED_KEYS } from "@phonefleet/device";
import { invalid } from "../arguments.ts";

const OTHER_NAMES = new Map([
  ["return", "enter"],
  ["esc", "escape"],
  ["command", "cmd"],
  ["meta", "cmd"],
  ["option", "alt"],
  ["control", "ctrl"],
]);

/** "Volume Up", "volume-up" and "volumeUp" are all `volume_up`. */
export function keyName(typed: string): string {
  const name = typed
    .trim()
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=\w)[ -](?=\w)/g, "_")
    .toLowerCase();
  return OTHER_NAMES.get(name) ?? name;
}

function isModifier(name: string): name is Modifier {
  return MODIFIERS.some((modifier) => modifier === name);
}

/** Reads `enter`, `a`, `cmd+shift+z` or `cmd++`. */
export function parseChord(text: string): Chord {
  const parts = text.trim().split(/\+(?!$)/);
  const last = (parts.pop() ?? "").trim();
  const modifiers = parts.map(keyName);
  const isCharacter = /^[!-~]$/.test(last);
  const key = isCharacter && modifiers.length === 0 ? last : keyName(last);
  if (modifiers.every(isModifier) && (isCharacter || NAMED_KEYS.some((name) => name === key))) {
    return { key, modifiers: [...new Set(modifiers)] };
  }
  throw invalid(
    `"${truncate(text, 40)}" is no button or key. Buttons: ${BUTTONS.join(", ")}, app_switcher. ` +
      `Keys: ${NAMED_KEYS.join(", ")}, or one ASCII character. A chord joins ${MODIFIERS.join(", ")} to a key with +`,
  );
}
