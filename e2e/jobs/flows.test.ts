import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { entryPath } from "@phonefleet/core";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { startFleet } from "../support/fleet.ts";
import { ended, flowOf, mark, marksOn, until } from "../support/jobs.ts";

// Alpha is read by OCR, and bravo through its element tree.
const config = { phones: { bravo: { vars: { greeting: "from-config" } } } };
let fleet;

beforeAll(async () => {
  fleet = await startFleet({ sim: { phones: 2, wda: 1, "transition-ms": 0 }, config });
});
afterAll(() => fleet?.stop());
beforeEach(async () => {
  fleet.configure(config);
  await fleet.sim.fault("bravo", "clear_inputs");
});

const start = async (flow, args = {}) => (await fleet.client.run({ flow, phone: "bravo", ...args })).runs[0];
const run = async (flow, args) => (await ended(fleet.client, (await start(flow, args)).id))[0];
const read = async ({ id }) => (await fleet.client.runs({ id })).runs[0];
const marks = () => marksOn(fleet.sim, "bravo");
const inHome = (name) => path.join(fleet.home.configDir, "work", name);

function write(name, text) {
  mkdirSync(path.dirname(inHome(name)), { recursive: true });
  writeFileSync(inHome(name), text);
  return inHome(name);
}

describe("the shipped flows", () => {
  it("read the iOS version through pixels, and link it to its frame", async () => {
    const { id, values, readings } = await run("ios-version", { phone: "alpha" });
    expect(values).toEqual({ version: (await fleet.sim.truth("alpha")).version });
    const { image } = await fleet.client.run_frame({ id, value: "version" });
    expect(createHash("sha256").update(image, "base64").digest("hex")).toBe(readings.version.sha256);
    const { steps } = await fleet.client.run_steps({ id });
    expect(steps.filter(({ sha256 }) => !sha256)).toEqual([]);
    expect(steps[2]).toMatchObject({
      summary: 'tap "General"',
      target: { text: "General" },
      source: "ios-version.yaml:9",
    });
  });

  it("read an account's counts", async () => {
    expect(await run("account-check", { vars: { handle: "orbit_daily" } })).toMatchObject({
      status: "passed",
      values: { posts: "1,413", followers: "38.1M", following: "76" },
      readings: { posts: { number: 1413 }, followers: { number: 38_100_000 } },
    });
  });

  it.each([
    [{ handle: "orbit_daily", account: "someone" }, "fleet_tester is signed in, not someone"],
    [{ handle: "tiny" }, "No value"],
  ])("stop an account check for %j", async (vars, message) => {
    const result = await run("account-check", { vars });
    expect(result).toMatchObject({
      status: "failed",
      fault: "expectation",
      error: { message: expect.stringContaining(message) },
    });
    expect(result.values.posts).toBeUndefined();
  });

  it("collect posts past the first screen", async () => {
    const { values } = await run("feed-scout", { vars: { count: 8 } });
    expect(values.posts).toHaveLength(8);
    expect(values.posts.at(-1)).toBe("@tiny_kitchen\nFog over the bay.");
  });
});

