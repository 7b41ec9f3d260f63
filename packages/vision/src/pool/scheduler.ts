import type { Models } from "../models/types.ts";
import type { OcrBackend } from "../ocr/types.ts";
import type { Job } from "./lane.ts";

export interface Runner {
  loaded: Promise<OcrBackend>;
  run(job: Job): Promise<unknown>;
}

interface Waiting {
  job: Job;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Shares the lanes among phones a job at a time and in turn, so a dense screen does not hold up a sparse one. */
export class Scheduler {
  readonly backend: Promise<OcrBackend>;
  readonly #startLane: () => Runner;
  readonly #mostLanes: number;
  readonly #idle: Runner[] = [];
  /** In turn order: a phone that is served goes to the back. */
  readonly #queues = new Map<object, Waiting[]>();
  #lanes = 0;

  constructor(startLane: () => Runner, mostLanes: number) {
    this.#startLane = startLane;
    this.#mostLanes = mostLanes;
    this.backend = this.#addLane();
  }

  /** The networks, as one phone's queue. */
  forPhone(): Models {
    const enqueue = <Result>(job: Job) =>
      new Promise((resolve, reject) => {
        const queue = this.#queues.get(models) ?? [];
        queue.push({ job, resolve, reject });
        this.#queues.set(models, queue);
        this.#dispatch();
      }) as Promise<Result>;
    const models: Models = {
      detect: (...args) => enqueue({ name: "detect", args }),
      recognise: (...args) => enqueue({ name: "recognise", args }),
      recogniseAs: (...args) => enqueue({ name: "recogniseAs", args }),
    };
    return models;
  }

  /** A lane costs memory, so another starts only when several phones wait at once. */
  growFor(waitingPhones: number): void {
    // If a later lane cannot load, the first goes on alone.
    if (this.#lanes < Math.min(waitingPhones, this.#mostLanes)) this.#addLane().catch(() => {});
  }

  async #addLane(): Promise<OcrBackend> {
    this.#lanes++;
    const lane = this.#startLane();
    const backend = await lane.loaded;
    this.#release(lane);
    return backend;
  }

  #release(lane: Runner): void {
    this.#idle.push(lane);
    this.#dispatch();
  }

  #dispatch(): void {
    for (const [phone, queue] of this.#queues) {
      const lane = this.#idle.pop();
      if (!lane) return;
      const next = queue.shift();
      this.#queues.delete(phone);
      if (queue.length > 0) this.#queues.set(phone, queue);
      if (next) void this.#runOn(lane, next);
    }
  }

  async #runOn(lane: Runner, waiting: Waiting): Promise<void> {
    try {
      waiting.resolve(await lane.run(waiting.job));
    } catch (error) {
      waiting.reject(error);
    }
    this.#release(lane);
  }
}
