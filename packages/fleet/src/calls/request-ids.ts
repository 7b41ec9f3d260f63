import { closeSync, existsSync, fdatasync, openSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { type Home, messageOf, PhonefleetError, type WireError } from "@phonefleet/core";
import writeFileAtomic from "write-file-atomic";

const FORMAT = 1;
const IDS_KEPT = 10_000;

/** A request takes two lines, so this lets the file grow to twice what is kept. */
const LINES_BEFORE_REWRITE = IDS_KEPT * 4;

type Outcome = { result: unknown } | { error: WireError };

/** A line of the journal. A later line for an id replaces an earlier one, and one with no `key` withdraws it. */
interface Line {
  v: number;
  id: string;
  key?: string;
  outcome?: Outcome;
}

/** Makes an input with a `request_id` happen at most once, across retries and restarts of the bridge. */
export class RequestIds {
  readonly #file: string;
  readonly #lines = new Map<string, Line>();
  readonly #running = new Map<string, Promise<unknown>>();
  #descriptor: number | undefined;
  #linesWritten = 0;
  #syncsInFlight = 0;

  constructor(home: Home) {
    this.#file = path.join(home.stateDir, "requests.jsonl");
  }

  /** Runs `send` unless this id has been used. `key` stands for the phone, the operation and its arguments. */
  async once(id: string, key: string, send: () => Promise<unknown>): Promise<unknown> {
    if (this.#descriptor === undefined) this.#load();
    const earlier = this.#lines.get(id);
    if (earlier && earlier.key !== key) {
      const hint = "Use a new request_id for each input.";
      throw new PhonefleetError("invalid_argument", "This request_id was used with other arguments", { hint });
    }
    if (earlier) return this.#running.get(id) ?? replay(earlier.outcome);

    const running = this.#runFirst(id, key, send).finally(() => this.#running.delete(id));
    this.#running.set(id, running);
    return running;
  }

  async #runFirst(id: string, key: string, send: () => Promise<unknown>): Promise<unknown> {
    try {
      await this.#appendSynced({ v: FORMAT, id, key });
      const result = await send();
      this.#note({ v: FORMAT, id, key, outcome: { result } });
      return result;
    } catch (thrown) {
      const error = PhonefleetError.from(thrown).toWire();
      // Nothing reached the phone, so a retry under the same id may try again.
      this.#note(error.delivered === "no" ? { v: FORMAT, id } : { v: FORMAT, id, key, outcome: { error } });
      throw thrown;
    }
  }

  async #appendSynced(line: Line): Promise<void> {
    try {
      if (this.#linesWritten > LINES_BEFORE_REWRITE && this.#syncsInFlight === 0) this.#rewrite();
      const descriptor = this.#append(line);
      this.#syncsInFlight++;
      await promisify(fdatasync)(descriptor).finally(() => this.#syncsInFlight--);
    } catch (cause) {
      const message = `The request_id cannot be recorded, so nothing was sent: ${messageOf(cause)}`;
      throw new PhonefleetError("internal", message, { hint: "Check that the disk is not full.", cause });
    }
  }

  /** If this line is lost, a repeat after a restart is only told "unknown". That must not fail the first call. */
  #note(line: Line): void {
    try {
      this.#append(line);
    } catch {}
  }

  #append(line: Line): number {
    this.#remember(line);
    this.#descriptor ??= openSync(this.#file, "a", 0o600);
    // The newline comes first, so that a line torn by a crash cannot swallow this one.
    writeFileSync(this.#descriptor, `\n${JSON.stringify(line)}`);
    this.#linesWritten++;
    return this.#descriptor;
  }

  #remember(line: Line): void {
    if (line.key === undefined) this.#lines.delete(line.id);
    else this.#lines.set(line.id, line);
    const [oldest] = this.#lines.keys();
    if (oldest !== undefined && this.#lines.size > IDS_KEPT) this.#lines.delete(oldest);
  }

  #load(): void {
    const texts = existsSync(this.#file) ? readFileSync(this.#file, "utf8").split("\n") : [];
    for (const text of texts) {
      const line = parseLine(text);
      if (line) this.#remember(line);
    }
    this.#linesWritten = texts.length;
    this.#descriptor = openSync(this.#file, "a", 0o600);
  }

  #rewrite(): void {
    const texts = [...this.#lines.values()].map((line) => JSON.stringify(line));
    writeFileAtomic.sync(this.#file, texts.join("\n"), { mode: 0o600 });
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
    this.#linesWritten = texts.length;
  }
}

function parseLine(text: string): Line | undefined {
  try {
    return JSON.parse(text) as Line;
  } catch {
    return undefined;
  }
}

function replay(outcome: Outcome | undefined): unknown {
  if (outcome && "result" in outcome) return outcome.result;
  if (outcome) throw PhonefleetError.fromWire(outcome.error);
  throw new PhonefleetError("cancelled", "The bridge stopped during the first call with this request_id", {
    delivered: "unknown",
    hint: "Nothing was sent again. Look at the screen to see whether the input arrived.",
  });
}
