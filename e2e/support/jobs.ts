import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { hasEnded } from "@phonefleet/api";
import { endProcess } from "./sim.ts";

const WAIT_LIMIT_MS = 80_000;
const PORTS = { first: 20_000, count: 12_000, perProcess: 4 };

export async function until(condition, limitMs = WAIT_LIMIT_MS) {
  for (const giveUpAt = Date.now() + limitMs; ; await sleep(50)) {
    const result = await condition();
    if (result) return result;
    assert.ok(Date.now() < giveUpAt, `Gave up waiting for ${condition}`);
  }
}

/**
 * A free port below those that the system hands out, so that no socket is given it before or between its uses. Each
 * process starts at its own place.
 */
async function sparePort() {
  for (let offset = process.pid * PORTS.perProcess; ; offset++) {
    const port = PORTS.first + (offset % PORTS.count);
    const probe = createServer().listen(port, "127.0.0.1");
    try {
      await once(probe, "listening");
      await once(probe.close(), "close");
      return port;
    } catch (error) {
      if (error.code !== "EADDRINUSE") throw error;
    }
  }
}

/** A Redis of our own, which keeps its data through `kill` and `start`. */
export async function startRedis(program = "redis-server") {
  const port = await sparePort();
  const folder = mkdtempSync(path.join(tmpdir(), "pf-redis-"));
  const args = [
    "--port",
    `${port}`,
    "--bind",
    "127.0.0.1",
    "--dir",
    folder,
    "--appendonly",
    "yes",
    "--appendfsync",
    "always",
  ];
  let child;

  function send(command) {
    return new Promise((resolve) => {
      const socket = connect(port, "127.0.0.1", () => socket.write(`${command}\r\n`));
      socket.once("data", (reply) => socket.end(() => resolve(String(reply)))).once("error", () => resolve(""));
    });
  }

  const redis = {
    url: `redis://127.0.0.1:${port}`,
    folder,
    send,
    async start() {
      child = spawn(program, args, { stdio: "ignore" });
      await until(async () => (await send("PING")).startsWith("+PONG"));
    },
    kill: () => killProcess(child),
    async stop() {
      await endProcess(child);
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await redis.start();
  return redis;
}

export async function killProcess(child) {
  child.kill("SIGKILL");
  await once(child, "exit");
}

/** A step that leaves its text in the phone's own log, so that one sent twice would show. */
export const mark = (text) => ({ open_url: { url: `https://example.com/${text}`, look: false } });

export async function marksOn(sim, name) {
  const { inputs } = await sim.truth(name);
  return inputs.filter(({ kind }) => kind === "open_url").map(({ text }) => text.replace("https://example.com/", ""));
}

/** JSON is YAML too. */
export const flowOf = (steps, header = {}) => JSON.stringify({ name: "test", ...header, steps });

export async function ended(client, id) {
  return until(async () => {
    const { runs } = await client.runs({ id, wait_s: 20 });
    return runs.every(hasEnded) && runs;
  });
}

/** Queues `count` runs for any phone with the tag. Each leaves two marks of its own. */
export async function submitMarked(client, tag, count, pauseMs = 0) {
  const each = Array.from({ length: count }, (_, n) => ({ n: `${n}` }));
  const { runs } = await client.run({ flow: flowOf([mark("${n}-a"), { sleep: pauseMs }, mark("${n}-b")]), tag, each });
  return runs[0].group;
}

/** Checks the verdicts of `submitMarked` against the phones' logs, and returns how many runs were interrupted. */
export async function auditMarked(sim, runs, count) {
  const phoneOfMark = new Map();
  for (const { name } of sim.phones) {
    for (const text of await marksOn(sim, name)) {
      assert.ok(!phoneOfMark.has(text), `The input ${text} was sent twice`);
      phoneOfMark.set(text, name);
    }
  }
  assert.equal(new Set(runs.map(({ id }) => id)).size, count);
  for (const run of runs.filter(({ status }) => status !== "interrupted")) {
    assert.equal(run.status, "passed", JSON.stringify(run));
    for (const part of ["a", "b"]) {
      assert.equal(phoneOfMark.get(`${run.vars.n}-${part}`), run.phone, JSON.stringify(run));
    }
  }
  return runs.filter(({ status }) => status === "interrupted").length;
}

export async function countMarks(sim, names = sim.phones.map(({ name }) => name)) {
  return (await Promise.all(names.map((name) => marksOn(sim, name)))).flat().length;
}
