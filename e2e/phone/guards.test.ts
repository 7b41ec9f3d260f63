import { describe, expect, test, vi } from "vitest";
import { refusal, textsOf, useMixedFleet } from "./mixed-fleet.ts";

const rig = useMixedFleet({ sim: { "transition-ms": 0 } });
const { onBoth } = rig;
const PATIENT = { timeout: 30_000 };

describe("guards", () => {
  onBoth("bad arguments are refused, and nothing is sent", async (phone) => {
    await phone.open("Notes");
    const calls = [
      ["invalid_argument", phone.tap({})],
      ["invalid_argument", phone.tap({ x: 10 })],
      ["invalid_argument", phone.tap({ text: "Done", x: 10, y: 10 })],
      ["invalid_argument", phone.press({ button: "hyper+a" })],
      ["invalid_argument", phone.type({ text: "a\bb" })],
      ["invalid_argument", phone.swipe({ from_x: 1, from_y: 1 })],
    ].map(([code, call]) => expect(call).rejects.toMatchObject(refusal(code)));
    await Promise.all(calls);
    await expect(phone.tap({ x: 603, y: 1311 })).rejects.toMatchObject(refusal("invalid_argument"));
    await expect(phone.open_url({ url: "file:///etc/hosts" })).rejects.toMatchObject(refusal("denied"));
    await expect(phone.launch({ app: "Nonesuch" })).rejects.toMatchObject(refusal("not_found"));
    const elsewhere = phone.tap({ x: 10, y: 300, expect_app: "Settings" });
    await expect(elsewhere).rejects.toMatchObject(refusal("expectation_failed"));
    expect(await phone.inputs()).toEqual([]);
  });

  onBoth("a frame outlasts a blinking caret, and no other change", async (phone) => {
    const { frame } = await phone.screen();
    await expect.poll(async () => (await phone.screen()).frame, PATIENT).not.toBe(frame);
    await phone.type({ text: "7", frame });
    await expect(phone.type({ text: "8", frame })).rejects.toMatchObject(refusal("stale"));
    expect((await phone.truth()).focused_text).toBe("7");
  });

  test("a ref or a frame of one phone is refused on another", async () => {
    const [{ elements, frame }] = await Promise.all([rig.coredevice.look(), rig.wda.look()]);
    await expect(rig.wda.tap({ ref: elements[0].ref })).rejects.toMatchObject(refusal("stale"));
    await expect(rig.wda.tap({ x: 9, y: 300, frame })).rejects.toMatchObject(refusal("stale"));
  });

  onBoth(
    "a ref is stale after a tap whose reply was lost, and after a replug even on the same screen",
    async (phone) => {
      const refTo = (text) => vi.waitFor(async () => (await phone.find_text({ text })).elements[0].ref, PATIENT);
      const expectStale = (ref) =>
        vi.waitFor(() => expect(phone.tap({ ref })).rejects.toMatchObject(refusal("stale")), PATIENT);
      await phone.open("Settings");
      const row = await refTo("General");
      await phone.fault("drop_reply");
      await phone.tap({ ref: row, look: false }).catch(() => undefined);
      const about = await refTo("About");
      await expectStale(row);

      await phone.fault("unplug");
      await expect.poll(async () => (await rig.fleet.phone(phone.name)).state, PATIENT).not.toBe("ready");
      await phone.fault("replug");
      await rig.fleet.untilReady([phone.name]);
      await expectStale(about);
      expect(await phone.inputs()).toHaveLength(1);
      await phone.open("Notes");
    },
  );

  onBoth("allowed_apps and app_access keep input out of an app, and still let it be left", async (phone) => {
    rig.configure({
      allowed_apps: ["com.apple.Preferences", "com.apple.mobilenotes"],
      app_access: { "com.apple.mobilenotes": "observe" },
    });
    await phone.fault("clear_inputs");
    await expect(phone.type({ text: "a" })).rejects.toMatchObject(refusal("denied"));
    await expect(phone.launch({ app: "Safari" })).rejects.toMatchObject(refusal("denied"));
    await expect(phone.open_url({ url: "https://example.com" })).rejects.toMatchObject(refusal("denied"));
    await phone.fault("launch", { app: "Safari" });
    await expect(phone.tap({ x: 9, y: 300 })).rejects.toMatchObject(refusal("denied"));
    expect((await phone.inputs()).filter(({ kind }) => kind !== "launch")).toEqual([]);
    await phone.launch({ app: "Settings", restart: true });
    expect(await phone.tap({ text: "General" })).toMatchObject({ changed: "yes" });
  });

  onBoth("a locked phone takes no input, and takes it again once unlocked", async (phone) => {
    await phone.fault("clear_inputs");
    await phone.fault("lock");
    await expect.poll(async () => (await phone.status()).locked, PATIENT).toBe("yes");
    await expect(phone.tap({ text: "About" })).rejects.toMatchObject(refusal("locked"));
    await phone.fault("wake");
    await expect(phone.launch({ app: "Notes" })).rejects.toMatchObject(refusal("locked"));
    await expect(phone.type({ text: "123456" })).rejects.toMatchObject(refusal("locked"));
    expect(await phone.inputs()).toEqual([]);
    await phone.fault("unlock");
    expect(await phone.launch({ app: "Notes" })).toMatchObject({ app: "com.apple.mobilenotes" });
  });

  test("typing stops at a lock that the phone reports late, before an attempt is spent", async () => {
    const phone = rig.coredevice;
    rig.configure({ key_gap_ms: 150 });
    await phone.open("Notes");
    await phone.fault("passcode", { passcode: "135790" });
    const typing = phone.type({ text: "2".repeat(200), look: false }).catch((error) => error);
    await expect.poll(async () => (await phone.truth()).focused_text, PATIENT).toMatch(/^2/);
    await phone.fault("lock");
    await phone.fault("wake");
    expect(await typing).toMatchObject({ code: "locked", delivered: "unknown" });
    expect((await phone.truth()).failed_passcode_attempts).toBe(0);
    await phone.fault("unlock");
    await phone.fault("passcode");
  });

  onBoth("a tap by point that does not look takes no screenshot", async (phone) => {
    const stillsTaken = async () =>
      Object.entries((await phone.truth()).requests).filter(([name]) => /screenshot|source/i.test(name));
    const before = await stillsTaken();
    expect(before).not.toEqual([]);
    await phone.tap({ x: 200, y: 300, look: false });
    expect(await stillsTaken()).toEqual(before);
  });

  onBoth("inputs keep their gap, and one that is cancelled while it waits is never sent", async (phone) => {
    const input_gap_ms = 4000;
    await phone.open("Notes");
    await rig.fleet.client.withLease({ phone: phone.name }, async (lease) => {
      const startedAt = Date.now();
      await lease.tap({ x: 50, y: 300, look: false });
      rig.configure({ input_gap_ms });
      const cancelled = lease.tap({ x: 100, y: 300, look: false }, { signal: AbortSignal.timeout(300) });
      await expect(cancelled).rejects.toMatchObject({ code: "cancelled" });
      await lease.tap({ x: 150, y: 300, look: false });
      await expect.poll(async () => (await phone.inputs()).map(({ x }) => Math.round(x))).toEqual([50, 150]);
      expect((await phone.inputs())[1].at - startedAt).toBeGreaterThanOrEqual(input_gap_ms);
    });
  });
});

