import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { refusal, textsOf, useMixedFleet } from "./mixed-fleet.ts";

const SECRET = "walrus-4711-meadow";
const rig = useMixedFleet({ config: { secrets: { token: { env: "TEST_TOKEN" } } }, env: { TEST_TOKEN: SECRET } });
const { onBoth } = rig;
const decoded = ({ image }) => sharp(Buffer.from(image, "base64"));

describe("seeing", () => {
  onBoth("status and screen describe the phone in points", async (phone) => {
    const { width, height, scale, version, udid } = await phone.truth();
    const facts = { driver: phone.driver, udid, ios_version: version, locked: "no", width, height };
    expect(await phone.status()).toMatchObject(facts);

    const screen = await phone.screen();
    expect(await decoded(screen).metadata()).toMatchObject({ width, height, format: "jpeg" });
    const native = await phone.screen({ scale, frame: screen.frame });
    expect(await decoded(native).metadata()).toMatchObject({ width: width * scale, format: "png" });
    await expect(phone.screen({ frame: "zz-1" })).rejects.toMatchObject({ code: "not_found" });
  });

  onBoth("each step to the iOS version is one call, which names the next target", async (phone) => {
    const launched = await phone.launch({ app: "settings" });
    expect(launched).toMatchObject({ delivered: "yes", changed: "yes", settled: true, app: "com.apple.Preferences" });
    const general = await phone.tap({ ref: launched.added.find(({ text }) => text === "General").ref });
    expect(general).toMatchObject({ delivered: "yes", changed: "yes", target: { text: "General" } });
    expect(textsOf(general.removed)).toContain("Bluetooth");
    expect(textsOf(general.added)).toContain("About");
    await phone.tap({ text: "about" });

    expect((await phone.extract({ right_of: "iOS Version" })).value).toBe((await phone.truth()).version);
    expect(textsOf((await phone.look({ query: "serial" })).elements)).toEqual(["Serial Number"]);
    expect((await phone.find_text({ text: "Model" })).elements).toHaveLength(2);
    await phone.expect({ text: "Capacity", absent: "Bluetooth", app: "Settings", screen: "settings-about" });
    await expect(phone.expect({ text: "Bluetooth", timeout_s: 0 })).rejects.toMatchObject({
      code: "expectation_failed",
    });
    await expect(phone.wait_for({ gone: "Capacity", timeout_s: 0 })).rejects.toMatchObject({ code: "timeout" });
    await expect(phone.tap({ text: "Model" })).rejects.toMatchObject(refusal("ambiguous"));
    await expect(phone.tap({ text: "Bluetooth" })).rejects.toMatchObject(refusal("not_found"));
  });

  onBoth("a reply says when nothing changed, and sees Off become On", async (phone) => {
    const delivered = phone.driver === "wda" ? "yes" : "unknown";
    expect(await phone.tap({ text: "Capacity" })).toMatchObject({ delivered, changed: "no", added: [], removed: [] });
    await phone.open("Settings");
    const { changed, added } = await phone.tap({ text: "Low Power Mode" });
    expect(changed).toBe("yes");
    expect(added.map(({ text, value }) => value ?? text)).toEqual(["On"]);
  });

  onBoth("waiting does not hold up the input that it waits for", async (phone) => {
    const waiting = phone.wait_for({ text: "Example Domain", app: "Safari", still: true, timeout_s: 60 });
    await phone.open_url({ url: "https://example.com", look: false });
    expect(textsOf((await waiting).elements)).toContain("Example Domain");
  });

  onBoth("a playing video does not keep the screen from settling", async (phone) => {
    const change = await phone.launch({ app: "Chirp" });
    expect(textsOf((await phone.truth()).texts)).toContain("Like");
    expect(change).toMatchObject({ settled: true, changed: "yes" });
    await phone.tap({ text: "Search", frame: change.frame });
    expect((await phone.truth()).page).toBe("Explore");
  });
});

