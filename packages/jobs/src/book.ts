import { EventEmitter } from "node:events";
import { rmSync } from "node:fs";
import { readdir } from "node:fs/promises";
import path from "node:path";
import { type Host, hasEnded, type Run } from "@phonefleet/api";
import { messageOf } from "@phonefleet/core";
import type { Ledger } from "./hosts/ledger.ts";
import { ENDED, NOBODY } from "./hosts/owners.ts";
import type { Archive } from "./journal/archive.ts";
import { runFolders } from "./journal/folders.ts";
import { append, entriesOf, readJournal, syncFile } from "./journal/journal.ts";
import { OpenRun } from "./open-run.ts";
import type { Ticket } from "./queue/protocol.ts";
import type { Store } from "./queue/store.ts";
import { NOT_WAITING, oldestFirst, type RunRecord, type RunRequest, type RunState } from "./record.ts";
import type { Ending, Verdict } from "./verdict.ts";

/** Node has four threads for files. Bulk work leaves two for the sync that comes before an input. */
const BULK_LANES = 2;

/** Who this bridge is. `id` lasts as long as its home, and `owner` is new at each start. */
export interface Identity {
  id: string;
  name: string;
  owner: string;
}

export interface BookParts {
  host: Host;
  me: Identity;
  archive: Archive;
  store: Store;
  ledger?: Ledger;
}

/**
 * The runs that this host has submitted or claimed and that have not ended. A run changes only in the hands of its
 * one holder, so a start, a cancel and a deadline cannot both win: each must claim the run first.
 */
export class Book extends EventEmitter<{ change: [Run] }> {
  readonly open = new Map<string, OpenRun>();
  /** Journals that could not be read. */
  readonly problems: string[] = [];
  readonly #parts: BookParts;
  readonly #folder: string;
  readonly #claiming = new Set<string>();
  readonly #lanes: Promise<unknown>[] = Array.from({ length: BULK_LANES }, () => Promise.resolve());

  constructor(parts: BookParts) {
    super();
    this.setMaxListeners(0);
    this.#parts = parts;
    this.#folder = runFolders(parts.host.home).open;
  }