describe("coordinates", () => {
  async function expectCornersHit(phone) {
    const { width, height } = await phone.truth();
    expect(await phone.screen()).toMatchObject({ width, height });
    const corners = [3, width - 3].flatMap((x) => [3, height - 3].map((y) => ({ x, y })));
    await phone.fault("clear_inputs");
    for (const corner of corners) await phone.tap({ ...corner, look: false });
    const near = ({ x, y }) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });
    await expect.poll(phone.inputs).toMatchObject(corners.map(near));
  }

  onBoth("corners are hit in both landscapes, and a frame from before the turn is refused", async (phone) => {
    await phone.open("Notes");
    for (const orientation of ["landscape_left", "landscape_right", "portrait"]) {
      const { frame } = await phone.screen();
      await phone.fault("rotate", { orientation });
      await expect(phone.tap({ x: 50, y: 200, frame })).rejects.toMatchObject(refusal("stale"));
      await expectCornersHit(phone);
    }
  });

  onBoth("the screen is measured again after Display Zoom", async (phone) => {
    const { frame } = await phone.screen();
    await phone.during("display_zoom", async () => {
      await expect(phone.tap({ x: 50, y: 200, frame })).rejects.toMatchObject(refusal("stale"));
      await expectCornersHit(phone);
    });
  });

  onBoth("in an app that is scaled up, a ref and a point hit the same control", async (phone) => {
    await phone.during("scaled_window", async () => {
      await phone.open("Settings");
      const [{ ref, y }] = (await phone.find_text({ text: "Camera" })).elements;
      expect(Math.abs(y - (await phone.pointOf("Camera")).y)).toBeLessThan(4);
      await phone.tap({ ref });
      expect((await phone.truth()).page).toBe("Camera");
    });
  });
});

describe("trees that fail", () => {
  async function expectIncomplete(phone, source) {
    const look = await phone.look();
    expect(look).toMatchObject({ source, note: expect.stringContaining("incomplete") });
    expect(textsOf(look.elements)).toContain("Item 3");
    const absence = phone.expect({ absent: "Nonesuch", timeout_s: 0 });
    await expect(absence).rejects.toMatchObject({ code: "expectation_failed" });
  }

  test("5,000 rows give the visible ones, and say how many are left out", async () => {
    const looking = async () => {
      await rig.wda.open_url({ url: "prefs:root=ALL_ITEMS", look: false });
      // On a busy machine the simulator itself can stall for seconds as it first builds this tree.
      const { elements, note } = await vi.waitFor(() => rig.wda.look({ source: "tree" }), {
        timeout: 80_000,
        interval: 500,
      });
      expect(textsOf(elements)).toContain("Item 1");
      expect(elements.length).toBeLessThan(40);
      expect(note).toMatch(/\d{4} more off screen/);
    };
    await rig.wda.during("long_list", looking, [{ rows: 5000 }, { rows: 300 }]);
  });

  test("a tree that is too deep is filled in by OCR, and proves no absence", async () => {
    await rig.wda.open("Settings");
    const looking = async () => {
      await rig.wda.open("prefs:root=ALL_ITEMS");
      await expectIncomplete(rig.wda, "tree+ocr");
    };
    await rig.wda.during("deep_tree", looking, [{ depth: 70 }, { depth: 0 }]);
  });

  // Last, because the dump blocks WebDriverAgent until the simulator ends.
  test("a tree that is too slow gives way to OCR by the deadline, and proves no absence", async () => {
    await rig.wda.scroll({ direction: "up", look: false });
    await rig.wda.fault("wda_slow_tree");
    await expectIncomplete(rig.wda, "ocr");
  });
});
