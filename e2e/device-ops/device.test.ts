import { writeFileSync } from "node:fs";
import path from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { ipaOf } from "../support/ipa.ts";
import { eventually, PHONES, useMixedFleet } from "./support.ts";

const NOTES = "com.apple.mobilenotes";
const CHIRP = "com.example.chirp";
const SHOP = { CFBundleIdentifier: "com.example.shop", CFBundleDisplayName: "Shop", CFBundleShortVersionString: "2.0" };

const rig = useMixedFleet();

describe.each(PHONES)("on $driver", ({ phone, driver }) => {
  const { call, asOperator, fault, truth, configure, reset } = rig.on(phone);
  const ipaFile = () => path.join(rig.fleet.home.configDir, "Shop.ipa");
  beforeEach(reset);

  test("apps are listed, and one is ended by name", async () => {
    expect((await call("apps", { system: false })).apps.map(({ name }) => name)).toContain("Chirp");
    expect((await call("apps", { query: "NOTES" })).apps).toMatchObject([{ bundle_id: NOTES, system: true }]);
    await fault("launch", { app: "Notes" });
    expect(await call("terminate", { app: "Notes", look: false })).toMatchObject({ was_running: true });
    expect((await truth()).app).toBe("com.apple.springboard");
    expect(await call("terminate", { app: "Notes", look: false })).toMatchObject({ was_running: false });
  });

  test("an install needs approval, which covers only the file as it was", async () => {
    configure({ access: "confirm" });
    const file = ipaFile();
    writeFileSync(file, ipaOf({ CFBundleIdentifier: "com.example.other" }));
    const forOther = await rig.approve(call("install", { file }));
    writeFileSync(file, ipaOf(SHOP));
    const approved = await rig.approve(call("install", { file, ...forOther }));
    expect((await truth()).installed).not.toContain("com.example.shop");
    const { apps } = await call("install", { file, ...approved });
    expect(apps).toMatchObject([{ bundle_id: "com.example.shop", version: "2.0" }]);
  });

  test("an uninstall follows the access of its own app, whichever is in front", async () => {
    configure({ app_access: { [CHIRP]: "confirm" } });
    const approved = await rig.approve(call("uninstall", { app: "Chirp" }));
    expect((await truth()).installed).toContain(CHIRP);
    expect(await call("uninstall", { app: "Chirp", ...approved })).toEqual({ delivered: "yes", bundle_id: CHIRP });
    expect((await truth()).installed).not.toContain(CHIRP);
    await expect(call("uninstall", { app: CHIRP })).rejects.toMatchObject({ code: "not_found", delivered: "no" });
    await expect(call("uninstall", { app: "Settings" })).rejects.toMatchObject({ code: "device_error" });
  });

  test.each([{ allowed_apps: [NOTES] }, { app_access: { [CHIRP]: "observe" } }])("%o protects an app", async (rule) => {
    configure(rule);
    writeFileSync(ipaFile(), ipaOf(SHOP));
    const denied = { code: "denied", delivered: "no" };
    await expect(call("terminate", { app: "Chirp" })).rejects.toMatchObject(denied);
    await expect(call("uninstall", { app: "COM.example.CHIRP" })).rejects.toMatchObject(denied);
    await expect(call("install", { file: ipaFile() })).rejects.toMatchObject(denied);
    expect((await asOperator("install", { file: ipaFile() })).apps).toHaveLength(1);
  });

  test("an alert is read, and answered by a whole label only", async () => {
    await fault("launch", { app: "Settings" });
    expect(await call("alert")).toEqual({ alert: null, source: driver === "wda" ? "tree" : "ocr" });
    await fault("launch", { app: "Maps" });
    const { alert } = await call("alert");
    expect(alert.text).toMatch(/use your location.*what is nearby/s);
    expect(alert.buttons).toEqual(["Allow Once", "Allow While Using App", expect.stringMatching(/^Don.t Allow$/)]);
    await expect(call("answer_alert", { button: "Allow" })).rejects.toMatchObject({
      code: "not_found",
      delivered: "no",
    });
    await call("answer_alert", { button: "don't allow", look: false });
    await eventually(truth).toMatchObject({ alert: null });
    await expect(call("answer_alert", { button: "OK" })).rejects.toMatchObject({ code: "not_found" });
  });

  test("agreeing to a risky question needs approval, and declining does not", async () => {
    configure({ access: "confirm" });
    const ask = () => fault("alert", { title: "Delete all photos?", buttons: ["Cancel", "OK"] });
    await ask();
    const approved = await rig.approve(call("answer_alert", { button: "OK" }));
    await call("answer_alert", { button: "OK", look: false, ...approved });
    await eventually(truth).toMatchObject({ alert: null });
    await ask();
    await call("answer_alert", { button: "Cancel", look: false });
    await eventually(truth).toMatchObject({ alert: null });
  });

  test("the clipboard holds any text, and the app in front stays there", async () => {
    await fault("launch", { app: "Notes" });
    const text = "Grüße 你好 👩‍🚀\nsecond line";
    await call("write_clipboard", { text });
    expect(await call("read_clipboard")).toEqual({ text });
    expect(await truth()).toMatchObject({ pasteboard: text, app: NOTES });
  });

  test("the screen turns, and the location is set and given back", async () => {
    await fault("launch", { app: "Notes" });
    await call("rotate", { orientation: "landscape_right", look: false });
    await call("set_location", { latitude: -33.8568, longitude: 151.2153 });
    const location = { latitude: -33.8568, longitude: 151.2153 };
    expect(await truth()).toMatchObject({ orientation: "landscape_right", location });
    await expect(call("set_location", { latitude: 1 })).rejects.toMatchObject({ code: "invalid_argument" });
    await call("set_location", { clear: true });
    await eventually(truth).toMatchObject({ location: null });
  });

  test("a crash shows in the log, and leaves a report", async () => {
    await fault("launch", { app: "Notes" });
    const since = new Date().toISOString();
    const log = call("device_log", { errors: true, query: "notes", max_lines: 1, duration_s: 60 });
    await eventually(truth).toMatchObject({ requests: { StartActivity: 1 } });
    await fault("crash");
    expect(await log).toMatchObject({ lines: [{ level: "error" }], stopped: "max_lines" });

    const { reports } = await call("crash_reports", { since });
    expect((await call("crash_report", { name: reports[0] })).text).toContain(NOTES);
    expect(await call("crash_reports", { since: new Date(Date.now() + 1000).toISOString() })).toEqual({ reports: [] });
  });
});

