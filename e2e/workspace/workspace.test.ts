import { once } from "node:events";
import { describe, expect, test } from "vitest";
import WebSocket from "ws";
import { liveTiles, tileOf } from "../support/browser.ts";
import { goalTests, runTests, teachingTests } from "./jobs.ts";
import { operatorTests } from "./operator.ts";
import {
  browser,
  button,
  clickAt,
  fleet,
  MARKUP,
  onPicture,
  PATIENT,
  page,
  STALE_TOUCH,
  shows,
  touch,
  truthOf,
  useWorkspace,
} from "./rig.ts";

useWorkspace();

describe("signing in", () => {
  test("a link works once, and without one a visitor is only told how to get one", async () => {
    const { workspace } = (await fleet.cli(["open", "--json"])).json;
    expect((await fetch(workspace, { redirect: "manual" })).status).toBe(303);

    const visitor = await browser.newPage();
    for (const address of [workspace, fleet.url, `${fleet.url}/assets/workspace.js`]) {
      expect((await visitor.goto(address)).status()).toBe(401);
      expect(await visitor.locator("code").innerText()).toBe("phonefleet open");
      expect(await visitor.evaluate(() => [document.scripts.length, getComputedStyle(document.body).display])).toEqual([
        0,
        "grid",
      ]);
    }
    await visitor.close();
  });

  test("the page has a strict policy, and its scripts cannot read the cookie", async () => {
    const policy = (await page.goto("/")).headers()["content-security-policy"];
    expect(policy).toContain("default-src 'none'");
    expect(policy).not.toContain("unsafe");
    expect(await page.context().cookies()).toMatchObject([{ httpOnly: true, sameSite: "Strict" }]);
  });
});

describe("the wall", () => {
  test("seven tiles are live, each with its own phone's screen, and a change shows", async () => {
    await page.goto("/#/phones");
    await expect.poll(() => liveTiles(page).count(), PATIENT).toBe(7);
    for (const name of fleet.names) {
      const { width, height } = await fleet.sim.truth(name);
      const canvas = tileOf(page, name).locator("canvas");
      expect(await canvas.evaluate((drawn) => [drawn.width, drawn.height])).toEqual([width, height]);
    }

    const redOf = (name) =>
      tileOf(page, name)
        .locator("canvas")
        .evaluate((canvas) => canvas.getContext("2d").getImageData(5, 400, 1, 1).data[0]);
    await fleet.sim.fault("bravo", "launch", { app: "Notes" });
    await expect.poll(() => redOf("bravo"), PATIENT).toBeGreaterThan(200);
    expect(await redOf("alpha")).toBeLessThan(100);
  });

  test("a holder's name is shown as text", async () => {
    await fleet.client.withLease({ phone: "charlie", holder: MARKUP }, () => shows(MARKUP, tileOf(page, "charlie")));
    await shows("No holder", tileOf(page, "charlie"));
  });

  test("a phone that leaves looks stale, and is in Needs you until it is back", async () => {
    await fleet.sim.fault("echo", "unplug");
    await shows("Last seen", tileOf(page, "echo"));
    await page.getByRole("link", { name: "Needs you" }).click();
    await shows("Offline", page.getByRole("article", { name: "echo" }));
    await fleet.sim.fault("echo", "replug");
    await shows("Nothing needs you");
  });

  test("only the tiles in view of a visible tab are watched", async () => {
    const tab = await page.context().newPage();
    let watched;
    tab.on("websocket", (socket) =>
      socket.on("framesent", ({ payload }) => (watched = JSON.parse(payload).watch ?? watched)),
    );
    await tab.setViewportSize({ width: 390, height: 500 });
    await tab.goto("/");
    await expect.poll(() => watched, PATIENT).toEqual(["alpha", "bravo"].map((name) => fleet.sim.phone(name).udid));

    // A headless tab is never hidden.
    await tab.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await expect.poll(() => watched, PATIENT).toEqual([]);
    await tab.close();
  });

  test("a slow viewer gets the newest frame and no backlog", async () => {
    const live = `${fleet.url.replace("http", "ws")}/live`;
    const [slow, quick] = [0, 1].map(
      () => new WebSocket(live, { headers: { authorization: `Bearer ${fleet.token}` } }),
    );
    const pictures = { slow: [], quick: [] };
    slow.on("message", (data, isBinary) => isBinary && pictures.slow.push(data));
    quick.on("message", (data, isBinary) => (isBinary ? pictures.quick.push(data) : quick.send('{"shown":"delta"}')));
    await Promise.all([once(slow, "open"), once(quick, "open")]);
    for (const viewer of [slow, quick]) viewer.send('{"watch":["delta"]}');
    await expect.poll(() => pictures.slow.length > 0 && pictures.quick.length > 0, PATIENT).toBe(true);

    // Neither has a caret, so no picture comes that the quick viewer could skip.
    for (const app of ["Settings", "Safari"]) {
      const before = pictures.quick.length;
      await fleet.sim.fault("delta", "launch", { app });
      await expect.poll(() => pictures.quick.length, PATIENT).toBeGreaterThan(before);
    }
    expect(pictures.slow).toHaveLength(1);
    const newest = pictures.quick.length - 1;
    slow.send('{"shown":"delta"}');
    await expect
      .poll(() => pictures.quick.slice(newest), PATIENT)
      .toSatisfy((late) => late.some((one) => pictures.slow[1]?.equals(one)));

    slow.send("nonsense");
    expect((await once(slow, "close"))[0]).toBe(1008);
    quick.close();
  });

  test("Stop all works with seven tabs open, and every tab hears of it", async () => {
    const tabs = [];
    while (tabs.length < 6) {
      tabs.push(await page.context().newPage());
      await tabs.at(-1).goto("/#/inbox");
    }
    await button("Stop all").click();
    for (const tab of [page, ...tabs]) await shows("All input is stopped", tab);
    await expect(fleet.client.press({ phone: "alpha", button: "home" })).rejects.toMatchObject({ code: "denied" });

    for (const tab of tabs) await tab.close();
    await button("Allow input").click();
    await page.getByText("All input is stopped").waitFor({ state: "detached" });
    await fleet.client.press({ phone: "alpha", button: "home", look: false });
  });
});