describe("a flow", () => {
  it("branches, repeats, includes and takes each variable from the nearest place", async () => {
    await fleet.client.save_flow({
      name: "part",
      yaml: flowOf([mark("${word}-${own}")], { vars: { own: "default" } }),
    });
    const steps = [
      { if: { value: "${given}", equals: "007" }, else: [mark("wrong")] },
      { repeat: 2, steps: [{ include: { flow: "part", vars: { word: "${given}" } } }] },
      mark("${greeting}-${mine}"),
    ];
    const header = { vars: { given: "1", greeting: "default", mine: "default" }, phones: { Bravo: { mine: "own" } } };
    expect((await run(flowOf(steps, header), { vars: { given: "007" } })).status).toBe("passed");
    expect(await marks()).toEqual(["007-default", "007-default", "from-config-own"]);
  });

  it("clears a pop-up that is in the way", async () => {
    await fleet.sim.fault("bravo", "alert", { title: "Low Battery", buttons: ["Close"] });
    const popups = [{ when: "Low Battery", steps: [{ tap: "Close" }] }];
    expect((await run(flowOf([{ expect: { absent: "Low Battery" } }], { popups }))).status).toBe("passed");
  });

  it("fails as an expectation with its line and frame, is not retried, and runs finally", async () => {
    const flow = `repeatable: true\nsteps:\n  - wait_for: { text: Nowhere, timeout_s: 0 }\n  - press: home\nfinally: ${JSON.stringify([mark("finally")])}`;
    const result = await run(flow);
    expect(result).toMatchObject({
      status: "failed",
      fault: "expectation",
      attempt: 1,
      step: { index: 1, source: "(flow):3" },
    });
    expect((await fleet.client.run_frame({ id: result.id, step: 1 })).mime_type).toBe("image/jpeg");
    expect((await fleet.sim.truth("bravo")).inputs).toMatchObject([{ kind: "open_url" }]);
  });

  it.each([
    ["a failure", { fail: "Not the app" }],
    ["a branch", { if: "Error", else: ["look"] }],
  ])("blames the rig, not the app, when the phone locks before %s", async (_, step) => {
    const queued = await start(flowOf([mark("a"), { wait_for: { text: "to open", timeout_s: 70 } }, step]));
    await until(async () => (await marks()).length === 1);
    await fleet.sim.fault("bravo", "lock");
    await fleet.sim.fault("bravo", "wake");
    const [result] = await ended(fleet.client, queued.id);
    await fleet.sim.fault("bravo", "unlock");
    expect(result).toMatchObject({ status: "failed", fault: "rig", attempt: 1, error: { code: "locked" } });
  });

  it("masks a secret that a pattern has escaped, and does not blame the app for one that cannot be read", async () => {
    const word = { word: "hunter2.pass$word" };
    const { id } = await run(flowOf([{ extract: { as: "x", pattern: "${word}" } }]), { vars: word, secrets: word });
    expect(JSON.stringify(await fleet.client.run_steps({ id }))).not.toContain("hunter2");
    fleet.configure({ ...config, secrets: { pin: { env: "NOT_SET_ANYWHERE" } } });
    expect(await run(flowOf([{ type: { secret: "pin" } }]))).toMatchObject({ status: "failed", fault: "flow" });
  });

  it("is queued once when its submission is repeated under one request_id", async () => {
    const submit = () => start(flowOf([mark("once")]), { request_id: "submit-1" });
    const [first, again] = [await submit(), await submit()];
    expect(again.id).toBe(first.id);
    await run(flowOf([mark("next")]));
    expect(await marks()).toEqual(["once", "next"]);
  });

  it("is refused whole, so a mistake in its last step leaves the phone untouched", async () => {
    await expect(start(flowOf([mark("a"), { tap: "${missing}" }]))).rejects.toThrow(/"missing" has no value on bravo/);
    await expect(start("ios-version", { vars: { typo: "1" } })).rejects.toThrow(/no variable "typo"/);
    await expect(start("../phonefleet")).rejects.toThrow(/No flow is named/);
    expect(await marks()).toEqual([]);
  });

  it("parks for approval, unless the operator has approved its hash", async () => {
    fleet.configure({ ...config, defaults: { access: "confirm" } });
    const flow = flowOf([{ open_url: { url: "tel:5550100", look: false } }]);
    const parkedRun = async () => {
      const queued = await start(flow);
      return until(async () => (await read(queued)).approval && read(queued));
    };
    const first = await parkedRun();
    expect(first).toMatchObject({ status: "paused", needs_person: true });
    await fleet.operator.deny({ id: first.approval });
    expect(await ended(fleet.client, first.id)).toMatchObject([{ status: "failed", error: { code: "denied" } }]);
    expect(await marks()).toEqual([]);

    const second = await parkedRun();
    await fleet.operator.approve({ id: second.approval });
    expect(await ended(fleet.client, second.id)).toMatchObject([{ status: "passed" }]);

    const { hash } = await fleet.client.check_flow({ flow });
    await expect(fleet.client.approve_flow({ hash })).rejects.toThrow(/Only the operator/);
    await fleet.operator.approve_flow({ hash });
    expect((await run(flow)).status).toBe("passed");
    expect(await marks()).toEqual(["tel:5550100", "tel:5550100"]);
    await fleet.sim.fault("bravo", "home");
  });

  it.each([
    ["a halt", () => fleet.operator.halt({}), () => fleet.operator.unhalt({})],
    [
      "a take-over",
      () => fleet.operator.take_over({ phone: "bravo" }),
      ({ lease }) => fleet.operator.release({ lease }),
    ],
  ])("waits out %s and goes on by itself", async (_, begin, finish) => {
    const queued = await start(
      flowOf([mark("a"), { repeat: 1000, until: "Go on", steps: ["status", { sleep: 20 }] }, { tap: "Go on" }]),
    );
    await until(async () => (await marks()).length === 1);
    const held = await begin();
    await until(async () => (await read(queued)).status === "paused");
    await fleet.sim.fault("bravo", "alert", { title: "Waiting", buttons: ["Go on"] });
    await finish(held);
    expect(await ended(fleet.client, queued.id)).toMatchObject([{ status: "passed" }]);
  });

  it("types nothing into a screen that the operator left, and does not blame the app", async () => {
    const queued = await start(flowOf([mark("a"), { wait_for: { text: "Go on", timeout_s: 70 } }, { type: "hello" }]));
    await until(async () => (await read(queued)).step?.index === 2);
    const { lease } = await fleet.operator.take_over({ phone: "bravo" });
    await fleet.sim.fault("bravo", "alert", { title: "Waiting", buttons: ["Go on"] });
    await until(async () => (await read(queued)).status === "paused");
    await fleet.operator.release({ lease });
    expect(await ended(fleet.client, queued.id)).toMatchObject([{ status: "failed", fault: "rig" }]);
    expect((await fleet.sim.truth("bravo")).inputs).toMatchObject([{ kind: "open_url" }]);
    await fleet.client.tap({ phone: "bravo", text: "Go on" });
  });
});

