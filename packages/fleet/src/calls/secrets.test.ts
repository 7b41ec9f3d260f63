import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Secrets } from "./secrets.ts";

const VALUES = { pin: "4829", key: "sk-model", queue: "changeme", shop: "tr0ub4dor" };
const declared = {
  secrets: Object.fromEntries(Object.keys(VALUES).map((name) => [name, { env: name }])),
  defaults: {},
  phones: {},
  model: {},
  queue: {},
};
const inUse = {
  ...declared,
  phones: { alpha: { passcode_secret: "pin" } },
  model: { api_key_secret: "key" },
  queue: { password_secret: "queue" },
};

let secrets;
let sought;
beforeEach(() => {
  for (const [name, value] of Object.entries(VALUES)) vi.stubEnv(name, value);
  secrets = new Secrets((all) => (sought = all));
});
afterEach(() => vi.unstubAllEnvs());

test("a secret that Phonefleet itself uses cannot be typed, and no mask confirms a guess at it", async () => {
  await secrets.learnDeclared(declared);
  expect(sought).toEqual(Object.values(VALUES));

  await secrets.learnDeclared(inUse);
  for (const name of ["pin", "key", "queue"]) {
    await expect(secrets.valueOf(name, {}, inUse)).rejects.toMatchObject({ code: "denied" });
  }
  expect(secrets.hide(Object.values(VALUES).join(" "))).toBe("4829 sk-model changeme ••••");
  expect(sought).toEqual([VALUES.shop]);
});

test("a guess that was sent as a secret stays masked, right or wrong", async () => {
  await secrets.learnDeclared(declared);
  for (const guess of ["4828", "4829"]) secrets.learn(guess);
  await secrets.learnDeclared(inUse);
  expect(secrets.hide("4828 4829")).toBe("•••• ••••");
});
