// Usages of the USB HID keyboard page, as a US layout reads them.
import { PhonefleetError } from "@phonefleet/core";
import { type Chord, type Modifier, NAMED_KEYS, type NamedKey } from "../driver.ts";

const MODIFIER_USAGES: Record<Modifier, number> = { ctrl: 0xe0, shift: 0xe1, alt: 0xe2, cmd: 0xe3 };

const NAMED_USAGES: Record<NamedKey, number> = {
  enter: 0x28,
  escape: 0x29,
  backspace: 0x2a,
  tab: 0x2b,
  space: 0x2c,
  page_up: 0x4b,
  delete: 0x4c,
  end: 0x4d,
  page_down: 0x4e,
  right: 0x4f,
  left: 0x50,
  down: 0x51,
  up: 0x52,
};

/** Runs of consecutive usages, with what each key types alone and with Shift. */
const CHARACTER_RUNS = [
  { first: 0x04, plain: "abcdefghijklmnopqrstuvwxyz1234567890\n", shifted: "ABCDEFGHIJKLMNOPQRSTUVWXYZ!@#$%^&*()" },
  { first: 0x2b, plain: "\t -=[]\\", shifted: "\t _+{}|" },
  { first: 0x33, plain: ";'`,./", shifted: ':"~<>?' },
];

export interface KeyPress {
  usage: number;
  modifiers: number[];
}

export function pressFor(character: string): KeyPress | undefined {
  if (character.length !== 1) return undefined;
  for (const { first, plain, shifted } of CHARACTER_RUNS) {
    if (plain.includes(character)) return { usage: first + plain.indexOf(character), modifiers: [] };
    if (shifted.includes(character)) {
      return { usage: first + shifted.indexOf(character), modifiers: [MODIFIER_USAGES.shift] };
    }
  }
  return undefined;
}

export function pressForChord({ key, modifiers = [] }: Chord): KeyPress {
  const named = NAMED_KEYS.find((name) => name === key);
  const press = named ? { usage: NAMED_USAGES[named], modifiers: [] } : pressFor(key);
  if (!press) {
    const valid = `an ASCII character or one of: ${NAMED_KEYS.join(", ")}`;
    throw new PhonefleetError("invalid_argument", `There is no key ${JSON.stringify(key)}. A key is ${valid}`);
  }
  const held = modifiers.map((modifier) => MODIFIER_USAGES[modifier]);
  return { usage: press.usage, modifiers: [...new Set([...held, ...press.modifiers])] };
}
