import type { LiveFrame } from "@phonefleet/api";
import { type LiveSink, type LiveSource, liveStills } from "@phonefleet/capture";
import { Deadline } from "@phonefleet/core";
import type { Phone } from "../phone.ts";

/** Deadlines are finite, so a longer watch starts its source again. */
const LONGEST_WATCH_MS = 24 * 3600 * 1000;

type SendFrame = (frame: LiveFrame, onWritten: () => void) => void;

/** Sends live frames to the bridge while anyone watches, and does nothing otherwise. */
export class Viewers implements LiveSink {
  readonly #phone: Phone;
  readonly #send: SendFrame;
  #watching: AbortController | undefined;
  #unwritten = 0;

  constructor(phone: Phone, send: SendFrame) {
    this.#phone = phone;
    this.#send = send;
  }

  setWatching(watching: boolean): void {
    if (watching === Boolean(this.#watching)) return;
    this.#watching?.abort();
    this.#watching = watching ? new AbortController() : undefined;
    if (this.#watching) void this.#watch(this.#watching.signal);
  }

  isBackedUp(): boolean {
    return this.#unwritten > 0;
  }

  show(frame: LiveFrame): void {
    this.#unwritten++;
    this.#send(frame, () => this.#unwritten--);
  }

  /** Best first. When one fails, the next takes over; stills never give up. */
  #sources(): LiveSource[] {
    const { screen, secrets } = this.#phone;
    // Covering costs OCR on every frame. Live frames are not kept, so they pay for it only once a secret was typed here.
    return [liveStills(screen.stills, async (frame, limit) => (secrets.anyTyped ? screen.covers(frame, limit) : []))];
  }

  async #watch(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      for (const source of this.#sources()) {
        try {
          await Deadline.run(LONGEST_WATCH_MS, (watching) => source(this, watching), signal);
          break;
        } catch (error) {
          if (signal.aborted) return;
          this.#phone.log.info({ err: error }, "A live source ended, so the next takes over");
        }
      }
    }
  }
}
