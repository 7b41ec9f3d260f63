import { appendFileSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { leaseFiles } from "@phonefleet/lease-client";
import { expect, test, vi } from "vitest";
import {
  daemonPids,
  eventually,
  newClient,
  newFence,
  newPhone,
  signalDaemon,
  startActor,
  startInput,
} from "./support.ts";

const WAIT = { waitMs: Number.POSITIVE_INFINITY };

test.for(["SIGKILL", "SIGSTOP"])("a lease, its line and its input survive %s of the daemon", async (signal) => {
  const phone = newPhone();
  const [holder, second, third] = [newClient(), newClient(), newClient()];
  const onLost = vi.fn();
  const lease = await holder.acquire(phone, "holder", { onLost });
  const input = await startInput(newFence(phone), lease.token);
  const waitersAre = (labels) => eventually(async () => expect((await holder.status(phone)).waiters).toEqual(labels));
  const next = second.acquire(phone, "second", WAIT);
  await waitersAre(["second"]);
  third.acquire(phone, "third", WAIT).catch(() => {});
  await waitersAre(["second", "third"]);

  const [oldPid] = daemonPids(phone);
  signalDaemon(phone, signal);
  expect(await holder.check(lease.token, [phone])).toEqual(lease.phones);
  expect(daemonPids(phone)).not.toContain(oldPid);
  await waitersAre(["second", "third"]);

  await lease.release();
  await expect(input.done).rejects.toThrow("it was released");
  expect((await next).phones[0].fence).toBe(lease.phones[0].fence + 1);
  expect(onLost).not.toHaveBeenCalled();
});

test("a killed holder's phone goes to the next waiter", async () => {
  const phone = newPhone();
  const holder = await startActor("holder", { phone });
  const next = newClient().acquire(phone, "next", WAIT);
  holder.child.kill("SIGKILL");
  expect((await next).phones[0].previous.holder).toBe("actor");
});

test("a stopped holder loses the phone, and is told why when it wakes", async () => {
  const phone = newPhone();
  const holder = await startActor("holder", { phone, hungAfterMs: 3000 });
  holder.child.kill("SIGSTOP");
  await newClient().acquire(phone, "next", WAIT);
  holder.child.kill("SIGCONT");
  await eventually(() => expect(holder.output.stdout).toContain("its holder stopped answering. next holds the phone"));
});

test("a worker that is stopped in mid-input is killed before the phone changes hands, even by a new daemon", async () => {
  const phone = newPhone();
  const leases = newClient();
  const lease = await leases.acquire(phone, "holder");
  const worker = await startActor("worker", { phone, token: lease.token, deadlineMs: 3000 });
  worker.child.kill("SIGSTOP");
  signalDaemon(phone, "SIGKILL");
  await lease.release();

  await leases.acquire(phone, "next", WAIT);
  // Were it still alive, it would now run on and exit by itself.
  worker.child.kill("SIGCONT");
  worker.child.stdin.end();
  expect((await worker.done).signal).toBe("SIGKILL");
});

test("a new daemon names a vanished TTL holder alike in errors and status, and the lease can be forced", async () => {
  const phone = newPhone();
  const vanished = newClient();
  await vanished.acquire(phone, "vanished", { ttlMs: 600_000 });
  vanished.client.close();
  signalDaemon(phone, "SIGKILL");
  appendFileSync(leaseFiles(phone.udid).journal, '{"state":{"fen');

  const leases = newClient();
  await expect(leases.acquire(phone, "next")).rejects.toThrow("alpha is held by vanished");
  expect((await leases.status(phone)).lease.holder).toBe("vanished");
  await leases.force(phone, "the operator");
  await leases.acquire(phone, "next");
});

test("an idle daemon leaves only its journal, though it is watched, and the next one counts on", async () => {
  const phone = newPhone();
  const first = newClient();
  newClient().client.watch(phone, () => {});
  const lease = await first.acquire(phone, "first");
  first.client.close();
  await eventually(() => expect(readdirSync(leaseFiles(phone.udid).folder)).toEqual(["journal"]));

  const leases = newClient();
  expect((await leases.acquire(phone, "second")).phones[0].fence).toBe(lease.phones[0].fence + 1);
  await expect(leases.check(lease.token, [phone])).rejects.toThrow("its holder's connection closed");
});

test("a journal from a later version is refused by name", async () => {
  const phone = newPhone();
  const { folder, journal } = leaseFiles(phone.udid);
  mkdirSync(folder);
  writeFileSync(journal, '{"version":2}\n');
  await expect(newClient().acquire(phone, "me")).rejects.toThrow("has format 2, not 1");
});
