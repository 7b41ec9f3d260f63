import { rmSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { bridgeService } from "@phonefleet/client";
import { udidKey } from "@phonefleet/core";
import { leaseFiles } from "@phonefleet/lease-client";
import { Census } from "./census.ts";
import { Contender } from "./contender.ts";
import { injectFaults } from "./faults.ts";
import type { History } from "./history.ts";
import { planFaults } from "./plan.ts";
import { awaitReady, type Fleet, landingsOn, setStage, TAG, tryPhone } from "./stage.ts";

const CLIENTS = ["http-1", "mcp-1", "cli-1", "http-2", "mcp-2", "cli-2"];
const WDA_PHONES = 2;
const START_MS = 30_000;
const CENSUS_MS = 1000;
/** Longer than a quarantine. */
const FINAL_RECOVERY_MS = 75_000;
/** Time for the last leases to expire, and for their daemons to find themselves idle. */
const WIND_DOWN_MS = 20_000;
/** For the last touches to reach the phones. */
const LAST_INPUTS_MS = 500;

interface RoundOptions {
  seed: number;
  seconds: number;
  phones?: number;
  clients?: number;
}

/** Runs competing clients under the seed's faults, and returns everything that the checker needs. */
export async function playRound(options: RoundOptions): Promise<History> {
  const fleet = await setStage(options.phones ?? 7, WDA_PHONES);
  const names = CLIENTS.slice(0, options.clients);
  const clients = names.map((name, index) => {
    const { url, token, home } = fleet;
    const notebook = path.join(home.configDir, `${name}.jsonl`);
    const taps = { firstTap: index, tapStep: names.length };
    const seed = `${options.seed} ${name}`;
    return new Contender({ name, seed, url, token, notebook, phones: fleet.names, tag: TAG, ...taps }, home.env);
  });

  // A daemon is nobody's child for long, but its command line holds a UDID that only this run's phones have.
  const census = new Census(fleet.sim.phones.map(({ udid }) => `lease-daemon.mjs ${udidKey(udid)}`));
  const count = () => census.take([fleet.sim.pid, bridgeService(fleet.home).pid, ...clients.map(({ pid }) => pid)]);
  const counting = setInterval(() => void count(), CENSUS_MS);
  let played: Omit<History, "leftovers">;
  let leftovers: string[];
  try {
    played = await play(fleet, clients, options);
  } finally {
    clearInterval(counting);
    await count();
    for (const client of clients) client.signal("SIGKILL");
    await fleet.stop();
    leftovers = await endLeftovers(census);
    for (const { udid } of fleet.sim.phones) rmSync(leaseFiles(udid).folder, { recursive: true, force: true });
  }
  return { ...played, leftovers };
}

async function play(fleet: Fleet, clients: Contender[], { seed, seconds }: RoundOptions) {
  await Promise.all(clients.map((client) => client.start()));
  // Faults begin once every client is at work, however long a busy machine takes to get them there.
  const hasTapped = ({ notebook }: Contender) =>
    notebook.read().calls.some((call) => call.tap !== undefined && call.endedAt);
  const giveUpAt = Date.now() + START_MS;
  while (!clients.every(hasTapped) && Date.now() < giveUpAt) await sleep(CENSUS_MS / 4);
  const clientNames = clients.map(({ name }) => name);
  const plan = planFaults(seed, seconds, fleet.names, clientNames);
  const [faults] = await Promise.all([injectFaults(plan, fleet, clients), sleep(seconds * 1000)]);
  await Promise.all(clients.map((client) => client.finish()));

  const unrecovered = await awaitReady(fleet, fleet.names, FINAL_RECOVERY_MS);
  await sleep(LAST_INPUTS_MS);
  const landings: History["landings"] = {};
  for (const name of fleet.names) landings[name] = await landingsOn(fleet, name);
  const problems = await Promise.all(fleet.names.map((name: string) => tryPhone(fleet, name)));
  unrecovered.push(...problems.filter((problem) => problem !== undefined));

  const notes = clients.map(({ notebook }) => notebook.read());
  const calls = notes.flatMap((each) => each.calls).sort((a, b) => a.startedAt - b.startedAt);
  return { calls, tenures: notes.flatMap((each) => each.tenures), faults, landings, unrecovered };
}

async function endLeftovers(census: Census): Promise<string[]> {
  const giveUpAt = Date.now() + WIND_DOWN_MS;
  let alive = await census.take();
  while (alive.length > 0 && Date.now() < giveUpAt) {
    await sleep(CENSUS_MS / 2);
    alive = await census.take();
  }
  for (const { pid } of alive) process.kill(pid, "SIGKILL");
  return alive.map(({ command }) => command);
}
