import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { startEndpoint } from "../support/model-endpoint.ts";
import { button, clickAt, fleet, MARKUP, PATIENT, page, shows, startFlow, truthOf } from "./rig.ts";

export function runTests() {
  test("a flow runs on the chosen phones side by side, and a value opens its frame", async () => {
    await startFlow("ios-version", {}, ["foxtrot", "golf"]);
    await shows("2 passed");
    await page.getByRole("button", { name: 'tap "About"' }).click();
    await expect.poll(() => page.locator(".column .touch").count(), PATIENT).toBe(2);

    await button((await fleet.sim.truth("golf")).version, page.getByRole("row", { name: "golf" })).click();
    await page.getByRole("img", { name: "The frame that version was read from" }).waitFor();
    expect((await fleet.client.runs()).runs.map(({ phone }) => phone).sort()).toEqual(["foxtrot", "golf"]);
  });

  test("runs that are ticked in the list are compared", async () => {
    await page.goto("/#/runs");
    for (const name of ["foxtrot", "golf"]) {
      await page.getByRole("checkbox", { name: `ios-version on ${name}` }).check();
    }
    await button("Compare").click();
    await expect.poll(() => page.getByRole("rowheader").allInnerTexts(), PATIENT).toEqual(["foxtrot", "golf"]);
  });

  test("a step that needs approval waits on the run's page, and the run goes on once it is given", async () => {
    const steps = '  - open_url: "sms:+15555550102&body=Running late"\n  - tap: Send\n';
    const sent = async () =>
      (await fleet.sim.truth("golf")).sent_messages.filter(({ text }) => text === "Running late");
    await fleet.client.save_flow({ yaml: `name: late\nsteps:\n${steps}` });
    await startFlow("late", {}, ["golf"]);
    const card = page.getByRole("article", { name: "Approval for golf" });
    await card.locator(".touch").waitFor();
    expect(await sent()).toEqual([]);

    await button("Approve", card).click();
    await shows("Passed", page.getByRole("region", { name: "Results" }));
    expect(await sent()).toHaveLength(1);
  });

  test("an imported flow takes its input, stops before its next one, and exports unchanged", async () => {
    const yaml =
      "# Café\nname: slow\nvars:\n  app: Safari\nsteps:\n  - launch: ${app}\n  - wait_for: { text: Never, timeout_s: 300 }\n  - press: home\n";
    await page.goto("/#/flows");
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "slow.yaml", mimeType: "text/yaml", buffer: Buffer.from(`\uFEFF${yaml}`, "utf16le") });
    await button("Save").click();
    const [download] = await Promise.all([page.waitForEvent("download"), button("Export slow").click()]);
    expect(readFileSync(await download.path(), "utf8")).toContain(yaml);

    await startFlow("slow", { app: "Notes" }, ["foxtrot"]);
    await page.getByRole("button", { name: "wait_for" }).waitFor();
    await button("Stop").click();
    await shows("Cancelled");
    expect((await fleet.sim.truth("foxtrot")).app_name).toBe("Notes");
  });
}

async function clickOnPhone(name, wanted) {
  const spot = async () => {
    const { texts, controls } = await fleet.sim.truth(name);
    return controls.find(({ label }) => label === wanted) ?? texts.findLast(({ text }) => text === wanted);
  };
  await page.getByText("Sending").waitFor({ state: "detached" });
  await expect.poll(spot, PATIENT).toBeDefined();
  await clickAt(name, await spot());
}

const draftSteps = () => page.locator(".step-text").allInnerTexts();

