import {
  type Answer,
  type LeaseRecord,
  type LeaseStatus,
  type Loss,
  leaseId,
  type PhoneRecord,
  type Request,
  summaryOf,
} from "@phonefleet/lease-client";
import { Inputs } from "./inputs.ts";
import { Ledger, type Slot } from "./ledger.ts";
import { Line, type Waiter } from "./line.ts";
import { type Asker, Outbox } from "./outbox.ts";
import type { World } from "./world.ts";

/** After a restart, the time that the living holder of a bound lease has to connect again. */
export const RECONNECT_GRACE_MS = 10_000;
/** How long a take-over waits for an input to finish before it asks the worker to stop between gestures. */
export const TAKE_OVER_PATIENCE_MS = 2000;

type RequestOf<Op extends Request["op"]> = Request & { op: Op };

/** The rules of one phone's leases. It has no sockets, timers or files: `World` stands for those. */
export class Arbiter {
  readonly #world: World;
  readonly #outbox = new Outbox();
  readonly #ledger: Ledger;
  readonly #inputs: Inputs;
  readonly #line = new Line();
  /** Where to send word of each lease's loss. For a bound lease this is the connection that it is bound to. */
  readonly #holders = new Map<string, Asker>();
  /** Inputs that wait for the operator to hand the phone back. */
  #parked: { request: RequestOf<"begin">; asker: Asker }[] = [];
  /** A take-over that waits for an input to end. */
  #operator: Waiter | undefined;
  #watchers: Asker[] = [];
  #lastWatched = "";
  readonly #reconnectBy: number;

  constructor(world: World, recovered: PhoneRecord | undefined) {
    this.#world = world;
    this.#ledger = new Ledger(world, recovered);
    this.#inputs = new Inputs(world, this.#outbox, recovered?.inputs ?? []);
    this.#reconnectBy = world.now() + RECONNECT_GRACE_MS;
  }

  /** With no holder there is no waiter or input either. */
  get isIdle(): boolean {
    return this.#ledger.all.length === 0;
  }

