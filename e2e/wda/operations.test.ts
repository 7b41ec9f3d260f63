import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { startFleet } from "../support/fleet.ts";

let fleet;
const fault = (kind, details?) => fleet.sim.fault("alpha", kind, details);
const truth = () => fleet.sim.truth("alpha");

beforeAll(async () => {
  fleet = await startFleet({ sim: { phones: 1, wda: "all" }, config: { defaults: { driver: "wda" } } });
});
afterAll(() => fleet?.stop());
beforeEach(() => fault("reset"));

test("in an app that is laid out small and scaled up, a ref and the picture lead to the same control", async () => {
  await fault("scaled_window");
  await fleet.client.launch({ app: "Settings" });
  const pictured = (await truth()).controls.find(({ label }) => label === "General");
  const [listed] = (await fleet.client.look({ query: "General", source: "tree" })).elements;
  expect(Math.abs(listed.y - pictured.y)).toBeLessThan(2);
  await fleet.client.tap({ ref: listed.ref });
  expect((await truth()).page).toBe("General");
});

test("a tree that had to be cut never proves that a text is absent", async () => {
  await fleet.client.launch({ app: "Settings" });
  await fault("deep_tree", { depth: 70 });
  await fault("wda_deep_tree", { depth: 30 });
  await fleet.client.swipe({ from_x: 200, from_y: 500, to_x: 200, to_y: 470, duration_ms: 400 });
  await expect(fleet.client.expect({ absent: "General", timeout_s: 0 })).rejects.toMatchObject({
    code: "expectation_failed",
  });
  expect((await fleet.client.look({ source: "tree" })).note).toMatch(/incomplete|cut|deep/);
});

describe("clear", () => {
  const replace = () => fleet.client.type({ text: "new", clear: true, look: false });
  const showField = (value) => {
    const field = `<XCUIElementTypeTextView value="${value}" x="0" y="100" width="300" height="200"/>`;
    const xml = `<XCUIElementTypeApplication x="0" y="0" width="390" height="844">${field}</XCUIElementTypeApplication>`;
    return fleet.sim.request("PUT", "/phones/alpha/tree", xml);
  };
  beforeEach(() => fleet.client.launch({ app: "Notes", look: false }));

  test.each([
    ["blank lines around it", "\n\nab\n\n\n\n"],
    ["more than an outline shows", "x".repeat(4500)],
  ])("empties a text with %s", async (_, text) => {
    await fleet.client.type({ text, look: false });
    await replace();
    expect((await truth()).focused_text).toBe("new");
  });

  test("takes a value that backspace leaves alone for a placeholder, even one that ends in an ellipsis", async () => {
    await showField("Write…");
    await replace();
    expect((await truth()).inputs.filter(({ kind }) => kind === "text")).toHaveLength(2);
  });

  test("fails, and types nothing, in a field that never empties or where there is none", async () => {
    await showField("x".repeat(2500));
    await expect(replace()).rejects.toMatchObject({ code: "expectation_failed", delivered: "yes" });
    expect((await truth()).focused_text).toBe("");

    await fault("reset");
    await expect(replace()).rejects.toMatchObject({ code: "expectation_failed", delivered: "no" });
  });
});

test.skipIf(process.platform === "darwin")("installing says that it needs a Mac", async () => {
  const { code, json } = await fleet.cli(["wda", "install", "alpha", "--json"]);
  expect(code).not.toBe(0);
  expect(json.error).toMatchObject({ code: "unsupported", message: expect.stringContaining("Mac") });
  expect((await fleet.cli(["wda", "status"])).stdout).toContain("alpha: not installed from this host");
});
