import type { LiveFrame } from "@phonefleet/api";
import type { LiveSink } from "@phonefleet/capture";
import type { Phone } from "../phone.ts";

type SendFrame = (frame: LiveFrame, onWritten: () => void) => void;

/** Sends live frames to the bridge while anyone watches. While one is on its way, only the newest waits. */
export class Viewers implements LiveSink {
  readonly #phone: Phone;
  readonly #send: SendFrame;
  #leave: (() => void) | undefined;
  #isWriting = false;
  #waiting: LiveFrame | undefined;

  constructor(phone: Phone, send: SendFrame) {
    this.#phone = phone;
    this.#send = send;
  }

  setWatching(watching: boolean): void {
    if (watching === Boolean(this.#leave)) return;
    this.#leave?.();
    this.#waiting = undefined;
    this.#leave = watching ? this.#phone.live.watch(this) : undefined;
  }

  isBackedUp(): boolean {
    return this.#isWriting;
  }

  show(frame: LiveFrame): void {
    this.#waiting = { ...frame, jpeg: frame.jpeg ?? this.#waiting?.jpeg };
    this.#sendWaiting();
  }

  #sendWaiting(): void {
    const frame = this.#waiting;
    if (this.#isWriting || !frame) return;
    this.#waiting = undefined;
    this.#isWriting = true;
    this.#send(frame, () => {
      this.#isWriting = false;
      this.#sendWaiting();
    });
  }
}
