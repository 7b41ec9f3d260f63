import { liveLeases } from "@phonefleet/lease-client";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Arbiter, RECONNECT_GRACE_MS, TAKE_OVER_PATIENCE_MS } from "./arbiter.ts";
import { KILL_GRACE_MS } from "./inputs.ts";

const SECOND = 1000;

/** An arbiter on a clock of its own, with clients that repeat their open requests to a new daemon as real ones do. */
class Rig {
  time = 1_000_000;
  saved = undefined;
  syncedFence = 0;
  endings = new Map();
  clients = [];
  /** Inputs that were allowed, and whose workers could still send. */
  inFlight = new Set();
  killed = [];
  grants = [];
  #inputs = 0;

  world = {
    now: () => this.time,
    save: (state, ended, sync) => {
      this.saved = structuredClone(state);
      if (sync) this.syncedFence = state.fence;
      for (const ending of ended) this.endings.set(ending.id, ending);
    },
    ending: (id) => this.endings.get(id),
    isInFlight: (name) => [...this.inFlight].some((input) => input.name === name),
    killWorker: (name) => {
      const input = [...this.inFlight].find((each) => each.name === name);
      if (!input) return;
      expect(this.time).toBeGreaterThanOrEqual(input.deadlineAt + KILL_GRACE_MS);
      this.inFlight.delete(input);
      this.killed.push(input);
    },
    isAlive: () => true,
    lastUseElsewhere: () => 0,
  };
  arbiter = new Arbiter(this.world, undefined);

  ask(request) {
    let last;
    this.arbiter.handle(request, { peer: {}, answer: (answer) => (last = answer) });
    return last;
  }

  acquire({ op = "acquire", ttlMs, bound = ttlMs === undefined, wait = true } = {}) {
    const token = `client ${this.clients.length}`;
    const request = { op, token, terms: { holder: token, pid: 1, bound, ttlMs }, wait, since: ++this.time };
    const client = { token, op, request, state: "waiting" };
    this.clients.push(client);
    this.#send(client);
    return client;
  }

  #send(client) {
    const answer = (reply) => {
      if (reply.type === "waiting") return;
      if (reply.type !== "granted") return Object.assign(client, { state: "over", last: reply });
      if (client.state === "waiting") this.#granted(client, reply.grant);
      Object.assign(client, { state: "holding", request: { op: "hold", token: client.token } });
    };
    this.arbiter.handle(client.request, { peer: client, answer });
  }

  #granted(client, { fence }) {
    expect([...this.inFlight], "inputs in flight at a grant").toEqual([]);
    expect(fence).toBeGreaterThan(this.grants.at(-1)?.fence ?? 0);
    expect(this.syncedFence).toBeGreaterThanOrEqual(fence);
    if (client.op === "acquire") {
      const earlier = this.clients.slice(0, this.clients.indexOf(client));
      const passed = earlier.filter(({ op, state }) => op === "acquire" && state === "waiting");
      if (!this.isRestarting) expect(passed, "waiters passed over").toEqual([]);
    }
    this.grants.push({ client, fence });
  }

  begin(client, ms, wait = false) {
    const input = { name: `input-1-${this.#inputs++}`, client, deadlineAt: this.time + ms, answers: [] };
    const request = { op: "begin", token: client.token, input: input.name, deadlineAt: input.deadlineAt, wait };
    const answer = (reply) => {
      input.answers.push(reply.type);
      if (reply.type !== "go") return;
      const later = this.grants.slice(this.grants.findIndex((grant) => grant.client === client) + 1);
      const rivals = later.filter((grant) => client.op === "take_over" || grant.client.op === "acquire");
      expect(client.state, "the state of a client whose input is allowed").not.toBe("waiting");
      expect(rivals, "later grants").toEqual([]);
      expect([...this.inFlight].filter((other) => other.client !== client)).toEqual([]);
      this.inFlight.add(input);
    };
    this.arbiter.handle(request, { peer: input, answer });
    return input;
  }

  end(input, { cancelled = false } = {}) {
    if (cancelled) this.arbiter.cancelInput(input.name);
    this.inFlight.delete(input);
    this.arbiter.endInput(input.name);
  }

  leave(client, how) {
    const wasWaiting = client.state === "waiting";
    client.state = "over";
    if (how === "disconnect") this.arbiter.disconnect(client, "disconnected");
    else this.ask({ op: wasWaiting ? "withdraw" : "release", token: client.token });
  }

  /** Wakes the arbiter only when it asks to be, so a missing alarm shows as a lease that never ends. */
  pass(ms) {
    const until = this.time + ms;
    while (this.arbiter.wakeAt <= until) {
      this.time = Math.min(until, Math.max(this.arbiter.wakeAt, this.time + 100));
      this.arbiter.settle();
      if (this.time === until) break;
    }
    this.time = until;
  }

  restart() {
    this.isRestarting = true;
    this.arbiter = new Arbiter(this.world, structuredClone(this.saved));
    this.arbiter.settle();
    for (const client of this.clients.toReversed()) if (client.state !== "over") this.#send(client);
    this.isRestarting = false;
  }
}

