import { expect, test } from "vitest";
import { asAddress, sameAddress } from "../address.ts";
import { holdsText, showsRecipient, showsSent } from "./conversation.ts";

const recipient = { address: "+15555550123", name: "Zoë Adler", shownAs: ["Zoë Adler", "Zoë"] };
const at = (text, x, y, more = {}) => ({ ref: text, role: "text", text, x, y, width: 60, height: 20, ...more });
const screen = (elements, source = "tree") => ({ frame: "f", width: 400, height: 800, source, elements });

test.each([
  ["+1 (555) 555-0123", "555.555.0123", true],
  ["\u202a+44 7700 900123\u202c", "07700 900123", true],
  ["Zoe@Example.com", "zoe@example.com", true],
  ["+15555550123", "+445555550123", false],
  ["+15555550123", "555-0123", false],
  ["+15555550123", "4555550123", false],
])("%s and %s are the same address: %s", (a, b, same) => {
  expect(sameAddress(asAddress(a), asAddress(b))).toBe(same);
  expect(sameAddress(asAddress(b), asAddress(a))).toBe(same);
});

test.each(["a@b.com,c@d.com", "a@b.com&body=x", "+15555550123,+15555550124", "Zoë"])(
  "%s is not one address",
  (text) => {
    expect(asAddress(text)).toBeUndefined();
  },
);

test.each([
  ["the name as the heading", [at("Zoë Adler", 200, 100)], true],
  ["the first name and a chevron", [at("Zoe >", 200, 100)], true],
  ["the number on the To line", [at("To:", 30, 130), at("+1 (555) 555-0123", 140, 130)], true],
  ["a second recipient on the To line", [at("To:", 30, 130), at("Zoë Adler", 100, 130), at("Max", 200, 130)], false],
  ["a longer name", [at("Zoë Adler & Max", 200, 100)], false],
  ["the name in a bubble only", [at("Max", 200, 100), at("Zoë Adler", 70, 150), at("Zoë", 200, 400)], false],
  ["another number", [at("+1 (555) 555-0124", 200, 100)], false],
])("a screen with %s shows the recipient: %s", (_, elements, shows) => {
  expect(showsRecipient(screen(elements), recipient)).toBe(shows);
});

test("a message counts as sent only when it has left the field for the thread", () => {
  const field = (value) => at("Message", 200, 700, { role: "field", value });
  const bubble = at("On my way", 300, 600);
  expect(showsSent(screen([bubble, field(undefined)]), "On my way")).toBe(true);
  expect(showsSent(screen([bubble, field("On my way")]), "On my way")).toBe(false);
  expect(showsSent(screen([field(undefined)]), "On my way")).toBe(false);
  expect(showsSent(screen([bubble, at("iMessage", 100, 700)], "ocr"), "On my way")).toBe(true);
  expect(showsSent(screen([bubble], "ocr"), "On my way")).toBe(false);
});

test.each([
  ["ocr", "See you at five", "See you at five!", true],
  ["ocr", "at cannot f it ona l ine", "A text that cannot fit on a line 🚲", true],
  ["ocr", "Se yo at fiv", "See you at five", false],
  ["ocr", "five", "See you at five", false],
  ["tree", "See you at five", "See you at five!", false],
  ["tree", "A text that cannot…", "A text that cannot fit on a line", true],
])("by %s, a field that shows %j holds %j: %s", (source, shown, text, holds) => {
  const line = at("iMessage", 100, 700);
  const field = source === "ocr" ? at(shown, 100, 701) : { ...line, role: "field", value: shown };
  expect(holdsText(screen([at(text, 300, 600), field], source), line, text)).toBe(holds);
});
