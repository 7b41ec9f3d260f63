import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CHIRP, NOTES, SETTINGS, testPhone } from "./test-support.ts";
import { ORIENTATIONS } from "./types.ts";

describe("touch", () => {
  test("200 quick taps on one spot are logged as 200 taps, in order", () => {
    const { phone } = testPhone();
    const points = Array.from({ length: 200 }, (_, index) => ({ x: 200 + (index % 3), y: 600 }));
    for (const [index, point] of points.entries()) {
      phone.touchDown(point, index * 100);
      phone.touchUp(point, index * 100 + 50);
    }
    expect(phone.inputs).toMatchObject(points.map((point) => ({ kind: "tap", ...point })));
  });

  test.each([
    [0, []],
    [130, ["like:Sunrise over the bay."]],
    [600, []],
  ])("two taps %i ms apart on a post give %j", (gap, effects) => {
    const { phone, find, clock } = testPhone();
    phone.launch(CHIRP);
    phone.tap(find("Sunrise over the bay."), 50);
    clock.now += 50 + gap;
    phone.tap(find("Sunrise over the bay."), 50);
    expect(phone.truth().effects).toEqual(effects);
  });

  test("a slow drag moves a list as far as the finger, and a quick one coasts on even after a pause", () => {
    const { phone, find, texts } = testPhone();
    phone.openUrl("prefs:root=ALL_ITEMS");
    const before = find("Item 10").y;
    phone.swipe({ x: 200, y: 600 }, { x: 200, y: 400 }, 2000);
    expect(find("Item 10").y).toBe(before - 200);

    phone.touchDown({ x: 200, y: 600 }, 0);
    phone.touchMove({ x: 200, y: 500 }, 50);
    phone.touchUp({ x: 200, y: 500 }, 900);
    expect(texts()).not.toContain("Item 19");
    expect(texts()).toContain("Item 30");
  });

  test("with its moves dropped, a scroll opens the row where it began", () => {
    const { phone, find } = testPhone({ quirks: { dropMoves: true } });
    phone.openUrl("prefs:root=ALL_ITEMS");
    phone.swipe(find("Item 9"), find("Item 2"), 900);
    expect(phone.truth()).toMatchObject({ page: "Details", inputs: [{}, { kind: "tap", target: "Item 9" }] });
  });

  test("a swipe from the left edge goes back, and one from the bottom goes home", () => {
    const { phone } = testPhone();
    phone.openUrl("prefs:root=General&path=About");
    phone.swipe({ x: 2, y: 400 }, { x: 300, y: 400 });
    expect(phone.truth().page).toBe("General");
    phone.swipe({ x: 200, y: 870 }, { x: 200, y: 500 });
    expect(phone.truth().page).toBe("Home");
  });

  test("a finger that came down before the phone locked does nothing when it lifts", () => {
    const { phone, find } = testPhone();
    const icon = find("Settings");
    phone.touchDown(icon);
    phone.lock();
    phone.touchUp(icon);
    expect(phone.runningApps.map((app) => app.name)).toEqual(["SpringBoard"]);
  });
});

describe("keys", () => {
  test("edit by whole characters, and cmd+a selects all", () => {
    const { phone, keys } = testPhone();
    phone.launch(NOTES);
    phone.insertText("a👩‍👩‍👧b\n");
    for (const key of ["backspace", "left", "backspace"]) phone.pressKey(key);
    keys("X");
    expect(phone.focusedText).toBe("aXb");
    phone.pressKey("a", ["cmd"]);
    keys("new");
    expect(phone.focusedText).toBe("new");
  });

  test("the on-screen keyboard types", () => {
    const { phone, tap } = testPhone();
    phone.launch(NOTES);
    tap("shift", "H", "i", "x", "delete", "space", "more", "7");
    expect(phone.focusedText).toBe("Hi 7");
  });

  test("pasting text from outside waits for permission, and keys are lost meanwhile", () => {
    const { phone, tap, keys } = testPhone();
    phone.launch(NOTES);
    phone.pasteboard = "你好 123";
    phone.pressKey("v", ["cmd"]);
    keys("lost");
    tap("Don’t Allow Paste");
    expect(phone.focusedText).toBe("");
    phone.pressKey("v", ["cmd"]);
    tap("Allow Paste");
    expect(phone.focusedText).toBe("你好 123");
  });

  test.each([
    [{ pinyinKeyboard: true }, "abc"],
    [{ dropEveryNthKey: 3 }, "a12c"],
    [{ dropEveryNthKey: 1 }, ""],
  ])("under %j, a1b2c3 arrives as %j", (quirks, arrived) => {
    const { phone, keys } = testPhone({ quirks });
    phone.launch(NOTES);
    keys("a1b2c3");
    expect(phone.focusedText).toBe(arrived);
  });

  test("text with no field focused is refused and not logged", () => {
    const { phone } = testPhone();
    expect(phone.insertText("hello")).toBe(false);
    expect(phone.inputs).toEqual([]);
  });
});

