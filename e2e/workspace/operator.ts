import { expect, test } from "vitest";
import { button, fleet, MARKUP, PATIENT, page, shows, startFlow, truthOf } from "./rig.ts";

const MOST_TABS = 60;

const hasFocus = (control) => control.evaluate((element) => element === document.activeElement);

/** Reaches a control as someone with no pointer does. */
async function tabTo(control) {
  await control.waitFor();
  for (let count = 0; count < MOST_TABS; count++) {
    if (await hasFocus(control)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${control}`);
}

async function pressByKeyboard(control) {
  await tabTo(control);
  await page.keyboard.press("Enter");
}

export function operatorTests() {
  test("a forced release takes the phone from the holder that was named, and no other", async () => {
    const holderOf = async () => (await fleet.phone("delta")).holder;
    const first = await fleet.client.lease({ phone: "delta", holder: "first" });
    const waiting = fleet.client.lease({ phone: "delta", holder: "second", wait_s: 100 });
    await page.goto("/#/phones/delta");
    await shows("second");
    await button("Force a release").click();
    await shows("first loses the phone");
    await first.release();
    const second = await waiting;
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect(await holderOf()).toBe("second");

    await button("Force a release").click();
    await shows("second loses the phone");
    await button("Release").click();
    await expect.poll(holderOf, PATIENT).toBe(null);
    await expect(second.press({ button: "home" })).rejects.toMatchObject({ code: "lease_lost", delivered: "no" });
  });

  test("a flow's approval is given and withdrawn, and never for text that is not saved", async () => {
    const yaml = "name: trusted\nsteps:\n  - press: home\n";
    const isApproved = async () => (await fleet.client.get_flow({ name: "trusted" })).approved;
    await fleet.client.save_flow({ yaml });
    await page.goto("/#/flows");
    const card = page.getByRole("article", { name: "trusted" });
    const approve = button("Let it send, pay, post and delete");

    await button("Edit", card).click();
    await page.getByRole("textbox", { name: "YAML" }).fill(`${yaml}  - press: lock\n`);
    await expect.poll(() => approve.isDisabled(), PATIENT).toBe(true);
    await page.getByRole("textbox", { name: "YAML" }).fill(yaml);
    await approve.click();
    await shows("Acts without asking", card);
    expect(await isApproved()).toBe(true);

    await button("Edit", card).click();
    await button("Withdraw its approval").click();
    await card.getByText("Acts without asking").waitFor({ state: "detached" });
    expect(await isApproved()).toBe(false);
    await expect.poll(() => hasFocus(button("Edit", card)), PATIENT).toBe(true);
  });

  test("a paused run sends nothing until it is resumed", async () => {
    const steps = "  - wait_for: { text: Carry on, timeout_s: 100 }\n  - tap: OK\n";
    await fleet.client.save_flow({ yaml: `name: patient\nsteps:\n${steps}` });
    await startFlow("patient", {}, ["foxtrot"]);
    await page.getByRole("button", { name: "wait_for" }).waitFor();
    await fleet.sim.fault("foxtrot", "clear_inputs");
    const paused = page.waitForResponse("**/pause");
    await pressByKeyboard(button("Pause"));
    await paused;
    await fleet.sim.fault("foxtrot", "alert", { title: "Carry on", message: "Hello", buttons: ["OK"] });

    await page.locator('[aria-busy="false"]', { hasText: "Resume" }).waitFor();
    expect((await fleet.sim.truth("foxtrot")).inputs).toEqual([]);
    // The focus stays where it was.
    await page.keyboard.press("Enter");
    await truthOf("foxtrot", ({ inputs }) => inputs).toMatchObject([{ kind: "tap", target: "OK" }]);
    await button("Stop").waitFor({ state: "detached" });
  });

  test("a lesson is added as text, and deleted", async () => {
    await page.goto("/#/goals");
    const lessons = page.getByRole("region", { name: "Lessons" });
    await lessons.getByRole("textbox", { name: "App" }).fill("Settings");
    await lessons.getByRole("textbox", { name: "Lesson" }).fill(MARKUP);
    await page.keyboard.press("Enter");
    await shows(MARKUP, lessons);
    expect((await fleet.client.lessons({})).lessons).toMatchObject([{ app: "Settings", text: MARKUP }]);

    await button(`Delete the lesson: ${MARKUP}`).click();
    await lessons.getByText(MARKUP).waitFor({ state: "detached" });
    expect((await fleet.client.lessons({})).lessons).toEqual([]);
  });

  test("a phone is opened, driven and handed back by keyboard alone", async () => {
    await fleet.sim.fault("foxtrot", "home");
    await page.goto("/#/phones");
    await pressByKeyboard(page.getByRole("link", { name: "foxtrot", exact: true }));
    await pressByKeyboard(button("Take over"));
    await shows("You have the phone");
    await pressByKeyboard(button("Read the screen"));
    await pressByKeyboard(button("Tap Notes"));
    await truthOf("foxtrot", ({ app_name }) => app_name).toBe("Notes");

    // The list has closed, and the focus has gone to the picture.
    await expect.poll(() => hasFocus(page.getByRole("application")), PATIENT).toBe(true);
    await page.keyboard.type("hi");
    await truthOf("foxtrot", ({ focused_text }) => focused_text).toMatch(/hi$/);
    await pressByKeyboard(button("Hand back"));
    await expect.poll(() => fleet.phone("foxtrot"), PATIENT).toMatchObject({ taken_over: false });
  });
}
