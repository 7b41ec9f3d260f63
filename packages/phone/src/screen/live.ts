import {
  type Camera,
  type Frame,
  LiveFeed,
  type LiveSink,
  type LiveSource,
  liveStills,
  showHevc,
  showMjpeg,
} from "@phonefleet/capture";
import type { Deadline, Rect } from "@phonefleet/core";
import type { Phone } from "../phone.ts";

/**
 * The moving picture of a phone, for viewers and recordings. Finding a secret in a picture takes OCR, which cannot keep
 * up with video, so whenever one could show, the pictures are stills with their secrets painted over.
 */
export class LiveScreen {
  readonly #phone: Phone;
  readonly #feed: LiveFeed;
  readonly #stills: ReturnType<typeof liveStills>;
  #keepers = 0;
  /** An earlier bridge may have left a secret on the screen, so the first picture is always read. */
  #hasReadScreen = false;

  constructor(phone: Phone) {
    this.#phone = phone;
    this.#stills = liveStills({ take: (limit) => phone.screen.observe(limit) }, (frame, limit) =>
      this.#covers(frame, limit),
    );
    this.#feed = new LiveFeed({ stills: this.#stills.source, video: () => this.#video() }, phone.log);
  }

  /** For pictures that are shown and then dropped. Returns the way to stop. */
  watch(sink: LiveSink): () => void {
    return this.#feed.join(sink);
  }

  /** For pictures that are stored. These hide every declared secret, whether or not it was typed here. */
  keep(sink: LiveSink): () => void {
    const wasHiding = this.#hidesSecrets;
    this.#keepers++;
    if (this.#hidesSecrets && !wasHiding) this.#feed.restart();
    const leave = this.#feed.join(sink);
    return () => {
      leave();
      this.#keepers--;
    };
  }

  noteInput(): void {
    this.#stills.wake();
  }

  get #hidesSecrets(): boolean {
    const { anyTyped, anyMayShow } = this.#phone.secrets;
    return anyTyped || (anyMayShow && (this.#keepers > 0 || !this.#hasReadScreen));
  }

  #video(): LiveSource | undefined {
    const { link, screen, settings, attempts } = this.#phone;
    if (settings.live_view === "stills" || attempts.hidesVideo) return undefined;
    if (this.#hidesSecrets || link.status.condition.state !== "ready") return undefined;
    const { driver } = this.#phone;
    if (!driver.capabilities.includes("video")) return undefined;
    const camera: Camera = {
      stills: screen.stills,
      display: (limit) => driver.display(limit),
      video: (sink, limit) => driver.video(sink, limit),
    };
    return (sink, watching) => (driver.name === "wda" ? showMjpeg : showHevc)(camera, sink, watching);
  }

  async #covers(frame: Frame, deadline: Deadline): Promise<Rect[]> {
    if (!this.#hidesSecrets) return [];
    const covers = await this.#phone.screen.covers(frame, deadline);
    if (covers.length > 0) this.#phone.secrets.anyTyped = true;
    this.#hasReadScreen = true;
    return covers;
  }
}
