import type { Host, PhoneSummary } from "@phonefleet/api";
import { hasCode, udidKey } from "@phonefleet/core";
import type { Book, Identity } from "../book.ts";
import { type Board, type Taker, takerOf } from "../dispatch/board.ts";
import type { OpenRun } from "../open-run.ts";
import type { Ticket } from "../queue/protocol.ts";
import { interruption } from "../verdict.ts";
import type { HostReport, KnownHost, Ledger } from "./ledger.ts";

/** So that one late beat, or two, does not make a host lost. */
const BEATS_BEFORE_LOST = 5;
const STATES_PER_READ = 500;

export interface PeersParts {
  host: Host;
  me: Identity;
  book: Book;
  board: Board;
  ledger: Ledger;
  lostAfterMs: number;
  /** Looks for work whose announcement was missed. */
  onBeat(): void;
}

/** This bridge among the others: it reports its phones, follows its runs on other hosts, and settles a lost host's. */
export class Peers {
  readonly #parts: PeersParts;
  #timer: NodeJS.Timeout | undefined;
  #others: KnownHost[] = [];
  #reported = "";
  #isTending = false;

  constructor(parts: PeersParts) {
    this.#parts = parts;
  }

  /** It reports before any run is claimed, or the others would take that run's owner for lost. */
  async start(): Promise<void> {
    const { board, lostAfterMs } = this.#parts;
    this.#timer = setInterval(() => this.beat(), lostAfterMs / BEATS_BEFORE_LOST);
    board.on("change", () => {
      if (this.#standing() !== this.#reported) this.#quietly(this.#report());
    });
    await this.#report().catch(() => {});
  }

  /** The phones of other hosts. One that has moved is listed where it is now. */
  takers(): Taker[] {
    const { board, ledger } = this.#parts;
    const all = this.#others.flatMap(({ id, name, owner, phones }) => {
      const cause = ledger.problem ?? (owner ? undefined : `its host, ${name}, is not answering`);
      const lost = cause && { state: "offline" as const, cause, fix: undefined, holder: null, waiters: [] };
      return phones.map((phone) => takerOf({ ...phone, ...lost, host: name, worker_pid: null }, id));
    });
    const readyLast = all.sort((a, b) => Number(a.phone.state === "ready") - Number(b.phone.state === "ready"));
    const byUdid = new Map(readyLast.map((taker) => [udidKey(taker.phone.udid), taker]));
    const isBetterHere = ({ udid, state }: PhoneSummary) => {
      const here = board.phone(udid);
      return here !== undefined && (here.state === "ready" || state !== "ready");
    };
    return [...byUdid.values()].filter(({ phone }) => !isBetterHere(phone));
  }

  async readHosts(): Promise<void> {
    const { ledger, me } = this.#parts;
    this.#others = (await ledger.hosts()).filter(({ id }) => id !== me.id);
  }

  /** The sign of life never waits for the rest, which can be slow. */
  beat(): void {
    this.#quietly(this.#report());
    this.#parts.onBeat();
    if (this.#isTending) return;
    this.#isTending = true;
    this.#quietly(this.#tend().finally(() => (this.#isTending = false)));
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    const { ledger } = this.#parts;
    await ledger.report(this.#ownReport(), undefined).catch(() => {});
    ledger.announce({ type: "hosts" });
  }

  #ownReport(): HostReport {
    const { me, board } = this.#parts;
    return { id: me.id, name: me.name, phones: board.phones(), at: Date.now() };
  }

  #standing(): string {
    return JSON.stringify(
      this.#parts.board.phones().map(({ alias, state, locked, tags }) => [alias, state, locked, tags]),
    );
  }

  async #report(): Promise<void> {
    const { ledger, me } = this.#parts;
    const standing = this.#standing();
    const hasChanged = standing !== this.#reported;
    await ledger.report(this.#ownReport(), me.owner);
    this.#reported = standing;
    if (hasChanged) ledger.announce({ type: "hosts" });
  }

  async #tend(): Promise<void> {
    // Owners are read before hosts, so that a host which starts in between is not taken for lost.
    const owners = await this.#parts.ledger.owners();
    await this.readHosts();
    for (const [id, owner] of Object.entries(owners)) if (this.#isOrphan(id, owner)) await this.#adopt(id, owner);
    await this.#follow();
    await this.#parts.book.enqueue(this.#firstTickets());
  }

  #isOrphan(id: string, owner: string): boolean {
    const { me, book, ledger, lostAfterMs } = this.#parts;
    if (owner.startsWith(me.id)) return !book.isMine(id);
    // After the server has been away every host looks lost, until each has had the time to report again.
    return ledger.connectedMs > lostAfterMs && !this.#others.some((other) => other.owner === owner);
  }

  async #adopt(id: string, owner: string): Promise<void> {
    const { book, me, ledger } = this.#parts;
    const open = await book.claim(id, owner);
    if (!open) return (await ledger.read(id)) ? undefined : ledger.forgetOwner(id);
    if (open.wasPausedInQueue) return;
    // This host's own journal would show a start. Of another host's run, only that host knows what was sent.
    if (owner.startsWith(me.id) && open.run.status === "queued") return book.offer(open, { waiting: open.run.waiting });
    await book.end(open, interruption(open.record, `The host ${open.run.host ?? "that had taken it"} was lost`));
  }

  /** Catches up on what was announced while this bridge was not listening. */
  async #follow(): Promise<void> {
    const { book, ledger } = this.#parts;
    const runs = [...book.open.values()];
    for (let start = 0; start < runs.length; start += STATES_PER_READ) {
      const page = runs.slice(start, start + STATES_PER_READ);
      const states = await ledger.states(page.map(({ run }) => run.id));
      await Promise.all(page.map((open, index) => (states[index] ? book.mirror(states[index]) : this.#vanished(open))));
    }
  }

  /** Some host may have run it before the server forgot it, so it is not queued again. */
  async #vanished(open: OpenRun): Promise<void> {
    if (open.steer || (this.#parts.book.isMine(open.run.id) && !open.wasPausedInQueue)) return;
    await this.#parts.book.end(open, interruption(open.record, "The run vanished from the shared queue"));
  }

  /** Adding a ticket twice is harmless, and this way one that went missing comes back when its turn is due. */
  #firstTickets(): Ticket[] {
    const tickets = this.#parts.book.queued().map(({ ticket }) => ticket);
    return [...new Map(tickets.reverse().map((ticket) => [ticket.queue, ticket])).values()];
  }

  #quietly(work: Promise<void>): void {
    work.catch((err: unknown) => {
      if (!hasCode(err, "offline")) this.#parts.host.log.warn({ err }, "The shared queue could not be tended");
    });
  }
}
