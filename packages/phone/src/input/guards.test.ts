import { DEFAULT_PHONE_SETTINGS } from "@phonefleet/core";
import { expect, test } from "vitest";
import { accessIn, checkUrl } from "./guards.ts";

const settings = { ...DEFAULT_PHONE_SETTINGS, url_hosts: ["Example.com", "bücher.example"] };

test.each(["https://example.com", "HTTPS://www.EXAMPLE.com./a", "https://bücher.example/", "tel:+15550100"])(
  "%s is allowed",
  (url) => {
    expect(checkUrl(settings, url).href).toBe(new URL(url).href);
  },
);

test.each([
  ["https://notexample.com", "denied"],
  ["https://example.com.other.test", "denied"],
  ["https://example.com@other.test", "denied"],
  ["https:other.test", "denied"],
  ["javascript:alert(1)", "denied"],
  ["example.com", "invalid_argument"],
])("%s is refused as %s", (url, code) => {
  expect(() => checkUrl(settings, url)).toThrow(expect.objectContaining({ code, delivered: "no" }));
});

test("when the app in front is unknown, the strictest access applies", () => {
  const mixed = { ...settings, access: "full", app_access: { "com.example.Bank": "observe" } };
  expect(accessIn(mixed, "com.example.bank")).toBe("observe");
  expect(accessIn(mixed, "com.example.Other")).toBe("full");
  expect(accessIn(mixed, undefined)).toBe("observe");
});
