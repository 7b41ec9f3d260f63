import { type ChildProcess, fork } from "node:child_process";
import { Backoff, entryPath, type Logger, PhonefleetError } from "@phonefleet/core";
import type { FromStore, RedisSettings, StoreRequest, Ticket, TicketQueues, ToStore } from "./protocol.ts";

const PING_EVERY_MS = 5000;
/** PGlite blocks its process while it starts, which on a busy machine takes many seconds. */
const MOST_UNANSWERED_PINGS = 12;

/** Optimising PostgreSQL's WebAssembly costs seconds of CPU and 100 MB, and makes these small queries no faster. */
const NODE_FLAGS = ["--liftoff-only"];

export interface StoreOptions {
  log: Logger;
  redis?: RedisSettings;
  /** Every ticket that should be waiting. A store that has just started is filled from it. */
  waiting(): Ticket[];
  /** A ticket has become available. */
  onWork(queue: string): void;
}

interface Pending {
  resolve(ticket: Ticket | undefined): void;
  reject(error: Error): void;
}

/** The bridge's end of the store's process, which it starts for the first ticket and restarts after a crash. */
export class Store implements TicketQueues {
  readonly #options: StoreOptions;
  readonly #pending = new Map<number, Pending>();
  readonly #backoff = new Backoff(100, 30_000);
  #child: ChildProcess | undefined;
  #restart: NodeJS.Timeout | undefined;
  #nextId = 1;

  constructor(options: StoreOptions) {
    this.#options = options;
  }

  get pid(): number | null {
    return this.#child?.pid ?? null;
  }

  async add(tickets: Ticket[]): Promise<void> {
    if (tickets.length === 0) return;
    this.start();
    const added = this.#request({ method: "add", argument: tickets });
    const announce = () => new Set(tickets.map(({ queue }) => queue)).forEach((queue) => this.#options.onWork(queue));
    // This host's takes line up behind the add, so they need not wait for its reply. Those of other hosts must.
    if (!this.#options.redis) announce();
    await added;
    if (this.#options.redis) announce();
  }

  take(queues: string[]): Promise<Ticket | undefined> {
    return this.#request({ method: "take", argument: queues });
  }

  async giveBack(ticket: Ticket): Promise<void> {
    await this.#request({ method: "giveBack", argument: ticket });
    this.#options.onWork(ticket.queue);
  }

  async discard(ticket: Ticket): Promise<void> {
    await this.#request({ method: "discard", argument: ticket });
  }

  start(): void {
    if (this.#child || this.#restart) return;
    const child = fork(entryPath("queue-store"), {
      execArgv: NODE_FLAGS,
      serialization: "advanced",
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    this.#child = child;
    this.#supervise(child);
    this.#send({ open: { redis: this.#options.redis } });
    this.add(this.#options.waiting()).catch((error: unknown) => {
      this.#options.log.warn({ err: error }, "The queue's store could not be filled");
      child.kill("SIGKILL");
    });
  }

  /** The store holds nothing that the journals do not, so it needs no orderly end. */
  stop(): void {
    clearTimeout(this.#restart);
    this.#restart = undefined;
    this.#child?.kill("SIGKILL");
    this.#forget();
  }

  #supervise(child: ChildProcess): void {
    let unanswered = 0;
    const watchdog = setInterval(() => {
      if (++unanswered > MOST_UNANSWERED_PINGS) child.kill("SIGKILL");
      else this.#send({ ping: true });
    }, PING_EVERY_MS);
    child.on("message", (message: FromStore) => {
      unanswered = 0;
      if ("id" in message) this.#settle(message);
    });
    const onGone = (cause: unknown) => {
      clearInterval(watchdog);
      if (this.#child !== child) return;
      this.#options.log.warn({ cause }, "The queue's store ended, and will be restarted");
      this.stop();
      this.#restart = setTimeout(() => {
        this.#restart = undefined;
        this.start();
      }, this.#backoff.next());
    };
    child.on("exit", (code, signal) => onGone(signal ?? code)).on("error", onGone);
  }

  #settle({ id, ticket, error }: Extract<FromStore, { id: number }>): void {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    if (error !== undefined) return pending?.reject(new PhonefleetError("internal", `The queue failed: ${error}`));
    this.#backoff.reset();
    pending?.resolve(ticket);
  }

  /** A store that is down has no tickets, and is filled afresh when it starts. */
  #request(request: StoreRequest): Promise<Ticket | undefined> {
    if (!this.#child) return Promise.resolve(undefined);
    const id = this.#nextId++;
    this.#send({ id, ...request });
    return new Promise((resolve, reject) => this.#pending.set(id, { resolve, reject }));
  }

  #send(message: ToStore): void {
    if (this.#child?.connected) this.#child.send(message);
  }

  #forget(): void {
    this.#child = undefined;
    for (const pending of this.#pending.values()) pending.resolve(undefined);
    this.#pending.clear();
  }
}