describe("time to live", () => {
  test("a 90 s action keeps its 60 s lease from a rival, and renews it at its end", () => {
    const rig = new Rig();
    const input = rig.begin(rig.acquire({ ttlMs: 60 * SECOND }), 100 * SECOND);
    const rival = rig.acquire();
    rig.pass(90 * SECOND);
    rig.end(input);
    rig.pass(59 * SECOND);
    expect(rival.state).toBe("waiting");
    rig.pass(SECOND);
    expect(rival.state).toBe("holding");
  });

  test("a cancelled action stops extending its lease", () => {
    const rig = new Rig();
    const input = rig.begin(rig.acquire({ ttlMs: 60 * SECOND }), 100 * SECOND);
    const rival = rig.acquire();
    rig.pass(90 * SECOND);
    rig.end(input, { cancelled: true });
    expect(rival.state).toBe("holding");
  });

  test("a take-over freezes it", () => {
    const rig = new Rig();
    const holder = rig.acquire({ ttlMs: 60 * SECOND });
    rig.pass(50 * SECOND);
    rig.acquire({ op: "take_over", ttlMs: 300 * SECOND });
    rig.pass(309 * SECOND);
    expect(holder.state).toBe("holding");
    rig.pass(SECOND);
    expect(holder.last.loss.reason).toBe("expired");
  });
});

test("a take-over asks a long input to stop, and starts only when it has", () => {
  const rig = new Rig();
  const input = rig.begin(rig.acquire(), 100 * SECOND);
  const operator = rig.acquire({ op: "take_over" });
  rig.pass(TAKE_OVER_PATIENCE_MS);
  expect([input.answers, operator.state]).toEqual([["go", "busy"], "waiting"]);
  rig.end(input);
  expect(operator.state).toBe("holding");
});

test("a take-over of a free phone keeps others waiting", () => {
  const rig = new Rig();
  const operator = rig.acquire({ op: "take_over" });
  const waiter = rig.acquire();
  expect(waiter.state).toBe("waiting");
  rig.leave(operator, "release");
  expect(rig.begin(waiter, SECOND).answers).toEqual(["go"]);
});

test("a worker whose connection closes keeps the phone until it is gone", () => {
  const rig = new Rig();
  const holder = rig.acquire();
  const input = rig.begin(holder, 10 * SECOND);
  const next = rig.acquire();
  rig.arbiter.disconnect(input, "disconnected");
  rig.leave(holder, "release");
  rig.pass(10 * SECOND);
  expect(next.state).toBe("waiting");
  rig.pass(KILL_GRACE_MS);
  expect([rig.killed, next.state]).toEqual([[input], "holding"]);
});

test("whatever happens, leases never overlap, the line keeps its order, and the phone comes free", async () => {
  const pick = (items, n) => [...items][n % [...items].length];
  const ttl = (n) => [undefined, SECOND, 5 * SECOND][n % 3];
  const actions = {
    acquire: (rig, n) => rig.acquire({ ttlMs: ttl(n), bound: n % 3 === 0 || n % 2 === 0, wait: n % 5 > 0 }),
    takeOver: (rig, n) => rig.acquire({ op: "take_over", ttlMs: ttl(n) }),
    input: (rig, n) => rig.begin(pick(rig.grants.slice(-3), n)?.client ?? rig.clients[0], 3 * SECOND, n % 2 === 0),
    strayInput: (rig, n) => rig.begin(pick(rig.clients, n), 3 * SECOND),
    endInput: (rig, n) => rig.inFlight.size && rig.end(pick(rig.inFlight, n), { cancelled: n % 2 === 0 }),
    dropWorker: (rig, n) => rig.inFlight.size && rig.arbiter.disconnect(pick(rig.inFlight, n), "disconnected"),
    release: (rig, n) => rig.leave(pick(rig.clients, n), "release"),
    disconnect: (rig, n) => rig.leave(pick(rig.clients, n), "disconnect"),
    renew: (rig, n) => rig.ask({ op: "renew", token: pick(rig.clients, n).token }),
    force: (rig) => rig.ask({ op: "force", by: "operator", at: rig.time }),
    pass: (rig, n) => rig.pass(n * 50),
    restart: (rig) => rig.restart(),
  };
  const step = fc.tuple(fc.constantFrom(...Object.keys(actions), "acquire", "input"), fc.nat(119));

  await fc.assert(
    fc.property(fc.array(step, { minLength: 10, maxLength: 60, size: "max" }), (steps) => {
      const rig = new Rig();
      rig.acquire();
      for (const [name, n] of steps) {
        actions[name](rig, n);
        const holders = liveLeases(rig.saved).map(({ holder }) => holder);
        const believers = rig.clients.filter(({ state }) => state === "holding").map(({ token }) => token);
        expect(holders).toEqual(expect.arrayContaining(believers));
        expect(holders).toEqual(expect.arrayContaining([...rig.inFlight].map(({ client }) => client.token)));
      }
      for (const client of rig.clients) rig.leave(client, "disconnect");
      rig.pass(3 * RECONNECT_GRACE_MS);
      expect([liveLeases(rig.saved), rig.inFlight.size]).toEqual([[], 0]);
    }),
    { seed: 3, numRuns: 400 },
  );
});