describe("a phone's trouble", () => {
  const reaches = (queued, shape) => expect.poll(() => read(queued), { timeout: 60_000 }).toMatchObject(shape);

  it("keeps queued runs through an unplugging, and runs each once", async () => {
    await fleet.sim.fault("bravo", "unplug");
    await until(async () => (await fleet.phone("bravo")).state !== "ready");
    const queued = await start(flowOf([mark("${n}")]), { each: [{ n: "1" }, { n: "2" }] });
    await reaches(queued, { status: "queued", waiting: expect.stringMatching(/^bravo is /) });
    await fleet.sim.fault("bravo", "replug");
    expect(await ended(fleet.client, queued.group)).toMatchObject([{ status: "passed" }, { status: "passed" }]);
    expect(await marks()).toEqual(["1", "2"]);
  });

  it("parks a started run while its phone is locked, and leaves it alone when another phone reboots", async () => {
    const queued = await start(flowOf([mark("a"), { wait_for: { text: "to open", timeout_s: 70 } }, mark("b")]));
    await until(async () => (await marks()).length === 1);
    await fleet.sim.fault("alpha", "reboot", { down_ms: 600_000 });
    await until(async () => (await fleet.phone("alpha")).state !== "ready");
    await fleet.sim.fault("bravo", "lock");
    await fleet.sim.fault("bravo", "wake");
    await reaches(queued, { status: "paused", waiting: "bravo is locked", needs_person: true });
    await fleet.sim.fault("bravo", "unlock");
    await fleet.sim.fault("alpha", "replug");
    expect(await ended(fleet.client, queued.id)).toMatchObject([{ status: "passed", attempt: 1 }]);
    expect(await marks()).toEqual(["a", "b"]);
  });
});

describe("over MCP", () => {
  it("lists the four default tools in under 2 KB", async () => {
    const { tools } = await (await fleet.mcp("http")).client.listTools();
    const listed = tools.filter(({ name }) => ["batch", "run", "runs", "cancel"].includes(name));
    expect(listed).toHaveLength(4);
    expect(JSON.stringify(listed).length).toBeLessThan(2048);
  });

  it("runs a batch in one call, and stops it at the first failure", async () => {
    const mcp = await fleet.mcp("http");
    const toAbout = [{ launch: { app: "Settings", restart: true } }, { tap: "General" }, { tap: "About" }];
    const done = await mcp.tool("batch", { phone: "bravo", steps: [...toAbout, { extract: "iOS Version" }] });
    expect(done.text).toContain(`4 extract: ${(await fleet.sim.truth("bravo")).version}`);
    const failed = await mcp.tool("batch", { phone: "bravo", steps: [mark("a"), { tap: "Nowhere" }, mark("b")] });
    expect(failed.text).toMatch(/^not_found: step 2: .*do not send them again/s);
    expect(await marks()).toEqual(["a"]);
    await mcp.tool("release", { phone: "bravo" });
  });

  it("follows a run with progress", async () => {
    const mcp = await fleet.mcp("http");
    const { text } = await mcp.tool("run", {
      flow: flowOf([{ repeat: 1000, steps: ["status", { sleep: 20 }] }]),
      phone: "bravo",
    });
    const [id] = text.split(" ");
    const progress = [];
    const following = mcp.tool("runs", { id, wait_s: 50 }, { onprogress: ({ message }) => progress.push(message) });
    await until(() => progress.some((line) => /running, step \d+ status/.test(line)));
    await mcp.tool("cancel", { id });
    expect((await following).text).toContain("cancelled");
  });
});

