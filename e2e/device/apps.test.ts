import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { ipaOf } from "../support/ipa.ts";
import { within } from "./links.ts";
import { eventually, useLinkedSim } from "./support.ts";

const NOTES = "com.apple.mobilenotes";
const SETTINGS = "com.apple.Preferences";

const rig = useLinkedSim({ phones: 1 });
const { fault, truth } = rig.on("alpha");
let driver;

beforeEach(async () => {
  driver = await rig.reset("alpha");
});

describe("apps", () => {
  const inFront = async () => (await within((deadline) => driver.foregroundApp(deadline)))?.bundleId;

  test("the app in front follows launches, URLs, Home and the phone's owner", async () => {
    await within((deadline) => driver.launch(SETTINGS, {}, deadline));
    expect(await inFront()).toBe(SETTINGS);
    await within((deadline) => driver.openUrl("https://example.com", deadline));
    expect(await inFront()).toBe("com.apple.mobilesafari");
    await inFront();

    const listings = (await truth()).requests.runningProcesses;
    await within((deadline) => driver.pressButton("home", deadline));
    await eventually(inFront).toBe("com.apple.springboard");
    await fault("launch", { app: "Notes" });
    await eventually(inFront).toBe(NOTES);
    expect((await truth()).requests.runningProcesses).toBe(listings);

    expect(await within((deadline) => driver.terminate(NOTES, deadline))).toBe(true);
    expect(await within((deadline) => driver.terminate(NOTES, deadline))).toBe(false);
    expect(await inFront()).toBe("com.apple.springboard");
  });

  test("an app that is not installed is not found", async () => {
    const launch = within((deadline) => driver.launch("com.example.absent", {}, deadline));
    await expect(launch).rejects.toMatchObject({ code: "not_found", delivered: "no" });
  });

  test("a launch whose reply is lost is unknown, and is not sent again", async () => {
    await fault("drop_reply");
    const launch = within((deadline) => driver.launch(NOTES, {}, deadline));
    await expect(launch).rejects.toMatchObject({ code: "offline", delivered: "unknown" });
    await eventually(inFront).toBe(NOTES);
    expect((await truth()).requests.launchapplication).toBe(1);
  });

  test("a jammed app service is freed for the next launch", async () => {
    await fault("app_service_jammed");
    const launch = () => within((deadline) => driver.launch(NOTES, {}, deadline), 1000).catch((error) => error.code);
    expect(await launch()).toBe("timeout");
    await eventually(launch).toBeUndefined();
  });

  test("an app is installed, listed and uninstalled", async () => {
    const folder = mkdtempSync(path.join(tmpdir(), "phonefleet-ipa-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = path.join(folder, "Sample.ipa");
    const install = () => within((deadline) => driver.services.install(file, deadline));
    const uninstall = () => within((deadline) => driver.services.uninstall("com.example.sample", deadline));

    await expect(install()).rejects.toMatchObject({ code: "not_found" });
    writeFileSync(file, "This is not an archive of any kind.");
    await expect(install()).rejects.toMatchObject({ code: "invalid_argument" });
    writeFileSync(file, ipaOf({}));
    await expect(install()).rejects.toMatchObject({
      code: "device_error",
      message: expect.stringMatching(/PackageInspectionFailed/),
    });
    writeFileSync(file, ipaOf({ CFBundleIdentifier: "com.example.sample" }));
    await install();

    const apps = await within((deadline) => driver.services.apps(deadline));
    expect(apps).toContainEqual(expect.objectContaining({ bundleId: "com.example.sample", system: false }));
    expect(apps).toContainEqual(expect.objectContaining({ bundleId: SETTINGS, name: "Settings", system: true }));
    await uninstall();
    await expect(uninstall()).rejects.toMatchObject({ code: "not_found" });
  });
});

describe("services", () => {
  test("the location is set and given back", async () => {
    const place = { latitude: 48.8584, longitude: -2 };
    await within((deadline) => driver.setLocation(place, deadline));
    expect((await truth()).location).toEqual({ latitude: 48.8584, longitude: expect.closeTo(-2, 8) });
    await within((deadline) => driver.setLocation(undefined, deadline));
    await rig.truth("alpha").toMatchObject({ location: null });
  });

  test("a crash shows in the log and leaves a report", async () => {
    await fault("launch", { app: "Notes" });
    const options = { forMs: 20_000, mostLines: 1, keep: (line) => line.level === "error" };
    const log = within((deadline) => driver.services.deviceLog(options, deadline));
    await rig.truth("alpha").toMatchObject({ requests: { StartActivity: 1 } });
    await fault("crash");
    expect(await log).toMatchObject([{ level: "error", message: expect.stringMatching(/notes/i) }]);

    const [name] = await within((deadline) => driver.services.crashReports(deadline));
    expect(await within((deadline) => driver.services.readCrashReport(name, deadline))).toContain(NOTES);
    const absent = within((deadline) => driver.services.readCrashReport("absent.ips", deadline));
    await expect(absent).rejects.toMatchObject({ code: "not_found" });
  });

  test("what needs WebDriverAgent says so", async () => {
    expect(driver.capabilities).not.toContain("tree");
    await expect(driver.tree()).rejects.toMatchObject({
      code: "unsupported",
      message: expect.stringMatching(/WebDriverAgent/),
    });
  });
});
