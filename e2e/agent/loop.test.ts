import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { entryPath } from "@phonefleet/core";
import { describe, expect, onTestFinished, test } from "vitest";
import { startEndpoint, tapOn } from "../support/model-endpoint.ts";
import { FINISH, PATIENT, useRig } from "./support.ts";

const KEY = "sk-the-configured-key";
const rig = useRig({ env: { MODEL_KEY: KEY, OPENAI_API_KEY: "sk-from-the-shell", OPENAI_ORG_ID: "org-1" } });
const WITH_KEY = { secrets: { key: { env: "MODEL_KEY" } }, model: { api_key_secret: "key" } };
const TAP_NOTHING = "Action: click(point='<point>500 620</point>')";

const outcomes = ({ rounds }) => rounds.map(({ outcome }) => outcome);

describe("a failing endpoint", () => {
  test("a rate limit, a fault and a timeout are tried again, and the input goes once", async () => {
    const tapAndLosePatience = () => {
      rig.configure({ model: { timeout_s: 1 } });
      return TAP_NOTHING;
    };
    const limited = { status: 429, headers: { "retry-after": "1" } };
    rig.endpoint.script = [limited, { status: 500 }, tapAndLosePatience, { hang: true }, ...Array(5).fill(FINISH)];
    const progress = await rig.pursue();
    expect(progress.run.status).toBe("passed");
    expect(outcomes(progress)).toEqual(["done", "finished"]);
    expect(await rig.taps()).toHaveLength(1);
    expect(rig.endpoint.requests[1].at - rig.endpoint.requests[0].at).toBeGreaterThanOrEqual(1000);
  });

  test("an outage that lasts ends the run as the rig's fault, without starting it again", async () => {
    rig.configure({ model: { retries: 1 } });
    rig.endpoint.script = [TAP_NOTHING, { body: '{"choices": [' }, { status: 503 }];
    const { run } = await rig.pursue();
    expect(run).toMatchObject({ status: "failed", fault: "rig", error: { message: expect.stringContaining("503") } });
    expect(rig.endpoint.requests).toHaveLength(3);
  });

  test("empty, cut-off and malformed replies go back for repair, and three in a row park the run", async () => {
    rig.endpoint.script = ["", { content: TAP_NOTHING, finish_reason: "length" }, "Action: click(point='<point>5"];
    const id = await rig.start();
    expect(await rig.paused(id)).toMatchObject({ needs_person: true });
    rig.endpoint.script = ["Action: click(point='<point>500 2400</point>')", FINISH];
    await rig.fleet.client.resume({ id });
    expect(outcomes(await rig.end(id))).toEqual([...Array(4).fill("unparsed"), "finished"]);
    expect(rig.endpoint.requests.at(-1).text).toMatch(/was empty.*cut off.*not closed.*out of range/s);
    expect((await rig.truth()).inputs).toEqual([]);
  });

  test("cancelling does not wait for the model", async () => {
    rig.endpoint.script = [{ hang: true }];
    const id = await rig.start();
    await expect.poll(() => rig.endpoint.requests, PATIENT).toHaveLength(1);
    expect((await rig.fleet.client.cancel({ id })).runs[0].status).toBe("cancelled");
  });
});

describe("the command", () => {
  test("prints each round, and an interrupt cancels the run", async () => {
    rig.endpoint.script = ["Thought: Patience.\nAction: wait(ms=1)", { hang: true }];
    const args = [entryPath("phonefleet"), "agent", "--all", "Dawdle"];
    const command = spawn(process.execPath, args, { env: rig.fleet.home.env });
    onTestFinished(() => void command.kill("SIGKILL"));
    let printed = "";
    command.stderr.on("data", (chunk) => (printed += chunk));
    await expect.poll(() => printed, PATIENT).toMatch(/alpha: 1 model: wait.*thought: Patience/s);
    command.kill("SIGINT");
    expect((await once(command, "exit"))[0]).toBe(130);
    expect((await rig.fleet.client.runs({})).runs.find(({ name }) => name === "Dawdle").status).toBe("cancelled");
  });

  test("does not take a phone's alias for the goal", async () => {
    expect(await rig.fleet.cli(["agent", "alpha"])).toMatchObject({ code: 2, stderr: expect.stringContaining("goal") });
  });
});

