import { EventEmitter } from "node:events";
import type { Caller, FleetEvent, Host, PhoneSummary } from "@phonefleet/api";
import { messageOf, udidKey } from "@phonefleet/core";
import { queuesOf } from "../queue/names.ts";

export const QUEUE_CALLER: Caller = { role: "agent", label: "queue" };

const PROBE_FRESH_MS = 100;

type Answer = "ready" | "locked" | "silent";

/** A phone on any host, with the queues that it takes from. */
export interface Taker {
  phone: PhoneSummary;
  queues: string[];
  /** Why it cannot start a run, if it cannot. Being in use is no obstacle. */
  obstacle?: string;
}

function obstacleOf({ alias, state, cause, locked }: PhoneSummary): string | undefined {
  if (state !== "ready") return `${alias} is ${state}${cause ? `: ${cause}` : ""}`;
  return locked === "yes" ? `${alias} is locked` : undefined;
}

export function takerOf(phone: PhoneSummary, hostId: string): Taker {
  return { phone, queues: queuesOf(phone, hostId), obstacle: obstacleOf(phone) };
}

/** How this host's phones stand, kept from the fleet's events so that the queue need not poll. */
export class Board extends EventEmitter<{ change: []; approval: [] }> {
  halted = false;
  readonly #host: Host;
  readonly #hostId: string;
  readonly #phones = new Map<string, PhoneSummary>();
  /** Phones that count as ready but did not answer when a run was about to start. */
  readonly #troubles = new Map<string, string>();
  readonly #ahead = new Map<string, { answer: Promise<Answer>; until: number }>();
  readonly #stopListening: () => void;

  constructor(host: Host, hostId: string) {
    super();
    this.setMaxListeners(0);
    this.#host = host;
    this.#hostId = hostId;
    this.#stopListening = host.subscribe((event) => this.#onEvent(event));
  }

  async refresh(): Promise<void> {
    const before = { phones: new Map(this.#phones), halted: this.halted };
    const { phones, halted } = await this.#host.call("devices", {}, QUEUE_CALLER);
    // An event that came during the call may be newer than its answer.
    const newer = new Map([...this.#phones].filter(([key, phone]) => before.phones.get(key) !== phone));
    this.#phones.clear();
    for (const phone of phones.filter(({ host }) => !host)) {
      this.#phones.set(udidKey(phone.udid), newer.get(udidKey(phone.udid)) ?? phone);
    }
    if (this.halted === before.halted) this.halted = halted;
    this.emit("change");
  }

  phones(): PhoneSummary[] {
    return [...this.#phones.values()];
  }

  phone(udid: string): PhoneSummary | undefined {
    return this.#phones.get(udidKey(udid));
  }

  takers(): Taker[] {
    return this.phones().map((phone) => {
      const taker = takerOf(phone, this.#hostId);
      return { ...taker, obstacle: taker.obstacle ?? this.#troubles.get(udidKey(phone.udid)) };
    });
  }

  /** Starts the probe that a run about to be queued will need, so that it overlaps the journal's sync and the queue. */
  probeAhead(udid: string): void {
    const phone = this.phone(udid);
    if (phone?.state !== "ready" || phone.holder) return;
    this.#ahead.set(udidKey(udid), { answer: this.#ask(udid), until: performance.now() + PROBE_FRESH_MS });
  }

  /** Asks the phone itself, as a phone can lock without any event. */
  probe(udid: string): Promise<Answer> {
    const ahead = this.#ahead.get(udidKey(udid));
    this.#ahead.delete(udidKey(udid));
    return ahead && performance.now() < ahead.until ? ahead.answer : this.#ask(udid);
  }

  async #ask(udid: string): Promise<Answer> {
    const key = udidKey(udid);
    try {
      const { locked } = await this.#host.call("status", { phone: udid }, QUEUE_CALLER);
      const phone = this.#phones.get(key);
      if (phone) phone.locked = locked;
      this.#troubles.delete(key);
      return locked === "yes" ? "locked" : "ready";
    } catch (error) {
      this.#troubles.set(key, `${this.phone(udid)?.alias} does not answer: ${messageOf(error)}`);
      return "silent";
    }
  }

  close(): void {
    this.#stopListening();
  }

  #onEvent(event: FleetEvent): void {
    if (event.type === "approval") this.emit("approval");
    if (event.type === "config") this.refresh().catch((err: unknown) => this.#host.log.warn({ err }, "No phone list"));
    if (event.type === "halt") this.halted = event.halted;
    if (event.type === "phone" && !event.phone.host) this.#phones.set(udidKey(event.phone.udid), { ...event.phone });
    if (event.type === "lease") {
      const phone = this.phones().find(({ alias }) => alias === event.phone);
      const wasTakenOver = phone?.taken_over;
      if (phone) Object.assign(phone, { holder: event.holder, waiters: event.waiters, taken_over: event.taken_over });
      if (wasTakenOver !== event.taken_over) this.emit("change");
    }
    if (event.type === "halt" || event.type === "phone") this.emit("change");
  }
}
