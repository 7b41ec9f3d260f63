import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { parse } from "yaml";
import { startFleet } from "../support/fleet.ts";
import { ended, flowOf } from "../support/jobs.ts";
import { needProgram } from "../support/programs.ts";
import { startSim } from "../support/sim.ts";

const SLOW = 300_000;
const COUNTS = {
  orbit_daily: { posts: "1,413", followers: "38.1M", following: "76" },
  tiny_kitchen: { posts: "642", followers: "12.4K", following: "318" },
};

// Each phone has a home of its own, so nothing but the flow's text passes from one to the other.
let sim;
const fleets = {};

beforeAll(async () => {
  sim = await startSim({ phones: 2, wda: 1 });
  for (const name of ["alpha", "bravo"]) fleets[name] = await startFleet({ simulator: sim, only: [name] });
}, SLOW);

afterAll(async () => {
  for (const fleet of Object.values(fleets)) await fleet.stop();
  await sim?.stop();
});

const placeOf = async (name, wanted) => {
  const { x, y } = (await sim.truth(name)).texts.findLast(({ text }) => text === wanted);
  return { x: Math.round(x), y: Math.round(y) };
};

/** As the workspace sends a take-over: bare points, and one call for each key. */
async function takeOver(name, work) {
  const { operator } = fleets[name];
  const { lease } = await operator.take_over({});
  const since = new Date().toISOString();
  const send = (operation, args) => operator.call(operation, { ...args, lease });
  await work({ send, touch: async (text) => send("tap", await placeOf(name, text)) });
  await operator.release({ lease });
  return operator.teach_draft({ since });
}

async function runOn(name, flow, vars) {
  const { client } = fleets[name];
  const { runs } = await client.run({ flow, phone: name, vars });
  return (await ended(client, runs[0].id))[0];
}

async function teachAccountCheck(name, handle) {
  const { operator } = fleets[name];
  const draft = await takeOver(name, async ({ send, touch }) => {
    await send("launch", { app: "Chirp", restart: true });
    await touch("Search");
    await touch("Find accounts");
    for (const text of [handle.slice(0, 1), handle.slice(1, -1), "x"]) await send("type", { text, look: false });
    await send("press", { button: "backspace", look: false });
    await send("type", { text: handle.slice(-1) });
    await touch(`@${handle}`);
  });
  expect(draft.vars).toEqual([{ name: "find_accounts", example: handle }]);
  const picks = await Promise.all(Object.values(COUNTS[handle]).map((count) => placeOf(name, count)));
  const edits = [
    { action: "rename_variable", name: "find_accounts", to: "handle" },
    ...picks.map((place) => ({ action: "extract", ...place })),
  ];
  await operator.teach_edit({ id: draft.id, edits });
  await operator.teach_save({ id: draft.id, name: "counts" });
  return (await operator.get_flow({ name: "counts" })).yaml;
}

test.for([
  ["alpha", "tiny_kitchen", "bravo", "orbit_daily"],
  ["bravo", "orbit_daily", "alpha", "tiny_kitchen"],
])(
  "an account check taught on %s with %s runs on %s, of another size and driver, with %s",
  { timeout: SLOW },
  async ([teacher, taughtHandle, runner, handle]) => {
    const [one, other] = await Promise.all([teacher, runner].map((name) => fleets[name].client.status({})));
    expect(one.driver).not.toBe(other.driver);
    expect(one.height).not.toBe(other.height);

    const yaml = await teachAccountCheck(teacher, taughtHandle);
    expect(parse(yaml).steps.slice(1, 5)).toMatchObject([
      { tap: "Search", on: "chirp" },
      { tap: "Find accounts", on: "explore" },
      { type: "${handle}" },
      { tap: "@${handle}" },
    ]);
    await fleets[runner].client.save_flow({ name: "imported", yaml });
    const run = await runOn(runner, "imported", { handle });
    expect(run.error).toBeUndefined();
    expect(run.values).toEqual(COUNTS[handle]);
  },
);