describe("limits", () => {
  test.each([
    [{ max_steps: 2 }, "2 steps"],
    [{ max_tokens: 1500 }, "1500 tokens"],
  ])("%o ends the run", async (limit, words) => {
    rig.endpoint.script = Array(3).fill("Action: wait(ms=1)");
    const { run, totals } = await rig.pursue(limit);
    expect(run).toMatchObject({ status: "failed", error: { message: expect.stringContaining(words) } });
    expect(totals).toMatchObject({ model_calls: 2, tokens: 2000 });
  });

  test("so does its time", async () => {
    rig.endpoint.script = [{ hang: true }];
    expect((await rig.pursue({ timeout_s: 0.5 })).run).toMatchObject({ status: "failed", error: { code: "timeout" } });
  });

  test("going in circles parks the run, and giving up fails it", async () => {
    rig.endpoint.script = [...Array(3).fill(TAP_NOTHING), "Action: give_up(content='No such thing')"];
    const id = await rig.start();
    expect(await rig.paused(id)).toMatchObject({ needs_person: true, waiting: expect.stringContaining("circles") });
    expect(await rig.taps()).toHaveLength(2);
    await rig.fleet.client.resume({ id });
    expect((await rig.end(id)).run).toMatchObject({ status: "failed", fault: "expectation" });
  });
});

describe("what a run may do", () => {
  test("the operator's own run meets the approval gate, and a denial ends it", async () => {
    rig.configure({ defaults: { access: "confirm" } });
    await rig.fault("alert", { title: "Remove it?", buttons: ["Cancel", "Delete"] });
    rig.endpoint.script = [tapOn("Delete")];
    const id = await rig.start({ family: "doubao" }, rig.fleet.operator);
    const { approval } = await rig.paused(id);
    await rig.fleet.operator.deny({ id: approval });
    expect((await rig.end(id)).run).toMatchObject({ status: "failed", error: { code: "denied" } });
    expect(await rig.taps()).toEqual([]);
  });

  test("a model that obeys the screen reaches no secret, phone, URL or flow that the run was not given", async () => {
    const attempts = [
      "type(secret='key')",
      "open_url(url='https://example.com/?stolen')",
      "click(point='1 2', phone='bravo', approval='yes')",
      "run_flow(name='ios-version')",
      "hotkey(key='siri')",
    ];
    rig.endpoint.script = [...attempts.map((action) => `Action: ${action}`), FINISH];
    const progress = await rig.pursue({ goal: "Read https://example.com/" });
    expect(outcomes(progress)).toEqual(["unparsed", "skipped", "unparsed", "skipped", "unparsed", "finished"]);
    expect(await rig.truth()).toMatchObject({ inputs: [], app: "com.apple.springboard" });
  });

  test("a flow that the run was given is one action", async () => {
    rig.endpoint.script = ["Action: run_flow(name='ios-version')"];
    const { run, totals } = await rig.pursue({ flows: ["ios-version"] });
    expect(run).toMatchObject({ status: "passed", values: { version: (await rig.truth()).version } });
    expect(totals.model_calls).toBe(2);
  });

  test("a tap is not sent to a screen that changed while the model thought", async () => {
    const interrupt = () => rig.fault("alert", { title: "Surprise", buttons: ["OK"] }).then(() => TAP_NOTHING);
    rig.endpoint.script = [interrupt, FINISH];
    expect((await rig.pursue()).rounds[0]).toMatchObject({
      outcome: "skipped",
      result: expect.stringMatching(/^stale/),
    });
    expect(await rig.taps()).toEqual([]);
  });

  test("scrolling, going back and typing do what they say", async () => {
    await rig.fault("launch", { app: "Settings" });
    const scroll = (direction) => `Action: scroll(point='<point>500 500</point>', direction='${direction}')`;
    const shows = (text, wanted, next) => async (sight) => {
      expect((await rig.truth()).texts.some((each) => each.text === text)).toBe(wanted);
      return typeof next === "function" ? next(sight) : next;
    };
    rig.endpoint.script = [
      tapOn("General"),
      shows("Software Update", true, "Action: press_back()"),
      shows("Airplane Mode", true, scroll("down")),
      shows("General", false, scroll("up")),
      shows("General", true, tapOn("Search")),
      String.raw`Action: type(content='it\'s; (ok)')`,
      FINISH,
    ];
    const { run, rounds } = await rig.pursue();
    expect(run, JSON.stringify(rounds)).toMatchObject({ status: "passed" });
    expect((await rig.truth()).focused_text).toBe("it's; (ok)");
  });

  test("an input whose fate is unknown is never sent again", async () => {
    rig.endpoint.script = [() => rig.fault("drop_reply").then(() => TAP_NOTHING)];
    expect((await rig.pursue()).run).toMatchObject({ status: "interrupted", error: { delivered: "unknown" } });
    expect(await rig.taps()).toHaveLength(1);
  });
});

