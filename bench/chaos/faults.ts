import { setTimeout as sleep } from "node:timers/promises";
import { bridgeService } from "@phonefleet/client";
import { hasCode } from "@phonefleet/core";
import { leaseFiles, listPresent, pidOf } from "@phonefleet/lease-client";
import type { Contender } from "./contender.ts";
import type { Fault } from "./history.ts";
import type { FaultKind, PlannedFault } from "./plan.ts";
import { awaitReady, type Fleet, restartBridge, showBlankScreen } from "./stage.ts";

const REBOOT_MS = 1000;
/** A phone can still be listed as ready for a moment after a fault, and a lock is reported late. */
const NOTICE_MS = 1000;
/** Failures after this long count against the product, ready or not. */
const LONGEST_RECOVERY_MS = 15_000;
const TRIES = 10;
const RETRY_MS = 200;

interface Scene {
  fleet: Fleet;
  fault: PlannedFault;
  phone: string;
  client: Contender;
}

type Undo = () => unknown;

/** Returns the way to undo the fault, or false if there was nothing to aim it at. */
type Injector = (scene: Scene) => Promise<Undo | false>;

const nothing: Undo = () => {};

/** Every pid here comes from the run's own bridge, home or simulated phones. */
function signal(pid: number | null | undefined, name: NodeJS.Signals): boolean {
  try {
    return pid ? process.kill(pid, name) : false;
  } catch (error) {
    if (hasCode(error, "ESRCH")) return false;
    throw error;
  }
}

type Finder = (scene: Scene) => Promise<number | null | undefined> | number | undefined;

const worker: Finder = async ({ fleet, phone }) => (await fleet.phone(phone).catch(() => undefined))?.worker_pid;
const daemon: Finder = ({ fleet, phone }) =>
  listPresent(leaseFiles(fleet.sim.phone(phone).udid).folder, "daemon").map(pidOf)[0];
const bridge: Finder = ({ fleet }) => bridgeService(fleet.home).pid;

function killing(find: Finder, undo: (scene: Scene) => unknown = nothing): Injector {
  return async (scene) => signal(await find(scene), "SIGKILL") && (() => undo(scene));
}

function stopping(find: Finder): Injector {
  return async (scene) => {
    const pid = await find(scene);
    return signal(pid, "SIGSTOP") && (() => signal(pid, "SIGCONT"));
  };
}

function simulated(kind: string, undoKind?: string): Injector {
  return async ({ fleet, phone }) => {
    await fleet.sim.fault(phone, kind);
    return () => undoKind && fleet.sim.fault(phone, undoKind);
  };
}

const INJECTORS: Record<FaultKind, Injector> = {
  kill_holder: async ({ client }) => client.signal("SIGKILL") && (() => client.restart()),
  stop_holder: async ({ client }) => client.signal("SIGSTOP") && (() => client.signal("SIGCONT")),
  kill_run: async ({ client }) => (await client.signalRun("SIGKILL")) && nothing,
  stop_run: async ({ client }) => (await client.signalRun("SIGSTOP")) && (() => client.signalRun("SIGCONT")),
  kill_worker: killing(worker),
  stop_worker: stopping(worker),
  kill_daemon: killing(daemon),
  stop_daemon: stopping(daemon),
  kill_bridge: killing(bridge, ({ fleet }) => restartBridge(fleet)),
  stop_bridge: stopping(bridge),
  unplug: simulated("unplug", "replug"),
  hang: simulated("hang", "resume"),
  lock: simulated("lock", "unlock"),

  async force_release({ fleet, phone }) {
    const { json } = await fleet.home.leaseCli(["release", phone, "--force", "--json"]);
    return json?.phones?.length > 0 && nothing;
  },

  async reboot({ fleet, phone }) {
    await fleet.sim.fault(phone, "reboot", { down_ms: REBOOT_MS });
    await showBlankScreen(fleet, phone);
    return () => sleep(REBOOT_MS).then(() => fleet.sim.fault(phone, "unlock"));
  },

  /** It strikes at the phone's next input, so it lasts until then. */
  async drop_reply({ fleet, phone }) {
    await fleet.sim.fault(phone, "drop_reply");
    const count = async () => (await fleet.sim.truth(phone)).inputs.length;
    const before = await count();
    return async () => {
      for (let tries = 0; tries < TRIES && (await count()) === before; tries++) await sleep(RETRY_MS);
      await fleet.sim.fault(phone, "drop_reply", { on: false });
    };
  },

  /** For a while the tunnel daemon goes on listing the old ports, which now lead to the other phone. */
  swap_endpoints: ({ fleet, phone, fault }) =>
    fleet.sim.fault(phone, "swap_endpoints", { with: fault.phones[1], stale_ms: fault.lastsMs }).then(
      () => nothing,
      () => false,
    ),
};

/** Carries out a plan, and returns the faults that found their target. */
export async function injectFaults(plan: PlannedFault[], fleet: Fleet, clients: Contender[]): Promise<Fault[]> {
  const began = Date.now();
  /** Two faults on one client take turns, so that a stopped `run` is never left without the client that wakes it. */
  const turns = new Map<string, Promise<unknown>>();
  const outcomes = await Promise.allSettled(
    plan.map(async (fault) => {
      await sleep(began + fault.atMs - Date.now());
      const client = clients.find(({ name }) => name === fault.client) as Contender;
      const scene = { fleet, fault, phone: fault.phones[0] ?? "", client };
      const injected = Promise.resolve(fault.client && turns.get(fault.client)).then(() => inject(scene));
      if (fault.client) turns.set(fault.client, injected);
      return injected;
    }),
  );
  return outcomes.flatMap((outcome) => {
    if (outcome.status === "rejected") throw outcome.reason;
    return outcome.value ?? [];
  });
}

async function inject(scene: Scene): Promise<Fault | undefined> {
  const { kind, phones, client, lastsMs } = scene.fault;
  for (let tries = 0; tries < TRIES; tries++, await sleep(RETRY_MS)) {
    const startedAt = Date.now();
    const undo = await INJECTORS[kind](scene);
    if (!undo) continue;
    await sleep(lastsMs);
    await undo();
    const undoneAt = Date.now();
    await sleep(NOTICE_MS);
    if (phones.length > 0) await awaitReady(scene.fleet, phones, LONGEST_RECOVERY_MS);
    return { kind, phones, client, startedAt, undoneAt, recoveredAt: Date.now() };
  }
  return undefined;
}
