import { Deadline, PhonefleetError } from "@phonefleet/core";
import { unsupported, type Video, type VideoSink } from "../driver.ts";
import { Kept } from "../wire/kept.ts";
import { connectionLost } from "../wire/sockets.ts";
import type { TunnelSession } from "../wire/tunnel.ts";
import { ACTION, FEATURE, invoke, SERVICES } from "./invoke.ts";
import { RtpSession } from "./rtp-session.ts";
import type { Screen } from "./screen.ts";

/** Frequent restarts have hung a phone's services until it was rebooted, so a stream outlasts its last use. */
const LINGER_MS = { viewer: 15_000, touch: 60_000 };
const BETWEEN_STARTS_MS = 15_000;
const STOP_TIMEOUT_MS = 3000;
/** Bursts of requests stall the phone's encoder. */
const BETWEEN_KEYFRAMES_MS = 1000;
const MOST_UNANSWERED_REQUESTS = 6;
/** Touches may be dropped for this long after a stream starts. */
const GATE_OPENS_MS = 300;
const STREAM_REFUSED = 9021;

interface Running {
  isOpen: boolean;
  session: RtpSession;
  startedAt: number;
}

/** The one display stream, shared by viewers and the touch gate. */
export class DisplayStream {
  readonly #tunnel: TunnelSession;
  readonly #screen: Screen;
  readonly #running = new Kept((deadline) => this.#start(deadline));
  /** Each sink, and whether it has had a keyframe to begin from. */
  readonly #sinks = new Map<VideoSink, boolean>();
  #refusal: PhonefleetError | undefined;
  #triedAt = Number.NEGATIVE_INFINITY;
  #wantedUntil = 0;
  #stopTimer: NodeJS.Timeout | undefined;
  #keyframeTimer: NodeJS.Timeout | undefined;
  #wantsKeyframe = false;
  #wantsSignOfLife = false;
  #unanswered = 0;
  #closed = false;

  constructor(tunnel: TunnelSession, screen: Screen) {
    this.#tunnel = tunnel;
    this.#screen = screen;
    if (tunnel.tunnel.relayPort !== undefined) {
      this.#refusal = unsupported("A display stream", "a go-ios tunnel made with --userspace carries no UDP");
    }
  }

  get isRefused(): boolean {
    return this.#refusal !== undefined;
  }

