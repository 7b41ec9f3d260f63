import type { TraceStep } from "@phonefleet/api";

const STEPS_KEPT = 200;

/** The latest inputs on each phone, for teaching. They hold typed text, so they stay in memory. */
export class Trace {
  readonly #stepsByUdid = new Map<string, TraceStep[]>();

  add(udid: string, step: TraceStep): void {
    const steps = this.#stepsByUdid.get(udid) ?? [];
    if (steps.push(step) > STEPS_KEPT) steps.shift();
    this.#stepsByUdid.set(udid, steps);
  }

  last(udid: string, count: number): TraceStep[] {
    return this.#stepsByUdid.get(udid)?.slice(-count) ?? [];
  }
}
