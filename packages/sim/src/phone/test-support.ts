import { makeIdentity } from "./identity.ts";
import { Phone } from "./phone.ts";
import type { Element, PhoneOptions, Point } from "./types.ts";

export const SETTINGS = "com.apple.Preferences";
export const NOTES = "com.apple.mobilenotes";
export const CHIRP = "com.example.chirp";

/** A phone whose clock moves only when the test moves it, with ways to work it as a person would. */
export function testPhone(options: PhoneOptions = {}, index = 0) {
  const clock = { now: Date.UTC(2026, 0, 5, 9, 41) };
  const phone = new Phone(makeIdentity(index, "test"), { transitionMs: 0, now: () => clock.now, ...options });
  const texts = () => phone.truth().texts.map(({ text }) => text);

  const find = (label: string): Point => {
    const truth = phone.truth();
    const found =
      truth.controls.find((each) => each.label === label) ?? truth.texts.find((each) => each.text === label);
    if (!found) throw new Error(`No "${label}" among ${texts().join(", ")}`);
    return { x: found.x, y: found.y };
  };
  const tap = (...labels: string[]) => {
    for (const label of labels) phone.tap(find(label));
  };
  const keys = (text: string) => {
    for (const character of text) phone.pressKey(character);
  };
  return { phone, clock, texts, find, tap, keys };
}

export function flatten(element: Element): Element[] {
  return [element, ...element.children.flatMap(flatten)];
}