describe("phonefleet run", () => {
  it("runs a folder once for each row of a spreadsheet's CSV, and writes the reports", async () => {
    write(
      "suite/main.yaml",
      "\uFEFFsteps:\r\n  - include: part.yaml\r\n  - if: { value: '${code}', equals: 17.10 }\r\n    then: [fail: no]\r\n",
    );
    write("suite/part.yaml", flowOf([mark("${code}")]));
    const rows = write("rows.csv", "\uFEFFCodes to try\r\n\r\nCode;Note\r\n17.10;b\r\n007;=1+1\r\n");
    const reports = ["junit", "csv", "html"].flatMap((kind) => [`--${kind}`, inHome(`out/${kind}`)]);
    const { code, json } = await fleet.cli([
      "run",
      inHome("suite"),
      "--phone",
      "bravo",
      "--phone",
      "BRAVO",
      "--each",
      rows,
      "--json",
      ...reports,
    ]);
    expect([code, json.runs.map(({ status }) => status)]).toEqual([1, ["failed", "passed"]]);
    expect(await marks()).toEqual(["17.10", "007"]);
    expect(readFileSync(inHome("out/junit"), "utf8")).toContain('tests="2" failures="1" errors="0"');
    expect(readFileSync(inHome("out/csv"), "utf8")).toContain("passed,007,'=1+1");
    expect(readFileSync(inHome("out/html"), "utf8")).toContain("data:image/jpeg;base64,/9j/");

    const endedFolder = path.join(fleet.home.stateDir, "runs", "ended");
    rmSync(
      path.join(
        endedFolder,
        readdirSync(endedFolder).find((name) => name.startsWith(json.runs[0].id)),
      ),
    );
    const later = await fleet.cli(["report", json.runs[0].group, "--json"]);
    expect(later).toMatchObject({ code: 3, json: { runs: [{ status: "passed" }], deleted: 1 } });
  });

  it("starts none of a folder's flows if a later one lacks a variable", async () => {
    write("lacking/a.yaml", flowOf([mark("a")], { name: "first-of-two" }));
    write("lacking/b.yaml", flowOf([mark("${missing}")]));
    const { code } = await fleet.cli(["run", inHome("lacking"), "--phone", "bravo", "--junit", inHome("none.xml")]);
    expect([code, existsSync(inHome("none.xml"))]).toEqual([2, false]);
    expect((await fleet.client.runs({})).runs.map(({ name }) => name)).not.toContain("first-of-two");
    expect((await fleet.cli(["run", inHome("lacking/c.yaml"), "--all"])).code).toBe(2);
  });

  it("cancels its runs on a signal, through a bridge's URL", async () => {
    const file = write("slow.yaml", flowOf([mark("a"), { sleep: 600_000 }]));
    const env = {
      ...fleet.home.env,
      PHONEFLEET_HOME: inHome("elsewhere"),
      PHONEFLEET_URL: fleet.url,
      PHONEFLEET_TOKEN: fleet.token,
    };
    const child = spawn(process.execPath, [entryPath("phonefleet"), "run", file, "--phone", "bravo"], {
      env,
      stdio: "ignore",
    });
    await until(async () => (await marks()).length === 1);
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([130, null]);
    expect((await fleet.client.runs({ limit: 1 })).runs[0].status).toBe("cancelled");
  });

  it("imports an iphoneclaw script whose places fit the phone's own screen", async () => {
    const script = write(
      "scripts/Middle Tap.txt",
      "# centre, then stop\nopen_app Notes\nclick(start_box='(500,250)')\n",
    );
    expect((await fleet.cli(["import-iphoneclaw", script])).stdout).toBe("saved middle-tap\n");
    expect((await run("middle-tap")).status).toBe("passed");
    const { width, height } = await fleet.client.status({ phone: "bravo" });
    expect((await fleet.sim.truth("bravo")).inputs.at(-1)).toMatchObject({
      x: Math.round(width / 2),
      y: Math.round(height / 4),
    });
  });
});
