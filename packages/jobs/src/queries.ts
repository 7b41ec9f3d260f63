import { type Args, type HostContext, hasEnded, type Output, type Run, runLine } from "@phonefleet/api";
import { type Deadline, hasCode, PhonefleetError, truncate } from "@phonefleet/core";
import type { Book } from "./book.ts";
import type { Archive } from "./journal/archive.ts";
import { oldestFirst, parseId, type RunRecord, runId } from "./record.ts";

const DEFAULT_LIMIT = 20;
/** Keeps a big group from opening more files than a process may. */
const READS_AT_ONCE = 64;
/** A wait also looks again this often, in case another host's announcement was missed. */
const RECHECK_MS = 5000;

export interface QueryParts {
  book: Book;
  archive: Archive;
  /** Says why queued runs are waiting. */
  explain(records: RunRecord[]): Run[];
  /** The alias of a phone on any host. */
  aliasOf(name: string): string;
}

/** Reading runs. */
export class Queries {
  readonly #parts: QueryParts;

  constructor(parts: QueryParts) {
    this.#parts = parts;
  }

  async runs({ id, wait_s = 0, phone, status, limit }: Args<"runs">, { caller, deadline }: HostContext) {
    const alias = phone === undefined ? undefined : this.#parts.aliasOf(phone);
    const matches = (run: Run) =>
      (!status || run.status === status) && (!alias || run.phone?.toLowerCase() === alias.toLowerCase());
    if (id === undefined) {
      if (wait_s > 0) throw new PhonefleetError("invalid_argument", "wait_s needs the id of a run or group");
      const count = limit ?? DEFAULT_LIMIT;
      const open = [...this.#parts.book.open.values()].filter(({ run }) => matches(run)).map(({ run }) => run.id);
      const ids = new Set([...open, ...this.#parts.archive.newestIds({ phone: alias, status }, count)]);
      return { runs: await this.read([...ids].sort(oldestFirst).slice(-count).reverse()) };
    }
    const ids = await this.idsOf(id);
    if (wait_s > 0) await this.waitFor(ids, hasEnded, wait_s * 1000, deadline, caller.onProgress);
    const kept = await this.read(ids);
    return { runs: kept.filter(matches).slice(0, limit), deleted: ids.length - kept.length || undefined };
  }

  async steps(id: string): Promise<Output<"run_steps">> {
    const record = await this.#one(id);
    const [run = record.state.run] = this.#parts.explain([record]);
    return { run, steps: record.steps, notes: record.notes };
  }

  async frame({ id, step: index, value }: Args<"run_frame">): Promise<Output<"run_frame">> {
    const { state, steps } = await this.#one(id);
    const { run } = state;
    const wanted = value === undefined ? index : (run.readings[value]?.step ?? 0);
    const step = steps.findLast((step) => step.sha256 && (wanted === undefined || step.index === wanted));
    const hint = "Call `run_steps` to see which steps have a frame.";
    if (!step?.sha256) throw new PhonefleetError("not_found", `Run ${run.id} kept no such frame`, { hint });
    const jpeg = await this.#parts.archive.readFrame(run.id, step.sha256);
    if (jpeg) return { step: step.index, sha256: step.sha256, mime_type: "image/jpeg", image: jpeg.toString("base64") };
    const where = run.host ? `It stays on ${run.host}, which ran it` : "Its file is gone";
    throw new PhonefleetError("not_found", `This host does not have that frame. ${where}`, { hint });
  }

  /** The run with this id, or every run of the group with this id. */
  async idsOf(typed: string): Promise<string[]> {
    const id = typed.trim().toLowerCase();
    const parsed = parseId(id);
    const { book, archive } = this.#parts;
    const isOfGroup = (other: string) => other.startsWith(`${id}-`);
    const member = parsed?.isGroup ? ([...book.open.keys()].find(isOfGroup) ?? archive.findId(isOfGroup)) : id;
    const record = parsed && (await book.read(member ?? runId(id, 0)));
    if (!record) {
      const hint = "Call `runs` to list the recent ones. Old runs are deleted, by default after 7 days.";
      throw new PhonefleetError("not_found", `There is no run "${truncate(typed, 64)}"`, { hint });
    }
    return parsed.isGroup ? Array.from({ length: record.request.group_size }, (_, index) => runId(id, index)) : [id];
  }

  async read(ids: string[]): Promise<Run[]> {
    const runs: Run[] = [];
    for (let start = 0; start < ids.length; start += READS_AT_ONCE) {
      const records = await Promise.all(ids.slice(start, start + READS_AT_ONCE).map((id) => this.#parts.book.read(id)));
      runs.push(...this.#parts.explain(records.filter((record) => record !== undefined)));
    }
    return runs;
  }

  /** Returns the ids of the runs that are still not `isDone` when the time is up. */
  async waitFor(ids: string[], isDone: (run: Run) => boolean, ms: number, deadline: Deadline, onProgress?: Progress) {
    const { book } = this.#parts;
    const pending = new Set(ids);
    const { promise: finished, resolve: finish } = Promise.withResolvers<void>();
    const onChange = (run: Run) => {
      if (!pending.has(run.id)) return;
      if (isDone(run)) pending.delete(run.id);
      onProgress?.(ids.length > 1 ? `${ids.length - pending.size} of ${ids.length}: ${runLine(run)}` : runLine(run));
      if (pending.size === 0) finish();
    };
    book.on("change", onChange);
    try {
      for (const endsAt = Date.now() + ms; pending.size > 0 && Date.now() < endsAt;) {
        const notDone = new Set((await this.read([...pending])).filter((run) => !isDone(run)).map(({ id }) => id));
        for (const id of pending) if (!notDone.has(id)) pending.delete(id);
        if (pending.size === 0) break;
        const nap = deadline.within(Math.min(RECHECK_MS, endsAt - Date.now()), (part) => part.race(finished));
        await nap.catch((error: unknown) => {
          if (deadline.reason || !hasCode(error, "timeout")) throw error;
        });
      }
      return [...pending];
    } finally {
      book.off("change", onChange);
    }
  }

  async #one(id: string): Promise<RunRecord> {
    const [first = "", ...more] = await this.idsOf(id);
    const record = more.length === 0 ? await this.#parts.book.read(first) : undefined;
    if (record) return record;
    throw new PhonefleetError("invalid_argument", `${id} is a group. Name one of its runs, such as ${first}`);
  }
}

type Progress = (message: string) => void;
