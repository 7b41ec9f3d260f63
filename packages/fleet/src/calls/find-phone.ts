import { PhonefleetError, type RosterPhone } from "@phonefleet/core";
import type { Parts } from "../parts.ts";

/** The phone that a call names, by itself or through a lease on exactly one. */
export function phoneOf({ phones, leases }: Parts, { phone, lease }: { phone?: string; lease?: string }): RosterPhone {
  const { roster } = phones;
  if (phone !== undefined || lease === undefined) return roster.resolve(phone);

  const [first, ...others] = leases.phonesOf(lease, roster.phones);
  if (!first) throw new PhonefleetError("lease_lost", "The lease names no phone: it is mistyped, or ended long ago");
  if (others.length === 0) return first;
  const held = [first, ...others].map(({ alias }) => alias).join(", ");
  throw new PhonefleetError("invalid_argument", `phone is required, because the lease holds several: ${held}`);
}
