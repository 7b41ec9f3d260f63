import { type JobPlan, LIMITS, type Run } from "@phonefleet/api";
import { Backoff, hasCode } from "@phonefleet/core";
import type { OpenRun } from "../open-run.ts";
import { queuesOf } from "../queue/names.ts";
import type { Ticket } from "../queue/protocol.ts";
import type { Store } from "../queue/store.ts";
import { SECRETS_LOST, type Verdict } from "../verdict.ts";
import { Execution, runCaller, type Workshop } from "./execution.ts";
import { PROBE_EVERY_MS } from "./obstacles.ts";
import { isPastStart, tooLate } from "./waiting.ts";

/** The phone itself refuses a second passcode attempt. This only keeps one that cannot be tried from being woken all the time. */
const UNLOCK_AGAIN_MS = 30_000;

/** Takes one phone's runs, one at a time, from its own queue and those of its tags. */
export class Lane {
  readonly #shop: Workshop;
  readonly #store: Store;
  readonly #udid: string;
  readonly #hostId: string;
  /** A phone that has just failed a run stands back, so that another takes the retry. */
  readonly #backoff = new Backoff(PROBE_EVERY_MS, 30_000);
  readonly #closing = new AbortController();
  #resting: NodeJS.Timeout | undefined;
  #working: Promise<void> | undefined;
  #wasWoken = false;
  #unlockAfter = 0;
  #execution: Execution | undefined;
  /** A ticket that came straight from its submission, and not from the store. */
  #handed: Ticket | undefined;
  #gaveWay: string | undefined;

  constructor(shop: Workshop, store: Store, udid: string, hostId: string) {
    this.#shop = shop;
    this.#store = store;
    this.#udid = udid;
    this.#hostId = hostId;
  }