test("a control with no text is tapped by position on its own screen, and on no other", { timeout: SLOW }, async () => {
  const { operator } = fleets.bravo;
  const draft = await takeOver("bravo", async ({ send }) => {
    await send("launch", { app: "Chirp", restart: true });
    const [{ x, y }] = (await operator.find_text({ text: "Compose" })).elements;
    await send("tap", { x, y });
  });
  expect(draft.steps[1]).toMatchObject({ yaml: expect.stringMatching(/^tap: \{ x: [\d.]+%, y/), screen: "chirp" });
  expect((await runOn("alpha", draft.yaml)).error).toBeUndefined();
  expect((await sim.truth("alpha")).texts.map(({ text }) => text)).toContain("New Chirp");

  // The same control is in the same place on the Search tab.
  const edits = [{ action: "insert", after: 1, yaml: "tap: Search" }];
  const astray = await operator.teach_edit({ id: draft.id, edits });
  const taps = async () => (await sim.truth("bravo")).inputs.filter(({ kind }) => kind === "tap").length;
  const before = await taps();
  const run = await runOn("bravo", astray.yaml);
  expect(run).toMatchObject({ status: "failed", fault: "expectation" });
  expect(run.error.message).toMatch(/expected the screen chirp .* but it shows: .*Explore/);
  expect(await taps()).toBe(before + 1);
});

test("an agent's calls still name their screens after the frames have been dropped", { timeout: SLOW }, async () => {
  const fleet = fleets.bravo;
  const { client } = fleet;
  await client.launch({ app: "Chirp", restart: true });
  const { target } = await client.tap(await placeOf("bravo", "Search"));
  await client.tap({ text: "Find accounts" });
  await client.type({ text: "hunter2 horse", sensitive: true });
  await sim.fault("bravo", "unplug");
  await expect.poll(async () => (await fleet.phone("bravo")).state, { timeout: SLOW }).not.toBe("ready");
  await sim.fault("bravo", "replug");
  await fleet.untilReady();
  await expect(client.screen({ frame: target.frame })).rejects.toMatchObject({ code: "not_found" });

  const draft = await client.teach_draft({ last: 3 });
  expect(parse(draft.yaml).steps).toMatchObject([
    { launch: { restart: true } },
    { tap: "Search", on: "chirp" },
    { tap: "Find accounts", on: "explore" },
    { type: { secret: "password" } },
  ]);
  expect(JSON.stringify(draft)).not.toContain("hunter2");
  expect((await client.teach_view({ id: draft.id, view: 1 })).mime_type).toBe("image/svg+xml");

  const bad = [
    { action: "remove", step: 4 },
    { action: "replace", step: 2, yaml: "tap: { txet: Search }" },
  ];
  await expect(client.teach_edit({ id: draft.id, edits: bad })).rejects.toThrow(/txet/);
  expect((await client.teach_edit({ id: draft.id })).yaml).toBe(draft.yaml);
  const withoutSecret = await client.teach_edit({ id: draft.id, edits: bad.slice(0, 1) });
  expect((await runOn("alpha", withoutSecret.yaml)).error).toBeUndefined();
});

test("phonefleet teach makes a flow from a finished run with piped answers", { timeout: SLOW }, async () => {
  const { cli } = fleets.alpha;
  const first = await runOn("alpha", flowOf([{ launch: "Settings" }, { tap: "General" }, { tap: "About" }]));
  const { version } = await sim.truth("alpha");
  const args = ["teach", "--run", first.id, "--name", "my-version", "--json"];

  const cutShort = await cli(args, { input: `${version} as version\n` });
  expect(cutShort.json.error.code).toBe("cancelled");
  const taught = await cli(args, { input: `${version} as version\r\n\r\ninsert 4 press: home\r\n\r\ny` });
  expect(parse(taught.json.yaml).steps.slice(1)).toMatchObject([
    { tap: "General", on: "settings" },
    { tap: "About", on: "settings-general" },
    { extract: { as: "version", right_of: "iOS Version" }, on: "settings-about" },
    { press: "home" },
  ]);
  const run = await runOn("bravo", taught.json.yaml);
  expect(run.values).toEqual({ version: (await sim.truth("bravo")).version });
});

test("a draft is made from a screen recording, asking about what it could not tell", {
  timeout: SLOW,
}, async (context) => {
  needProgram(context, "ffmpeg");
  const { client, cli, home } = fleets.bravo;
  const file = (name) => path.join(home.configDir, name);
  const shown = [
    ["launch", { app: "Chirp", restart: true }],
    ["tap", { text: "Search" }],
    ["tap", { text: "Find accounts" }],
    ["type", { text: "tiny" }],
    ["type", { text: "_kitchen" }],
    ["tap", { text: "@tiny_kitchen" }],
  ];
  for (const [index, [operation, args]] of shown.entries()) {
    await client.call(operation, args);
    writeFileSync(
      file(`${index}.png`),
      Buffer.from((await client.screen({ scale: 2, format: "png" })).image, "base64"),
    );
  }
  const encoding = ["-r", "8", "-c:v", "mpeg4", "-q:v", "3", file("a take.mov")];
  execFileSync("ffmpeg", ["-v", "error", "-framerate", "1", "-i", file("%d.png"), ...encoding]);

  const answers = [
    "tap: Search",
    "handle",
    "642",
    "12.4K",
    "318",
    "",
    "insert 0 launch: { app: Chirp, restart: true }",
  ];
  const args = ["teach", "--video", file("a take.mov"), "-o", file("take.yaml")];
  const taught = await cli(args, { input: [...answers, "", "", "yes\n"].join("\n") });
  expect(taught.stderr).toMatch(/Step 1: What was done at 1.0 s, on the screen "Chirp"\?/);
  expect(taught.code).toBe(0);
  const run = await runOn("alpha", readFileSync(file("take.yaml"), "utf8"), { handle: "orbit_daily" });
  expect(run.error).toBeUndefined();
  expect(run.values).toEqual(COUNTS.orbit_daily);

  const notVideo = await cli(["teach", "--video", file("take.yaml"), "--json"]);
  expect(notVideo.json.error).toMatchObject({
    code: "invalid_argument",
    message: expect.stringContaining("as a video"),
  });
});
