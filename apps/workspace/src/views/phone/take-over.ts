import type { Input } from "@phonefleet/api";
import { PhonefleetError } from "@phonefleet/client/browser";
import { signal } from "@preact/signals";
import { announce, client, reportFailure } from "../../state/bridge.ts";

/** Well inside a take-over's two minutes. A hidden tab does not renew, so a forgotten one hands the phone back. */
const RENEW_MS = 20_000;

type InputName = "tap" | "swipe" | "scroll" | "type" | "press" | "launch";

export type Gesture = { [Name in InputName]: { name: Name; args: Input<Name> } }[InputName];

/** The person's hold on one phone. Their gestures go out one at a time, in order, and never twice. */
export class TakeOver {
  readonly lease = signal<string | undefined>(undefined);
  readonly isSending = signal(false);
  /** Set while gestures are recorded for teaching. They then wait for the screen to be read, to name their controls. */
  readonly recordingSince = signal<string | undefined>(undefined);
  readonly #phone: string;
  #waiting: Gesture[] = [];
  #drained = Promise.resolve();
  #renewal: ReturnType<typeof setInterval> | undefined;
  #isAbandoned = false;

  constructor(udid: string) {
    this.#phone = udid;
  }

  async begin(): Promise<void> {
    const { lease } = await client.take_over({ phone: this.#phone });
    this.lease.value = lease;
    this.#renewal = setInterval(() => !document.hidden && void this.check(), RENEW_MS);
    if (this.#isAbandoned) this.abandon();
  }

  /** Takes over if need be. The start is timed by the bridge's last input, since this browser's clock may differ. */
  async record(): Promise<void> {
    if (!this.lease.peek()) await this.begin();
    await this.allSent();
    const [last] = (await client.trace({ phone: this.#phone, last: 1 })).steps;
    this.recordingSince.value = new Date(last ? Date.parse(last.at) + 1 : 0).toISOString();
  }

  allSent(): Promise<void> {
    return this.#drained;
  }

  async handBack(): Promise<void> {
    await this.allSent();
    const lease = this.#end();
    if (lease) await client.release({ lease });
  }

  /** For a view or tab that is closing. A beacon outlives the page. */
  abandon(): void {
    this.#isAbandoned = true;
    const lease = this.#end();
    if (lease) navigator.sendBeacon("/v1/release", JSON.stringify({ lease }));
  }

  /** Renews the hold, or finds that it has ended. */
  async check(): Promise<void> {
    const lease = this.lease.peek();
    if (!lease) return;
    try {
      await client.renew({ lease });
    } catch (error) {
      if (PhonefleetError.from(error).code !== "lease_lost" || this.lease.peek() !== lease) return;
      this.#end();
      announce("Your take-over has ended.");
    }
  }

  send(gesture: Gesture): void {
    if (!this.lease.peek()) return;
    const last = this.#waiting.at(-1);
    // Keys that pile up behind a slow phone go as one call.
    if (last?.name === "type" && gesture.name === "type" && last.args.sensitive === gesture.args.sensitive) {
      last.args.text = `${last.args.text}${gesture.args.text}`;
    } else {
      this.#waiting.push(gesture);
    }
    if (!this.isSending.peek()) this.#drained = this.#drain();
  }

  async #drain(): Promise<void> {
    this.isSending.value = true;
    try {
      for (let gesture = this.#waiting.shift(); gesture; gesture = this.#waiting.shift()) {
        const held = { phone: this.#phone, lease: this.lease.peek(), look: this.recordingSince.peek() !== undefined };
        await client.call(gesture.name, { ...gesture.args, ...held });
      }
    } catch (error) {
      // The rest were meant for the screen that this one would have led to.
      this.#waiting = [];
      reportFailure(error);
      void this.check();
    }
    this.isSending.value = false;
  }

  #end(): string | undefined {
    const lease = this.lease.peek();
    clearInterval(this.#renewal);
    this.#waiting = [];
    this.lease.value = undefined;
    this.recordingSince.value = undefined;
    return lease;
  }
}
