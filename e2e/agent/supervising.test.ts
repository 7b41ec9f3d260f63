import { interpretStep } from "@phonefleet/agent";
import { configSchema, createLogger, SecretMask } from "@phonefleet/core";
import { expect, test, vi } from "vitest";
import { codeBlocks, userShell } from "../support/examples.ts";
import { tapOn } from "../support/model-endpoint.ts";
import { FINISH, PATIENT, useRig } from "./support.ts";

// Read by OCR, where a switch has no text at all.
const rig = useRig({ wda: "none" });

const sources = ({ rounds }) => rounds.map(({ source }) => source);

const tapAirplaneSwitch = async ({ placeOf }) => `Action: click(point='860 ${(await placeOf("Airplane Mode"))[1]}')`;

let shell;
async function runExamples(page, heading, prelude = "") {
  shell ??= userShell(rig.fleet.home);
  const blocks = codeBlocks(page, "sh").filter((block) => block.heading === heading);
  return shell(prelude + blocks.map(({ code }) => code).join(""));
}

test("a repeated goal asks the model only to finish, across a restart and up to the reuse limit", async () => {
  rig.configure({ model: { memo_reuses: 1 } });
  const again = async () => {
    await rig.fault("reset");
    const progress = await rig.pursue({ goal: "Show About" });
    expect([progress.run.status, (await rig.truth()).page]).toEqual(["passed", "About"]);
    return sources(progress);
  };
  expect(await again()).toEqual(Array(4).fill("model"));
  await rig.fleet.cli(["stop"]);
  await rig.fleet.startBridge();
  await rig.fleet.untilReady();
  expect(await again()).toEqual(["memo", "memo", "memo", "model"]);
  expect(await again()).toEqual(Array(4).fill("model"));
});

test.each([
  ["Low Power Mode", "by its word", tapOn("Low Power Mode")],
  ["Airplane Mode", "by a switch alone", tapAirplaneSwitch],
])("the memo tells %s on from off, %s", async (name, _, flip) => {
  await rig.fault("launch", { app: "Settings" });
  const goal = `Turn ${name} on`;
  rig.endpoint.script = [flip, FINISH, FINISH, FINISH];
  await rig.pursue({ goal });
  expect(sources(await rig.pursue({ goal }))).toEqual(["model"]);
  expect((await rig.truth()).switches[name]).toBe(true);

  await rig.fault("reset");
  await rig.fault("launch", { app: "Settings" });
  expect(sources(await rig.pursue({ goal }))).toEqual(["memo", "model"]);
  expect((await rig.truth()).switches[name]).toBe(true);
});

test("a saved flow repeats a tap that had no label, and types its text as it was", async () => {
  const text = "${price}: no";
  await rig.fault("launch", { app: "Settings" });
  rig.endpoint.script = [tapAirplaneSwitch, tapOn("Search"), `Action: type(content='${text}')`, FINISH];
  const { run } = await rig.pursue();
  const { yaml } = await rig.fleet.client.agent_save({ id: run.id, name: "by-place" });
  const replay = async () => {
    const { runs } = await rig.fleet.client.run({ flow: "by-place" });
    return (await rig.fleet.client.runs({ id: runs[0].id, wait_s: 80 })).runs[0];
  };
  await rig.fault("reset");
  await rig.fault("launch", { app: "Notes" });
  expect([(await replay()).status, await rig.taps()]).toEqual(["failed", []]);
  await rig.fault("launch", { app: "Settings" });
  expect(await replay(), yaml).toMatchObject({ status: "passed" });
  expect(await rig.truth()).toMatchObject({ switches: { "Airplane Mode": true }, focused_text: text });
});

test("a replay that leads somewhere else is forgotten", async () => {
  const goal = "Open Settings";
  rig.endpoint.script = [undefined, FINISH, FINISH, FINISH];
  await rig.pursue({ goal });
  await rig.fleet.client.tap({ text: "General" });
  await rig.fault("home");
  expect((await rig.pursue({ goal })).rounds[0]).toMatchObject({
    source: "memo",
    result: expect.stringContaining("forgotten"),
  });
  await rig.fault("reset");
  expect(sources(await rig.pursue({ goal }))).toEqual(["model"]);
});

test("over MCP, a supervisor answers call_user with a flow and guidance, and the events can be resumed", async () => {
  const mcp = await rig.fleet.mcp("http", { tools: "agent" });
  const seen = [];
  const watching = new AbortController();
  const onConnection = () => seen.push({});
  const watched = (async () => {
    for await (const event of rig.fleet.client.events({ signal: watching.signal, onConnection })) seen.push(event);
  })();
  await expect.poll(() => seen.length, PATIENT).toBeGreaterThan(0);

  rig.endpoint.script = ["Thought: I am lost.\nAction: call_user(content='Which app?')", FINISH];
  const id = await rig.start();
  expect(await rig.paused(id)).toMatchObject({ needs_person: true, waiting: expect.stringContaining("Which app?") });
  expect((await mcp.tool("agent_rounds", { id })).text).toContain("thought: I am lost.");
  expect((await mcp.tool("agent_flow", { id, flow: "steps: [launch: Notes]" })).text).toMatch(/paused.*flow passed/s);
  expect((await rig.truth()).app).toBe("com.apple.mobilenotes");
  await mcp.tool("agent_guide", { id, text: "Notes is the one", resume: true });
  expect(sources(await rig.end(id))).toEqual(["model", "supervisor", "model"]);
  expect(rig.endpoint.requests[1].text).toMatch(/A person ran: flow.*Notes is the one/s);
  await expect(rig.fleet.client.agent_save({ id, name: "gap" })).rejects.toMatchObject({ code: "unsupported" });

  watching.abort();
  await watched;
  const news = [];
  for await (const event of rig.fleet.client.events({ after: seen.find(({ type }) => type === "agent").id })) {
    if (event.type === "agent" && news.push(event.guidance ?? event.round.outcome) === 3) break;
  }
  expect(news).toEqual(["done", "Notes is the one", "finished"]);
});

