import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Deadline } from "@phonefleet/core";
import { leaseFiles } from "@phonefleet/lease-client";
import { describe, expect, test, vi } from "vitest";
import { daemonPids, eventually, newClient, newFence, newPhone, soon, startInput } from "./support.ts";

const lockfile = createRequire(new URL("../../apps/lease/", import.meta.url))("proper-lockfile");
const WAIT = { waitMs: Number.POSITIVE_INFINITY };
/** It runs from the grant until the input starts, which a loaded machine must manage in time. */
const SHORT_TTL_MS = 3000;
const waitersAre = (leases, phone, labels) =>
  eventually(async () => expect((await leases.status(phone)).waiters).toEqual(labels));

/** Waits until a later lease with a longer TTL has expired on another phone. */
const outlast = (leases, clock, ttlMs) =>
  new Promise((onLost) => void leases.acquire(clock, "clock", { ttlMs: ttlMs + 100, onLost }));

describe("one phone", () => {
  test("of seven clients that start its daemon at once, one holds it and six are told who", async () => {
    const phone = newPhone();
    const tries = await Promise.allSettled([1, 2, 3, 4, 5, 6, 7].map((n) => newClient().acquire(phone, `client ${n}`)));
    const winner = tries.findIndex(({ status }) => status === "fulfilled");
    const refusals = tries.filter(({ reason }) => reason).map(({ reason }) => `${reason.code}: ${reason.message}`);
    expect(refusals).toEqual(Array(6).fill(`busy: alpha is held by client ${winner + 1}`));
    await eventually(() => expect(daemonPids(phone)).toHaveLength(1));
  });

  test("waiters are served in order and told their place, and one that gives up leaves the line", async () => {
    const phone = newPhone();
    const leases = newClient();
    const first = await leases.acquire(phone, "first");
    const places = [];
    const second = leases.acquire(phone, "second", WAIT);
    const cancel = new AbortController();
    const quitter = Deadline.run(
      30_000,
      (deadline) => leases.client.acquire({ phones: [phone], holder: "quitter", ...WAIT }, deadline),
      cancel.signal,
    );
    const third = leases.acquire(phone, "third", { ...WAIT, onWaiting: (w) => places.push([w.position, w.holder]) });
    await waitersAre(leases, phone, ["second", "quitter", "third"]);
    await expect(leases.acquire(phone, "hasty", { waitMs: 50 })).rejects.toThrow("held by first, with 3 waiting");
    cancel.abort();
    await expect(quitter).rejects.toMatchObject({ code: "cancelled" });

    await first.release();
    await (await second).release();
    const [{ fence }] = first.phones;
    expect((await third).phones[0]).toMatchObject({
      fence: fence + 2,
      previous: { fence: fence + 1, holder: "second" },
    });
    expect(places).toEqual([
      [3, "first"],
      [2, "first"],
      [1, "second"],
    ]);
  });

  test("the token is in neither status nor journal, and proper-lockfile shows the phone as leased", async () => {
    const phone = newPhone();
    const leases = newClient();
    const files = leaseFiles(phone.udid);
    const lease = await leases.acquire(phone, "me");
    expect(JSON.stringify(await leases.status(phone)) + readFileSync(files.journal)).not.toContain(lease.token);
    expect(lockfile.checkSync(files.phone, { realpath: false })).toBe(true);
    await lease.release();
    expect(lockfile.checkSync(files.phone, { realpath: false })).toBe(false);
  });

  test("a watch and a status start no daemon, and the watch sees another client's lease come and go", async () => {
    const phone = newPhone();
    const watcher = newClient();
    const seen = [];
    watcher.client.watch(phone, ({ lease }) => seen.push(lease?.holder));
    expect(await watcher.status(phone)).toEqual({ waiters: [] });
    expect(daemonPids(phone)).toEqual([]);

    const other = newClient();
    await other.acquire(phone, "other");
    await eventually(() => expect(seen).toEqual(["other"]));
    other.client.close();
    await eventually(() => expect(seen).toEqual(["other", undefined]));
  });

  test("a holder that fails at any point around its grant leaves the phone to the next", async () => {
    const phone = newPhone();
    const next = newClient();
    const fence = newFence(phone);
    const failures = [
      async ({ client }) => {
        const asking = Deadline.run(30_000, (deadline) => {
          const asked = client.acquire({ phones: [phone], holder: "cancelled", ttlMs: 600_000 }, deadline);
          deadline.abort();
          return asked;
        });
        await expect(asking).rejects.toMatchObject({ code: "cancelled" });
      },
      async (leases) => {
        await leases.acquire(phone, "closes", WAIT);
        leases.client.close();
      },
      async (leases) => {
        const { token } = await leases.acquire(phone, "throws", { ...WAIT, ttlMs: 1000 });
        const input = soon((deadline) => fence.run(token, deadline, () => Promise.reject(new Error("broke"))));
        await expect(input).rejects.toThrow();
      },
    ];
    for (const fail of failures) {
      await fail(newClient());
      await (await next.acquire(phone, "next", WAIT)).release();
    }
    await eventually(async () => expect(await next.status(phone)).toEqual({ waiters: [] }));
  });

  test("a revoked holder is told why and by whom, and neither its input nor its release touches the new lease", async () => {
    const phone = newPhone();
    const leases = newClient();
    const onLost = vi.fn();
    const old = await leases.acquire(phone, "old", { onLost });
    const waiting = leases.acquire(phone, "new", WAIT);
    await waitersAre(leases, phone, ["new"]);
    await leases.force(phone, "the operator");
    const current = await waiting;

    const why = "The lease does not hold alpha: it was released by force by the operator. new holds the phone now";
    await eventually(() => expect(onLost.mock.calls.map(([error]) => error.message)).toEqual([why]));
    await expect(startInput(newFence(phone), old.token)).rejects.toMatchObject({ code: "lease_lost", message: why });
    await expect(leases.release(old.token, [phone])).rejects.toThrow(why);
    expect(await leases.check(current.token, [phone])).toEqual(current.phones);
  });
});

