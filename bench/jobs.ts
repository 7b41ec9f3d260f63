// The job queue's two figures, and its two endurance runs. Each checks its own outcome.
//   tsx bench/jobs.ts                                  the figures
//   tsx bench/jobs.ts kills [runs] [kills] [phones]    by default 1000 20 7
//   tsx bench/jobs.ts hosts [runs] [phones per host]   by default 420 7
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { hasEnded } from "@phonefleet/api";
import { startFleet } from "@phonefleet/e2e/fleet";
import {
  auditMarked,
  countMarks,
  ended,
  flowOf,
  killProcess,
  startRedis,
  submitMarked,
  until,
} from "@phonefleet/e2e/jobs";
import { endProcess, startSim } from "@phonefleet/e2e/sim";

const WARM_UP = 20;
const SAMPLES = 100;
const STORED_RUNS = 10_000;
const DRAIN_LIMIT_MS = 1_800_000;

const pooled = (names) => Object.fromEntries(names.map((name) => [name, { tags: ["pool"] }]));

function row(label, samples, targetMs) {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.floor((sorted.length - 1) * share)];
  const verdict = targetMs ? `, target ${targetMs} ms ${at(0.5) < targetMs ? "met" : "MISSED"}` : "";
  console.log(`${label}: median ${at(0.5).toFixed(1)} ms, p95 ${at(0.95).toFixed(1)} ms${verdict}`);
}

async function timed(work) {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** From before the request is sent until the client hears that the first step has started. */
async function submitToFirstStep({ client }) {
  const listening = new AbortController();
  let onConnection;
  const connected = new Promise((resolve) => (onConnection = resolve));
  let onStep = () => {};
  const reading = (async () => {
    for await (const event of client.events({ signal: listening.signal, onConnection })) {
      if (event.type === "run_step" && event.step.status === "started") onStep();
    }
  })();
  await connected;
  const samples = [];
  for (let sample = 0; sample < WARM_UP + SAMPLES; sample++) {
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
  row("submit to first step, warm", samples.slice(WARM_UP), 20);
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
  row(`first listing after a start, ${STORED_RUNS} stored`, [await timed(() => list({}))]);
  for (const [label, args] of Object.entries({ newest: {}, filtered: { phone: "alpha", status: "passed" } })) {
    const samples = [];
    for (let sample = 0; sample < SAMPLES; sample++) samples.push(await timed(() => list(args)));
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

function drained(client, id) {
  return until(async () => {
    const { runs } = await client.runs({ id, wait_s: 60 });
    return runs.every(hasEnded) && runs;
  }, DRAIN_LIMIT_MS);
}

/** The kills are spread over the work by the phones' own logs, so each one lands while runs are in progress. */
async function kills(count = 1000, killCount = 20, phones = 7) {
  const sim = await startSim({ phones, wda: Math.floor(phones / 2) });
  const fleet = await startFleet({ simulator: sim, config: { phones: pooled(sim.phones.map(({ name }) => name)) } });
  try {
    const group = await submitMarked(fleet.client, "pool", count, 20);
    const marksBetweenKills = Math.floor(count / killCount);
    for (let kill = 0; kill < killCount; kill++) {
      const due = (await countMarks(sim)) + marksBetweenKills;
      await until(async () => (await countMarks(sim)) >= due, DRAIN_LIMIT_MS / killCount);
      await killProcess(fleet.bridge);
      await fleet.startBridge();
    }
    const interrupted = await auditMarked(sim, await drained(fleet.client, group), count);
    assert.ok(interrupted <= killCount * phones, `${interrupted} runs were interrupted`);
    console.log(
      `${count} runs, ${phones} phones, ${killCount} kills: ${count - interrupted} passed, ${interrupted} interrupted, no input twice`,
    );
  } finally {
    await fleet.stop();
    await sim.stop();
  }
}

/** The bridge that is killed is the one that submitted the runs. */
async function hosts(count = 420, phonesPerHost = 7) {
  const [sim, redis] = await Promise.all([startSim({ phones: 3 * phonesPerHost }), startRedis()]);
  const fleets = [];
  try {
    for (let index = 0; index < 3; index++) {
      const only = sim.phones.slice(index * phonesPerHost, (index + 1) * phonesPerHost).map(({ name }) => name);
      const config = { queue: { url: redis.url, host_name: `host-${index + 1}` }, phones: pooled(only) };
      fleets.push(await startFleet({ simulator: sim, only, config }));
    }
    const [doomed, reader] = fleets;
    const group = await submitMarked(doomed.client, "pool", count, 200);
    await until(async () => (await countMarks(sim)) >= count / 2, DRAIN_LIMIT_MS);
    await killProcess(doomed.bridge);
    const runs = await drained(reader.client, group);
    const interrupted = await auditMarked(sim, runs, count);
    assert.ok(interrupted <= phonesPerHost, `${interrupted} runs were interrupted`);
    const shares = [1, 2, 3].map((number) => runs.filter(({ host }) => host === `host-${number}`).length);
    console.log(
      `${count} runs, 3 bridges (${shares.join(", ")}), one killed: ${count - interrupted} passed, ${interrupted} interrupted, no input twice`,
    );
  } finally {
    await Promise.all(fleets.map((fleet) => fleet.stop()));
    await Promise.all([sim.stop(), redis.stop()]);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [name = "figures", ...sizes] = process.argv.slice(2);
  const bench = { figures, kills, hosts }[name];
  assert.ok(bench, `Give figures, kills or hosts, not ${name}`);
  await bench(...sizes.map(Number));
}