  get queues(): string[] {
    const phone = this.#shop.board.phone(this.#udid);
    return phone ? queuesOf(phone, this.#hostId) : [];
  }

  get handedRun(): string | undefined {
    return this.#handed?.run;
  }

  wake(): void {
    this.#wasWoken = true;
    this.#working ??= this.#work();
  }

  /** Takes a new run at once if the phone has nothing to do. Should it have to wait after all, it joins its queue. */
  takeIfFree(ticket: Ticket): boolean {
    if (this.#working || !this.#canWork || !this.queues.includes(ticket.queue)) return false;
    const phone = this.#shop.board.phone(this.#udid);
    if (phone?.holder || phone?.locked === "yes") return false;
    this.#handed = ticket;
    this.#working = this.#work();
    return true;
  }

  /** Ends a rest early, as when the phone has been unlocked. */
  rouse(): void {
    clearTimeout(this.#resting);
    this.#resting = undefined;
    this.wake();
  }

  async close(): Promise<void> {
    this.#closing.abort();
    clearTimeout(this.#resting);
    this.#execution?.stopWithBridge();
    if (this.#execution) await this.#working;
  }

  get #canWork(): boolean {
    const { board } = this.#shop;
    return (
      !this.#closing.signal.aborted && !this.#resting && !board.halted && board.phone(this.#udid)?.state === "ready"
    );
  }

  async #work(): Promise<void> {
    do {
      this.#wasWoken = false;
      try {
        const ticket = await (this.#handed ?? (this.#canWork ? this.#store.take(this.queues) : undefined));
        if (ticket) {
          await this.#serve(ticket);
          this.#wasWoken = true;
        }
      } catch (error) {
        if (this.#closing.signal.aborted) break;
        this.#shop.host.log.warn({ err: error, udid: this.#udid }, "A run could not be started");
        this.#rest(this.#backoff.next());
      }
      this.#handed = undefined;
    } while (this.#wasWoken);
    this.#working = undefined;
  }

  #rest(ms: number): void {
    if (!this.#closing.signal.aborted) this.#resting ??= setTimeout(() => this.rouse(), ms);
  }

  async #serve(ticket: Ticket): Promise<void> {
    const { book, host } = this.#shop;
    let inHand: Ticket | undefined = ticket;
    let lease: string | undefined;
    const release = async () => {
      if (lease) await host.call("release", { lease }, runCaller(ticket.run)).catch(() => {});
      lease = undefined;
    };
    try {
      const request = await book.queuedRequest(ticket.run);
      if (!request) {
        inHand = undefined;
        return await this.#store.discard(ticket);
      }
      if (!(await this.#isUsable(request.plan))) return;
      lease = await this.#acquire(ticket, 0, this.#closing.signal);
      if (!lease) {
        // While this phone waits its turn the run stays in the queue, where a phone that comes free can take it.
        inHand = undefined;
        await this.#giveBack(ticket);
        lease = await this.#waitForTurn(ticket);
        if (!lease || !(await this.#isUsable(request.plan))) return;
        inHand = await this.#store.take(this.queues);
      }
      if (inHand?.run !== ticket.run) return;
      if (!(await this.#unlock(ticket, lease, request.plan))) return;
      if (!this.#canWork || this.#givesWay(ticket)) return;
      const open = await book.claim(ticket.run);
      if (inHand !== this.#handed) this.#store.discard(inHand).catch(() => {});
      inHand = undefined;
      if (open) await this.#carryOut(open, lease, release);
    } finally {
      await release();
      if (inHand) await this.#giveBack(inHand);
    }
  }

  /**
   * A more urgent run may have come while the store started or the phone was being taken. If the store then offers the
   * same ticket again, another phone has that run.
   */
  #givesWay({ id, priority }: Ticket): boolean {
    const { queues } = this;
    const isAhead = ({ run, record }: OpenRun) => run.priority > priority && queues.includes(record.request.queue);
    const givesWay = id !== this.#gaveWay && this.#shop.book.queued().some(isAhead);
    this.#gaveWay = givesWay ? id : undefined;
    return givesWay;
  }

  async #giveBack(ticket: Ticket): Promise<void> {
    if (ticket !== this.#handed) return this.#store.giveBack(ticket);
    if (!this.#closing.signal.aborted) await this.#shop.book.enqueue([ticket]);
  }

  async #isUsable({ unlocks }: JobPlan): Promise<boolean> {
    const answer = await this.#shop.board.probe(this.#udid);
    if (answer === "ready" || (answer === "locked" && (unlocks || this.#mayUnlock))) return true;
    this.#rest(PROBE_EVERY_MS);
    return false;
  }

  get #mayUnlock(): boolean {
    const passcode = this.#shop.host.roster().find(this.#udid)?.settings.passcode_secret;
    return passcode !== undefined && Date.now() >= this.#unlockAfter;
  }

  /** Comes before the run is claimed, so that a phone which stays locked leaves it in the queue. */
  async #unlock({ run }: Ticket, lease: string, { unlocks }: JobPlan): Promise<boolean> {
    const { host, board } = this.#shop;
    if (unlocks || board.phone(this.#udid)?.locked !== "yes" || !this.#mayUnlock) return true;
    try {
      const caller = { ...runCaller(run), within: this.#closing.signal };
      await host.call("unlock", { phone: this.#udid, lease, look: false }, caller);
      return true;
    } catch (error) {
      host.log.warn({ err: error, udid: this.#udid }, "The phone could not be unlocked for a run");
      this.#unlockAfter = Date.now() + UNLOCK_AGAIN_MS;
      this.#rest(PROBE_EVERY_MS);
      return false;
    }
  }

  /** The lease ends with the bridge, so its time to live only has to outlast a pause. */
  async #acquire({ run }: Ticket, wait_s: number, within: AbortSignal): Promise<string | undefined> {
    const caller = { ...runCaller(run), within };
    const args = { phone: this.#udid, wait_s, ttl_s: LIMITS.leaseSeconds };
    try {
      return (await this.#shop.host.call("acquire", args, caller)).lease;
    } catch (error) {
      if (hasCode(error, "busy", "timeout", "cancelled")) return undefined;
      throw error;
    }
  }

  /** Stands in the lease's line with everyone else, for as long as the run is still to be done. */
  async #waitForTurn(ticket: Ticket): Promise<string | undefined> {
    const { book } = this.#shop;
    const wanted = new AbortController();
    const leave = () => wanted.abort();
    const onChange = ({ id, status }: Run) => id === ticket.run && status !== "queued" && leave();
    book.on("change", onChange);
    this.#closing.signal.addEventListener("abort", leave);
    try {
      if (this.#closing.signal.aborted || !(await book.queuedRequest(ticket.run))) return undefined;
      const lease = await this.#acquire(ticket, LIMITS.waitSeconds, wanted.signal);
      if (!lease && !wanted.signal.aborted) this.#rest(PROBE_EVERY_MS);
      return lease;
    } finally {
      book.off("change", onChange);
      this.#closing.signal.removeEventListener("abort", leave);
    }
  }

  async #carryOut(open: OpenRun, lease: string, release: () => Promise<void>): Promise<void> {
    const { book, host } = this.#shop;
    const phone = host.roster().find(this.#udid);
    if (!phone || this.#closing.signal.aborted) return book.offer(open);
    if (isPastStart(open)) {
      return book.end(open, tooLate({ reason: "for its turn", isStranded: false, isLocked: false }));
    }
    if (open.record.request.sealed && !open.unsealed) return book.end(open, SECRETS_LOST);

    this.#execution = new Execution(this.#shop, open, phone, lease);
    const verdict = await this.#execution.run();
    if (mustStandBack(verdict)) this.#rest(this.#backoff.next());
    else this.#backoff.reset();
    // Whoever sees the run end must find the phone free.
    await release();
    await book.conclude(open, verdict);
    this.#execution = undefined;
  }
}

/** A locked phone need not stand back, as it is asked before each run. */
function mustStandBack(verdict: Verdict): boolean {
  return "again" in verdict || (verdict.end.fault === "rig" && verdict.end.error?.code !== "locked");
}
