import { type Host, hasEnded, type JobPlan, type Run, type RunNote, type RunStep, type Vars } from "@phonefleet/api";
import { append, type Entry, syncFile } from "./journal/journal.ts";
import type { Ticket } from "./queue/protocol.ts";
import { type Action, type RunRecord, type RunState, stepName } from "./record.ts";

/** What a sealed run really holds. Its journal has these masked. */
export interface Unsealed {
  plan: JobPlan;
  vars: Vars;
  secrets?: Vars;
}

/** A run that has not ended, with its journal. Each change is written first and announced afterwards. */
export class OpenRun {
  readonly record: RunRecord;
  readonly file: string;
  /** Only the bridge that holds a run may change it. No one holds a run that waits in a queue. */
  held = false;
  unsealed: Unsealed | undefined;
  /** Set while it is being carried out here. */
  steer: ((action: Action | "abandon") => void) | undefined;
  /** Since when no phone for it has been ready. */
  strandedSince: number | undefined;
  /** The journal lacks the latest state, because the disk refused it. */
  isBehind = false;
  readonly #host: Host;

  constructor(host: Host, file: string, record: RunRecord) {
    this.#host = host;
    this.file = file;
    this.record = record;
  }

  get run(): Run {
    return this.record.state.run;
  }

  get wasPausedInQueue(): boolean {
    return this.run.status === "paused" && this.run.started_at === undefined;
  }

  get ticket(): Ticket {
    const { request, state } = this.record;
    return { id: state.ticket, run: state.run.id, queue: request.queue, priority: state.run.priority };
  }

  /** A run must be able to end on a full disk, so a state that cannot be written still takes effect. */
  setState(state: RunState): void {
    this.record.state = state;
    try {
      append(this.file, [{ state }]);
      this.isBehind = false;
    } catch (error) {
      this.isBehind = true;
      this.#host.log.error({ err: error, run: state.run.id }, "A run's journal could not be written");
    }
    // An end is announced once it is safely on disk.
    if (!hasEnded(state.run)) this.#host.publish({ type: "run", run: state.run });
  }

  setStep(step: RunStep): void {
    this.#write({ step });
    this.record.steps[step.index - 1] = step;
    if (step.status === "started") this.record.state.run = { ...this.run, step: stepName(step) };
    this.#host.publish({ type: "run_step", run: this.run.id, phone: this.run.phone, step });
  }

  addNote(note: RunNote): void {
    this.#write({ note });
    this.record.notes.push(note);
  }

  sync(): Promise<void> {
    return syncFile(this.file);
  }

  /** A step under a state that still said "queued" would have the next bridge run it again. */
  #write(entry: Entry): void {
    append(this.file, this.isBehind ? [{ state: this.record.state }, entry] : [entry]);
    this.isBehind = false;
  }
}
