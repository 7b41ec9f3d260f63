import type { EndedLease, LeaseRecord, PhoneRecord } from "@phonefleet/lease-client";

/** All that the lease rules know of the machine, so that tests can run them on a clock of their own. */
export interface World {
  now(): number;
  /** Returns once the change is in the journal, and with `sync` once it is on the disk. */
  save(state: PhoneRecord, justEnded: EndedLease[], sync: boolean): void;
  /** How a recent lease ended. */
  ending(leaseId: string): EndedLease | undefined;
  isInFlight(input: string): boolean;
  killWorker(input: string): void;
  isAlive(pid: number): boolean;
  /** When a lease on several phones was last used on one of the others. */
  lastUseElsewhere(lease: LeaseRecord): number;
}
