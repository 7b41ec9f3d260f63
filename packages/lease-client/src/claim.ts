import { Deadline, type PhonefleetError } from "@phonefleet/core";
import type { Exchange, Link } from "./link.ts";
import type { Answer, Request } from "./protocol.ts";
import { busyError, holderOf, lostError, refusalError } from "./refusals.ts";
import type { AcquireOptions, HeldPhone, Holders, LeasePhone, Loss } from "./types.ts";

/** Long enough to replace a daemon that has stopped. */
const GIVE_BACK_MS = 10_000;

type ClaimRequest = Extract<Request, { op: "acquire" | "take_over" }>;

interface ClaimListeners extends Pick<AcquireOptions, "onWaiting"> {
  onLost(error: PhonefleetError, loss: Loss, phone: LeasePhone): void;
}

/** One lease's standing at one phone: in line, then holding, then over. */
export class Claim {
  readonly #link: Link;
  readonly #phone: LeasePhone;
  readonly #token: string;
  readonly #listeners: ClaimListeners;
  #finish: (() => void) | undefined;
  #over = false;

  constructor(link: Link, { alias, udid }: LeasePhone, token: string, listeners: ClaimListeners) {
    this.#link = link;
    this.#phone = { alias, udid };
    this.#token = token;
    this.#listeners = listeners;
  }

  /** Resolves with the grant. Rejects with `busy` if it is still in line at `waitUntil`. */
  async request(request: ClaimRequest, waitUntil: number, deadline: Deadline): Promise<HeldPhone> {
    deadline.check();
    let patience: NodeJS.Timeout | undefined;
    const granted = new Promise<HeldPhone>((resolve, reject) => {
      const waitBehind = (position: number, holders: Holders) => {
        this.#listeners.onWaiting?.({ phone: this.#phone, position, holder: holderOf(holders) });
        clearTimeout(patience);
        if (waitUntil >= deadline.at) return;
        const giveUp = () => reject(busyError(this.#phone, holders, position - 1));
        patience = setTimeout(giveUp, Math.max(0, waitUntil - Date.now()));
      };
      const exchange: Exchange = {
        request,
        onAnswer: (answer) => {
          if (answer.type === "waiting") return waitBehind(answer.position, answer.holders);
          if (answer.type !== "granted") {
            this.#over = true;
            return reject(refusalError(this.#phone, answer));
          }
          exchange.request = { op: "hold", token: this.#token };
          exchange.onAnswer = (later) => this.#onLater(later);
          resolve({ ...this.#phone, ...answer.grant });
        },
      };
      this.#finish = this.#link.open(exchange);
    });
    try {
      return await deadline.race(granted, `a lease on ${this.#phone.alias}`);
    } catch (error) {
      void this.giveBack("withdraw");
      throw error;
    } finally {
      clearTimeout(patience);
    }
  }

  async confirm(deadline: Deadline): Promise<void> {
    const answer = await this.#link.ask({ op: "confirm", token: this.#token }, deadline);
    if (answer.type !== "granted") throw refusalError(this.#phone, answer);
  }

  /** Stops listening for the loss of a lease that does not depend on this connection. */
  detach(): void {
    this.#finish?.();
  }

  async giveBack(op: "release" | "withdraw"): Promise<void> {
    this.detach();
    if (this.#over) return;
    this.#over = true;
    const ask = (deadline: Deadline) => this.#link.ask({ op, token: this.#token }, deadline);
    // If no daemon can be reached, the lease still ends with its connection or its TTL.
    await Deadline.run(GIVE_BACK_MS, ask).catch(() => {});
  }

  #onLater(answer: Answer): void {
    if (answer.type === "granted") return;
    this.detach();
    this.#over = true;
    if (answer.type === "lost") this.#listeners.onLost(lostError(this.#phone, answer.loss), answer.loss, this.#phone);
    else this.#listeners.onLost(refusalError(this.#phone, answer), { reason: "disconnected" }, this.#phone);
  }
}
