import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ScreenshotReplies } from "./screenshot-replies.ts";

const SEEDED = { seed: 9, numRuns: 100 };

function bodyOf(image, { sessionFirst, indent, escapes }) {
  const value = Buffer.from(image).toString("base64");
  const text = JSON.stringify(sessionFirst ? { sessionId: "S", value } : { value, sessionId: "S" }, null, indent);
  return Buffer.from(escapes ? text.replaceAll("/", "\\/").replaceAll('":', '" :') : text);
}

test("each reply gives its own image, however the JSON is laid out", async () => {
  const layout = fc.record({ sessionFirst: fc.boolean(), indent: fc.nat(2), escapes: fc.boolean() });
  const replies = new ScreenshotReplies();
  const property = fc.property(fc.uint8Array({ maxLength: 500, size: "max" }), layout, (image, how) => {
    for (const body of [bodyOf(image, how), bodyOf(image, how)]) {
      const { sessionId, value } = replies.parse(body);
      expect([sessionId, Buffer.compare(value, image)]).toEqual(["S", 0]);
    }
  });
  await fc.assert(property, SEEDED);
});

test("an error is read as it is, even with a value inside it", () => {
  const reply = { value: { error: "unknown error", value: "AAAA" }, sessionId: null };
  expect(new ScreenshotReplies().parse(Buffer.from(JSON.stringify(reply)))).toEqual(reply);
});

test("a reply that is cut short is refused", () => {
  const whole = bodyOf(new Uint8Array(30).fill(255), { escapes: true });
  for (let length = 0; length < whole.length; length++) {
    expect(() => new ScreenshotReplies().parse(whole.subarray(0, length))).toThrow("cannot be read");
  }
});