describe("on any driver", () => {
  const { call, fault, truth, reset } = rig.on("bravo");
  beforeEach(reset);

  test("the command line resolves a relative file, which the bridge refuses", async () => {
    const cwd = rig.fleet.home.configDir;
    writeFileSync(path.join(cwd, "Shop.ipa"), ipaOf(SHOP));
    await expect(call("install", { file: "Shop.ipa" })).rejects.toMatchObject({ code: "invalid_argument" });
    await expect(call("install", { file: rig.fleet.home.configFile })).rejects.toThrow("is not an .ipa file");
    expect((await rig.fleet.cli(["install", "bravo", "Shop.ipa"], { cwd })).stdout).toContain("Shop com.example.shop");
  });

  test("a run that fails keeps the crash reports that are new, and no older one", async () => {
    await fault("launch", { app: "Safari" });
    await fault("crash");
    const flow =
      "name: crash\nsteps:\n  - launch: Notes\n  - wait_for: Utilities\n  - expect: { text: Nowhere, timeout_s: 0 }";
    const [{ id }] = (await call("run", { flow })).runs;
    await eventually(truth).toMatchObject({ app: NOTES });
    await fault("crash");
    const run = async () => (await rig.fleet.client.runs({ id })).runs[0];
    await eventually(run).toMatchObject({
      status: "failed",
      crash_reports: [expect.stringMatching(/^Notes-.*\.ips$/)],
    });
  });
});
