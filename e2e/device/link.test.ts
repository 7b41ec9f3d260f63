import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { listAttachedPhones } from "@phonefleet/device";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { newLink, settingsWith, tap, within } from "./links.ts";
import { startRelay } from "./relay.ts";
import { eventually, useLinkedSim } from "./support.ts";

const NAMES = ["alpha", "bravo", "charlie"];
const PLACES = { alpha: { x: 100, y: 30 }, bravo: { x: 110, y: 30 }, charlie: { x: 120, y: 30 } };

// charlie runs WebDriverAgent.
const rig = useLinkedSim({ phones: 3, wda: 1 });
const condition = (name) => rig.links[name].status.condition;

beforeEach(async () => {
  for (const name of NAMES) {
    await rig.ready(name);
    await rig.sim.fault(name, "clear_inputs");
    rig.history[name].length = 0;
  }
});

/** Taps each phone in a place of its own, and checks that each got that tap and no other. */
async function expectOwnTaps(names = NAMES) {
  for (const name of names) {
    await tap(await rig.ready(name), PLACES[name]);
    await eventually(() => rig.inputs(name)).toMatchObject([{ x: expect.closeTo(PLACES[name].x, 0) }]);
  }
}

/** A link that is given one route and never hears of another, as when the registry is behind. */
async function linkOnFrozenRoute(name) {
  const { udid } = rig.sim.phone(name);
  const link = newLink(udid);
  onTestFinished(() => link.close());
  link.setRoute(rig.registry.route(udid));
  await eventually(() => link.status.condition.state).toBe("ready");
  return link;
}

test("each phone reports its facts, and takes WebDriverAgent where it answers", async () => {
  const facts = { model: "iPhone17,1", iosVersion: "27.0" };
  const status = { name: "alpha", driver: "coredevice", facts, language: "en", battery: 100, locked: "no" };
  expect(rig.links.alpha.status).toMatchObject(status);
  expect(rig.links.charlie.status.driver).toBe("wda");
  await expectOwnTaps();
});

describe("states", () => {
  test.each([
    ["untrusted", "not_trusted", /Trust/],
    ["developer_mode_off", "developer_mode_off", /Privacy & Security > Developer Mode/],
    ["no_tunnel", "no_tunnel", /tunneld/],
    ["no_developer_image", "no_developer_image", /auto-mount/],
    ["dead_tunnel", "no_tunnel", /restart the tunnel daemon/],
    ["garbage", "offline", /restart the phone/],
  ])("%s makes the phone %s, with a fix, until it is mended", async (kind, state, fix) => {
    const driver = rig.links.alpha.driver();
    await rig.sim.fault("alpha", kind);
    // A failed call brings the next probe forward.
    await within((deadline) => driver.locked(deadline), 500).catch(() => {});
    await eventually(() => condition("alpha")).toMatchObject({ state, fix: expect.stringMatching(fix) });
    const refusal = { code: "offline", hint: expect.stringMatching(fix), delivered: "no" };
    expect(() => rig.links.alpha.driver()).toThrow(expect.objectContaining(refusal));
    await rig.sim.fault("alpha", kind, { on: false });
    await expectOwnTaps(["alpha"]);
    expect(rig.history.bravo).toEqual([]);
  });

  test("a developer image whose files are on the host is mounted", async () => {
    const folder = mkdtempSync(path.join(tmpdir(), "phonefleet-image-"));
    vi.stubEnv("PHONEFLEET_DEVELOPER_IMAGE", folder);
    onTestFinished(() => {
      vi.stubEnv("PHONEFLEET_DEVELOPER_IMAGE", "");
      rmSync(folder, { recursive: true });
    });
    writeFileSync(path.join(folder, "Image.dmg"), Buffer.alloc(100_000));
    writeFileSync(path.join(folder, "Image.trustcache"), "cache");
    writeFileSync(path.join(folder, "BuildManifest.plist"), '<plist version="1.0"><dict></dict></plist>');
    await rig.reconnected("alpha", () => rig.sim.fault("alpha", "no_developer_image"));
    expect((await rig.sim.truth("alpha")).requests.MountImage).toBe(1);
  });

  test("one phone that does not trust the host hides no other from setup", async () => {
    await rig.sim.fault("bravo", "untrusted");
    const phones = await within((deadline) => listAttachedPhones(deadline, rig.sim.env));
    await rig.reconnected("bravo", () => rig.sim.fault("bravo", "untrusted", { on: false }));
    expect(phones.toSorted((a, b) => a.name.localeCompare(b.name))).toEqual([
      { udid: rig.sim.phone("alpha").udid, connection: "usb", name: "alpha", model: "iPhone17,1", ios_version: "27.0" },
      expect.objectContaining({
        name: "bravo",
        problem: expect.objectContaining({ fix: expect.stringMatching(/Trust/) }),
      }),
      expect.not.objectContaining({ problem: expect.anything() }),
    ]);
  });
});

