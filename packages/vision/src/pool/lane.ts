import { type MessagePort, Worker } from "node:worker_threads";
import { entryPath, type OcrConfig, PhonefleetError, type WireError } from "@phonefleet/core";
import type { Models } from "../models/types.ts";
import type { OcrBackend } from "../ocr/types.ts";

/** A network's run takes well under a second, and loading takes a few. One that takes this long has hung. */
const LONGEST_JOB_MS = 20_000;

export type Job = { [Name in keyof Models]: { name: Name; args: Parameters<Models[Name]> } }[keyof Models];

type Outcome = { result: unknown } | { error: WireError };

/** A thread that holds the networks and runs one job at a time. */
export class Lane {
  readonly loaded: Promise<OcrBackend>;
  readonly #worker: Worker;
  readonly #onFault: (reason: string) => void;

  /** A thread stuck in native code cannot be ended alone, so `onFault` must end the process. */
  constructor(config: OcrConfig, onFault: (reason: string) => void) {
    this.#onFault = onFault;
    this.#worker = new Worker(entryPath("ocr-lane"), { workerData: config });
    this.#worker.on("error", (error: Error) => onFault(error.stack ?? error.message));
    this.loaded = this.#outcome() as Promise<OcrBackend>;
  }

  run(job: Job): Promise<unknown> {
    this.#worker.postMessage(job);
    return this.#outcome();
  }

  #outcome(): Promise<unknown> {
    const watchdog = setTimeout(() => this.#onFault(`A job ran for over ${LONGEST_JOB_MS} ms`), LONGEST_JOB_MS);
    return new Promise((resolve, reject) => {
      this.#worker.once("message", (outcome: Outcome) => {
        clearTimeout(watchdog);
        if ("error" in outcome) reject(PhonefleetError.fromWire(outcome.error));
        else resolve(outcome.result);
      });
    });
  }
}

function runJob(models: Models, job: Job): Promise<unknown> {
  if (job.name === "detect") return models.detect(...job.args);
  return job.name === "recognise" ? models.recognise(...job.args) : models.recogniseAs(...job.args);
}

/** The thread's side. Its first message says which backend loaded, and each later one answers a job. */
export function serveLane(port: MessagePort, models: Promise<Models & { backend: OcrBackend }>): void {
  const answer = (work: Promise<unknown>) =>
    void work.then(
      (result) => port.postMessage({ result }),
      (error) => port.postMessage({ error: PhonefleetError.from(error).toWire() }),
    );
  answer(models.then(({ backend }) => backend));
  port.on("message", (job: Job) => answer(models.then((loaded) => runJob(loaded, job))));
}