describe("gestures", () => {
  onBoth("double tap, long press and drag arrive as such", async (phone) => {
    await phone.open("Notes");
    await phone.tap({ x: 200, y: 300, count: 2, look: false });
    await phone.tap({ x: 100, y: 400, hold_ms: 700, look: false });
    await phone.swipe({ from_x: 100, from_y: 300, to_x: 300, to_y: 200, hold_ms: 100, duration_ms: 100, look: false });
    const near = (value) => expect.closeTo(value, 0);
    await expect.poll(phone.inputs).toMatchObject([
      { kind: "tap", x: near(200), y: near(300) },
      { kind: "tap", count: 2 },
      { kind: "long_press", x: near(100) },
      { kind: "swipe", to_x: near(300), to_y: near(200) },
    ]);
  });

  onBoth("a home screen label opens its app, an alert over it does not, and the app switcher opens", async (phone) => {
    await phone.press({ button: "home" });
    await phone.fault("alert", { title: "Pick one", buttons: ["Alpha", "Beta", "Gamma"] });
    await phone.wait_for({ text: "Gamma", still: true });
    await phone.tap({ text: "Gamma" });
    expect((await phone.inputs()).at(-1)).toMatchObject({ target: "Gamma" });
    expect(await phone.tap({ text: "Settings" })).toMatchObject({ app: "com.apple.Preferences" });
    await phone.press({ button: "app_switcher" });
    expect((await phone.truth()).page).toMatch(/switcher/i);
    await phone.fault("home");
  });

  onBoth("a ref follows its row when the list scrolls, and is stale once the row is gone", async (phone) => {
    await phone.open("prefs:root=ALL_ITEMS");
    const { elements } = await phone.look();
    const refOf = (label) => elements.find(({ text }) => text === label).ref;
    expect(await phone.scroll()).toMatchObject({ stopped: "step", steps: 1, changed: "yes" });
    await expect(phone.tap({ ref: refOf("Item 1") })).rejects.toMatchObject(refusal("stale"));
    await phone.tap({ ref: refOf("Item 13") });
    expect((await phone.inputs()).at(-1)).toMatchObject({ kind: "tap", target: "Item 13" });
  });

  onBoth("scrolling stops at a text, or says why it did not", async (phone) => {
    await phone.open("Settings");
    expect(await phone.scroll({ until: "Developer", max_steps: 1 })).toMatchObject({ stopped: "max_steps" });
    expect(await phone.scroll({ until: "Developer" })).toMatchObject({ stopped: "found" });
    expect(textsOf((await phone.truth()).texts)).toContain("Developer");
  });

  onBoth("one step that moves nothing does not claim the end, and two do", async (phone) => {
    await phone.open("Settings");
    expect(await phone.scroll({ direction: "up" })).toMatchObject({ stopped: "stalled", steps: 1, changed: "no" });
    expect(await phone.scroll({ direction: "up", until: "Nowhere" })).toMatchObject({ stopped: "end", steps: 2 });
  });

  onBoth(
    "a 300-row list is collected whole and in order, with the rows that look alike",
    async (phone) => {
      await phone.open("prefs:root=ALL_ITEMS");
      const { rows, stopped } = await phone.scroll({ collect: true });
      const truth = await phone.truth();
      expect(truth.rows).toHaveLength(300);
      expect({ rows, stopped }).toEqual({ rows: truth.rows, stopped: "end" });
    },
    300_000,
  );

  onBoth("a scroll that arrives as a tap takes no rows from the page that it opens", async (phone) => {
    await phone.open("prefs:root=ALL_ITEMS");
    await phone.during("drop_moves", async () => {
      const { rows, stopped } = await phone.scroll({ collect: true });
      expect(stopped).toBe("screen_changed");
      expect(rows.join()).not.toMatch(/Document|Delete/);
    });
  });
});

