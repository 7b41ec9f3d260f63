import { Backoff, Deadline, hasCode, type Logger, messageOf } from "@phonefleet/core";
import type { LivePicture, LiveSink, LiveSource } from "../live.ts";

/** Deadlines are finite, so a longer watch starts its source again. */
const LONGEST_RUN_MS = 24 * 3600 * 1000;
const LOOK_FOR_VIDEO_MS = 500;
/** The first retry finds the phone's stream still running, if the fault was on this side. */
const RETRY_MS = { first: 4000, longest: 300_000 };
const HEALTHY_AFTER_MS = 60_000;
/** Word that a picture is still current wakes the bridge and every page, so it is passed on no more often than this. */
const CONFIRM_EVERY_MS = 500;

export interface FeedSources {
  /** It never gives up. */
  stills: LiveSource;
  /** The phone's video, if it has one that may be shown now. Asked again before each picture is passed on. */
  video(): LiveSource | undefined;
}

/** Runs a source until it fails or `signal` ends it, and then ends its deadline so that it lets go of all it holds. */
function runSource(source: LiveSource, sink: LiveSink, signal: AbortSignal): Promise<void> {
  return Deadline.run(LONGEST_RUN_MS, (watching) => source(sink, watching).finally(() => watching.abort()), signal);
}

/** One capture of a phone's screen, shared by all its sinks: video when that works, and stills at all other times. */
export class LiveFeed {
  readonly #sources: FeedSources;
  readonly #log: Logger;
  readonly #sinks = new Set<LiveSink>();
  #capture: AbortController | undefined;
  #stills: AbortController | undefined;
  #latest: LivePicture | undefined;

  constructor(sources: FeedSources, log: Logger) {
    this.#sources = sources;
    this.#log = log;
  }

  /** Shows `sink` the present picture and all that follow. Nothing runs without a sink. Returns the way to leave. */
  join(sink: LiveSink): () => void {
    this.#sinks.add(sink);
    if (this.#latest) sink.show(this.#latest);
    if (!this.#capture) this.restart();
    return () => {
      if (this.#sinks.delete(sink) && this.#sinks.size === 0) this.restart();
    };
  }

  /** Drops the present picture and all that are on their way. */
  restart(): void {
    this.#capture?.abort();
    this.#stopStills();
    this.#latest = undefined;
    this.#capture = this.#sinks.size > 0 ? new AbortController() : undefined;
    if (this.#capture) void this.#keepTryingVideo(this.#capture.signal);
  }

  async #keepTryingVideo(signal: AbortSignal): Promise<void> {
    const retries = new Backoff(RETRY_MS.first, RETRY_MS.longest);
    let waitMs = 0;
    while (!signal.aborted) {
      this.#startStills();
      const pauseMs = waitMs;
      await Deadline.run(LONGEST_RUN_MS, (pause) => pause.sleep(pauseMs), signal).catch(() => undefined);
      const video = signal.aborted ? undefined : this.#sources.video();
      const startedAt = Date.now();
      if (video) await this.#showVideo(video, signal);
      if (!video || Date.now() - startedAt > HEALTHY_AFTER_MS) retries.reset();
      waitMs = video ? retries.next() : LOOK_FOR_VIDEO_MS;
    }
  }

  /** Stills go on until the video's first picture, since a stream can take seconds to start or to be refused. */
  async #showVideo(video: LiveSource, signal: AbortSignal): Promise<void> {
    const withdrawn = new AbortController();
    const withdraw = () => withdrawn.abort();
    const sink = this.#sinkUntil(withdrawn.signal, () => {
      if (this.#sources.video()) this.#stopStills();
      else withdraw();
    });
    signal.addEventListener("abort", withdraw);
    try {
      await runSource(video, sink, withdrawn.signal);
    } catch (error) {
      if (!hasCode(error, "cancelled")) {
        this.#log.info({ cause: messageOf(error) }, "There is no video, so stills take over");
      }
    } finally {
      withdraw();
      signal.removeEventListener("abort", withdraw);
    }
  }

  #startStills(): void {
    if (this.#stills) return;
    this.#stills = new AbortController();
    void this.#showStills(this.#stills.signal);
  }

  async #showStills(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) await runSource(this.#sources.stills, this.#sinkUntil(signal), signal);
  }

  #stopStills(): void {
    this.#stills?.abort();
    this.#stills = undefined;
  }

  /** Where a source's pictures go until `signal` ends it, which `beforeEach` may do. */
  #sinkUntil(signal: AbortSignal, beforeEach?: () => void): LiveSink {
    return {
      isBackedUp: () => [...this.#sinks].every((sink) => sink.isBackedUp()),
      show: (picture) => {
        if (!signal.aborted) beforeEach?.();
        if (signal.aborted) return;
        if (!picture.jpeg && picture.capturedAt - (this.#latest?.capturedAt ?? 0) < CONFIRM_EVERY_MS) return;
        this.#latest = { ...picture, jpeg: picture.jpeg ?? this.#latest?.jpeg };
        for (const sink of this.#sinks) sink.show(picture);
      },
    };
  }
}