describe("the lock", () => {
  test("Home wakes only a phone with a Home button", () => {
    const lit = [0, 3].map((index) => {
      const { phone } = testPhone({ locked: true }, index);
      phone.pressButton("home");
      return phone.screenOn;
    });
    expect(lit).toEqual([false, true]);
  });

  test("the pad counts digits, and the right passcode returns to the app", () => {
    const { phone, tap } = testPhone({ passcode: "135790" });
    phone.launch(NOTES);
    phone.pressButton("lock");
    expect(phone.launch(SETTINGS)).toBe("locked");
    phone.wake();
    phone.swipe({ x: 200, y: 860 }, { x: 200, y: 400 });
    tap("1", "3", "5", "7", "2", "Delete");
    expect(JSON.stringify(phone.tree())).toContain("4 of 6 values entered");
    tap("9", "0");
    expect(phone.truth()).toMatchObject({ locked: false, app: NOTES, failed_passcode_attempts: 0 });
  });

  test("stray keys spend attempts, and five failures disable the phone", () => {
    const { phone, keys } = testPhone({ passcode: "1357", locked: true });
    keys("hello there");
    expect(phone.truth()).toMatchObject({ failed_passcode_attempts: 2, passcode_digits_entered: 3 });
    keys("!abcdefgh1357");
    expect(phone.truth()).toMatchObject({ locked: true, page: "Unavailable", failed_passcode_attempts: 5 });
  });
});

test("any run of inputs leaves a phone that reads, with its texts on screen and no icon twice", async () => {
  const share = fc.integer({ min: 0, max: 99 }).map((percent) => percent / 100);
  const anywhere = fc.tuple(share, share);
  const at = (phone, [u, v]) => ({ x: u * phone.screen.width, y: v * phone.screen.height });
  const hold = fc.constantFrom(50, 50, 800);
  const control = (phone, index) =>
    phone.truth().controls.at(index % phone.truth().controls.length) ?? at(phone, [0, 0]);
  const url = fc.oneof(
    fc.webUrl(),
    fc.string().map((rest) => `sms:${rest}`),
  );
  const action = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.tuple(fc.nat(), hold).map(
        ([n, ms]) =>
          (phone) =>
            phone.tap(control(phone, n), ms),
      ),
    },
    fc.tuple(fc.nat(), anywhere, hold).map(
      ([n, to, ms]) =>
        (phone) =>
          phone.swipe(control(phone, n), at(phone, to), 200, ms),
    ),
    fc.string({ unit: "binary" }).map((text) => (phone) => phone.insertText(`${text}\n`)),
    fc.constantFrom("home", "volume_up").map((button) => (phone) => phone.pressButton(button)),
    fc.constantFrom(...ORIENTATIONS).map((orientation) => (phone) => phone.rotate(orientation)),
    url.map((address) => (phone) => phone.openUrl(address)),
  );
  const property = fc.property(fc.nat(6), fc.array(action, { minLength: 25, maxLength: 40 }), (index, actions) => {
    const { phone } = testPhone({ transitionMs: 250 }, index);
    for (const act of actions) act(phone);
    const { texts, width, height, home } = phone.truth();
    expect(texts.filter(({ x, y }) => !(x >= 0 && x < width && y >= 0 && y < height))).toEqual([]);
    const icons = [...home.dock, ...home.pages.flat().flatMap((item) => item.apps ?? item)];
    expect(new Set(icons).size).toBe(icons.length);
    expect(phone.tree().type).toBe("Application");
    expect(phone.rgba({ scale: 0.25 }).width).toBe(Math.round(width / 4));
  });
  await fc.assert(property, { seed: 7, numRuns: 40 });
}, 60_000);
