import { type RequestOptions, request } from "node:http";

const BEAT_MS = 2000;
/** Beats are counted and not timed, so that a client that was itself suspended does not blame the bridge. */
const MOST_MISSED_BEATS = 8;

const SILENCE_MS = BEAT_MS * MOST_MISSED_BEATS;

type GiveUp = (reason: Error) => void;

/**
 * Notices a bridge that is suspended or stuck. Its sockets stay open, and the deadlines of its calls are its own, so
 * nothing else would end a wait for it. A call may rightly take hours, so the bridge is asked for a sign of life.
 */
export class Watchdog {
  readonly #address: RequestOptions;
  readonly #waits = new Set<GiveUp>();
  #timer: NodeJS.Timeout | undefined;
  #missedBeats = 0;

  constructor(address: RequestOptions) {
    this.#address = address;
  }

  /** Calls `giveUp` if the bridge falls silent before the returned function is called. */
  watch(giveUp: GiveUp): () => void {
    this.#waits.add(giveUp);
    this.#timer ??= setInterval(() => this.#beat(), BEAT_MS).unref();
    return () => this.#waits.delete(giveUp);
  }

  #beat(): void {
    if (this.#waits.size > 0 && this.#missedBeats++ < MOST_MISSED_BEATS) return this.#ping();
    const abandoned = [...this.#waits];
    this.#waits.clear();
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#missedBeats = 0;
    const silence = `it has been silent for ${SILENCE_MS / 1000} s, as when it is suspended`;
    for (const giveUp of abandoned) giveUp(new Error(silence));
  }

  /** A refusal is a sign of life too, so this needs no credential. */
  #ping(): void {
    const signal = AbortSignal.timeout(SILENCE_MS);
    request({ ...this.#address, method: "HEAD", path: "/v1", agent: false, signal })
      .on("socket", (socket) => socket.unref())
      .on("response", (reply) => {
        reply.resume();
        this.#missedBeats = 0;
      })
      .on("error", () => {})
      .end();
  }
}
