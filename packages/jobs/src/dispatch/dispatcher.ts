import type { Output, PhoneSummary, Run } from "@phonefleet/api";
import { hasCode, udidKey } from "@phonefleet/core";
import type { Ticket } from "../queue/protocol.ts";
import type { Store } from "../queue/store.ts";
import type { RunRecord } from "../record.ts";
import type { Taker } from "./board.ts";
import type { Workshop } from "./execution.ts";
import { Lane } from "./lane.ts";
import { expireRuns, explained, waitsNow } from "./waiting.ts";

const TICK_MS = 1000;

export interface DispatcherParts {
  shop: Workshop;
  store: Store;
  hostId: string;
  /** The phones of other hosts. It is absent when the store is embedded. */
  remoteTakers?: () => Taker[];
}

/** Keeps a lane for each phone, and watches the queue's deadlines for as long as there is work. */
export class Dispatcher {
  readonly #parts: DispatcherParts;
  readonly #lanes = new Map<string, Lane>();
  /** What was last said of each queue, so that a change of reason is announced. */
  #reasons = new Map<string, string>();
  #ticker: NodeJS.Timeout | undefined;
  #lastWorkAt = 0;
  #isOpen = false;

  constructor(parts: DispatcherParts) {
    this.#parts = parts;
  }

  start(): void {
    this.#isOpen = true;
    this.#parts.shop.board.on("change", () => this.wake());
    this.wake();
  }

  /** Wakes the lanes that take from this queue, or all of them. */
  wake(queue?: string): void {
    if (!this.#isOpen) return;
    const { shop, store, hostId } = this.#parts;
    for (const { udid } of shop.board.phones()) {
      const lane = this.#lanes.getOrInsertComputed(udidKey(udid), () => new Lane(shop, store, udid, hostId));
      if (queue === undefined || lane.queues.includes(queue)) lane.wake();
    }
    this.#keepTime();
  }

  #keepTime(): void {
    if (this.#parts.shop.book.open.size === 0) return;
    this.#lastWorkAt = Date.now();
    this.#ticker ??= setInterval(() => this.#tick(), TICK_MS);
  }

  /**
   * Starts those of a submission's runs that have a free phone and nothing ahead of them, since there is no order to
   * keep among them. Returns the tickets for the store. In a shared queue, another host's run may always be ahead.
   */
  startFree(tickets: Ticket[]): Ticket[] {
    const { shop, remoteTakers } = this.#parts;
    if (remoteTakers) return tickets;
    this.#keepTime();
    const fresh = new Set(tickets.map(({ run }) => run));
    const earlier = shop.book.queued().filter(({ run }) => !fresh.has(run.id));
    const inUse = new Set(earlier.map(({ record }) => record.request.queue));
    const free = [...this.#lanes.values()].filter(({ queues }) => !queues.some((queue) => inUse.has(queue)));
    const left = tickets.filter((ticket) => !free.some((lane) => lane.takeIfFree(ticket)));
    if (left.length === 0) return [];
    // One that was handed over may yet have to wait, and must then be ahead of those that came after it.
    const handed = new Set([...this.#lanes.values()].map((lane) => lane.handedRun));
    return [...earlier.filter(({ run }) => handed.has(run.id)).map(({ ticket }) => ticket), ...tickets];
  }

  explain(records: RunRecord[]): Run[] {
    let waitFor: ReturnType<typeof waitsNow> | undefined;
    return records.map(({ request, state: { run } }) => {
      if (run.status !== "queued") return run;
      waitFor ??= this.#waits();
      return explained(run, waitFor(request.queue));
    });
  }

  depths(): Pick<Output<"queues">, "phones" | "tags"> {
    const { book, board } = this.#parts.shop;
    const queued = book.queued();
    const started = [...book.open.values()].filter(({ steer }) => steer).map(({ run }) => run);
    const remote = this.#parts.remoteTakers?.().map(({ phone }) => phone) ?? [];
    const runningOn = ({ alias, host, holder }: PhoneSummary) => {
      // Another host's run is known only by the label on its lease.
      if (host) return holder?.match(/^run (\S+)$/)?.[1];
      return started.find((run) => run.phone === alias)?.id;
    };
    const phones = [...board.phones(), ...remote].map((phone) => ({
      phone: phone.alias,
      queued: queued.filter(({ record }) => udidKey(record.request.udid ?? "") === udidKey(phone.udid)).length,
      running: runningOn(phone) ?? null,
    }));
    const tags = [...new Set(queued.flatMap(({ run }) => run.tag ?? []))];
    return { phones, tags: tags.map((tag) => ({ tag, queued: queued.filter(({ run }) => run.tag === tag).length })) };
  }

  async close(): Promise<void> {
    this.#isOpen = false;
    clearInterval(this.#ticker);
    await Promise.all([...this.#lanes.values()].map((lane) => lane.close()));
  }

  #waits() {
    const { shop, remoteTakers } = this.#parts;
    return waitsNow([...shop.board.takers(), ...(remoteTakers?.() ?? [])], shop.board.halted);
  }

  #tick(): void {
    const { shop, store, remoteTakers } = this.#parts;
    const { host, book } = shop;
    const waitFor = this.#waits();
    expireRuns(book, waitFor, host.config().jobs).catch((err: unknown) => {
      if (!hasCode(err, "offline")) host.log.warn({ err }, "A run could not be ended at its start deadline");
    });
    this.#announceReasons(waitFor);

    const hasWork = [...book.open.values()].some(({ run }) => run.status === "queued" || run.status === "running");
    if (hasWork) this.#lastWorkAt = Date.now();
    if (Date.now() - this.#lastWorkAt <= host.config().queue.idle_s * 1000) return;
    clearInterval(this.#ticker);
    this.#ticker = undefined;
    if (!remoteTakers) store.stop();
  }

  /** One event for each queue, about its first run: one for each run would flood the stream. */
  #announceReasons(waitFor: ReturnType<typeof waitsNow>): void {
    const { host, book } = this.#parts.shop;
    const reasons = new Map<string, string>();
    for (const { record, run } of book.queued()) {
      const { queue } = record.request;
      if (reasons.has(queue)) continue;
      const wait = waitFor(queue);
      reasons.set(queue, wait.reason);
      if (this.#reasons.get(queue) === wait.reason) continue;
      host.publish({ type: "run", run: explained(run, wait) });
      book.emit("change", explained(run, wait));
    }
    this.#reasons = reasons;
  }
}
