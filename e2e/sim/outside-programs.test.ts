import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { needProgram } from "../support/programs.ts";
import { startSim } from "../support/sim.ts";

let sim;
let home;
let alpha;

beforeAll(async () => {
  sim = await startSim({ tunneld: "go-ios" });
  home = mkdtempSync(path.join(tmpdir(), "sim-outside-"));
  alpha = sim.phone("alpha").udid;
});

afterAll(async () => {
  await sim?.stop();
  rmSync(home, { recursive: true, force: true });
});

/** With no inherited environment, a program can find nothing but the simulator. */
async function run(file, args, env) {
  const { stdout } = await promisify(execFile)(file, args, { cwd: home, env: { HOME: home, ...env }, timeout: 60_000 });
  return stdout.trim();
}

describe("libimobiledevice", () => {
  const idevice = (context, program, ...args) =>
    run(needProgram(context, program), args, { USBMUXD_SOCKET_ADDRESS: sim.usbmux });

  test("idevice_id lists all seven phones", async (context) => {
    const listed = await idevice(context, "idevice_id", "-l");
    expect(listed.split("\n")).toEqual(sim.phones.map(({ udid }) => udid));
    expect(sim.phones).toHaveLength(7);
  });

  test("ideviceinfo reads over TLS what it cannot read without", async (context) => {
    const secure = await idevice(context, "ideviceinfo", "-u", alpha);
    expect(secure).toContain(`ProductVersion: ${(await sim.truth("alpha")).version}`);
    expect(secure).toContain("PasswordProtected: false");
    const plain = await idevice(context, "ideviceinfo", "-s", "-u", alpha);
    expect(plain).toContain("DeviceName: alpha");
    expect(plain).not.toContain("PasswordProtected");
  });

  test("idevicepair validates a trusted phone, and fails on an untrusted one", async (context) => {
    const validate = () => idevice(context, "idevicepair", "-u", sim.phone("golf").udid, "validate");
    expect(await validate()).toContain("SUCCESS");
    await sim.fault("golf", "untrusted");
    await expect(validate()).rejects.toMatchObject({ code: 1 });
    await sim.fault("golf", "reset");
  });
});

describe("go-ios", () => {
  const target = [process.platform, process.arch === "x64" ? "amd64" : process.arch];
  const folder = path.dirname(createRequire(import.meta.url).resolve("go-ios/package.json"));
  const binary = path.join(folder, "dist", `go-ios-${target.join("-")}_${target.join("_")}`, "ios");
  const ios = (...args) =>
    run(binary, args, {
      USBMUXD_SOCKET_ADDRESS: sim.usbmux_tcp,
      GO_IOS_AGENT_HOST: "127.0.0.1",
      GO_IOS_AGENT_PORT: new URL(sim.tunneld).port,
    });
  const json = async (...args) => JSON.parse(await ios(...args));

  test("list and info find the phones", async () => {
    expect((await json("list")).deviceList).toEqual(sim.phones.map(({ udid }) => udid));
    expect(await json("info", "--udid", alpha)).toMatchObject({ DeviceName: "alpha", UniqueDeviceID: alpha });
  });

  test("tunnel ls and rsd ls find the tunnels and their services", async () => {
    expect(await json("tunnel", "ls")).toContainEqual(
      expect.objectContaining({ udid: alpha, address: "::1", rsdPort: sim.phone("alpha").rsd.port }),
    );
    expect(Object.keys(await json("rsd", "ls", "--udid", alpha))).toContain("com.apple.instruments.dtservicehub");
  });

  test("apps, launch and screenshot work the phone", async () => {
    expect(await ios("apps", "--all", "--list", "--udid", alpha)).toContain("com.apple.Preferences Settings");
    await ios("launch", "com.apple.Preferences", "--udid", alpha);
    await ios("screenshot", "--output=alpha.png", "--udid", alpha);
    const { app, width, scale } = await sim.truth("alpha");
    expect(app).toBe("com.apple.Preferences");
    expect((await sharp(path.join(home, "alpha.png")).metadata()).width).toBe(width * scale);
  });

  test("crash ls shows a crash report", async () => {
    await sim.fault("alpha", "launch", { app: "Notes" });
    await sim.fault("alpha", "crash");
    expect(await ios("crash", "ls", "--udid", alpha)).toMatch(/Notes-.*\.ips/);
  });
});
