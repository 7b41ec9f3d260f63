import type { Socket } from "node:net";
import { Deadline, type Home, type OcrConfig, PhonefleetError } from "@phonefleet/core";
import type { OcrImage, OcrOptions, OcrPage } from "../ocr/types.ts";
import { killPool, type PoolSetup, poolFiles, reachPool } from "./process.ts";
import { type Ask, type FromPool, type PoolInfo, PULSE_MS, receive, send } from "./wire.ts";

const FRAME_MS = 60_000;
const START_MS = 20_000;
const MOST_ATTEMPTS = 3;
const RETRY_MS = 100;
/** Pulses are counted and not timed, so that a client that was itself paused does not blame the pool. */
const MOST_MISSED_PULSES = 14;

type Answer = Exclude<FromPool, { type: "pulse" }>;

/** One connection to one pool. */
class Link {
  readonly #socket: Socket;
  readonly #onSilence: () => void;
  readonly #waiting = new Map<number, (answer: Answer | undefined) => void>();
  #nextId = 1;
  #missedPulses = 0;
  #watch: NodeJS.Timeout | undefined;

  constructor(socket: Socket, onSilence: () => void) {
    this.#socket = socket.unref();
    this.#onSilence = onSilence;
    receive(socket, (message: FromPool) => {
      this.#missedPulses = 0;
      if (message.type !== "pulse") this.#waiting.get(message.id)?.(message);
    });
    socket.on("close", () => {
      for (const resolve of this.#waiting.values()) resolve(undefined);
    });
  }

  get isOpen(): boolean {
    return !this.#socket.destroyed;
  }

  /** Undefined when the pool went away first. */
  async ask(ask: Ask, deadline: Deadline): Promise<Answer | undefined> {
    if (!this.isOpen) return undefined;
    const id = this.#nextId++;
    const answer = new Promise<Answer | undefined>((resolve) => this.#waiting.set(id, resolve));
    this.#watch ??= setInterval(() => this.#checkPulse(), PULSE_MS);
    send(this.#socket, { ...ask, id });
    try {
      return await deadline.race(answer, "OCR");
    } catch (error) {
      send(this.#socket, { type: "cancel", id });
      throw error;
    } finally {
      this.#waiting.delete(id);
      if (this.#waiting.size === 0) {
        clearInterval(this.#watch);
        this.#watch = undefined;
      }
    }
  }

  close(): void {
    this.#socket.destroy();
  }

  #checkPulse(): void {
    if (++this.#missedPulses < MOST_MISSED_PULSES) return;
    this.#onSilence();
    this.close();
  }
}

function isSameImage(a: OcrImage, b: OcrImage): boolean {
  if (a instanceof Uint8Array) return b instanceof Uint8Array && Buffer.compare(a, b) === 0;
  return !(b instanceof Uint8Array) && a.width === b.width && a.height === b.height && isSameImage(a.data, b.data);
}

/** One phone's way to the OCR pool, which remembers that phone's last frame and reads only what differs from it. */
export class OcrClient {
  readonly #setup: PoolSetup;
  #link: Promise<Link> | undefined;
  #last: { image: OcrImage; lang: string | undefined; page: OcrPage } | undefined;

  constructor(home: Home, config: OcrConfig) {
    this.#setup = { files: poolFiles(home), config };
  }

  /** Starts the pool if need be. Lines below the configured confidence are left out. */
  async read(image: OcrImage, { lang }: OcrOptions, deadline: Deadline): Promise<OcrPage> {
    const last = this.#last;
    if (last && last.lang === lang && isSameImage(last.image, image)) return last.page;
    const whole = (await this.#ask({ type: "read", image, options: { lang } }, deadline)) as OcrPage;
    const lines = whole.lines.filter(({ confidence }) => confidence >= this.#setup.config.min_confidence);
    this.#last = { image, lang, page: { ...whole, lines } };
    return this.#last.page;
  }

  /** Starts the pool and waits until its models are loaded. */
  async warm(deadline: Deadline): Promise<PoolInfo> {
    return (await this.#ask({ type: "warm" }, deadline)) as PoolInfo;
  }

  close(): void {
    const ignore = () => {};
    this.#link?.then((link) => link.close(), ignore);
    this.#link = undefined;
    this.#last = undefined;
  }

  /** Reading has no effect on a phone, so a frame that a pool died with goes again to a new pool. */
  #ask(ask: Ask, parent: Deadline): Promise<OcrPage | PoolInfo> {
    return parent.within(FRAME_MS, async (deadline) => {
      for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        // A pool that is dying still accepts connections for a moment.
        if (attempt > 0) await deadline.sleep(RETRY_MS);
        const link = await deadline.race(this.#openLink(), "OCR to start");
        const answer = await link.ask(ask, deadline);
        if (answer?.type === "result") return answer.result;
        if (answer) throw PhonefleetError.fromWire(answer.error);
      }
      const hint = `Call again. ${this.#setup.files.log} has the details.`;
      throw new PhonefleetError("internal", "The OCR pool crashed or hung each time on this frame", { hint });
    });
  }

  #openLink(): Promise<Link> {
    const connect = async () => {
      const socket = await Deadline.run(START_MS, (deadline) => reachPool(this.#setup, deadline));
      return new Link(socket, () => killPool(this.#setup.files));
    };
    this.#link = this.#link?.then((link) => (link.isOpen ? link : connect()), connect) ?? connect();
    return this.#link;
  }
}

/** Starts the home's pool ahead of need, and says which build of ONNX Runtime it runs on. */
export async function warmOcr(home: Home, config: OcrConfig, deadline: Deadline): Promise<PoolInfo> {
  const client = new OcrClient(home, config);
  try {
    return await client.warm(deadline);
  } finally {
    client.close();
  }
}
