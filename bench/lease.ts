import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Deadline, entryPath } from "@phonefleet/core";
import { Fence, LeaseClient, type LeasePhone } from "@phonefleet/lease-client";
import { awaitReady, type Fleet, setStage } from "./chaos/stage.ts";
import { percentile } from "./support/timing.ts";

const WARM_UP_ROUNDS = 200;
const ACQUIRE_ROUNDS = 2000;
const KILL_ROUNDS = 20;
const TAPS_PER_PHONE = 200;
const REPLUG_ROUNDS = 10;
const LIMIT_MS = 300_000;

function printRow(name: string, samples: number[], target = ""): void {
  const [p50, p99] = [0.5, 0.99].map((share) => percentile(samples, share).toFixed(2).padStart(8));
  console.log(`${name.padEnd(46)} p50 ${p50} ms   p99 ${p99} ms   n=${samples.length}   ${target}`.trimEnd());
}

async function timed<T>(samples: number[], work: () => Promise<T>): Promise<T> {
  const start = performance.now();
  const result = await work();
  samples.push(performance.now() - start);
  return result;
}

async function uncontended(leases: LeaseClient, phone: LeasePhone, deadline: Deadline): Promise<void> {
  const fence = new Fence(phone);
  const [acquires, inputs, releases]: [number[], number[], number[]] = [[], [], []];
  for (let round = 0; round < WARM_UP_ROUNDS + ACQUIRE_ROUNDS; round++) {
    const lease = await timed(acquires, () => leases.acquire({ phones: [phone], holder: "bench" }, deadline));
    await timed(inputs, () => fence.run(lease.token, deadline, async () => {}));
    await timed(releases, () => lease.release());
  }
  fence.close();
  printRow("uncontended acquire", acquires.slice(WARM_UP_ROUNDS), "target: about 1 ms");
  printRow("release", releases.slice(WARM_UP_ROUNDS));
  printRow("fencing one input", inputs.slice(WARM_UP_ROUNDS));
}

async function handOver(leases: LeaseClient, phone: LeasePhone, fleet: Fleet, deadline: Deadline): Promise<void> {
  const samples: number[] = [];
  for (let round = 0; round < KILL_ROUNDS; round++) {
    const args = [entryPath("phonefleet-lease"), "run", phone.alias, "--", "sh", "-c", "echo holding; exec cat"];
    const holder = spawn(process.execPath, args, { env: fleet.home.env });
    await deadline.race(once(holder.stdout, "data"), "the holder");
    let killedAt = 0;
    const onWaiting = () => {
      killedAt ||= performance.now();
      holder.kill("SIGKILL");
    };
    const lease = await leases.acquire({ phones: [phone], holder: "next", waitMs: LIMIT_MS, onWaiting }, deadline);
    samples.push(performance.now() - killedAt);
    await lease.release();
  }
  printRow("kill -9 of a holder to the next waiter's grant", samples, "target: 50 ms");
}

async function tapAll(fleet: Fleet, phones: string[]): Promise<number[]> {
  const samples: number[] = [];
  await Promise.all(
    phones.map(async (phone) => {
      for (let tap = 0; tap < TAPS_PER_PHONE; tap++) {
        await timed(samples, () => fleet.client.tap({ phone, x: 100, y: 100 + tap, look: false }));
      }
    }),
  );
  return samples;
}

async function oneHung(fleet: Fleet): Promise<void> {
  const [hung, ...others] = fleet.names;
  await tapAll(fleet, others);
  const quiet = await tapAll(fleet, others);

  await fleet.sim.fault(hung, "hang");
  const stuck = Promise.allSettled([
    fleet.client.screen({ phone: hung }),
    fleet.client.tap({ phone: hung, x: 100, y: 100 }),
  ]);
  const troubled = await tapAll(fleet, others);
  await fleet.sim.fault(hung, "resume");
  await stuck;

  const ratio = percentile(troubled, 0.99) / percentile(quiet, 0.99);
  printRow("taps on six phones at once", quiet);
  printRow("the same, with the seventh hung", troubled, `p99 is ${ratio.toFixed(2)}x; target: 2x`);
}

/** The clock starts before the replug, so the time includes the tunnel's own return. */
async function replug(fleet: Fleet, phone: string, deadline: Deadline): Promise<void> {
  const samples: number[] = [];
  const until = async (isReady: boolean) => {
    while (((await fleet.phone(phone)).state === "ready") !== isReady) await deadline.sleep(5);
  };
  for (let round = 0; round < REPLUG_ROUNDS; round++) {
    await fleet.sim.fault(phone, "unplug");
    await until(false);
    // Each round stays away longer, so that the replug does not always meet a retry at the same point.
    await sleep(round * 330);
    await timed(samples, () => fleet.sim.fault(phone, "replug").then(() => until(true)));
  }
  printRow("replug to ready", samples, "target: 2000 ms");
}

export default async function leaseBenchmark(): Promise<void> {
  const fleet = await setStage(7, 0);
  const leases = new LeaseClient();
  const [{ name: alias, udid }] = fleet.sim.phones;
  try {
    await Deadline.run(LIMIT_MS, async (deadline) => {
      await uncontended(leases, { alias, udid }, deadline);
      await handOver(leases, { alias, udid }, fleet, deadline);
      await oneHung(fleet);
      await awaitReady(fleet, fleet.names, deadline.remainingMs);
      await replug(fleet, alias, deadline);
    });
  } finally {
    leases.close();
    await fleet.stop();
  }
}