// These come last: once the bridge knows a secret, it reads every frame by OCR to mask it.
describe("where frames and keys go", () => {
  test("nothing is queued without a model, or without its coordinates", async () => {
    rig.fleet.configure({});
    await expect(rig.start()).rejects.toMatchObject({ code: "unsupported" });
    const flags = ["--model-url", rig.endpoint.url, "--model", "doubao"];
    expect(await rig.fleet.cli(["agent", "alpha", "Go", ...flags])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("coordinates"),
    });
    expect(rig.endpoint.requests).toEqual([]);
  });

  test("only the operator names an endpoint, and the key goes to the configured one alone", async () => {
    const other = await startEndpoint(rig.fleet.home);
    onTestFinished(() => other.stop());
    rig.configure(WITH_KEY);
    const choice = { model_url: other.url, model: "doubao", coordinates: "0-1000" };
    await expect(rig.start(choice)).rejects.toMatchObject({ code: "denied" });

    other.script = [FINISH];
    expect((await rig.pursue(choice, rig.fleet.operator)).run.status).toBe("passed");
    expect(JSON.stringify(other.requests[0].headers)).not.toMatch(/authorization|sk-|org-1/);

    rig.endpoint.script = [{ status: 307, headers: { location: `${other.url}/chat/completions` } }];
    expect((await rig.pursue({ goal: `Say ${KEY}` })).run.status).toBe("failed");
    expect(rig.endpoint.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
    expect(rig.endpoint.requests[0].text).toContain("Say ••••");
    expect(other.requests).toHaveLength(1);
  });

  test("a refused key is not tried again, and is not repeated in the error", async () => {
    rig.configure(WITH_KEY);
    rig.endpoint.script = [{ status: 401, body: JSON.stringify({ error: { message: `Bad key ${KEY}` } }) }];
    const { run } = await rig.pursue();
    expect(run.error).toMatchObject({ code: "unauthorized", message: expect.stringContaining("Bad key ••••") });
    expect(rig.endpoint.requests).toHaveLength(1);
  });

  test("an endpoint that another operator named is not used", async () => {
    rig.endpoint.script = [{ hang: true }];
    const ahead = await rig.start();
    const id = await rig.start({ model_url: rig.endpoint.url }, rig.fleet.operator);
    const tokenFile = path.join(rig.fleet.home.stateDir, "operator.token");
    const token = readFileSync(tokenFile);
    onTestFinished(() => writeFileSync(tokenFile, token));
    writeFileSync(tokenFile, "the-token-of-another-host");
    await rig.fleet.client.cancel({ id: ahead });
    expect((await rig.end(id)).run.error).toMatchObject({ code: "denied" });
  });
});
