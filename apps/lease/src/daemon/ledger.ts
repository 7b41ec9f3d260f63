import {
  type EndedLease,
  type Grant,
  type HolderStatus,
  type InputRecord,
  type LeaseRecord,
  type LeaseStatus,
  type Loss,
  liveLeases,
  type PhoneRecord,
  type Terms,
} from "@phonefleet/lease-client";
import type { World } from "./world.ts";

/** After a restart, the time that a holder has to come back and renew, since it could not while no daemon answered. */
const RESTART_GRACE_MS = 3000;
/** A phone without a journal starts from the clock, which has outrun any earlier daemon's count. */
const FENCES_PER_MS = 100;

export type Slot = "lease" | "takeOver";

/** Who holds a phone and until when: the part of a daemon's state that is journalled. */
export class Ledger {
  lease: LeaseRecord | undefined;
  takeOver: LeaseRecord | undefined;
  readonly #world: World;
  #fence: number;
  #previous: Grant["previous"];
  #justEnded: EndedLease[] = [];
  #savedFence: number;
  #saved = "";
  readonly #notBefore = new WeakMap<LeaseRecord, number>();

  constructor(world: World, recovered: PhoneRecord | undefined) {
    this.#world = world;
    this.lease = recovered?.lease;
    this.takeOver = recovered?.takeOver;
    this.#previous = recovered?.previous;
    this.#fence = recovered?.fence ?? world.now() * FENCES_PER_MS;
    this.#savedFence = this.#fence;
    for (const lease of this.all) {
      const hadTheChance = this.expiryOf(lease) + RESTART_GRACE_MS < world.now();
      if (!hadTheChance) this.#notBefore.set(lease, world.now() + RESTART_GRACE_MS);
    }
  }

  get all(): LeaseRecord[] {
    return liveLeases(this);
  }

  find(id: string): LeaseRecord | undefined {
    return this.all.find((lease) => lease.id === id);
  }

  grant(slot: Slot, id: string, terms: Terms): LeaseRecord {
    const now = this.#world.now();
    const lease = { ...terms, id, fence: ++this.#fence, previous: this.#previous, since: now, usedAt: now };
    this[slot] = lease;
    if (slot === "takeOver" && this.lease) this.lease.interruptedBy = terms.holder;
    return lease;
  }

  /** Takes a lease off the books. One that was withdrawn before any use leaves no trace. */
  remove(lease: LeaseRecord, loss: Loss | "withdrawn"): void {
    if (loss !== "withdrawn") this.#justEnded.push({ id: lease.id, ...loss });
    // If the operator had the phone after this lease's last input, the operator was its last user.
    if (loss !== "withdrawn" && !lease.provisional && lease.interruptedBy === undefined) {
      this.#previous = { fence: lease.fence, holder: lease.holder };
    }
    if (lease === this.lease) {
      this.lease = undefined;
      return;
    }
    this.takeOver = undefined;
    if (this.lease) this.lease.usedAt += this.#world.now() - Math.max(lease.since, this.lease.usedAt);
  }

  /** Infinite without a TTL, and while a take-over has frozen it. */
  expiryOf(lease: LeaseRecord): number {
    const frozen = lease === this.lease && this.takeOver !== undefined;
    if (lease.ttlMs === undefined || lease.provisional || frozen) return Number.POSITIVE_INFINITY;
    return Math.max(lease.usedAt + lease.ttlMs, this.#notBefore.get(lease) ?? 0);
  }

  hasExpired(lease: LeaseRecord): boolean {
    if (this.#world.now() < this.expiryOf(lease)) return false;
    if (lease.group) lease.usedAt = Math.max(lease.usedAt, this.#world.lastUseElsewhere(lease));
    return this.#world.now() >= this.expiryOf(lease);
  }

  /** Why a token does not hold the phone. */
  lossOf(id: string): Loss {
    const ended = this.find(id)?.ending ?? this.#justEnded.find((past) => past.id === id) ?? this.#world.ending(id);
    const holder = this.all.findLast((lease) => !lease.ending);
    return { reason: ended?.reason ?? "unknown", by: ended?.by, heldBy: holder?.holder };
  }

  status(waiters: string[]): LeaseStatus {
    const { lease, takeOver } = this;
    return { lease: lease && this.#shown(lease), takeOver: takeOver && this.#shown(takeOver), waiters };
  }

  /** Only a grant is synced. Whatever a power cut loses beyond that keeps the phone held, which is safe. */
  save(inputs: InputRecord[]): void {
    const state = { fence: this.#fence, previous: this.#previous, lease: this.lease, takeOver: this.takeOver, inputs };
    const text = JSON.stringify(state);
    if (text === this.#saved && this.#justEnded.length === 0) return;
    this.#world.save(state, this.#justEnded, this.#fence !== this.#savedFence);
    this.#saved = text;
    this.#savedFence = this.#fence;
    this.#justEnded = [];
  }

  #shown(lease: LeaseRecord): HolderStatus {
    const { holder, pid, fence, since, bound } = lease;
    const expiry = this.expiryOf(lease);
    return { holder, pid, fence, since, bound, expiresAt: Number.isFinite(expiry) ? expiry : undefined };
  }
}
