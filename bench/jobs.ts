// The job queue's figures: from a submission to its first step, and listing runs.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { startFleet } from "@phonefleet/e2e/fleet";
import { ended, flowOf } from "@phonefleet/e2e/jobs";
import { endProcess } from "@phonefleet/e2e/sim";
import { median, sample, spread, timeOf } from "./support/timing.ts";

const WARM_UP = 20;
const SAMPLES = 100;
const STORED_RUNS = 10_000;

function row(label, samples, targetMs) {
  const verdict = median(samples) < targetMs ? "met" : "MISSED";
  console.log(`${label}: median / p95 ${spread(samples)} ms, target ${targetMs} ms ${verdict}`);
}

/** From before the request is sent until the client hears that the first step has started. */
async function submitToFirstStep({ client }) {
  const listening = new AbortController();
  const { promise: connected, resolve: onConnection } = Promise.withResolvers();
  let onStep = () => {};
  const reading = (async () => {
    for await (const event of client.events({ signal: listening.signal, onConnection })) {
      if (event.type === "run_step" && event.step.status === "started") onStep();
    }
  })();
  await connected;
  const samples = [];
  for (let round = 0; round < WARM_UP + SAMPLES; round++) {
    const started = new Promise((resolve) => (onStep = resolve));
    const sentAt = performance.now();
    const submitted = client.run({ flow: flowOf(["status"]), phone: "alpha" });
    await started;
    samples.push(performance.now() - sentAt);
    const [{ id }] = (await submitted).runs;
    assert.equal((await ended(client, id))[0].status, "passed");
  }
  listening.abort();
  await reading;
  row("submit to first step on a free phone, warm", samples.slice(WARM_UP), 20);
}

/** Fills the archive with copies of a real run's journal, each under an id of its own. */
async function listing(fleet) {
  await endProcess(fleet.bridge);
  const folder = path.join(fleet.home.stateDir, "runs", "ended");
  const [name, ...others] = readdirSync(folder);
  const [id] = name.split(".");
  const journal = readFileSync(path.join(folder, name), "utf8");
  for (let copy = others.length + 1; copy < STORED_RUNS; copy++) {
    const own = `${id.slice(0, 9)}${copy.toString(16).padStart(6, "0")}-1`;
    writeFileSync(path.join(folder, name.replace(id, own)), journal.replaceAll(id, own));
  }
  await fleet.startBridge();
  await fleet.untilReady();
  const list = async (args) => assert.equal((await fleet.client.runs(args)).runs.length, 20);
  row(`first listing after a start, ${STORED_RUNS} stored`, [await timeOf(() => list({}))], 50);
  for (const [label, args] of Object.entries({ newest: {}, filtered: { phone: "alpha", status: "passed" } })) {
    const samples = await sample({ rounds: SAMPLES }, () => list(args));
    row(`list runs (${label}), ${STORED_RUNS} stored`, samples, 50);
  }
}

export default async function figures() {
  const fleet = await startFleet({ sim: { phones: 1 } });
  try {
    await submitToFirstStep(fleet);
    await listing(fleet);
  } finally {
    await fleet.stop();
  }
}
