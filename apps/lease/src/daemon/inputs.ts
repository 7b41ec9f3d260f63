import type { Answer, InputRecord } from "@phonefleet/lease-client";
import type { Asker, Outbox } from "./outbox.ts";
import type { World } from "./world.ts";

/** The time that a worker has, past its input's deadline, to lift a finger and say so. */
export const KILL_GRACE_MS = 2000;
/** How often an input is looked at when its worker cannot be counted on to report its end. */
const POLL_MS = 5;

/** The inputs that are in flight on one phone. */
export class Inputs {
  readonly #world: World;
  readonly #outbox: Outbox;
  readonly #records: Map<string, InputRecord>;
  readonly #followers = new Map<string, Asker>();
  readonly #toldToStop = new Set<string>();

  constructor(world: World, outbox: Outbox, recovered: InputRecord[]) {
    this.#world = world;
    this.#outbox = outbox;
    this.#records = new Map(recovered.map((record) => [record.name, record]));
  }

  get records(): InputRecord[] {
    return [...this.#records.values()];
  }

  get isEmpty(): boolean {
    return this.#records.size === 0;
  }

  anyUnder(leaseId: string): boolean {
    return this.records.some((record) => record.leaseId === leaseId);
  }

  add(record: InputRecord): void {
    this.#records.set(record.name, record);
  }

  /** Says where to send word that the input should stop. False if there is no such input. */
  follow(name: string, asker: Asker): boolean {
    if (!this.#records.has(name)) return false;
    this.#followers.set(name, asker);
    this.#toldToStop.delete(name);
    return true;
  }

  cancel(name: string): void {
    const record = this.#records.get(name);
    if (record) record.cancelled = true;
  }

  remove(name: string): InputRecord | undefined {
    const record = this.#records.get(name);
    this.#records.delete(name);
    this.#followers.delete(name);
    this.#toldToStop.delete(name);
    return record;
  }

  /** A closed connection does not end an input: the worker may be alive and about to send. */
  forget(peer: object): void {
    for (const [name, asker] of this.#followers) if (asker.peer === peer) this.#followers.delete(name);
  }

  /** Tells the workers of a lease's inputs, once each, why they should stop. */
  stop(leaseId: string, why: Answer): void {
    for (const record of this.#records.values()) {
      if (record.leaseId !== leaseId || this.#toldToStop.has(record.name)) continue;
      this.#toldToStop.add(record.name);
      this.#outbox.add(this.#followers.get(record.name), why);
    }
  }

  /** Kills overdue workers, and names the inputs that have ended without a word. */
  reap(): string[] {
    const over: string[] = [];
    for (const record of this.#records.values()) {
      if (!this.#needsWatching(record) && !this.#toldToStop.has(record.name)) continue;
      if (this.#isOverdue(record)) this.#world.killWorker(record.name);
      if (!this.#world.isInFlight(record.name)) over.push(record.name);
    }
    return over;
  }

  get wakeAt(): number {
    const pollAt = this.#world.now() + POLL_MS;
    const times = this.records.map((record) =>
      this.#needsWatching(record) ? pollAt : record.deadlineAt + KILL_GRACE_MS,
    );
    return Math.min(...times);
  }

  #isOverdue(record: InputRecord): boolean {
    return this.#world.now() >= record.deadlineAt + KILL_GRACE_MS;
  }

  #needsWatching(record: InputRecord): boolean {
    return !this.#followers.has(record.name) || this.#isOverdue(record);
  }
}
