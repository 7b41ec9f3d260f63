import {
  type Caller,
  contracts,
  type Host,
  type Input,
  type Job,
  type JobRunner,
  type OperationName,
  type Output,
  type RunStep,
  type StepArgs,
  type StepOptions,
  type Value,
} from "@phonefleet/api";
import { PhonefleetError, type RosterPhone } from "@phonefleet/core";
import type { Book } from "../book.ts";
import type { Archive } from "../journal/archive.ts";
import type { OpenRun } from "../open-run.ts";
import { NOT_WAITING, stepName } from "../record.ts";
import { errorOf, faultOf, interruption, type Verdict, verdictOnError, verdictOnStop } from "../verdict.ts";
import type { Board } from "./board.ts";
import { Brake, type Waiting } from "./brake.ts";
import { Evidence, factsOf, summaryOf } from "./evidence.ts";
import { Obstacles } from "./obstacles.ts";

export interface Workshop {
  host: Host;
  hostName: string | undefined;
  book: Book;
  board: Board;
  archive: Archive;
  runners: ReadonlyMap<string, JobRunner>;
}

export function runCaller(id: string): Caller {
  return { role: "agent", label: `run ${id}`, leasesEndWithBridge: true };
}

/** One attempt at a run, on a phone that is held for it. */
export class Execution {
  readonly #shop: Workshop;
  readonly #open: OpenRun;
  readonly #phone: RosterPhone;
  readonly #lease: string;
  readonly #brake: Brake;
  readonly #obstacles: Obstacles;
  readonly #evidence: Evidence;
  readonly #timeoutS: number;
  /** The one that ended the run is among these, though steps that tidy up may have followed it. */
  readonly #failedSteps: RunStep[] = [];
  /** The operator has had the phone, and no input of the run has gone through since. */
  #wasTakenOver = false;

  constructor(shop: Workshop, open: OpenRun, phone: RosterPhone, lease: string) {
    const { host, board, archive } = shop;
    this.#shop = shop;
    this.#open = open;
    this.#phone = phone;
    this.#lease = lease;
    this.#timeoutS = open.record.request.timeout_s ?? host.config().jobs.timeout_s;
    this.#brake = new Brake(this.#timeoutS * 1000, (waiting) => this.#show(waiting));
    this.#obstacles = new Obstacles(host, board, this.#brake, phone);
    this.#evidence = new Evidence(host, archive, open, phone.udid, runCaller(open.run.id));
  }

  stopWithBridge(): void {
    this.#brake.stop("bridge_stopping");
  }

