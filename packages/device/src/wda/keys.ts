import type { PhoneSettings } from "@phonefleet/core";
import { type Button, type Chord, NAMED_KEYS, unsupported } from "../driver.ts";

/** Typing cannot be stopped within a request, so a long text goes in parts of this many characters. */
const CHARACTERS_A_REQUEST = 100;
const CONSUMER_PAGE = 0x0c;

const KEY_TEXT: Record<string, string> = { enter: "\n", backspace: "\b", tab: "\t", space: " " };

const named = (name: string) => ({ path: "/wda/pressButton", body: { name } });
const hid = (usage: number, seconds: number) => ({
  path: "/wda/performIoHidEvent",
  body: { page: CONSUMER_PAGE, usage, duration: seconds },
});

/** XCUIDevice names three buttons. The others are pressed by their HID usage. */
export function buttonCommand(button: Button): { path: string; body: object } {
  return {
    home: named("home"),
    volume_up: named("volumeup"),
    volume_down: named("volumedown"),
    lock: hid(0x30, 0.05),
    mute: hid(0xe2, 0.05),
    siri: hid(0xcf, 1),
  }[button];
}

/** The text that has the same effect as these keys. XCTest's `typeKey` does nothing on an iPhone. */
export function textOfKeys(chords: readonly Chord[]): string {
  const texts = chords.map(({ key, modifiers = [] }) => {
    const text = NAMED_KEYS.some((name) => name === key) ? KEY_TEXT[key] : key;
    if (text !== undefined && modifiers.length === 0) return text;
    const reason = "WebDriverAgent has no hardware keyboard, only characters, enter, backspace, tab and space";
    throw unsupported(`Pressing ${[...modifiers, key].join("+")}`, reason);
  });
  return texts.join("");
}

/** Splits between whole characters, so that no emoji or accent is torn. With a gap set, each goes alone. */
export function typingParts(text: string, { key_gap_ms, jitter_ms }: PhoneSettings): string[] {
  const perPart = key_gap_ms + jitter_ms > 0 ? 1 : CHARACTERS_A_REQUEST;
  if (text.length <= perPart) return [text];
  const characters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  const parts: string[] = [];
  for (let start = 0; start < characters.length; start += perPart) {
    parts.push(characters.slice(start, start + perPart).join(""));
  }
  return parts;
}
