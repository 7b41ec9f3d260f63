import * as fc from "fast-check";
import { expect, test } from "vitest";
import { attributedText } from "./typedstream.ts";

const SEED = { seed: 5, numRuns: 500 };
const bytes = (text) => Buffer.from(text, "latin1");

// The class lineages as NSArchiver writes them: received messages are immutable, and sent ones often mutable.
const START = "\x04\x0bstreamtyped\x81\xe8\x03\x84\x01@\x84";
const BASE = "\x84\x84\x12NSAttributedString\x00\x84\x84\x08NSObject\x00\x85\x92\x84";
const IMMUTABLE = `${START}${BASE}\x84\x84\x08NSString\x01\x94\x84\x01+`;
const MUTABLE = `${START}\x84\x84\x19NSMutableAttributedString\x00${BASE}\x84\x84\x0fNSMutableString\x01\x84\x84\x08NSString\x01\x95\x84\x01+`;
const ATTRIBUTES = "\x86\x84\x02iI\x01\x03\x92\x84\x84\x84\x0cNSDictionary\x00\x94\x84\x01i\x00\x86\x86";

test.each([
  ["one byte", IMMUTABLE, "\x03", "Yes"],
  ["one byte, in a mutable string", MUTABLE, "\x03", "Yes"],
  ["bytes and not characters", IMMUTABLE, "\x0b", "é你😀+\x00"],
  ["two bytes", IMMUTABLE, "\x81\x2c\x01", "x".repeat(300)],
  ["four bytes", MUTABLE, "\x82\x70\x11\x01\x00", "NSString+x".repeat(7000)],
])("reads a text whose length counts %s", (_, classes, length, text) => {
  expect(attributedText(Buffer.concat([bytes(classes + length), Buffer.from(text), bytes(ATTRIBUTES)]))).toBe(text);
});

test("an archive that is cut short gives no text, never a part of it", () => {
  const whole = bytes(`${MUTABLE}\x05Hello`);
  for (let end = 0; end < whole.length; end++) expect(attributedText(whole.subarray(0, end))).toBeUndefined();
});

test("an archive of another class gives no text", () => {
  expect(attributedText(bytes(`${IMMUTABLE.replace("NSString", "NSNumber")}\x03Yes`))).toBeUndefined();
});

test("damaged archives never throw, and never give more than they hold", async () => {
  const whole = bytes(`${MUTABLE}\x05Hello${ATTRIBUTES}`);
  const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { minLength: 1, maxLength: 6 });
  const property = fc.property(damage, (changes) => {
    const damaged = Buffer.from(whole);
    for (const [at, value] of changes) damaged[at] = value;
    expect((attributedText(damaged) ?? "").length).toBeLessThan(whole.length);
  });
  await fc.assert(property, SEED);
});