test("a wait is cancelled when its client is closed", async () => {
  const phone = newPhone();
  const [holder, waiter] = [newClient(), newClient()];
  await holder.acquire(phone, "holder");
  const waiting = waiter.acquire(phone, "waiter", WAIT).catch((error) => error);
  await waitersAre(holder, phone, ["waiter"]);
  waiter.client.close();
  expect(await waiting).toMatchObject({ code: "cancelled" });
});

describe("inputs", () => {
  test("an input that outlasts the TTL keeps the phone from a waiting rival", async () => {
    const [phone, clock] = [newPhone(), newPhone("clock")];
    const leases = newClient();
    const fence = newFence(phone);
    const { token } = await leases.acquire(phone, "slow", { ttlMs: SHORT_TTL_MS });
    const input = await startInput(fence, token);
    const rival = leases.acquire(phone, "rival", WAIT);
    await outlast(leases, clock, SHORT_TTL_MS);
    expect(await leases.status(phone)).toMatchObject({ lease: { holder: "slow" }, waiters: ["rival"] });

    input.cancel();
    await rival;
    await expect(leases.renew(token, [phone])).rejects.toThrow("not used within its time to live");
  });

  test("a forced release stops a long input", async () => {
    const phone = newPhone();
    const leases = newClient();
    const input = await startInput(newFence(phone), (await leases.acquire(phone, "typist")).token);
    await leases.force(phone, "the operator");
    await expect(input.done).rejects.toMatchObject({ code: "lease_lost" });
  });

  test("a take-over starts between inputs, pauses the holder, and leaves it one warning", async () => {
    const phone = newPhone();
    const leases = newClient();
    const fence = newFence(phone);
    const send = (token, options) => soon((deadline) => fence.run(token, deadline, async () => "sent", options));
    const { token } = await leases.acquire(phone, "agent", { ttlMs: 60_000 });
    const input = await startInput(fence, token);
    const takingOver = soon((deadline) => leases.client.takeOver(phone, { holder: "operator" }, deadline));
    expect((await leases.status(phone)).takeOver).toBeUndefined();
    input.finish();
    const operator = await takingOver;

    await expect(send(token)).rejects.toMatchObject({ code: "busy", message: "alpha is taken over by operator" });
    const patient = send(token, { waitForOperator: true }).catch((error) => error);
    expect(await send(operator.token)).toBe("sent");
    await operator.release();
    expect(await patient).toMatchObject({ code: "stale", message: expect.stringContaining("screen may have changed") });
    expect(await send(token)).toBe("sent");
  });
});

describe("several phones", () => {
  test("any of several takes a free phone without starting other daemons, or waits for the first", async () => {
    const phones = [newPhone("alpha"), newPhone("bravo")];
    const leases = newClient();
    const any = (holder, more) => leases.acquire(phones, holder, { need: "any", ...more });
    await any("first");
    expect(daemonPids(phones[1])).toEqual([]);
    const second = await any("second");
    await expect(any("third")).rejects.toThrow("alpha is held by first; bravo is held by second");

    const third = any("third", WAIT);
    await waitersAre(leases, phones[0], ["third"]);
    await second.release();
    expect((await third).phones).toMatchObject([{ alias: "bravo" }]);
    await waitersAre(leases, phones[0], []);
  });

  test("all of several is all or none, under one token that a stranger can resolve", async () => {
    const phones = [newPhone("alpha"), newPhone("bravo"), newPhone("charlie")];
    const pair = phones.slice(0, 2);
    const leases = newClient();
    for (const taken of pair) {
      const blocker = await leases.acquire(taken, "blocker");
      await expect(leases.acquire(pair, "both", { ttlMs: 60_000 })).rejects.toMatchObject({ code: "busy" });
      await blocker.release();
    }
    const { token } = await leases.acquire(pair, "both", { ttlMs: 60_000 });
    leases.client.close();

    const stranger = newClient();
    expect(await stranger.renew(token, phones)).toMatchObject(pair);
    expect(await stranger.release(token, phones)).toEqual(pair);
    expect(daemonPids(phones[2])).toEqual([]);
  });

  test("an input on one phone keeps the lease's other phone", async () => {
    const [alpha, bravo, clock] = [newPhone("alpha"), newPhone("bravo"), newPhone("clock")];
    const leases = newClient();
    const { token } = await leases.acquire([alpha, bravo], "both", { ttlMs: SHORT_TTL_MS });
    const input = await startInput(newFence(alpha), token);
    await outlast(leases, clock, SHORT_TTL_MS);
    expect(await leases.check(token, [alpha, bravo])).toHaveLength(2);
    input.finish();
  });

  test("clients that want overlapping sets in clashing orders all finish, and never share a phone", async () => {
    const [a, b, c] = [newPhone("a"), newPhone("b"), newPhone("c")];
    const inUse = new Set();
    const wants = [[[a, b]], [[b, a]], [[c, b, a]], [[b, c]], [[a]], [[a, b, c], "any"]];
    await Promise.all(
      wants.map(async ([phones, need]) => {
        const leases = newClient();
        for (let round = 0; round < 20; round++) {
          const lease = await leases.acquire(phones, "rival", { ...WAIT, need });
          expect(lease.phones.filter(({ alias }) => inUse.has(alias))).toEqual([]);
          for (const { alias } of lease.phones) inUse.add(alias);
          await leases.renew(lease.token, phones);
          for (const { alias } of lease.phones) inUse.delete(alias);
          await lease.release();
        }
      }),
    );
  });
});
