import { afterEach, expect, test, vi } from "vitest";
import { Secrets } from "./secrets.ts";

afterEach(() => vi.unstubAllEnvs());

test("passcodes and keys are masked in text, and sought on screens only once a call names them", async () => {
  const values = { pin: "482916", key: "sk-model", shop: "tr0ub4dor" };
  for (const [name, value] of Object.entries(values)) vi.stubEnv(name, value);
  const config = {
    secrets: { pin: { env: "pin" }, key: { env: "key" }, shop: { env: "shop" } },
    defaults: {},
    phones: { alpha: { passcode_secret: "pin" } },
    model: { api_key_secret: "key" },
    queue: {},
  };
  let sought = [];
  const secrets = new Secrets((all) => (sought = all));

  await secrets.learnDeclared(config);
  expect(secrets.hide(Object.values(values).join(" "))).toBe("•••• •••• ••••");
  expect(sought).toEqual([values.shop]);

  await secrets.valueOf("key", {}, config);
  expect(sought).toEqual([values.shop, values.key]);
});
