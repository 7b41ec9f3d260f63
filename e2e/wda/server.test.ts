import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { startSim } from "../support/sim.ts";

let sim;
let session;

async function wda(method, path, body?) {
  const response = await fetch(sim.phones[0].wda_url + path, { method, body: body && JSON.stringify(body) });
  return { status: response.status, ...(await response.json()) };
}

const inSession = (method, path, body?) => wda(method, `/session/${session}${path}`, body);
const pointer = (actions) => ({
  actions: [{ type: "pointer", id: "f", parameters: { pointerType: "touch" }, actions }],
});
const depthOf = (node) => 1 + Math.max(0, ...(node.children ?? []).map(depthOf));

beforeAll(async () => {
  sim = await startSim({ phones: 1, wda: "all" });
});
afterAll(() => sim?.stop());
beforeEach(async () => {
  await sim.fault("alpha", "reset");
  session = (await wda("POST", "/session", { capabilities: { alwaysMatch: {} } })).sessionId;
});

test("a new session ends the one before and resets its settings", async () => {
  await inSession("POST", "/appium/settings", { settings: { snapshotMaxDepth: 2 } });
  expect(depthOf((await wda("GET", "/source?format=json")).value)).toBe(2);
  const next = await wda("POST", "/session", { capabilities: {} });
  expect(await inSession("GET", "/source")).toMatchObject({
    status: 404,
    sessionId: next.value.sessionId,
    value: { error: "invalid session id", message: "Session does not exist" },
  });
  expect(depthOf((await wda("GET", "/source?format=json")).value)).toBeGreaterThan(2);
});

test.each([
  ["GET", "/nothing", undefined, 404, "unknown command"],
  ["GET", "/alert/text", undefined, 404, "no such alert"],
  ["GET", "/source?format=yaml", undefined, 400, "invalid argument"],
  ["POST", "/url", {}, 400, "invalid argument"],
  ["POST", "/element", { using: "accessibility id", value: "Nothing" }, 404, "no such element"],
  ["POST", "/element", { using: "xpath", value: "//[" }, 400, "invalid selector"],
  ["POST", "/element/1/click", {}, 404, "stale element reference"],
  ["POST", "/actions", pointer([{ type: "pointerDown" }]), 500, "unknown error"],
])("%s %s fails as WebDriverAgent does", async (method, path, body, status, error) => {
  expect(await inSession(method, path, body)).toMatchObject({ status, value: { error } });
  expect((await sim.truth("alpha")).inputs).toEqual([]);
});

test("commands take turns behind a slow tree, but status and screenshots do not", async () => {
  await sim.fault("alpha", "wda_slow_tree", { ms: 2500 });
  await wda("GET", "/screenshot");
  const order = [];
  const ask = (path) => wda("GET", path).then(() => order.push(path));
  const tree = ask("/source");
  await expect.poll(async () => (await sim.truth("alpha")).requests["wda GET /source"]).toBe(1);
  await Promise.all([tree, ask("/wda/locked"), ask("/status"), ask("/screenshot")]);
  expect(new Set(order.slice(0, 2))).toEqual(new Set(["/screenshot", "/status"]));
});

test("the tree follows a change that no input made", async () => {
  await inSession("POST", "/url", { url: "prefs:root=General&path=About" });
  expect((await wda("GET", "/source")).value).not.toContain("Renamed");
  await sim.fault("alpha", "identity", { name: "Renamed" });
  expect((await wda("GET", "/source")).value).toContain("Renamed");
});

test("a tree set through the control API is served in both formats, less what is excluded", async () => {
  const xml = `<XCUIElementTypeApplication name="A" x="0" y="0" width="300" height="600">
    <XCUIElementTypeButton label="Fish &amp; chips" visible="false" x="1" y="2" width="3" height="4"/>
  </XCUIElementTypeApplication>`;
  await sim.request("PUT", "/phones/alpha/tree", xml);
  expect((await wda("GET", "/source")).value).toBe(xml);
  expect((await wda("GET", "/source?excluded_attributes=visible")).value).not.toContain("visible");
  const [button] = (await wda("GET", "/source?format=json&excluded_attributes=enabled")).value.children;
  expect(button).toMatchObject({ type: "Button", label: "Fish & chips", isVisible: "0", rect: { x: 1, height: 4 } });
  expect(button).not.toHaveProperty("isEnabled");
});

test.each([
  ["accessibility id", "General"],
  ["xpath", '//XCUIElementTypeCell[@label="General"]'],
  ["predicate string", "type == 'XCUIElementTypeCell' AND label BEGINSWITH 'Gen'"],
])("an element found by %s can be clicked", async (using, value) => {
  await inSession("POST", "/wda/apps/launch", { bundleId: "com.apple.Preferences" });
  const found = await inSession("POST", "/element", { using, value });
  await inSession("POST", `/element/${found.value.ELEMENT}/click`, {});
  expect((await sim.truth("alpha")).page).toBe("General");
});