  /** When `settle` next has something to do, if no message comes first. */
  get wakeAt(): number {
    const times = [this.#inputs.wakeAt];
    for (const lease of this.#ledger.all.filter(({ ending }) => !ending)) {
      if (!this.#inputs.anyUnder(lease.id)) times.push(this.#ledger.expiryOf(lease));
      if (this.#isOrphan(lease)) times.push(this.#reconnectBy);
    }
    const impatientAt = (this.#operator?.since ?? 0) + TAKE_OVER_PATIENCE_MS;
    if (impatientAt > this.#world.now()) times.push(impatientAt);
    return Math.min(...times);
  }

  /** Whether others would be kept from the phone if this connection's process hung. */
  countsOn(peer: object): boolean {
    const holds = (lease: LeaseRecord) => isBound(lease) && this.#holders.get(lease.id)?.peer === peer;
    return this.#ledger.all.some(holds) || this.#line.has(peer) || this.#operator?.asker.peer === peer;
  }

  handle(request: Request, asker: Asker): void {
    this.#advance();
    const answer = this.#decide(request, asker);
    if (answer) this.#outbox.add(asker, answer);
    this.settle();
  }

  cancelInput(name: string): void {
    this.#inputs.cancel(name);
  }

  endInput(name: string): void {
    this.#parked = this.#parked.filter(({ request }) => request.input !== name);
    this.#finishInput(name);
    this.settle();
  }

  disconnect(peer: object, reason: "disconnected" | "hung"): void {
    this.#line.remove(({ asker }) => asker.peer === peer);
    this.#parked = this.#parked.filter(({ asker }) => asker.peer !== peer);
    this.#watchers = this.#watchers.filter((asker) => asker.peer !== peer);
    if (this.#operator?.asker.peer === peer) this.#operator = undefined;
    this.#inputs.forget(peer);
    for (const lease of this.#ledger.all) {
      if (this.#holders.get(lease.id)?.peer !== peer) continue;
      this.#holders.delete(lease.id);
      if (isBound(lease)) lease.ending ??= { reason };
    }
    this.settle();
  }

  /** Does what time and the last message call for, saves the result, and only then answers. */
  settle(): void {
    this.#advance();
    const status = this.#status();
    this.#line.report(status, this.#outbox);
    const watched = summaryOf(status);
    if (watched !== this.#lastWatched) {
      for (const watcher of this.#watchers) this.#outbox.add(watcher, { type: "status", status });
    }
    this.#lastWatched = watched;
    this.#ledger.save(this.#inputs.records);
    this.#outbox.flush();
  }

  /** Returns nothing for a request that has to wait. */
  #decide(request: Request, asker: Asker): Answer | undefined {
    switch (request.op) {
      case "acquire":
      case "take_over":
        return this.#ask(request, asker);
      case "hold":
      case "confirm":
      case "renew":
      case "check":
        return this.#use(request.op, leaseId(request.token), asker);
      case "release":
        return this.#release(leaseId(request.token));
      case "withdraw":
        return this.#withdraw(leaseId(request.token));
      case "force":
        for (const lease of this.#ledger.all.filter(({ since }) => since <= request.at)) {
          lease.ending ??= { reason: "forced", by: request.by };
        }
        return { type: "status", status: this.#status() };
      case "watch":
        this.#watchers.push(asker);
        return { type: "status", status: this.#status() };
      case "status":
        return { type: "status", status: this.#status() };
      case "begin":
        return this.#begin(request, asker);
      case "follow":
        return this.#inputs.follow(request.input, asker) ? undefined : { type: "lost", loss: { reason: "unknown" } };
    }
  }

  #ask(request: RequestOf<"acquire" | "take_over">, asker: Asker): Answer | undefined {
    const id = leaseId(request.token);
    const isRepeat = this.#ledger.find(id) ?? this.#world.ending(id);
    if (isRepeat) return this.#use("hold", id, asker);

    if (request.op === "take_over") {
      if (this.#operator && this.#operator.id !== id) return this.#busy();
      this.#operator = { id, terms: request.terms, since: this.#world.now(), asker };
      if (this.#ledger.takeOver) this.#ledger.takeOver.ending ??= { reason: "forced", by: request.terms.holder };
    } else if (request.wait || this.isIdle) {
      this.#line.join({ id, terms: request.terms, since: request.since, asker });
    } else {
      return this.#busy();
    }
    return undefined;
  }

  #use(op: "hold" | "confirm" | "renew" | "check", id: string, asker: Asker): Answer {
    const lease = this.#ledger.find(id);
    if (!lease || lease.ending) return this.#lost(id);
    if (op === "hold") this.#holders.set(id, asker);
    if (op === "confirm") lease.provisional = undefined;
    if (op === "confirm" || op === "renew") lease.usedAt = this.#world.now();
    return granted(lease);
  }

  #release(id: string): Answer {
    const lease = this.#ledger.find(id);
    if (lease) lease.ending ??= { reason: "released" };
    return this.#ledger.lossOf(id).reason === "released" ? { type: "done" } : this.#lost(id);
  }

  #withdraw(id: string): Answer {
    this.#line.remove((waiter) => waiter.id === id);
    if (this.#operator?.id === id) this.#operator = undefined;
    const lease = this.#ledger.find(id);
    if (lease && this.#inputs.anyUnder(id)) return this.#release(id);
    if (lease) this.#ledger.remove(lease, "withdrawn");
    this.#holders.delete(id);
    return { type: "done" };
  }

  #begin(request: RequestOf<"begin">, asker: Asker): Answer | undefined {
    const id = leaseId(request.token);
    const lease = this.#ledger.find(id);
    if (!lease || lease.ending) return this.#lost(id);
    if (lease === this.#ledger.lease && (this.#ledger.takeOver || this.#operator)) {
      if (!request.wait) return this.#busy();
      this.#parked.push({ request, asker });
      return undefined;
    }
    lease.usedAt = this.#world.now();
    if (lease.interruptedBy !== undefined) {
      // Said before it is saved: after a crash in between, to warn twice is better than not at all.
      asker.answer({ type: "stale", operator: lease.interruptedBy });
      lease.interruptedBy = undefined;
      return undefined;
    }
    this.#inputs.add({ name: request.input, leaseId: id, deadlineAt: request.deadlineAt });
    this.#inputs.follow(request.input, asker);
    return { type: "go" };
  }

  #finishInput(name: string): void {
    const input = this.#inputs.remove(name);
    const lease = input && !input.cancelled ? this.#ledger.find(input.leaseId) : undefined;
    if (lease) lease.usedAt = this.#world.now();
  }

  #advance(): void {
    for (const name of this.#inputs.reap()) this.#finishInput(name);
    const losers = this.#ledger.all.filter((lease) => this.#endIfOver(lease));
    this.#grantNext();
    // Told after the next grant, so that they learn who has the phone now.
    for (const { id } of losers) {
      this.#outbox.add(this.#holders.get(id), this.#lost(id));
      this.#holders.delete(id);
    }
    if (this.#ledger.takeOver || this.#operator) return;
    for (const { request, asker } of this.#parked.splice(0)) {
      const answer = this.#begin(request, asker);
      if (answer) this.#outbox.add(asker, answer);
    }
  }

  /** True if the lease is over, though it stays on the books until its last input has ended. */
  #endIfOver(lease: LeaseRecord): boolean {
    const inFlight = this.#inputs.anyUnder(lease.id);
    lease.ending ??= this.#lapse(lease, inFlight);
    if (!lease.ending) return false;
    if (inFlight) this.#inputs.stop(lease.id, this.#lost(lease.id));
    else this.#ledger.remove(lease, lease.ending);
    return true;
  }

  #lapse(lease: LeaseRecord, inFlight: boolean): Loss | undefined {
    if (this.#isOrphan(lease)) {
      if (!this.#world.isAlive(lease.pid)) return { reason: "disconnected" };
      if (this.#world.now() >= this.#reconnectBy) return { reason: "hung" };
    }
    return !inFlight && this.#ledger.hasExpired(lease) ? { reason: "expired" } : undefined;
  }

  /** A bound lease from before a restart, whose holder has not come back. */
  #isOrphan(lease: LeaseRecord): boolean {
    return isBound(lease) && !this.#holders.has(lease.id);
  }

  #grantNext(): void {
    const operator = this.#operator;
    if (operator && this.#inputs.isEmpty) {
      this.#operator = undefined;
      this.#grant("takeOver", operator);
    } else if (operator && this.#ledger.lease && this.#world.now() >= operator.since + TAKE_OVER_PATIENCE_MS) {
      this.#inputs.stop(this.#ledger.lease.id, this.#busy());
    }
    const next = this.isIdle ? this.#line.next() : undefined;
    if (next) this.#grant("lease", next);
  }

  #grant(slot: Slot, { id, terms, asker }: Waiter): void {
    this.#holders.set(id, asker);
    this.#outbox.add(asker, granted(this.#ledger.grant(slot, id, terms)));
  }

  #status(): LeaseStatus {
    return this.#ledger.status(this.#line.labels);
  }

  /** An operator who still waits for an input to end is named already, though it has no fence yet. */
  #busy(): Answer {
    const status = this.#status();
    if (this.#operator) {
      const { holder, pid, bound } = this.#operator.terms;
      status.takeOver = { holder, pid, bound, fence: 0, since: this.#operator.since };
    }
    return { type: "busy", status };
  }

  #lost(id: string): Answer {
    return { type: "lost", loss: this.#ledger.lossOf(id) };
  }
}

function isBound(lease: LeaseRecord): boolean {
  return lease.bound || lease.provisional === true;
}

function granted({ fence, previous, ttlMs }: LeaseRecord): Answer {
  return { type: "granted", grant: { fence, previous, ttlMs } };
}
