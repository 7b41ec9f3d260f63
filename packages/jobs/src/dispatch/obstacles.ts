import type { Host } from "@phonefleet/api";
import { PhonefleetError, type RosterPhone } from "@phonefleet/core";
import { type Board, QUEUE_CALLER } from "./board.ts";
import type { Brake } from "./brake.ts";

export const PROBE_EVERY_MS = 2000;

const NO_LIMIT = Number.POSITIVE_INFINITY;

/** All that makes a started run wait: a pause, a halt, a take-over, a locked phone and an approval. */
export class Obstacles {
  readonly #host: Host;
  readonly #board: Board;
  readonly #brake: Brake;
  readonly #phone: RosterPhone;
  #paused = false;

  constructor(host: Host, board: Board, brake: Brake, phone: RosterPhone) {
    this.#host = host;
    this.#board = board;
    this.#brake = brake;
    this.#phone = phone;
  }

  setPaused(paused: boolean): void {
    this.#paused = paused;
    this.#brake.wake();
  }

  /** True if it waited. With `whilePaused`, only a halt or a take-over holds it. */
  async checkpoint(whilePaused = false): Promise<boolean> {
    const hold = () => (this.#paused && !whilePaused ? "for resume" : this.#outsideHold());
    this.#brake.signal.throwIfAborted();
    let hasWaited = false;
    for (let waiting = hold(); waiting; waiting = hold()) {
      hasWaited = await this.#brake.waitUntil(() => hold() !== waiting, { waiting }, NO_LIMIT);
    }
    return hasWaited;
  }

  async park(waiting: string): Promise<void> {
    this.#paused = true;
    if (await this.#brake.waitUntil(() => !this.#paused, { waiting, needs_person: true }, this.#parkMs)) return;
    this.#paused = false;
    const hint = "Run it again when someone can attend to it, or raise jobs.park_s.";
    throw new PhonefleetError("needs_approval", `No one resumed the run, which was parked: ${waiting}`, { hint });
  }

  /** Whether waiting can get a refused step through. */
  canClear(error: PhonefleetError): boolean {
    if (this.#brake.signal.aborted) return false;
    return error.code === "locked" || approvalIn(error) !== undefined || this.#outsideHold() !== undefined;
  }

  /** Waits for what the step was refused for, and returns the approval to send it with, if it was granted one. */
  async clear(error: PhonefleetError, since: number): Promise<string | undefined> {
    const limitMs = since + this.#parkMs - Date.now();
    const id = approvalIn(error);
    if (id !== undefined) return this.#awaitApproval(id, error, limitMs);
    if (error.code === "locked") await this.#awaitUnlock(error, limitMs);
    return undefined;
  }

  get #parkMs(): number {
    return this.#host.config().jobs.park_s * 1000;
  }

  #outsideHold(): string | undefined {
    if (this.#board.halted) return "all input is halted";
    return this.#board.phone(this.#phone.udid)?.taken_over ? "the operator has taken the phone over" : undefined;
  }

  /** A request that expires returns no approval, so the step asks afresh. */
  async #awaitApproval(id: string, error: PhonefleetError, limitMs: number): Promise<string | undefined> {
    let state = "pending";
    const isDecided = async () => {
      const { approvals } = await this.#host.call("approvals", { id }, QUEUE_CALLER).catch(() => ({ approvals: [] }));
      state = approvals[0]?.state ?? "expired";
      return state !== "pending";
    };
    const shown = { waiting: error.message, needs_person: true, approval: id };
    const expiresMs = this.#host.config().approvals.ttl_s * 1000;
    if (limitMs <= 0 || !(await this.#brake.waitUntil(isDecided, shown, limitMs, expiresMs))) throw error;
    if (state !== "denied") return state === "approved" ? id : undefined;
    throw new PhonefleetError("denied", "The operator denied this step", { hint: "Ask the operator why." });
  }

  async #awaitUnlock(error: PhonefleetError, limitMs: number): Promise<void> {
    const askAfter = Date.now() + PROBE_EVERY_MS / 2;
    // The pause keeps a phone that reports one thing and refuses for another from being asked in a tight loop.
    const isUnlocked = async () => Date.now() > askAfter && (await this.#board.probe(this.#phone.udid)) !== "locked";
    const shown = { waiting: `${this.#phone.alias} is locked`, needs_person: true };
    if (limitMs <= 0 || !(await this.#brake.waitUntil(isUnlocked, shown, limitMs, PROBE_EVERY_MS))) throw error;
  }
}

function approvalIn({ code, details }: PhonefleetError): string | undefined {
  return code === "needs_approval" && typeof details?.approval === "string" ? details.approval : undefined;
}