describe("one phone", () => {
  test("Read the screen lays the outline on the frame, and sends no input", async () => {
    await fleet.sim.fault("foxtrot", "alert", { title: MARKUP, message: "Hello", buttons: ["OK"] });
    await page.goto("/#/phones/foxtrot");
    await button("Read the screen").click();
    await shows(MARKUP, page.getByRole("region", { name: "On the screen" }));
    await page.locator(".stage .box").first().waitFor();
    expect((await fleet.sim.truth("foxtrot")).inputs).toEqual([]);
    await fleet.client.tap({ phone: "foxtrot", text: "OK" });
  });

  test("a take-over pauses the agent, passes on clicks, drags and keys, and hands back", async () => {
    const agent = await fleet.client.lease({ phone: "charlie", holder: "shopper" });
    const pressHome = () => agent.press({ button: "home", look: false });
    await page.goto("/#/phones/charlie");
    await button("Take over").click();
    await shows("You have the phone");
    await expect(pressHome()).rejects.toMatchObject({ code: "busy", delivered: "no" });

    const { controls } = await fleet.sim.truth("charlie");
    await clickAt(
      "charlie",
      controls.find(({ label }) => label === "Notes"),
    );
    await truthOf("charlie", ({ app_name }) => app_name).toBe("Notes");
    await page.keyboard.type("Hi, therr");
    await page.keyboard.press("Backspace");
    await page.keyboard.type("e");
    await truthOf("charlie", ({ focused_text }) => focused_text).toBe("Hi, there");

    const [from, to] = [await onPicture("charlie", { x: 200, y: 400 }), await onPicture("charlie", { x: 200, y: 250 })];
    await touch(async () => {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to);
      await page.mouse.up();
    });
    const near = (value) => expect.closeTo(value, -1);
    await truthOf("charlie", ({ inputs }) => inputs.at(-1)).toMatchObject({
      kind: "swipe",
      y: near(400),
      to_y: near(250),
    });

    await button("Hand back").click();
    await button("Take over").waitFor();
    await expect.poll(() => fleet.phone("charlie"), PATIENT).toMatchObject({ holder: "shopper", taken_over: false });
    await expect(pressHome()).rejects.toMatchObject({ message: expect.stringContaining("may have changed") });
    await pressHome();
    await agent.release();
  });

  test("closing the page hands the phone back", async () => {
    await button("Take over").click();
    await shows("You have the phone");
    await page.goto("about:blank");
    await expect.poll(() => fleet.phone("charlie"), PATIENT).toMatchObject({ holder: null, taken_over: false });
  });
});

test("an approval shows the frame, the control and who asks, and only Approve lets the input through", async () => {
  await page.goto("/#/inbox");
  await fleet.operator.open_url({ phone: "golf", url: "sms:+15555550102&body=On my way" });
  const send = (approval) => fleet.client.tap({ phone: "golf", text: "Send", approval });
  const card = page.getByRole("article", { name: "Approval for golf" });

  async function askAndDecide(decision) {
    const { details } = await send().catch((error) => error);
    await card.locator(".touch").waitFor();
    expect(await card.innerText()).toMatch(/Asked by.*Control\s+Send/s);
    await expect(fleet.client.approve({ id: details.approval })).rejects.toMatchObject({ code: "denied" });
    await button(decision, card).click();
    await card.waitFor({ state: "detached" });
    return details.approval;
  }

  await expect(send(await askAndDecide("Deny"))).rejects.toMatchObject({ code: "denied" });
  expect((await fleet.sim.truth("golf")).sent_messages).toEqual([]);
  await send(await askAndDecide("Approve"));
  expect((await fleet.sim.truth("golf")).sent_messages).toMatchObject([{ text: "On my way" }]);
});

describe("runs and flows", runTests);
describe("teaching", teachingTests);
describe("goals", goalTests);
describe("the operator's controls", operatorTests);

test("the page says when the bridge is away, takes no touch on the stale picture, and goes live again by itself", async () => {
  await page.goto("/#/phones/alpha");
  await button("Take over").click();
  const spot = await onPicture("alpha", { x: 200, y: 600 });
  fleet.bridge.kill();
  await once(fleet.bridge, "exit");
  await shows("Reconnecting to the bridge");
  await shows("Last seen");
  await page.mouse.click(...spot);
  await shows(STALE_TOUCH);

  fleet.configure({ bridge: { port: Number(new URL(fleet.url).port) } });
  await fleet.cli(["devices"]);
  await page.locator('.screen[data-state="live"]').waitFor();
  await page.getByText("Reconnecting to the bridge").waitFor({ state: "detached" });
});
