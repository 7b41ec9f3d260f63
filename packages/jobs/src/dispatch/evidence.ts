import { type Caller, changeSchema, contracts, type Host, type OperationName, type RunStep } from "@phonefleet/api";
import { Deadline, oneLine, truncate } from "@phonefleet/core";
import type { Archive } from "../journal/archive.ts";
import type { OpenRun } from "../open-run.ts";

const LONGEST_SUMMARY = 100;
const LONGEST_RESULT = 2000;

/** A phone that has hung must not hold up the end of its run for long. */
const CRASH_REPORTS_MS = 8000;
/** The start of a report has the exception and the first threads. */
const KEPT_CRASH_REPORTS = { most: 3, characters: 32_000 };

const factsSchema = changeSchema.pick({ delivered: true, frame: true, app: true, target: true }).partial();

/** Such as `tap "General"`. */
export function summaryOf(name: OperationName, args: Record<string, unknown>): string {
  const { main } = contracts[name];
  const parts = Object.entries(args)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => (key === main ? JSON.stringify(value) : `${key}=${JSON.stringify(value)}`));
  return truncate(oneLine([name, ...parts].join(" ")), LONGEST_SUMMARY);
}

/** What a step's record keeps of its result, and the frame to keep: the one acted on, or else the one that followed. */
export function factsOf(name: OperationName, result: unknown): Partial<RunStep> & { frame?: string } {
  const { delivered, frame, app, target } = factsSchema.safeParse(result).data ?? {};
  return {
    ...(delivered && { delivered }),
    target,
    app: app ?? undefined,
    result: truncate(contracts[name].text(result), LONGEST_RESULT),
    frame: target?.frame ?? frame ?? undefined,
  };
}

/** Fetches and keeps a run's frames while its next step goes ahead. */
export class Evidence {
  readonly #host: Host;
  readonly #archive: Archive;
  readonly #open: OpenRun;
  readonly #phone: string;
  readonly #caller: Caller;
  readonly #pending = new Set<Promise<void>>();
  /** Several steps often read one frame. */
  #latest: { frame: string; hash: Promise<string> } | undefined;

  constructor(host: Host, archive: Archive, open: OpenRun, phone: string, caller: Caller) {
    this.#host = host;
    this.#archive = archive;
    this.#open = open;
    this.#phone = phone;
    this.#caller = caller;
  }

  /** With no `frame`, the present screen. A frame that cannot be had leaves its step without one. */
  keep(index: number, frame?: string): Promise<void> {
    const hash = frame !== undefined && this.#latest?.frame === frame ? this.#latest.hash : this.#fetch(frame);
    if (frame !== undefined) this.#latest = { frame, hash };
    const kept = hash
      .then((sha256) => {
        const step = this.#open.record.steps[index - 1];
        if (step) this.#open.setStep({ ...step, sha256 });
      })
      .catch((err: unknown) => this.#host.log.debug({ err, run: this.#open.run.id }, "A step's frame was not kept"))
      .finally(() => this.#pending.delete(kept));
    this.#pending.add(kept);
    return kept;
  }

  /** The run's readings, each with the hash of its frame. */
  async readings() {
    await Promise.all(this.#pending);
    const { run, record } = this.#open;
    const linked = Object.entries(run.readings).map(([name, reading]) => {
      return [name, { ...reading, sha256: record.steps[reading.step - 1]?.sha256 }] as const;
    });
    return Object.fromEntries(linked);
  }

  /** The names of the reports that the phone has written since the run began. Their text is kept in notes. */
  async crashReports(): Promise<string[] | undefined> {
    const { run, record } = this.#open;
    let names: string[] = [];
    await Deadline.run(CRASH_REPORTS_MS, async (within) => {
      const [phone, caller] = [this.#phone, { ...this.#caller, within }];
      names = (await this.#host.call("crash_reports", { phone, since: run.started_at }, caller)).reports;
      for (const name of names.slice(0, KEPT_CRASH_REPORTS.most)) {
        const { text } = await this.#host.call("crash_report", { phone, name }, caller);
        const data = { name, text: truncate(text, KEPT_CRASH_REPORTS.characters) };
        this.#open.addNote({
          kind: "crash_report",
          at: new Date().toISOString(),
          after_step: record.steps.length,
          data,
        });
      }
    }).catch((err: unknown) => this.#host.log.debug({ err, run: run.id }, "Crash reports were not kept"));
    return names.length > 0 ? names : undefined;
  }

  async #fetch(frame: string | undefined): Promise<string> {
    const { image } = await this.#host.call("screen", { phone: this.#phone, frame, format: "jpeg" }, this.#caller);
    return this.#archive.keepFrame(this.#open.run.id, Buffer.from(image, "base64"));
  }
}
