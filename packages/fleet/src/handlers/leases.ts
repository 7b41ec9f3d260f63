import type { Args, HostContext, HostHandlers } from "@phonefleet/api";
import { PhonefleetError, type RosterPhone } from "@phonefleet/core";
import { holderOf, type Waiting } from "@phonefleet/lease-client";
import { phoneOf } from "../calls/find-phone.ts";
import type { Parts } from "../parts.ts";

/** A person who walks away from a take-over hands the phone back after this long. */
const TAKE_OVER_TTL_MS = 120_000;

/** How long an `acquire` that does not wait gives a tokenless call in flight to end. */
const ONE_CALL_WAIT_MS = 2000;

export function leaseHandlers(parts: Parts): HostHandlers<"acquire" | "renew" | "release" | "take_over"> {
  const { phones, leases, implicitLeases } = parts;
  return {
    acquire: (args, context) => acquire(parts, args, context),

    async renew({ lease }, { deadline }) {
      return { lease, phones: aliasesOf(await leases.renew(lease, phones.roster.phones, deadline)) };
    },

    async release({ phone, lease, force }, { caller, deadline }) {
      if (force) {
        if (caller.role !== "operator") {
          const hint = "The operator can run `phonefleet release PHONE --force`.";
          throw new PhonefleetError("denied", "Only the operator may force a release", { hint });
        }
        const entry = phoneOf(parts, { phone, lease });
        const before = await leases.forceRelease(entry, caller.label, deadline);
        return { lease: null, phones: holderOf(before) ? [entry.alias] : [] };
      }
      if (lease) return { lease, phones: aliasesOf(await leases.release(lease, phones.roster.phones, deadline)) };
      if (phone === undefined && caller.session !== undefined) {
        return { lease: null, phones: aliasesOf(await implicitLeases.release(caller.session, phones.roster.phones)) };
      }

      const entry = phones.roster.resolve(phone);
      const released = await implicitLeases.release(caller.session, [entry]);
      const holder = released.length === 0 && holderOf(await leases.status(entry, deadline));
      if (holder) {
        const hint = "Pass the lease's token as `lease`. The operator can force a release.";
        throw new PhonefleetError("denied", `${entry.alias} is held by ${holder}`, { hint });
      }
      return { lease: null, phones: aliasesOf(released) };
    },

    async take_over({ phone }, { caller, deadline }) {
      const terms = { holder: caller.label, ttlMs: TAKE_OVER_TTL_MS, bound: true };
      const lease = await leases.takeOver(phones.roster.resolve(phone), terms, deadline);
      return { lease: lease.token, phones: aliasesOf(lease.phones) };
    },
  };
}

async function acquire(parts: Parts, args: Args<"acquire">, context: HostContext) {
  const { leases, implicitLeases, metrics } = parts;
  const { caller, deadline } = context;
  const wanted = await wantedPhones(parts, args, context);
  const startedAt = performance.now();

  // Otherwise the connection would wait in line behind itself.
  await implicitLeases.release(caller.session, wanted);
  if (args.wait_s === 0 && args.tag === undefined) {
    const ended = Promise.all(wanted.map((entry) => implicitLeases.oneCallsEnded(entry)));
    await deadline.within(ONE_CALL_WAIT_MS, (wait) => wait.race(ended)).catch(() => deadline.check());
  }

  const lease = await leases.acquire(
    {
      phones: wanted,
      need: args.tag === undefined ? "all" : "any",
      holder: args.holder ?? caller.label,
      ttlMs: args.ttl_s * 1000,
      bound: caller.leasesEndWithBridge ?? false,
      waitMs: args.wait_s * 1000,
      onWaiting: (waiting) => caller.onProgress?.(waitingText(waiting)),
    },
    deadline,
  );
  implicitLeases.noteOwnLease(caller.session, lease.phones);
  for (const { alias } of lease.phones) metrics.countLeaseWait(alias, performance.now() - startedAt);
  return { lease: lease.token, phones: aliasesOf(lease.phones), ttl_s: args.ttl_s };
}

async function wantedPhones({ phones }: Parts, args: Args<"acquire">, { deadline }: HostContext) {
  if ([args.phone, args.phones, args.tag].filter((way) => way !== undefined).length > 1) {
    throw new PhonefleetError("invalid_argument", "acquire: give only one of phone, phones and tag");
  }
  if (args.tag === undefined) return (args.phones ?? [args.phone]).map((name) => phones.roster.resolve(name));

  const { tag } = args;
  const readyWithTag = (): RosterPhone[] =>
    phones.roster.tagged(tag).filter((entry) => phones.of(entry).report.state === "ready");
  // One phone that is slow to connect must not hold up a caller whom another can serve.
  if (readyWithTag().length === 0) {
    await Promise.all(phones.roster.tagged(tag).map((entry) => phones.of(entry).connected(deadline)));
  }
  const ready = readyWithTag();
  if (ready.length === 0) throw new PhonefleetError("offline", `No phone with the tag "${tag}" is ready`);
  return ready;
}

function waitingText({ phone, position, holder }: Waiting): string {
  return `waiting for ${phone.alias}: number ${position} in line${holder ? `, held by ${holder}` : ""}`;
}

function aliasesOf(phones: { alias: string }[]): string[] {
  return phones.map(({ alias }) => alias);
}
