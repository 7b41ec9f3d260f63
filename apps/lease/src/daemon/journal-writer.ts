import { appendFileSync, closeSync, fdatasyncSync, openSync, renameSync } from "node:fs";
import {
  type EndedLease,
  JOURNAL_VERSION,
  type JournalContents,
  type JournalLine,
  type PhoneRecord,
} from "@phonefleet/lease-client";

/** Clients read the whole journal to find a token's phones, so it is kept short. */
const COMPACT_AFTER_CHARACTERS = 64 * 1024;
/** Counted apart for releases and for losses, so that a stream of one-call leases does not push a loss out. */
const ENDINGS_KEPT = 64;

/** Appends to a phone's journal, and remembers how its recent leases ended. */
export class JournalWriter {
  readonly #file: string;
  readonly #released = new Map<string, EndedLease>();
  readonly #lost = new Map<string, EndedLease>();
  #state: PhoneRecord | undefined;
  #descriptor: number;
  #appended = 0;

  constructor(file: string, recovered: JournalContents) {
    this.#file = file;
    this.#state = recovered.state;
    this.#remember(recovered.ended);
    // Starting afresh also drops a last line that a crash cut short, which the next line would otherwise join.
    this.#descriptor = this.#rewrite();
  }

  ending(id: string): EndedLease | undefined {
    return this.#lost.get(id) ?? this.#released.get(id);
  }

  append(state: PhoneRecord, ended: EndedLease[], sync: boolean): void {
    this.#state = state;
    this.#remember(ended);
    if (this.#appended > COMPACT_AFTER_CHARACTERS) return this.compact();
    const line = asLine(ended.length > 0 ? { state, ended } : { state });
    appendFileSync(this.#descriptor, line);
    this.#appended += line.length;
    if (sync) fdatasyncSync(this.#descriptor);
  }

  compact(): void {
    closeSync(this.#descriptor);
    this.#descriptor = this.#rewrite();
    this.#appended = 0;
  }

  #rewrite(): number {
    const draft = `${this.#file}.new`;
    const descriptor = openSync(draft, "w", 0o600);
    const ended = [...this.#released.values(), ...this.#lost.values()];
    appendFileSync(descriptor, asLine({ version: JOURNAL_VERSION }) + asLine({ state: this.#state, ended }));
    fdatasyncSync(descriptor);
    renameSync(draft, this.#file);
    return descriptor;
  }

  #remember(endings: EndedLease[]): void {
    for (const ending of endings) {
      const kept = ending.reason === "released" ? this.#released : this.#lost;
      kept.set(ending.id, ending);
      const [oldest] = kept.keys();
      if (oldest && kept.size > ENDINGS_KEPT) kept.delete(oldest);
    }
  }
}

function asLine(line: JournalLine): string {
  return `${JSON.stringify(line)}\n`;
}
