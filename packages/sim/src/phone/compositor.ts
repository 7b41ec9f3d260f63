import type { TransitionKind } from "./apps/app.ts";
import type { Display } from "./display.ts";
import { type Layer, type Picture, VIDEO_FRAMES } from "./draw/paint.ts";
import type { Os } from "./os.ts";
import { buildScene, type Scene, showsGivenScreen } from "./scene.ts";
import { visibleViews } from "./ui/inspect.ts";
import { SoftKeyboard } from "./ui/keyboard.ts";
import type { Scroll, View } from "./ui/view.ts";

/** How far a transition has gone in each of its frames. They are few, because each costs a drawing. */
const TRANSITION_FRAMES = [0.45, 0.85];
const CARET_BLINK_MS = 500;
const VIDEO_FRAME_MS = 125;
const VOLUME_HUD_MS = 1500;
const MINUTE_MS = 60_000;

interface Timing {
  now: () => number;
  revision: () => number;
  transitionMs: number;
}

interface Transition {
  startedAt: number;
  layers(progress: number): Layer[];
}

/**
 * Lays out the scene when it is asked for and has changed, and works out what moves by the clock, with no timers.
 * State changes at once; only the pixels pass through a transition.
 */
export class Compositor {
  #cached: { key: string; scene: Scene; live?: Set<View["live"]> } | undefined;
  #transition: Transition | undefined;
  #volumeShownUntil = 0;
  readonly #os: Os;
  readonly #display: Display;
  readonly #keyboard: SoftKeyboard;
  readonly #now: () => number;
  readonly #revision: () => number;
  readonly #transitionMs: number;

  constructor(os: Os, display: Display, { now, revision, transitionMs }: Timing) {
    this.#os = os;
    this.#display = display;
    this.#keyboard = new SoftKeyboard((key) => os.pressKey(key));
    this.#now = now;
    this.#revision = revision;
    this.#transitionMs = transitionMs;
  }

  get scene(): Scene {
    return this.#current().scene;
  }

  /** Differs whenever the scene may. */
  get sceneKey(): string {
    return this.#current().key;
  }

  showVolume(): void {
    this.#volumeShownUntil = this.#now() + VOLUME_HUD_MS;
  }

  animate(kind: TransitionKind): void {
    if (this.#transitionMs === 0) return;
    const before = this.scene.root;
    this.#begin((progress) => {
      const after = this.scene.root;
      if (kind === "pop") return [{ root: after }, { root: before, dx: progress }];
      return [{ root: before }, { root: after, [kind === "push" ? "dx" : "dy"]: 1 - progress }];
    });
  }

  stopAnimating(): void {
    this.#transition = undefined;
  }

  frameKey(): string {
    const now = this.#now();
    const { caretOn, videoFrame } = this.#liveParts(now);
    return `${this.#current().key}:${this.#progress(now) ?? 1}:${Number(caretOn)}:${videoFrame}`;
  }

  picture(): Picture {
    const now = this.#now();
    const progress = this.#progress(now);
    const moving = progress === undefined ? undefined : this.#transition?.layers(progress);
    return { layers: moving ?? [{ root: this.scene.root }], ...this.#liveParts(now) };
  }

  #current() {
    const now = this.#now();
    const { name, battery } = this.#os.identity;
    const minute = showsGivenScreen(this.#os, this.#display) ? 0 : Math.floor(now / MINUTE_MS);
    const key = [this.#revision(), minute, now < this.#volumeShownUntil, name, battery].join(":");
    if (this.#cached?.key !== key) this.#cached = { key, scene: this.#build(now) };
    return this.#cached;
  }

  #build(now: number): Scene {
    return buildScene({
      os: this.#os,
      display: this.#display,
      keyboard: this.#keyboard,
      coast: (scroll, from) => this.#coast(scroll, from),
      volumeShown: now < this.#volumeShownUntil,
      now,
    });
  }

  #coast(scroll: Scroll, from: number): void {
    this.#begin((progress) => {
      const to = scroll.offset;
      scroll.offset = from + (to - from) * progress;
      const { root } = this.#build(this.#now());
      scroll.offset = to;
      return [{ root }];
    });
  }

  #begin(layers: Transition["layers"]): void {
    this.#transition = { startedAt: this.#now(), layers };
  }

  #progress(now: number): number | undefined {
    if (!this.#transition || !this.#os.lockScreen.screenOn) return undefined;
    const share = (now - this.#transition.startedAt) / this.#transitionMs;
    const progress = TRANSITION_FRAMES[Math.floor(share * TRANSITION_FRAMES.length)];
    if (progress === undefined) this.stopAnimating();
    return progress;
  }

  #liveParts(now: number): Pick<Picture, "caretOn" | "videoFrame"> {
    const current = this.#current();
    current.live ??= new Set(Array.from(visibleViews(current.scene.root), (view) => view.live));
    return {
      caretOn: current.live.has("caret") && Math.floor(now / CARET_BLINK_MS) % 2 === 0,
      videoFrame: current.live.has("video") ? Math.floor(now / VIDEO_FRAME_MS) % VIDEO_FRAMES : 0,
    };
  }
}