test("what the model decided before guidance or a pause is not done", async () => {
  const { client } = rig.fleet;
  const openNotes = "Action: open_app(app_name='Notes')";
  let refusal;
  rig.endpoint.script = [
    async () => {
      refusal = await client.agent_flow({ id: await started, flow: "ios-version" }).catch((error) => error.code);
      await client.agent_guide({ id: await started, text: "Not Notes" });
      return openNotes;
    },
    async () => client.pause({ id: await started }).then(() => openNotes),
    FINISH,
  ];
  const started = rig.start();
  const id = await started;
  await rig.paused(id);
  await client.resume({ id });
  const { rounds } = await rig.end(id);
  expect(rounds).toMatchObject([{ outcome: "skipped" }, { outcome: "skipped", guidance: ["Not Notes"] }, {}]);
  expect([refusal, (await rig.truth()).app]).toEqual(["busy", "com.apple.springboard"]);
});

test("lessons are given once their app is in front, by name or bundle id", async () => {
  const { client } = rig.fleet;
  const written = { notes: "Lesson one", "com.apple.mobilenotes": "Lesson two", Safari: "Lesson three" };
  for (const [app, text] of Object.entries(written)) await client.add_lesson({ app, text });
  rig.endpoint.script = ["Action: open_app(app_name='Notes')", FINISH];
  await rig.pursue();
  const given = rig.endpoint.requests.map(({ text }) => text.match(/Lesson \w+/g));
  expect(given).toEqual([null, ["Lesson one", "Lesson two"]]);
  for (const { id } of (await client.lessons({})).lessons) await client.delete_lesson({ id });
  expect(await client.lessons({})).toEqual({ lessons: [] });
});

test("the skill's example supervises a goal and saves it as a flow, which needs no model", async () => {
  const guidance = async () => {
    const { runs } = await rig.fleet.client.runs({ status: "running" });
    const { notes } = await rig.fleet.client.run_steps({ id: runs[0].id });
    if (!notes.some(({ kind }) => kind === "guidance")) throw new Error("Not guided yet");
  };
  rig.endpoint.script = [() => vi.waitFor(guidance, PATIENT)];
  const printed = await runExamples("apps/bridge/assets/SKILL.md", "Supervising");
  expect(printed).toMatch(/- launch: Settings\n +- tap: General\n +- tap: About\n +- expect: /);
  await rig.fault("reset");
  rig.endpoint.reset();
  const { runs } = await rig.fleet.client.run({ flow: "open-about" });
  expect((await rig.fleet.client.runs({ id: runs[0].id, wait_s: 80 })).runs[0].status).toBe("passed");
  expect([(await rig.truth()).page, rig.endpoint.requests.length]).toEqual(["About", 0]);
});

test("the manual's examples run with no model in the config", async () => {
  rig.fleet.configure({});
  const printed = await runExamples("docs/model-loop.md", "The model loop", `MODEL_URL=${rig.endpoint.url}\n`);
  expect(printed).toContain('answer="About is open"');
  expect(await runExamples("docs/model-loop.md", "Lessons")).toContain("Settings: ");
});

test("look gains the model's name for an unknown screen only when that is on, and never waits for it", async () => {
  const look = () => rig.fleet.client.look({});
  await rig.fault("launch", { app: "Notes" });
  await look();
  expect(rig.endpoint.requests).toEqual([]);

  rig.configure({ model: { name_screens: true } });
  let answer;
  rig.endpoint.script = [() => new Promise((resolve) => (answer = resolve))];
  await look();
  await expect.poll(() => answer, PATIENT).toBeDefined();
  expect((await look()).screen).toBeUndefined();
  answer("Notes list.");
  await expect.poll(look, PATIENT).toMatchObject({ screen: "notes-list", note: expect.stringContaining("guess") });
  expect(rig.endpoint.requests).toHaveLength(1);
});

test("an unclear taught step is interpreted only when that is on, and no label is made up", async () => {
  const { image, width, height } = await rig.fleet.client.screen({ format: "jpeg" });
  const step = { operation: "tap", point: { x: 9, y: 9 }, screen: { width, height }, before: image, labels: ["Notes"] };
  const interpret = (interpret_teaching) => {
    const config = configSchema.parse({ model: { url: rig.endpoint.url, name: "doubao", interpret_teaching } });
    return interpretStep({ config: () => config, mask: new SecretMask(), log: createLogger("test") }, step);
  };
  rig.endpoint.script = ["Step: Opens Notes\nLabel: Notes", "Step: Opens Mail\nLabel: Mail", "No idea"];
  expect(await interpret(false)).toBeUndefined();
  expect(await interpret(true)).toEqual({ description: "Opens Notes", label: "Notes" });
  Object.assign(step, { point: undefined, after: image });
  expect(await interpret(true)).toEqual({ description: "Opens Mail" });
  expect(rig.endpoint.requests[1]).toMatchObject({ images: 2, text: expect.stringContaining("where is not known") });
  expect(await interpret(true)).toBeUndefined();
});
