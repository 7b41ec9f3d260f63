import { readdirSync } from "node:fs";
import { Deadline, PhonefleetError, type Roster } from "@phonefleet/core";
import {
  type AcquireOptions,
  holderOf,
  isLeaseKey,
  type Lease,
  type LeaseClient,
  type LeasePhone,
  leasesDir,
} from "@phonefleet/lease-client";
import { isToken, loadRoster, phoneNamed, tokenFrom, userLabel, type WantOptions, wantedLease } from "./arguments.ts";
import { aliases, reportWaiting, statusJson, statusLine } from "./output.ts";

/** Long enough to replace a daemon that has stopped, on a machine that is under load. */
export const ANSWER_MS = 20_000;

export interface Result {
  json: object;
  text: string;
}

export interface TokenOptions {
  lease?: string;
  force?: boolean;
}

export function waitForLease(client: LeaseClient, wanted: AcquireOptions): Promise<Lease> {
  const options = { ...wanted, onWaiting: reportWaiting };
  return Deadline.run((wanted.waitMs ?? 0) + ANSWER_MS, (deadline) => client.acquire(options, deadline));
}

export async function acquire(client: LeaseClient, names: string[], options: WantOptions): Promise<Result> {
  const { token, phones } = await waitForLease(client, wantedLease(names, options, "phonefleet-lease acquire"));
  const ttl_s = options.ttl / 1000;
  // Only the token goes to stdout, for `PHONEFLEET_LEASE=$(phonefleet-lease acquire ...)`.
  console.error(`holding ${aliases(phones).join(", ")} until ${ttl_s} s after its last use`);
  return { json: { lease: token, phones: aliases(phones), udids: phones.map(({ udid }) => udid), ttl_s }, text: token };
}

export async function renew(client: LeaseClient, target: string | undefined, options: TokenOptions): Promise<Result> {
  const { token, phones } = leaseNamed(client, target, options);
  const held = aliases(await Deadline.run(ANSWER_MS, (deadline) => client.renew(token, phones, deadline)));
  return { json: { lease: token, phones: held }, text: `still holding ${held.join(", ")}` };
}

export async function release(client: LeaseClient, target: string | undefined, options: TokenOptions): Promise<Result> {
  if (options.force) return forceRelease(client, target);
  const { token, phones } = leaseNamed(client, target, options);
  const freed = aliases(await Deadline.run(ANSWER_MS, (deadline) => client.release(token, phones, deadline)));
  return { json: { lease: token, phones: freed }, text: `released ${freed.join(", ")}` };
}

async function forceRelease(client: LeaseClient, name: string | undefined): Promise<Result> {
  if (name !== undefined && isToken(name)) {
    throw new PhonefleetError("invalid_argument", "--force takes a phone, not a token");
  }
  const phone = phoneNamed(loadRoster(), name);
  const by = userLabel("phonefleet-lease release --force");
  const holder = holderOf(await Deadline.run(ANSWER_MS, (deadline) => client.forceRelease(phone, by, deadline)));
  if (holder === undefined) return { json: { lease: null, phones: [] }, text: `${phone.alias} was not held` };
  return { json: { lease: null, phones: [phone.alias], holder }, text: `released ${phone.alias} from ${holder}` };
}

export async function status(client: LeaseClient, names: string[], { tag }: { tag?: string }): Promise<Result> {
  const roster = loadRoster();
  const chosen = [...names.map((name) => phoneNamed(roster, name)), ...(tag === undefined ? [] : roster.tagged(tag))];
  const rows = await Deadline.run(ANSWER_MS, (deadline) => {
    const phones = chosen.length > 0 ? chosen : roster.phones;
    return Promise.all(phones.map(async (phone) => [phone, await client.status(phone, deadline)] as const));
  });
  return {
    json: { phones: rows.map((row) => statusJson(...row)) },
    text: rows.map((row) => statusLine(...row)).join("\n") || "No phone is configured. Name one by its UDID.",
  };
}

/** The argument is a token, or a phone that the token must hold. Either way the whole lease is meant. */
function leaseNamed(client: LeaseClient, target: string | undefined, options: TokenOptions) {
  const roster = loadRoster();
  const byToken = target === undefined || isToken(target);
  const named = byToken ? undefined : phoneNamed(roster, target);
  const token = tokenFrom((byToken ? target : undefined) ?? options.lease);
  if (named && client.phonesOf(token, [named]).length === 0) return { token, phones: [named] };
  return { token, phones: everyPhone(roster) };
}

/** The roster, and the phones that were leased by UDID or from another home. */
function everyPhone(roster: Roster): LeasePhone[] {
  const others = readdirSync(leasesDir()).filter((key) => isLeaseKey(key) && !roster.find(key));
  return [...roster.phones, ...others.map((udid) => ({ alias: udid, udid }))];
}
