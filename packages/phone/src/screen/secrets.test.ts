import { MASK } from "@phonefleet/core";
import { expect, test } from "vitest";
import { Secrets } from "./secrets.ts";

test("a secret is masked whole, misread, wrapped or cut off, and plain words are not", () => {
  const secrets = new Secrets();
  secrets.add("password-Olive-4711-correct");
  expect(secrets.maskText("Key: password-Olive-4711-correct.")).toBe(`Key: ${MASK}.`);
  for (const shown of ["passw0rd-0live-47ll-correct", "pa5sword-Olive-47x1-corvect", "password-Oli…", "4711-correct"]) {
    expect(secrets.maskText(shown)).toBe(MASK);
  }
  expect(["Password", "Olive", "Correct"].map((text) => secrets.maskText(text))).toEqual([
    "Password",
    "Olive",
    "Correct",
  ]);
});
