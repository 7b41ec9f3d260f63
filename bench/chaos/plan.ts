import { Random } from "./random.ts";

/** Each kind's target, its share of the faults, and the longest that it lasts before it is undone. */
const KINDS = {
  kill_holder: { target: "client", share: 3, longestMs: 0 },
  stop_holder: { target: "client", share: 4, longestMs: 6000 },
  kill_run: { target: "cli", share: 1, longestMs: 0 },
  stop_run: { target: "cli", share: 1, longestMs: 6000 },
  kill_worker: { target: "phone", share: 2, longestMs: 0 },
  stop_worker: { target: "phone", share: 2, longestMs: 6000 },
  kill_daemon: { target: "phone", share: 3, longestMs: 0 },
  stop_daemon: { target: "phone", share: 2, longestMs: 5000 },
  force_release: { target: "phone", share: 2, longestMs: 0 },
  kill_bridge: { target: "fleet", share: 1, longestMs: 0 },
  stop_bridge: { target: "fleet", share: 1, longestMs: 3000 },
  unplug: { target: "phone", share: 2, longestMs: 3000 },
  reboot: { target: "phone", share: 1, longestMs: 0 },
  hang: { target: "phone", share: 2, longestMs: 5000 },
  lock: { target: "phone", share: 1, longestMs: 2000 },
  drop_reply: { target: "phone", share: 2, longestMs: 0 },
  swap_endpoints: { target: "pair", share: 2, longestMs: 2000 },
} as const;

export type FaultKind = keyof typeof KINDS;

export const FAULT_KINDS = Object.keys(KINDS) as FaultKind[];

const GAP_MS = { least: 600, most: 2400 };
/** Time without faults at the start, so that every client has begun. */
const LEAD_IN_MS = 2000;
/** A target is left alone this long after a fault, so that it is usually working when the next one comes. */
const REST_MS = 4000;

export interface PlannedFault {
  kind: FaultKind;
  atMs: number;
  lastsMs: number;
  phones: string[];
  client?: string;
}

/** Kinds are dealt from a shuffled deck, so that a run of a minute has them all. */
export function planFaults(seed: number, seconds: number, phones: string[], clients: string[]): PlannedFault[] {
  const random = new Random(seed);
  const deck = FAULT_KINDS.flatMap((kind) => Array<FaultKind>(KINDS[kind].share).fill(kind));
  const cliClients = clients.filter((name) => name.startsWith("cli"));
  const restsUntil = new Map<string, number>();
  const plan: PlannedFault[] = [];
  let hand: FaultKind[] = [];

  for (let atMs = LEAD_IN_MS; atMs < seconds * 1000; atMs += random.between(GAP_MS.least, GAP_MS.most)) {
    if (hand.length === 0) hand = random.shuffled(deck);
    const kind = hand.pop() as FaultKind;
    const { target, longestMs } = KINDS[kind];
    const lastsMs = random.between(Math.floor(longestMs / 4), longestMs);
    const choose = (among: string[], count: number) => {
      const restLeft = (name: string) => Math.max(0, (restsUntil.get(name) ?? 0) - atMs);
      const chosen = random.shuffled(among).sort((a, b) => restLeft(a) - restLeft(b));
      for (const name of chosen.slice(0, count)) restsUntil.set(name, atMs + lastsMs + REST_MS);
      return chosen.slice(0, count);
    };

    const fault: PlannedFault = { kind, atMs, lastsMs, phones: target === "fleet" ? phones : [] };
    if (target === "phone" || target === "pair") fault.phones = choose(phones, target === "pair" ? 2 : 1);
    if (target === "client") [fault.client] = choose(clients, 1);
    if (target === "cli") [fault.client] = choose(cliClients, 1);
    plan.push(fault);
  }
  return plan;
}