  async watch(sink: VideoSink, deadline: Deadline): Promise<Video> {
    const { panel } = await this.#screen.measure(deadline);
    const stop = () => {
      this.#sinks.delete(sink);
      this.#linger(LINGER_MS.viewer);
    };
    // The first keyframe can come before the phone's reply does.
    this.#sinks.set(sink, false);
    await this.#running.get(deadline).catch((error: unknown) => {
      stop();
      throw error;
    });
    if (!this.#sinks.get(sink)) this.#requestKeyframe();
    return { codec: "hevc", panel, requestKeyframe: () => this.#requestKeyframe(), stop };
  }

  /** Whether `openGate` would return at once. */
  get isGateOpen(): boolean {
    return performance.now() >= (this.#running.present?.startedAt ?? Number.POSITIVE_INFINITY) + GATE_OPENS_MS;
  }

  /** Returns once a stream has run for long enough that touches land. */
  async openGate(deadline: Deadline): Promise<void> {
    this.#linger(LINGER_MS.touch);
    const { startedAt } = await this.#running.get(deadline);
    const waitMs = startedAt + GATE_OPENS_MS - performance.now();
    if (waitMs > 0) await deadline.sleep(waitMs);
    // Another tool's stop ends our stream without a word, and the gate with it. An input usually brings a picture.
    this.#wantsSignOfLife = true;
    this.#keyframeTimer ??= setTimeout(() => this.#askUntilKeyframe(), BETWEEN_KEYFRAMES_MS);
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#stopTimer);
    this.#end(connectionLost());
  }

  async #start(deadline: Deadline): Promise<Running> {
    if (this.#refusal) throw this.#refusal;
    if (performance.now() - this.#triedAt < BETWEEN_STARTS_MS) {
      throw new PhonefleetError("busy", "The display stream was started a moment ago, and is not restarted so soon");
    }
    const { displayId } = await this.#screen.measure(deadline);
    this.#triedAt = performance.now();
    const listener = { unit: this.#onUnit.bind(this), packetsLost: () => this.#onLoss() };
    const session = await RtpSession.start(this.#tunnel, displayId, listener, deadline).catch((error: unknown) => {
      const { code, details, message } = PhonefleetError.from(error);
      if (code === "unsupported" || details?.code === STREAM_REFUSED) {
        this.#refusal = unsupported("A display stream", message);
      }
      throw this.#refusal ?? error;
    });
    if (!this.#closed) return { isOpen: true, session, startedAt: performance.now() };
    session.close();
    throw connectionLost();
  }

  #onUnit(data: Buffer, isKeyframe: boolean): void {
    this.#unanswered = 0;
    this.#wantsSignOfLife = false;
    if (isKeyframe) this.#wantsKeyframe = false;
    for (const [sink, hasBegun] of this.#sinks) {
      if (!hasBegun && !isKeyframe) continue;
      this.#sinks.set(sink, true);
      sink.frame(data, isKeyframe);
    }
  }

  /** The pictures after a lost one would be smeared, so they are held back until a keyframe. */
  #onLoss(): void {
    for (const sink of this.#sinks.keys()) this.#sinks.set(sink, false);
    this.#requestKeyframe();
  }

  #requestKeyframe(): void {
    this.#wantsKeyframe = true;
    if (!this.#keyframeTimer) this.#askUntilKeyframe();
  }

  /** A still screen sends nothing, so only requests that go unanswered show that a stream has died. */
  #askUntilKeyframe(): void {
    this.#keyframeTimer = undefined;
    const session = this.#running.present?.session;
    const isWanted = this.#wantsSignOfLife || (this.#wantsKeyframe && this.#sinks.size > 0);
    if (!session || !isWanted) return;
    if (++this.#unanswered > MOST_UNANSWERED_REQUESTS) {
      this.#end(new PhonefleetError("device_error", "The phone's display stream has stopped"));
      return;
    }
    session.askForKeyframe();
    this.#keyframeTimer = setTimeout(() => this.#askUntilKeyframe(), BETWEEN_KEYFRAMES_MS);
  }

  #linger(ms: number): void {
    if (this.#closed) return;
    this.#wantedUntil = Math.max(this.#wantedUntil, performance.now() + ms);
    clearTimeout(this.#stopTimer);
    const leftMs = Math.max(0, this.#wantedUntil - performance.now());
    this.#stopTimer = setTimeout(() => this.#stopIfUnused(), leftMs);
  }

  #stopIfUnused(): void {
    if (this.#sinks.size > 0 || !this.#running.present) return;
    this.#end(connectionLost());
    const call = {
      feature: `${FEATURE}stopmediastream`,
      action: `${ACTION}mediastreamstop`,
      input: { stopAll: true },
      kind: "input",
      what: "the stream to stop",
    } as const;
    // The phone may hang up instead of replying, and a stream that missed the request lapses by itself.
    Deadline.run(STOP_TIMEOUT_MS, (deadline) => invoke(this.#tunnel, SERVICES.display, call, deadline)).catch(() => {});
  }

  #end(reason: PhonefleetError): void {
    const running = this.#running.present;
    if (running) running.isOpen = false;
    running?.session.close();
    clearTimeout(this.#keyframeTimer);
    this.#keyframeTimer = undefined;
    this.#unanswered = 0;
    const sinks = [...this.#sinks.keys()];
    this.#sinks.clear();
    for (const sink of sinks) sink.ended(reason);
  }
}
