import { randomBytes } from "node:crypto";
import type { EventBody, FleetEvent } from "@phonefleet/api";

const EVENTS_KEPT = 4096;

/** Publishes events, and keeps the latest so that a reader can resume. */
export class EventLog {
  /** Tells this run's ids from those of a bridge that has since restarted. */
  readonly #run = randomBytes(4).toString("hex");
  readonly #ring: FleetEvent[] = [];
  readonly #listeners = new Set<(event: FleetEvent) => void>();
  #count = 0;

  get lastId(): string {
    return `${this.#run}-${this.#count}`;
  }

  publish(body: EventBody): void {
    const slot = this.#count++ % EVENTS_KEPT;
    const event = this.#stamped(body);
    this.#ring[slot] = event;
    for (const listener of this.#listeners) listener(event);
  }

  subscribe(listener: (event: FleetEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Every event after this one, or a single `gap` if some are no longer kept. */
  since(id: string): FleetEvent[] {
    const [run, countText] = id.split("-");
    const seen = Number(countText);
    const missed = this.#count - seen;
    const isKept = run === this.#run && Number.isInteger(seen) && missed >= 0 && missed <= EVENTS_KEPT;
    if (!isKept) return [this.#stamped({ type: "gap" })];
    return Array.from({ length: missed }).flatMap((_, index) => this.#ring[(seen + index) % EVENTS_KEPT] ?? []);
  }

  #stamped(body: EventBody): FleetEvent {
    return { ...body, id: this.lastId, at: new Date().toISOString() };
  }
}