describe("typing", () => {
  onBoth("any Unicode arrives exactly, and clear replaces it", async (phone) => {
    await phone.open("Notes");
    expect(await phone.type({ text: "Meet at 10:45, Gate B!" })).toMatchObject({
      read_back: "matches",
      changed: "yes",
    });
    const text = "👩‍👩‍👧 crème 你好 שלום";
    const { read_back } = await phone.type({ text, clear: true });
    expect(read_back).toBe(phone.driver === "wda" ? "matches" : "unverified");
    expect(await phone.truth()).toMatchObject({ focused_text: text, alert: null, pasteboard: "" });
  });

  onBoth("a caret against the last letter does not spoil the read-back", async (phone) => {
    expect(await phone.type({ text: "See you at six", clear: true })).toMatchObject({ read_back: "matches" });
  });

  onBoth("a ref to the text beside a caret outlasts the blink", async (phone) => {
    const { frame, elements } = await phone.look({ query: "See you" });
    await expect.poll(async () => (await phone.screen()).frame, { timeout: 30_000 }).not.toBe(frame);
    expect(await phone.tap({ ref: elements[0].ref, look: false })).toMatchObject({ target: { y: elements[0].y } });
  });

  onBoth("digits that a Pinyin keyboard swallows are reported", async (phone) => {
    await phone.during("pinyin_keyboard", async () => {
      expect(await phone.type({ text: "room 4711", clear: true })).toMatchObject({ read_back: "differs" });
    });
  });

  onBoth("dropped keys are reported, and a wrong text is not submitted", async (phone) => {
    await phone.open("sms:+15555550102");
    const typing = async () => {
      const failure = await phone.type({ text: "hello world", submit: true }).catch((error) => error);
      expect(failure.code).toBe("expectation_failed");
      expect(failure.delivered).not.toBe("no");
    };
    await phone.during("drop_keys", typing, [{ every: 3 }, { every: 0 }]);
    expect((await phone.truth()).sent_messages).toEqual([]);
  });

  onBoth("a secure field is unverified", async (phone) => {
    await phone.open("Settings");
    await phone.tap({ text: "Apple Account" });
    await phone.tap(await phone.pointOf("Password"));
    expect(await phone.type({ text: "not shown" })).toMatchObject({ read_back: "unverified" });
    expect((await phone.truth()).focused_text).toBe("not shown");
  });

  onBoth("a secret is typed by name, and shows in no reply or picture", async (phone) => {
    await phone.open("Notes");
    const change = await phone.type({ secret: "token" });
    const { focused_text, texts } = await phone.truth();
    expect(focused_text).toBe(SECRET);
    expect(change.read_back).toBe("matches");
    expect(JSON.stringify([change, await phone.look()])).not.toMatch(/walrus|meadow/);

    const { x, y, width } = texts.find(({ text }) => text === SECRET);
    const line = { left: Math.round(x - width / 2), top: Math.round(y - 5), width: Math.round(width), height: 10 };
    const pixels = await decoded(await phone.screen({ frame: change.frame, format: "png" }))
      .extract(line)
      .raw()
      .toBuffer();
    expect(new Set(pixels).size).toBe(1);
  });

  test("a look while a secret is being typed shows none of it", async () => {
    const phone = rig.coredevice;
    await phone.open("Notes");
    rig.configure({ key_gap_ms: 150 });
    const typing = phone.type({ secret: "token", look: false });
    await expect
      .poll(async () => (await phone.truth()).focused_text, { timeout: 30_000, interval: 10 })
      .toMatch(/^wal/);
    expect(JSON.stringify(await phone.look())).not.toMatch(/"wal/i);
    await typing;
  });
});

test("an image over MCP stays within what models accept, and states its size", async () => {
  const mcp = await rig.fleet.mcp("http");
  const { text, image } = await mcp.tool("screen", { phone: "alpha", scale: 3 });
  const { width, height } = await sharp(Buffer.from(image.data, "base64")).metadata();
  expect(height).toBeLessThanOrEqual(2000);
  expect(text).toContain(`${width}x${height}`);
});