export function teachingTests() {
  test("a recorded take-over becomes a flow that reads another handle on another size and driver", async () => {
    await page.goto("/#/phones/foxtrot");
    await button("Record").click();
    await button("Finish recording").waitFor();
    await page.getByRole("textbox", { name: "App" }).fill("Chirp");
    await button("Launch").click();
    await clickOnPhone("foxtrot", "Search");
    await clickOnPhone("foxtrot", "Find accounts");
    await page.keyboard.type("tiny_kitchen\n");

    await clickOnPhone("foxtrot", "@tiny_kitchen");
    await button("Finish recording").click();
    await shows("Draft flow");
    await expect.poll(() => fleet.phone("foxtrot"), PATIENT).toMatchObject({ taken_over: false });

    const { width, texts } = await fleet.sim.truth("foxtrot");
    await page.locator(".stage .box").first().waitFor();
    for (const count of ["642", "12.4K", "318"]) {
      const before = (await draftSteps()).length;
      const { x, y } = texts.find(({ text }) => text === count);
      const scale = (await page.locator(".stage .marks").boundingBox()).width / width;
      await page.locator(".stage .marks").click({ position: { x: x * scale, y: y * scale } });
      await expect.poll(draftSteps, PATIENT).toHaveLength(before + 1);
    }
    await page.getByRole("textbox", { name: "The name for tiny_kitchen" }).fill("who");
    await button("Rename").click();
    await shows("${who}");
    await expect.poll(() => page.locator("main .trouble").allInnerTexts(), PATIENT).toEqual([]);
    await button("Confirm").click();
    await page.getByRole("dialog").getByRole("textbox", { name: "Name" }).fill("counts");
    await button("Save").click();
    await shows("Saved counts");

    await startFlow("counts", { who: "trail_notes" }, ["alpha"]);
    await page.getByRole("region", { name: "Results" }).waitFor();
    const { runs } = await fleet.client.runs({ id: page.url().split("/").at(-1), wait_s: 150 });
    expect(runs).toMatchObject([{ status: "passed", values: { posts: "97", followers: "5,230", following: "411" } }]);
  }, 240_000);

  test("an agent's recent calls and a finished run become drafts, whose steps can be corrected", async () => {
    await fleet.client.launch({ phone: "golf", app: "Settings", restart: true });
    await fleet.client.tap({ phone: "golf", text: "General" });
    await page.goto("/#/teach");
    await page.getByRole("combobox", { name: "Phone" }).selectOption("golf");
    await button("Start here", page.getByRole("listitem").filter({ hasText: 'launch "Settings"' })).click();
    await expect
      .poll(draftSteps, PATIENT)
      .toEqual([expect.stringContaining("launch"), expect.stringContaining("General")]);

    await button("Change step 2").click();
    await page.getByRole("textbox", { name: "Step" }).fill("tapp: Wi-Fi");
    await button("Apply").click();
    await page.getByRole("dialog").getByRole("alert").waitFor();
    await page.getByRole("textbox", { name: "Step" }).fill("tap: Wi-Fi");
    await button("Apply").click();
    await button("Remove step 1").click();
    await expect.poll(draftSteps, PATIENT).toEqual([expect.stringContaining("Wi-Fi")]);

    await page.goto("/#/teach");
    await button("Make a flow", page.getByRole("listitem").filter({ hasText: "ios-version" }).first()).click();
    await expect.poll(draftSteps, PATIENT).toContainEqual(expect.stringContaining("About"));
  });
}

export function goalTests() {
  test("a goal that calls for a person is given a flow and guidance, and then finishes", async () => {
    const endpoint = await startEndpoint(fleet.home);
    onTestFinished(() => endpoint.stop());
    endpoint.script = [`Thought: ${MARKUP}\nAction: call_user()`, "Thought: It is open.\nAction: finished()"];
    fleet.configure({ model: { url: endpoint.url, name: "doubao", family: "doubao" } });
    await fleet.client.save_flow({ yaml: "name: open-safari\nsteps:\n  - launch: Safari\n" });

    await page.goto("/#/goals");
    await page.getByRole("textbox", { name: "Goal" }).fill("Open the browser");
    await page.getByRole("checkbox", { name: "foxtrot" }).check();
    await button("Start on 1 phone").click();
    await shows(MARKUP, page.getByRole("list", { name: "Rounds" }));
    await page.getByRole("link", { name: "Needs you" }).click();
    await page.getByRole("link", { name: "Open the run" }).click();

    await button("Run a flow here").click();
    await page.getByRole("combobox", { name: "Flow" }).selectOption("open-safari");
    await button("Run").click();
    await shows("open-safari has run");
    await truthOf("foxtrot", ({ app_name }) => app_name).toBe("Safari");

    await page.getByRole("textbox", { name: "Guidance" }).fill("I opened it for you");
    await button("Send").click();
    await button("Save as a flow").waitFor();
    expect(endpoint.requests.at(-1).text).toContain("I opened it for you");
  });
}
