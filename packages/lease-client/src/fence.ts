import type { Deadline } from "@phonefleet/core";
import { type Exchange, Link } from "./link.ts";
import { enter } from "./presence.ts";
import { refusalError } from "./refusals.ts";
import type { LeasePhone } from "./types.ts";

interface FenceOptions {
  /**
   * During a take-over, wait for the hand-back (and then get `stale`) instead of getting `busy` at once. Do not wait
   * while holding anything that the operator's own inputs need.
   */
  waitForOperator?: boolean;
}

/** Stands between a worker and its phone. Every input goes through `run`. */
export class Fence {
  readonly #phone: LeasePhone;
  readonly #link: Link;

  constructor(phone: LeasePhone) {
    this.#phone = phone;
    this.#link = new Link(phone.udid);
  }

  /**
   * Runs `input` if the token holds the phone, and else throws `lease_lost`, `busy` or `stale` without running it.
   *
   * Until `input` settles the phone goes to nobody else, so it must not settle while it can still send. The deadline
   * that it is given also ends, with `lease_lost` or `busy`, when the lease is revoked or the operator wants the phone:
   * check it between gestures. If `input` is still running two seconds past `deadline.at`, THIS PROCESS IS KILLED.
   * The input renews the lease's TTL when it starts and, unless it was cancelled, when it ends.
   */
  run<T>(token: string, deadline: Deadline, input: (deadline: Deadline) => Promise<T>, options: FenceOptions = {}) {
    return deadline.within(deadline.remainingMs, async (fenced): Promise<T> => {
      fenced.check();
      // The presence outlives any daemon, so one that takes over can see whether this input is still in flight.
      const presence = enter(this.#link.files.folder, "input");
      const { name } = presence;
      let finish = () => {};
      const allowed = new Promise<void>((resolve) => {
        const exchange: Exchange = {
          request: { op: "begin", token, input: name, deadlineAt: deadline.at, wait: options.waitForOperator ?? false },
          onAnswer: (answer) => {
            if (answer.type !== "go") return fenced.abort(refusalError(this.#phone, answer));
            exchange.request = { op: "follow", input: name };
            resolve();
          },
        };
        finish = this.#link.open(exchange);
      });
      const stopListening = deadline.onEnd(({ code }) => {
        if (code === "cancelled") this.#link.tell({ op: "cancel", input: name });
      });

      try {
        await fenced.race(allowed, `the lease on ${this.#phone.alias}`);
        fenced.check();
        return await input(fenced);
      } finally {
        stopListening();
        finish();
        presence.leave();
        this.#link.tell({ op: "end", input: name });
      }
    });
  }

  close(): void {
    this.#link.close();
  }
}