  async run(): Promise<Verdict> {
    const { book, board, hostName } = this.#shop;
    const open = this.#open;
    open.steer = (action) => {
      if (action === "cancel" || action === "abandon") {
        this.#brake.stop(action === "cancel" ? "cancelled" : "abandoned");
      } else this.#obstacles.setPaused(action === "pause");
    };
    board.on("change", this.#onBoardChange).on("approval", this.#brake.wake);
    const started = { phone: this.#phone.alias, host: hostName, started_at: new Date().toISOString() };
    book.change(open, { ...NOT_WAITING, status: "running", ...started });

    const { kind, spec } = open.unsealed?.plan ?? open.record.request.plan;
    const job = this.#job(open.unsealed?.vars ?? open.run.vars, false);
    const error = await this.#carryOut(kind, spec, job).then(
      () => undefined,
      (thrown: unknown) => this.#trueCause(PhonefleetError.from(thrown)),
    );
    this.#brake.close();
    board.off("change", this.#onBoardChange).off("approval", this.#brake.wake);
    const readings = await this.#evidence.readings();
    open.steer = undefined;
    const verdict = error ? this.#verdictOn(error) : { end: { status: "passed" as const } };
    if (!("end" in verdict)) return verdict;
    const crash_reports = verdict.end.status === "failed" ? await this.#evidence.crashReports() : undefined;
    return { end: { readings, crash_reports, ...verdict.end } };
  }

  readonly #onBoardChange = (): void => {
    if (this.#shop.board.phone(this.#phone.udid)?.taken_over) this.#wasTakenOver = true;
    this.#brake.wake();
  };

  async #carryOut(kind: string, spec: unknown, job: Job): Promise<void> {
    const runner = this.#shop.runners.get(kind);
    if (!runner) throw new PhonefleetError("unsupported", `This bridge cannot run a job of the kind "${kind}"`);
    await runner(spec, job);
  }

  /** A lock screen, or one that the operator left, fails any expectation and says nothing about the app. */
  async #trueCause(error: PhonefleetError): Promise<PhonefleetError> {
    if (faultOf(error) !== "expectation") return error;
    if (this.#wasTakenOver) {
      const message = `The operator took ${this.#phone.alias} over during the run. ${error.message}`;
      const hint = "Run it again. A step that names its screen with `on` can go on after a take-over.";
      return new PhonefleetError("busy", message, { hint, delivered: error.delivered });
    }
    if ((await this.#shop.board.probe(this.#phone.udid)) !== "locked") return error;
    return new PhonefleetError("locked", `${this.#phone.alias} has locked. ${error.message}`, {
      delivered: error.delivered,
    });
  }

  #verdictOn(thrown: PhonefleetError): Verdict {
    const { record } = this.#open;
    const error = thrown.with({ message: this.#shop.host.mask.text(thrown.message) });
    switch (this.#brake.stopped) {
      case "cancelled":
        return { end: { status: "cancelled" } };
      case "bridge_stopping":
        return verdictOnStop(record, "The bridge stopped");
      case "abandoned":
        return { end: interruption(record, "This host lost touch with the others") };
      case "out_of_time": {
        const hint = "Give the flow or the run a longer timeout_s.";
        const late = error.with({ code: "timeout", message: `The run took longer than ${this.#timeoutS} s`, hint });
        return { end: { status: "failed", fault: "flow", error: errorOf(late) } };
      }
      case undefined: {
        const verdict = verdictOnError(record, error);
        const cause = this.#failedSteps.findLast((step) => step.error && error.message.includes(step.error.message));
        return "end" in verdict && cause ? { end: { ...verdict.end, step: stepName(cause) } } : verdict;
      }
    }
  }

  #job(vars: Job["vars"], whilePaused: boolean): Job {
    const brake = this.#brake;
    return {
      id: this.#open.run.id,
      phone: this.#phone,
      vars,
      get signal() {
        return brake.signal;
      },
      step: async (name, args, options) => {
        await this.#obstacles.checkpoint(whilePaused);
        return this.#step(name, args, { ...options, whilePaused });
      },
      peek: async (name, args) => {
        if (contracts[name].effect !== "observe") throw new PhonefleetError("internal", `${name} must be a step`);
        return this.#call(name, args);
      },
      setValue: (name, value, number) => this.#setValue(name, value, number),
      windUp: () => brake.windUp(),
      note: (kind, data) => {
        const after_step = this.#open.record.steps.length;
        this.#open.addNote({ kind, at: new Date().toISOString(), after_step, data: this.#shop.host.mask.data(data) });
      },
      checkpoint: () => this.#obstacles.checkpoint(),
      park: (reason) => this.#obstacles.park(this.#shop.host.mask.text(reason)),
      runFlow: (flow, own = {}, options) => this.#carryOut("flow", flow, this.#job(own, options?.whilePaused ?? false)),
    };
  }

  async #step<Name extends OperationName>(
    name: Name,
    args: StepArgs<Name>,
    options: StepOptions & { whilePaused: boolean },
  ) {
    const open = this.#open;
    const { mask } = this.#shop.host;
    this.#brake.signal.throwIfAborted();
    const shown: Record<string, unknown> = mask.data(args);
    const startedAt = performance.now();
    const step: RunStep = {
      index: open.record.steps.length + 1,
      attempt: open.run.attempt,
      operation: name,
      args: shown,
      summary: summaryOf(name, shown),
      source: options.source,
      status: "started",
      at: new Date().toISOString(),
      delivered: contracts[name].effect === "observe" ? undefined : "unknown",
    };
    const elapsed = () => Math.round(performance.now() - startedAt);
    try {
      const result = await this.#untilDone(step, options.whilePaused, (approval) =>
        this.#call(name, { ...args, ...approval }, options),
      );
      if (step.delivered) this.#wasTakenOver = this.#shop.board.phone(this.#phone.udid)?.taken_over === true;
      const { frame, ...facts } = factsOf(name, result);
      this.#record({ ...step, ...facts, status: "passed", ms: elapsed() });
      if (frame !== undefined) void this.#evidence.keep(step.index, frame);
      return result;
    } catch (thrown) {
      const error = PhonefleetError.from(thrown);
      const delivered = step.delivered && error.delivered;
      const failed: RunStep = { ...step, status: "failed", ms: elapsed(), delivered, error: errorOf(error) };
      this.#failedSteps.push(failed);
      this.#record(failed);
      if (!this.#brake.stopped) await this.#evidence.keep(step.index);
      throw error;
    }
  }

  /** The outcome of an input that has gone. If it cannot be written, the record keeps saying "unknown". */
  #record(step: RunStep): void {
    try {
      this.#open.setStep(step);
    } catch (error) {
      throw PhonefleetError.from(error).with({ delivered: step.delivered ?? "no" });
    }
  }

  /** Sends again only after a refusal that says nothing was sent. */
  async #untilDone<T>(
    step: RunStep,
    whilePaused: boolean,
    send: (approval?: { approval: string }) => Promise<T>,
  ): Promise<T> {
    let approval: string | undefined;
    for (const since = Date.now(); ;) {
      this.#open.setStep(step);
      this.#shop.book.share(this.#open);
      // Whatever happens next, a restarted bridge will know that this input may have gone.
      if (step.delivered) await this.#open.sync();
      try {
        return await send(approval === undefined ? undefined : { approval });
      } catch (thrown) {
        const error = PhonefleetError.from(thrown);
        if (error.delivered !== "no" || !this.#obstacles.canClear(error)) throw error;
        if (step.delivered) this.#open.setStep({ ...step, delivered: "no" });
        approval = await this.#obstacles.clear(error, since);
        await this.#obstacles.checkpoint(whilePaused);
      }
    }
  }

  #call<Name extends OperationName>(name: Name, args: StepArgs<Name>, { preapproved }: StepOptions = {}) {
    const { run, unsealed } = this.#open;
    const caller = { ...runCaller(run.id), within: this.#brake.signal, secrets: unsealed?.secrets, preapproved };
    // These two come last, so that no argument can lead to another phone.
    const aimed = { ...args, phone: this.#phone.udid, lease: this.#lease } as Input<Name>;
    return this.#shop.host.call(name, aimed, caller) as Promise<Output<Name>>;
  }

  #setValue(name: string, value: Value, number?: number): void {
    const { run, record } = this.#open;
    const values = { ...run.values, [name]: this.#shop.host.mask.data(value) };
    const readings = { ...run.readings, [name]: { number, step: record.steps.length } };
    this.#shop.book.change(this.#open, { values, readings });
  }

  #show(waiting: Waiting | undefined): void {
    this.#shop.book.change(this.#open, { ...NOT_WAITING, status: waiting ? "paused" : "running", ...waiting });
  }
}
