import { randomUUID } from "node:crypto";
import { PRIORITY_RANGE } from "@phonefleet/api";
import { createPostgresBackend, type Job, Queue, Worker, withBackend } from "bullmq";
import { oldestFirst } from "../record.ts";
import type { RedisSettings, Ticket, TicketQueues } from "./protocol.ts";

interface Pair {
  queue: Pick<Queue<Ticket>, "add" | "addBulk" | "getJobs" | "remove">;
  worker: Pick<Worker<Ticket>, "getNextJob">;
}

/**
 * BullMQ runs a stalled job again, which on a phone would send a message twice. So no run is ever a BullMQ job in
 * progress: its ticket is discarded as the run starts, and starting takes a claim that only one taker can win. A
 * stalled ticket is therefore harmless, and goes back in line however often it stalls.
 */
const WORKER_OPTIONS = { autorun: false, maxStalledCount: Number.MAX_SAFE_INTEGER };

export async function openEmbeddedQueues(): Promise<TicketQueues> {
  const { openPglitePool } = await import("./pglite-pool.ts");
  const connection = await openPglitePool();
  const embedded = withBackend(createPostgresBackend);
  return new BullQueues(true, (name) => ({
    queue: new embedded.Queue<Ticket>(name, { connection }),
    worker: new embedded.Worker<Ticket>(name, null, { connection, ...WORKER_OPTIONS }),
  }));
}

export async function openRedisQueues({ url, password, prefix, lostAfterMs }: RedisSettings): Promise<TicketQueues> {
  const { Redis } = await import("ioredis");
  // The bridge has a connection of its own, and reports when the server is away.
  const ignore = () => {};
  const connection = new Redis(url, { password, maxRetriesPerRequest: null }).on("error", ignore);
  const shared = { connection, prefix: `${prefix}:queue` };
  const stalls = { lockDuration: lostAfterMs, stalledInterval: lostAfterMs };
  return new BullQueues(false, (name) => {
    const worker = new Worker<Ticket>(name, null, { ...shared, ...stalls, ...WORKER_OPTIONS }).on("error", ignore);
    worker.startStalledCheckTimer().catch(ignore);
    return { queue: new Queue<Ticket>(name, shared).on("error", ignore), worker };
  });
}

class BullQueues implements TicketQueues {
  readonly #create: (name: string) => Pair;
  readonly #pairs = new Map<string, Pair>();
  readonly #taken = new Map<string, Job<Ticket>>();
  /** When no one else adds tickets, the queues that may hold one. It spares asking the others. */
  readonly #filled: Set<string> | undefined;

  constructor(isOnlyWriter: boolean, create: (name: string) => Pair) {
    this.#create = create;
    this.#filled = isOnlyWriter ? new Set() : undefined;
  }

  async add(tickets: Ticket[]): Promise<void> {
    for (const name of new Set(tickets.map(({ queue }) => queue))) {
      const jobs = tickets.filter(({ queue }) => queue === name).map(jobFor);
      const { queue } = this.#pair(name);
      // On PGlite the bulk statement takes several times as long for one job as the plain one does.
      if (jobs[0] && jobs.length === 1) await queue.add(jobs[0].name, jobs[0].data, jobs[0].opts);
      else await queue.addBulk(jobs);
      this.#filled?.add(name);
    }
  }

  async take(queues: string[]): Promise<Ticket | undefined> {
    const candidates = queues.filter((name) => this.#filled?.has(name) ?? true);
    for (const name of candidates.length > 1 ? await this.#byFirstTicket(candidates) : candidates) {
      const job = await this.#pair(name).worker.getNextJob(randomUUID(), { block: false });
      if (job) {
        this.#taken.set(job.data.id, job);
        return job.data;
      }
      this.#filled?.delete(name);
    }
    return undefined;
  }

  async giveBack(ticket: Ticket): Promise<void> {
    const job = this.#taken.get(ticket.id);
    this.#taken.delete(ticket.id);
    await job?.moveToWait(job.token);
    this.#filled?.add(ticket.queue);
  }

  async discard(ticket: Ticket): Promise<void> {
    const job = this.#taken.get(ticket.id);
    this.#taken.delete(ticket.id);
    if (job?.token) await job.moveToCompleted(null, job.token, false);
    else await this.#pair(ticket.queue).queue.remove(ticket.id);
  }

  async #byFirstTicket(queues: string[]): Promise<string[]> {
    const firsts = await Promise.all(
      queues.map(async (name) => {
        const jobs = await this.#pair(name).queue.getJobs(["waiting", "prioritized"], 0, 0, true);
        if (jobs.length === 0) this.#filled?.delete(name);
        return jobs.flatMap((job) => (job?.data ? [job.data] : []));
      }),
    );
    const inOrder = firsts.flat().sort((a, b) => b.priority - a.priority || oldestFirst(a.run, b.run));
    return [...new Set(inOrder.map(({ queue }) => queue))];
  }

  #pair(name: string): Pair {
    return this.#pairs.getOrInsertComputed(name, () => this.#create(name));
  }
}

function jobFor(ticket: Ticket) {
  // In BullMQ 1 is the most urgent.
  const priority = PRIORITY_RANGE + 1 - ticket.priority;
  return { name: "run", data: ticket, opts: { jobId: ticket.id, priority, attempts: 1, removeOnComplete: true } };
}
