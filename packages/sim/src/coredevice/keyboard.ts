import type { Modifier, NamedKey, Phone } from "../phone/index.ts";
import { ProtocolError } from "../wire/reader.ts";

const REPORT_BYTES = 39;
const REPORT_ID = 0x01;
const BITMAP_BYTES = 30;

/** A US layout over USB HID page 7: from each first usage, the characters without and with Shift. */
const CHARACTER_RUNS: [first: number, plain: string, shifted: string][] = [
  [0x04, "abcdefghijklmnopqrstuvwxyz1234567890", "ABCDEFGHIJKLMNOPQRSTUVWXYZ!@#$%^&*()"],
  [0x2c, " -=[]\\", " _+{}|"],
  [0x33, ";'`,./", ':"~<>?'],
];

const NAMED_KEYS: Record<number, NamedKey> = {
  0x28: "return",
  0x29: "escape",
  0x2a: "backspace",
  0x2b: "tab",
  0x4a: "home",
  0x4c: "delete",
  0x4d: "end",
  0x4f: "right",
  0x50: "left",
  0x51: "down",
  0x52: "up",
};

const FIRST_MODIFIER = 0xe0;
/** The left-hand keys; the right-hand ones follow in the same order. */
const MODIFIERS: Modifier[] = ["ctrl", "shift", "alt", "cmd"];

function characterOf(usage: number, shift: boolean): string | undefined {
  for (const [first, plain, shifted] of CHARACTER_RUNS) {
    const character = (shift ? shifted : plain)[usage - first];
    if (character) return character;
  }
  return undefined;
}

function usagesIn(report: Buffer): number[] {
  if (report.length !== REPORT_BYTES || report[0] !== REPORT_ID) throw new ProtocolError("Not a keyboard report");
  const usages: number[] = [];
  for (let usage = 0; usage < BITMAP_BYTES * 8; usage++) {
    if (report.readUInt8(1 + (usage >> 3)) & (1 << (usage % 8))) usages.push(usage);
  }
  return usages;
}

/** Turns reports, each the full set of held keys, into key presses. */
export class Keyboard {
  held: number[] = [];
  private readonly phone: Pick<Phone, "pressKey">;

  constructor(phone: Pick<Phone, "pressKey">) {
    this.phone = phone;
  }

  report(report: Buffer): void {
    const before = this.held;
    this.held = usagesIn(report);
    // A modifier counts only if it was already down, so one sent in the same report as its key is missed.
    const steady = this.held.filter((usage) => usage >= FIRST_MODIFIER && before.includes(usage));
    const modifiers = MODIFIERS.filter((_, index) => steady.some((usage) => usage % MODIFIERS.length === index));
    for (const usage of this.held) if (!before.includes(usage)) this.press(usage, modifiers);
  }

  private press(usage: number, modifiers: Modifier[]): void {
    const named = NAMED_KEYS[usage];
    if (named) return this.phone.pressKey(named, modifiers);
    const isChord = modifiers.some((modifier) => modifier !== "shift");
    const character = characterOf(usage, !isChord && modifiers.includes("shift"));
    if (character) this.phone.pressKey(character, isChord ? modifiers : []);
  }
}