describe("recovery", () => {
  test("an unplugged phone is offline, and comes back kept awake, with its old driver dead", async () => {
    const old = await rig.ready("alpha");
    rig.links.alpha.keepAwake(true);
    await rig.truth("alpha").toMatchObject({ kept_awake: true });
    await rig.sim.fault("alpha", "unplug");
    await eventually(() => condition("alpha")).toMatchObject({ state: "offline", cause: "The phone is not attached" });
    await rig.sim.fault("alpha", "replug", { warm_up_ms: 500 });
    await rig.ready("alpha");
    await expect(tap(old, PLACES.bravo)).rejects.toMatchObject({ code: "offline", delivered: "no" });
    await expectOwnTaps(["alpha"]);
    await rig.truth("alpha").toMatchObject({ kept_awake: true });
    rig.links.alpha.setSettings(settingsWith({ keep_awake: false }));
    await rig.truth("alpha").toMatchObject({ kept_awake: false });
  });

  test.each(["reboot", "move_tunnel"])("after %s only that phone reconnects", async (kind) => {
    await rig.reconnected("alpha", () => rig.sim.fault("alpha", kind, kind === "reboot" ? { down_ms: 200 } : {}));
    await rig.sim.fault("alpha", "unlock");
    await expectOwnTaps();
    expect([rig.history.bravo, rig.history.charlie]).toEqual([[], []]);
  });

  test("services that move to other ports are found again", async () => {
    await rig.sim.fault("alpha", "close_service_ports");
    await within(async (deadline) => (await rig.ready("alpha")).still(deadline));
    await expectOwnTaps(["alpha"]);
  });

  test("a hung phone's calls end by their deadline, and no other phone waits", async () => {
    const hung = await rig.ready("alpha");
    await rig.sim.fault("alpha", "hang");
    await expect(tap(hung, PLACES.alpha, 20, 200)).rejects.toMatchObject({ code: "timeout", delivered: "no" });
    await expectOwnTaps(["bravo", "charlie"]);
    const cause = expect.stringContaining("does not answer");
    await eventually(() => condition("alpha")).toMatchObject({ state: "offline", cause });
    await rig.sim.fault("alpha", "resume");
    await expectOwnTaps(["alpha"]);
  });

  test("a restarted usbmuxd, which gives the ids to other phones, is named and then scanned afresh", async () => {
    await rig.reconnected("charlie", () => rig.sim.fault("alpha", "restart_usbmuxd", { down_ms: 3000 }));
    const cause = expect.stringContaining("usbmuxd cannot be reached");
    expect(rig.history.charlie).toContainEqual(expect.objectContaining({ state: "offline", cause }));
    await expectOwnTaps();
    expect(rig.registry.problems).toEqual([]);
  });

  test("a restarted tunnel daemon does not disturb WebDriverAgent", async () => {
    await rig.reconnected("alpha", () => rig.sim.fault("alpha", "restart_tunneld", { down_ms: 3000 }));
    expect(rig.history.alpha).toContainEqual(expect.objectContaining({ state: "no_tunnel" }));
    await expectOwnTaps();
    expect(rig.history.charlie).toEqual([]);
  });

  test("a runner that dies is started again, and the driver setting applies at once", async () => {
    const restarted = await rig.reconnected("charlie", async () => {
      await rig.sim.fault("charlie", "wda_kill");
      await within((deadline) => rig.links.charlie.driver().display(deadline)).catch(() => {});
    });
    expect(restarted.name).toBe("wda");
    expect(rig.history.charlie[0]).toMatchObject({ cause: "WebDriverAgent has stopped" });
    for (const driver of ["coredevice", "wda"]) {
      rig.links.charlie.setSettings(settingsWith({ driver }));
      expect((await rig.ready("charlie")).name).toBe(driver);
    }
  });
});

describe("the right phone", () => {
  test("no input or still follows a tunnel that has gone to another phone", async () => {
    const link = await linkOnFrozenRoute("alpha");
    const driver = link.driver();
    const display = await within((deadline) => driver.display(deadline));
    const calls = [
      (deadline) => driver.touch([[{ x: 50, y: 30, atMs: 0 }]], display, deadline),
      (deadline) => driver.typeText("a", deadline),
      (deadline) => driver.pressButton("volume_up", deadline),
      (deadline) => driver.launch("com.apple.mobilenotes", {}, deadline),
      (deadline) => driver.writePasteboard("alpha's", deadline),
      (deadline) => driver.still(deadline),
    ];
    await rig.reconnected("bravo", async () => {
      await rig.sim.fault("alpha", "swap_endpoints", { with: "bravo" });
      const outcomes = await Promise.all(calls.map((call) => within(call).catch((error) => error)));
      for (const outcome of outcomes) expect(outcome).toMatchObject({ code: "offline", delivered: "no" });
    });
    const cause = expect.stringContaining(`leads to another, ${rig.sim.phone("bravo").udid}`);
    await eventually(() => link.status.condition).toMatchObject({ state: "no_tunnel", cause });
    link.close();
    await expectOwnTaps();
    expect((await rig.sim.truth("bravo")).pasteboard).toBe("");
  });

  test("a cached port that now leads to another phone is caught before the first byte", async () => {
    // A tunnel can change hands with no socket closing: here the relay in front of it is turned to another phone.
    const relay = await startRelay(rig.registry.route(rig.sim.phone("alpha").udid).tunnel);
    onTestFinished(relay.close);
    const { udid } = rig.sim.phone("alpha");
    const link = newLink(udid);
    onTestFinished(() => link.close());
    link.setRoute({ ...rig.registry.route(udid), tunnel: relay.tunnel });
    await eventually(() => link.status.condition.state).toBe("ready");
    const driver = link.driver();
    expect(driver.capabilities).not.toContain("video");
    await tap(driver, PLACES.alpha);

    relay.sendDirectoryTo((await rig.sim.truth("bravo")).rsd.port);
    const pressing = within((deadline) => driver.pressButton("volume_up", deadline));
    await expect(pressing).rejects.toMatchObject({ delivered: "no", message: expect.stringContaining("another") });
    await eventually(() => rig.inputs("alpha")).toMatchObject([{ kind: "tap" }]);
  });
});
