import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { MASK, readSecret, SecretMask } from "./secrets.ts";

test("no secret survives masking, whatever characters it has", async () => {
  const secrets = fc.string({ minLength: 1 }).filter((secret) => secret.trim() !== "");
  const property = fc.property(secrets, fc.string(), fc.string(), (secret, before, after) => {
    const mask = new SecretMask();
    mask.add(secret);
    expect(mask.text(before + secret + after)).not.toContain(secret.trim());
  });
  await fc.assert(property, { seed: 1 });
});

test("a secret is masked as OCR reads it, and ids are left alone", () => {
  const mask = new SecretMask();
  mask.add("Hunter2");
  const reply = { ref: "hunter2", elements: [{ text: "pw: hunter 2" }] };
  expect(mask.data(reply, new Set(["ref"]))).toEqual({ ref: "hunter2", elements: [{ text: `pw: ${MASK}` }] });
});

test("a secret is masked when it has been quoted", () => {
  const mask = new SecretMask();
  mask.add('pa"ss.w$rd');
  expect(mask.text(JSON.stringify('pa"ss.w$rd'))).toBe(`"${MASK}"`);
  expect(mask.text(String.raw`pa"ss\.w\$rd`)).toBe(MASK);
});

test("only declared secrets can be read", async () => {
  vi.stubEnv("SHOP_PASSWORD", "s3cret");
  const declared = { shop: { env: "SHOP_PASSWORD" }, made: { command: ["echo", "from a command"] } };
  expect(await readSecret(declared, "shop")).toBe("s3cret");
  expect(await readSecret(declared, "made")).toBe("from a command");
  await expect(readSecret(declared, "SHOP_PASSWORD")).rejects.toThrow("Declared: shop, made");
  await expect(readSecret(declared, "constructor")).rejects.toMatchObject({ code: "not_found" });
});
