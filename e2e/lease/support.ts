import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { Deadline, entryPath } from "@phonefleet/core";
import { Fence, killIfPresent, LeaseClient, leaseFiles, listPresent, pidOf } from "@phonefleet/lease-client";
import { onTestFinished, vi } from "vitest";

const PATIENCE_MS = 30_000;

export const soon = (work) => Deadline.run(PATIENCE_MS, work);
export const eventually = (check) => vi.waitFor(check, { timeout: PATIENCE_MS, interval: 20 });

/** A lease daemon never talks to its phone, so a fresh UDID is all that a test needs. */
export function newPhone(alias = "alpha") {
  const phone = { alias, udid: `00008110-${randomBytes(8).toString("hex").toUpperCase()}` };
  const { folder } = leaseFiles(phone.udid);
  // These hooks run last to first, so by now the test's clients are closed and start no new daemon.
  onTestFinished(async () => {
    for (const name of listPresent(folder, "daemon")) killIfPresent(folder, name);
    await eventually(() => rmSync(folder, { recursive: true, force: true }));
  });
  return phone;
}

export function daemonPids(phone) {
  return listPresent(leaseFiles(phone.udid).folder, "daemon").map(pidOf);
}

export function signalDaemon(phone, signal) {
  for (const pid of daemonPids(phone)) process.kill(pid, signal);
}

export function newClient(options) {
  const client = new LeaseClient(options);
  onTestFinished(() => client.close());
  return {
    client,
    acquire: (phones, holder, more) => soon((d) => client.acquire({ phones: [phones].flat(), holder, ...more }, d)),
    status: (phone) => soon((d) => client.status(phone, d)),
    force: (phone, by) => soon((d) => client.forceRelease(phone, by, d)),
    renew: (token, phones) => soon((d) => client.renew(token, phones, d)),
    check: (token, phones) => soon((d) => client.check(token, phones, d)),
    release: (token, phones) => soon((d) => client.release(token, phones, d)),
  };
}

export function newFence(phone) {
  const fence = new Fence(phone);
  onTestFinished(() => fence.close());
  return fence;
}

/** Starts an input that lasts until `finish` is called or it is told to stop. */
export async function startInput(fence, token) {
  const input = {};
  await new Promise((started, refused) => {
    input.done = soon((deadline) => {
      input.cancel = () => deadline.abort();
      return fence.run(token, deadline, (fenced) => {
        started();
        return fenced.race(new Promise((resolve) => (input.finish = resolve)));
      });
    });
    input.done.catch(refused);
  });
  return input;
}

function startNode(args, env) {
  const child = spawn(process.execPath, args, { env: { ...process.env, PHONEFLEET_LEASE: undefined, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) child[stream].on("data", (text) => (output[stream] += text));
  onTestFinished(() => void child.kill("SIGKILL"));
  const done = once(child, "close").then(([code, signal]) => ({ code, signal, ...output }));
  return { child, output, done };
}

/** A holder or a worker in a process of its own, to be killed or stopped. Resolves once it holds, or is in an input. */
export async function startActor(role, settings) {
  const script = fileURLToPath(new URL("actor.ts", import.meta.url));
  const actor = startNode([script, role, JSON.stringify(settings)]);
  await once(actor.child.stdout, "data");
  return actor;
}

/** A home with these phones, and `phonefleet-lease` aimed at it. */
export function newHome(phones) {
  const home = mkdtempSync(path.join(tmpdir(), "lease-"));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const entries = phones.map(({ alias, udid }) => `[phones.${alias}]\nudid = "${udid}"\nios_version = "27.0"\n`);
  writeFileSync(path.join(home, "phonefleet.toml"), entries.join("\n"));
  const start = (...args) => startNode([entryPath("phonefleet-lease"), ...args], { PHONEFLEET_HOME: home });
  return { start, cli: (...args) => start(...args).done };
}
