import type { Element } from "@phonefleet/api";
import {
  changedRegions,
  changesOutside,
  type Frame,
  type Picture,
  type PictureOptions,
  type Settled,
  type SettleOptions,
  Stills,
  settle,
} from "@phonefleet/capture";
import { type Deadline, grown, type Rect, rectAround } from "@phonefleet/core";
import { diffOutlines, type Outline } from "@phonefleet/vision";
import type { Phone } from "../phone.ts";
import { AimedOn } from "./aimed-on.ts";
import { Names } from "./names.ts";
import { Reader, type Reading, type ReadOptions } from "./reader.ts";
import { Refs } from "./refs.ts";

const COVER_MARGIN = 4;
/** The last keys of a secret may reach the screen this long after they were sent. */
const KEYS_LAND_MS = 300;
const TYPING_POLL_MS = 50;
const MOST_REREADINGS = 2;
/** Enough for a transition to end, and for a video to show itself as one. */
const SHORT_SETTLE_MS = 1500;

/** A reading as callers get it: with refs, with secrets masked, and with a frame id that can be used again. */
export interface Shown extends Outline<Element> {
  frame: string;
}

/** All that a phone's screen shows, as pixels and as text. Nothing here takes the turn or sends input. */
export class Screen {
  readonly stills: Stills;
  readonly reader: Reader;
  readonly refs: Refs;
  readonly aimedOn = new AimedOn();
  readonly #phone: Phone;
  #playing: Rect | undefined;

  constructor(phone: Phone) {
    const names = new Names(phone.setup.home);
    const capture = async (deadline: Deadline) => {
      const { image, display } = await phone.attempts.outside(() => phone.driver.still(deadline));
      return { bytes: image, size: display, orientation: display.orientation };
    };
    this.#phone = phone;
    this.stills = new Stills(capture, () => names.nextFrame());
    this.reader = new Reader(phone);
    this.refs = new Refs(names);
  }

  /** The part that was moving by itself when the screen last settled. */
  get playing(): Rect | undefined {
    return this.#playing;
  }

  forget(): void {
    this.refs.forget();
    this.stills.forget();
    this.#playing = undefined;
  }

  async settle(deadline: Deadline, options: SettleOptions = {}): Promise<Settled> {
    const settled = await settle(this.stills, deadline, { playing: this.#playing, ...options });
    this.#playing = settled.playing;
    return settled;
  }

  /**
   * The present screen, for whoever is not sending input. The first few characters of a secret cannot be recognised as
   * one, so this waits while one is typed.
   */
  async observe(deadline: Deadline): Promise<Frame> {
    const wasTypingAt = (time: number) => time < this.#phone.secrets.typedUntil + KEYS_LAND_MS;
    for (;;) {
      while (wasTypingAt(Date.now())) await deadline.sleep(TYPING_POLL_MS);
      const askedAt = Date.now();
      const frame = await this.stills.take(deadline);
      if (!wasTypingAt(askedAt)) return frame;
    }
  }

  async read(deadline: Deadline, options: ReadOptions = {}): Promise<Reading> {
    return this.reader.read(await this.observe(deadline), options, deadline);
  }

  /** A reading to aim by. Reading takes time, so afterwards the screen is checked to be as it was. */
  async readSteady(first: Frame, deadline: Deadline, options: ReadOptions = {}): Promise<Reading> {
    const cached = this.reader.cached(first, options);
    if (cached) return cached;

    let reading = await this.reader.read(first, options, deadline);
    for (let tries = 0; tries < MOST_REREADINGS; tries++) {
      const present = await this.stills.take(deadline);
      if ((await changedRegions(reading.frame, present)).length === 0) break;
      const { frame } = await this.settle(deadline, { limitMs: SHORT_SETTLE_MS });
      const earlier = reading;
      reading = await this.reader.read(frame, options, deadline);
      if (!diffOutlines(earlier.outline, reading.outline).moved) break;
    }
    return reading;
  }

  /** Whether the screen is as it was in `old`, but for a caret, the clock and what is seen to be playing now. */
  async compare(old: Frame, present: Frame, deadline: Deadline): Promise<"same" | "different" | "moving"> {
    if (!old.sharesLayoutWith(present)) return "different";
    if ((await changedRegions(old, present)).length === 0) return "same";
    const { frame, playing, settled } = await this.settle(deadline, { limitMs: SHORT_SETTLE_MS });
    if (!settled) return "moving";
    return (await changesOutside(old, frame, playing)).length === 0 ? "same" : "different";
  }

  show(reading: Reading): Shown {
    const elements = this.refs.name(reading).map((element) => this.#phone.secrets.mask(element));
    return { ...reading.frame.size, elements, frame: this.stills.keep(reading.frame) };
  }

  /** A frame with its secrets painted over. It fails if there are secrets to hide and the frame cannot be read. */
  async picture(frame: Frame, options: Omit<PictureOptions, "covers">, deadline: Deadline): Promise<Picture> {
    return deadline.race(frame.picture({ ...options, covers: await this.covers(frame, deadline) }), "the picture");
  }

  /** Where a frame shows a secret, in points. */
  async covers(frame: Frame, deadline: Deadline): Promise<Rect[]> {
    const { secrets } = this.#phone;
    if (!secrets.anyMayShow) return [];
    const byOcr = await this.reader.read(frame, { source: "ocr" }, deadline);
    const elements = new Set([byOcr, this.reader.cached(frame)].flatMap((reading) => reading?.outline.elements ?? []));
    const telling = [...elements].filter((element) => secrets.mask(element) !== element);
    return telling.map((element) => grown(rectAround(element), COVER_MARGIN));
  }
}
