import sharp from "sharp";
import { expect, test, vi } from "vitest";
import { CHIRP, NOTES, SETTINGS, testPhone } from "./test-support.ts";

vi.setConfig({ testTimeout: 30_000 });

const SWITCH_GREEN = [0x34, 0xc7, 0x59];

function pixelAt({ data, width, height }, u, v) {
  const offset = (Math.floor(v * height) * width + Math.floor(u * width)) * 4;
  return [...data.subarray(offset, offset + 3)];
}

/** How many different pictures are shown over a stretch of time. */
function picturesOver({ phone, clock }, durationMs) {
  const pictures = new Map();
  for (const end = clock.now + durationMs; clock.now < end; clock.now += 25) {
    if (!pictures.has(phone.frameKey())) {
      pictures.set(phone.frameKey(), phone.rgba({ scale: 0.5 }).data.toString("hex"));
    }
  }
  return new Set(pictures.values()).size;
}

test("a still is at native size, holds the raw frame's pixels, and is made again only after a change", async () => {
  const { phone, tap } = testPhone({}, 3);
  const first = await phone.png();
  expect(await sharp(first).metadata()).toMatchObject({ format: "png", width: 750, height: 1334 });
  expect((await sharp(first).ensureAlpha().raw().toBuffer()).equals(phone.rgba().data)).toBe(true);
  phone.tap({ x: 180, y: 480 });
  expect(await phone.png()).toBe(first);
  tap("Settings");
  expect((await phone.png()).equals(first)).toBe(false);
});

test("two phones of one model, captured at once, each show themselves", async () => {
  const twins = [testPhone({}, 3).phone, testPhone({}, 10).phone];
  twins[1].identity.battery = twins[0].identity.battery;
  const [one, other] = await Promise.all(twins.map((phone) => phone.png()));
  expect(one.equals(other)).toBe(false);
});

test.each([
  ["portrait", (u, v) => [u, v]],
  ["landscape_left", (u, v) => [1 - v, u]],
  ["landscape_right", (u, v) => [v, 1 - u]],
  ["portrait_upside_down", (u, v) => [1 - u, 1 - v]],
])("in %s a control is drawn where it is touched, upright and on the panel", (orientation, toPanel) => {
  const { phone, tap, find } = testPhone();
  phone.rotate(orientation);
  tap("Settings", "Airplane Mode");
  const { x, y } = find("Airplane Mode");
  const [u, v] = [(x - 20) / phone.screen.width, y / phone.screen.height];
  expect(pixelAt(phone.rgba({ scale: 1 }), u, v)).toEqual(SWITCH_GREEN);
  const panel = phone.rgba({ scale: 1, panel: true });
  expect(panel).toMatchObject({ width: 402, height: 874 });
  expect(pixelAt(panel, ...toPanel(u, v))).toEqual(SWITCH_GREEN);
});

test("Display Zoom changes the points and keeps the pixels", () => {
  const { phone } = testPhone({}, 4);
  phone.setDisplayZoom(true);
  expect(phone.screen).toMatchObject({ width: 320, height: 693, pixels: { width: 1170, height: 2532 } });
});

test("a dark screen is black", () => {
  const { phone } = testPhone({ locked: true });
  expect(phone.rgba({ scale: 0.25 }).data.every((byte, index) => byte === (index % 4 === 3 ? 255 : 0))).toBe(true);
});

test("a transition passes through a few frames and then rests, until the minute turns", () => {
  const rig = testPhone({ transitionMs: 250 });
  rig.phone.launch(SETTINGS);
  expect(picturesOver(rig, 1000)).toBe(3);
  expect(picturesOver(rig, 5000)).toBe(1);
  rig.clock.now += 53_500;
  expect(picturesOver(rig, 1000)).toBe(2);
});

test("the caret blinks, the video plays and the volume shows, all with no change of state", () => {
  const rig = testPhone();
  rig.phone.launch(NOTES);
  expect(picturesOver(rig, 2000)).toBe(2);
  rig.phone.launch(CHIRP);
  expect(picturesOver(rig, 2000)).toBe(8);
  rig.phone.goHome();
  rig.phone.pressButton("volume_up");
  expect(picturesOver(rig, 2000)).toBe(2);
});

test("a given image becomes the screen, and what is no PNG is refused", async () => {
  const { phone } = testPhone();
  const png = await sharp({ create: { width: 300, height: 600, channels: 3, background: "#34c759" } })
    .png()
    .toBuffer();
  await expect(phone.showImage(Buffer.from("not an image, however long it is"))).rejects.toThrow("not a PNG");
  await phone.showImage(png);
  expect(phone.truth()).toMatchObject({ width: 100, height: 200, texts: [] });
  expect(await phone.png()).toBe(png);
  expect(pixelAt(phone.rgba(), 0.5, 0.5)).toEqual(SWITCH_GREEN);
  phone.reset();
  expect(phone.screen.width).toBe(402);
});

test("a wide image turns the phone, and a tall one turns it back", async () => {
  const { phone } = testPhone();
  for (const [width, height, orientation] of [
    [600, 300, "landscape_left"],
    [300, 600, "portrait"],
  ]) {
    await phone.showImage(
      await sharp({ create: { width, height, channels: 3, background: "white" } })
        .png()
        .toBuffer(),
    );
    expect(phone.truth()).toMatchObject({ width: width / 3, orientation });
  }
});

test("the tree and the picture follow the clock, except on a given screen, which has none", () => {
  const { phone, clock } = testPhone();
  const keysAcrossAMinute = (key) => {
    const before = key();
    clock.now += 60_000;
    return new Set([before, key()]).size;
  };
  expect([keysAcrossAMinute(() => phone.treeKey()), keysAcrossAMinute(() => phone.frameKey())]).toEqual([2, 2]);
  phone.showTree('<XCUIElementTypeApplication width="100" height="200"/>');
  expect(keysAcrossAMinute(() => phone.frameKey())).toBe(1);
});

test("a given tree resizes the screen and changes its pixels", async () => {
  const { phone } = testPhone();
  const xml = (name) => `<AppiumAUT><XCUIElementTypeApplication name="${name}" width="100" height="200"/></AppiumAUT>`;
  expect(() => phone.showTree("<html/>")).toThrow("width and a height");
  phone.showTree(xml("a > b"));
  const first = await phone.png();
  phone.showTree(xml("c"));
  expect(phone.screen).toMatchObject({ width: 100, height: 200 });
  expect((await phone.png()).equals(first)).toBe(false);
});

test("a given tree's innermost visible labels are drawn where it puts them", () => {
  const { phone } = testPhone();
  const node = (label, visible, children = []) => ({
    type: "Cell",
    label,
    visible,
    children,
    rect: { x: 0, y: 40, width: 100, height: 20 },
  });
  const root = node("Row", true, [node("Shown", true), node("Hidden", false)]);
  phone.showTree('<XCUIElementTypeApplication width="100" height="200"/>', root);
  expect(phone.truth().texts).toMatchObject([{ text: "Shown", x: 50, y: 50 }]);
});