  /** Reads what the last bridge left. */
  async load(): Promise<void> {
    const journals = (await readdir(this.#folder)).filter((name) => name.endsWith(".jsonl"));
    const ids = journals.map((name) => path.parse(name).name);
    for (const id of ids.sort(oldestFirst)) {
      try {
        const record = await readJournal(this.#file(id));
        if (record) this.open.set(id, new OpenRun(this.#parts.host, this.#file(id), record));
        else rmSync(this.#file(id));
      } catch (error) {
        this.problems.push(messageOf(error));
      }
    }
  }

  queued(): OpenRun[] {
    return [...this.open.values()].filter(({ run, held }) => run.status === "queued" && !held);
  }

  /** True while this bridge has the run, or is about to learn whether it does. */
  isMine(id: string): boolean {
    return this.#claiming.has(id) || this.open.get(id)?.held === true;
  }

  hasArchived(id: string): boolean {
    return this.#parts.archive.has(id);
  }

  async read(id: string): Promise<RunRecord | undefined> {
    const { archive, ledger } = this.#parts;
    return this.open.get(id)?.record ?? (await archive.read(id)) ?? (await ledger?.read(id));
  }

  /** What a run asks for, if it is still queued. This host's copy of a shared run may be behind. */
  async queuedRequest(id: string): Promise<RunRequest | undefined> {
    if (this.isMine(id)) return undefined;
    const { ledger } = this.#parts;
    const record = ledger ? await ledger.read(id) : this.open.get(id)?.record;
    return record?.state.run.status === "queued" ? record.request : undefined;
  }

  /** Resolves once all of them are durable. On a failure none is queued. */
  async create(runs: Pick<OpenRun, "record" | "unsealed">[]): Promise<OpenRun[]> {
    const opened = runs.map(({ record, unsealed }) =>
      Object.assign(new OpenRun(this.#parts.host, this.#file(record.state.run.id), record), { unsealed }),
    );
    const write = async ({ file, record }: OpenRun) => {
      append(file, entriesOf(record));
      await syncFile(file);
    };
    const writes = opened.map((open) => this.#inBulk(() => write(open)));
    try {
      await Promise.all(writes);
      await syncFile(this.#folder);
      await this.#parts.ledger?.create(runs.map(({ record }) => record));
    } catch (error) {
      await Promise.allSettled(writes);
      for (const { file } of opened) rmSync(file, { force: true });
      throw error;
    }
    for (const open of opened) this.open.set(open.run.id, open);
    return opened;
  }

  /** Takes a run from `owner`, by default out of the queue. Undefined if someone else was first. */
  async claim(id: string, owner = NOBODY): Promise<OpenRun | undefined> {
    if (this.isMine(id)) return undefined;
    const { ledger } = this.#parts;
    if (ledger) {
      this.#claiming.add(id);
      return this.#claimShared(ledger, id, owner).finally(() => this.#claiming.delete(id));
    }
    const open = this.open.get(id);
    if (open?.run.status !== "queued") return undefined;
    open.held = true;
    return open;
  }

  change(open: OpenRun, changes: Partial<Run>): void {
    this.#write(open, changes);
    this.share(open);
  }

  /** Says how a held run stands. If the server is away, the other hosts learn of it at the next change. */
  share(open: OpenRun): void {
    this.emit("change", open.run);
    void this.#handOver(open, this.#parts.me.owner);
  }

  async conclude(open: OpenRun, verdict: Verdict): Promise<void> {
    if ("end" in verdict) return this.end(open, verdict.end);
    const fresh = { attempt: open.run.attempt + 1, values: {}, readings: {}, step: undefined, started_at: undefined };
    const phone = open.run.tag === undefined ? open.run.phone : null;
    await this.offer(open, { ...fresh, phone, waiting: verdict.again });
  }

  /** Puts a held run back in its queue. */
  async offer(open: OpenRun, changes: Partial<Run> = {}): Promise<void> {
    const ticket = `${open.run.id}~${open.record.state.revision}`;
    this.#write(open, { ...NOT_WAITING, status: "queued", ...changes }, ticket);
    open.held = false;
    this.emit("change", open.run);
    if (await this.#handOver(open, NOBODY)) void this.enqueue([open.ticket]);
  }

  /** A ticket that fails to arrive is added again when the store is next filled. */
  async enqueue(tickets: Ticket[]): Promise<void> {
    await this.#parts.store.add(tickets).catch((error: unknown) => this.#warn(error));
  }

  /** Takes a claimed run's ticket out of its queue. One that stays does no harm, as its claim would fail. */
  discardTicket(open: OpenRun): void {
    this.#parts.store.discard(open.ticket).catch(() => {});
  }

  async end(open: OpenRun, changes: Ending): Promise<void> {
    if (hasEnded(open.run)) return;
    this.#write(open, { ...NOT_WAITING, ended_at: new Date().toISOString(), ...changes });
    await Promise.all([this.#handOver(open, ENDED), this.close(open)]);
  }

  /** Follows a run that another host holds. */
  async mirror(state: RunState): Promise<void> {
    const open = this.open.get(state.run.id);
    if (!open) return void this.emit("change", state.run);
    if (hasEnded(open.run)) return;
    if (this.isMine(state.run.id)) {
      // The others took this host for lost and have reported the run as interrupted, so it must send no more.
      if (hasEnded(state.run)) open.steer?.("abandon");
      return;
    }
    if (!hasEnded(state.run)) {
      const { revision, run } = open.record.state;
      const isNextStep = state.revision === revision && (state.run.step?.index ?? 0) > (run.step?.index ?? 0);
      if (state.revision <= revision && !isNextStep) return;
      open.setState(state);
      return void this.emit("change", open.run);
    }
    const { steps = [], notes = [] } = (await this.#parts.ledger?.read(state.run.id)) ?? {};
    if (hasEnded(open.run)) return;
    for (const step of steps) open.setStep(step);
    for (const note of notes.slice(open.record.notes.length)) open.addNote(note);
    open.setState(state);
    await this.close(open);
  }

  /** Moves an ended run to the archive. If the disk refuses, it stays in memory as ended. */
  async close(open: OpenRun): Promise<void> {
    try {
      await this.#inBulk(async () => {
        await open.sync();
        await this.#parts.archive.add(open.file, open.run, open.isBehind);
      });
      this.open.delete(open.run.id);
    } catch (error) {
      this.#warn(error);
    }
    open.held = false;
    this.#parts.host.publish({ type: "run", run: open.run });
    this.emit("change", open.run);
  }

  async #claimShared(ledger: Ledger, id: string, from: string): Promise<OpenRun | undefined> {
    const { me, archive, host } = this.#parts;
    if (!(await ledger.handOver(id, from, me.owner))) return undefined;
    const shared = await ledger.read(id);
    const own = this.open.get(id)?.record ?? (await archive.read(id));
    if (own && hasEnded(own.state.run)) {
      // It ended here while the server was away, or the server has gone back to older data.
      await ledger.handOver(id, me.owner, ENDED, own.state, { steps: own.steps, notes: own.notes });
      return undefined;
    }
    if (!shared) return undefined;
    const isOwnCurrent = own && own.state.revision >= shared.state.revision;
    const open = this.open.get(id) ?? new OpenRun(host, this.#file(id), shared);
    if (!isOwnCurrent) append(open.file, entriesOf(Object.assign(open.record, shared)));
    if (!own) await syncFile(this.#folder);
    this.open.set(id, open);
    open.held = true;
    return open;
  }

  #write(open: OpenRun, changes: Partial<Run>, ticket = open.record.state.ticket): void {
    const revision = open.record.state.revision + 1;
    open.setState({ run: { ...open.run, ...changes }, revision, ticket, changed_by: this.#parts.me.id });
  }

  /** False when the server is away. The run then still names this bridge there, and the next sweep settles it. */
  async #handOver({ record }: OpenRun, to: string): Promise<boolean> {
    const { ledger, me } = this.#parts;
    if (!ledger) return true;
    const history = to === me.owner ? undefined : { steps: record.steps, notes: record.notes };
    return ledger.handOver(record.state.run.id, me.owner, to, record.state, history).catch(() => false);
  }

  #inBulk<T>(work: () => Promise<T>): Promise<T> {
    const done = (this.#lanes.shift() ?? Promise.resolve()).then(work);
    this.#lanes.push(done.catch(() => {}));
    return done;
  }

  #file(id: string): string {
    return path.join(this.#folder, `${id}.jsonl`);
  }

  #warn(error: unknown): void {
    this.#parts.host.log.warn({ err: error }, "A run's record could not be updated");
  }
}
