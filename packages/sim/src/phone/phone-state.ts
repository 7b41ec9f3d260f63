import { EventEmitter } from "node:events";
import { Compositor } from "./compositor.ts";
import { Display, scaled } from "./display.ts";
import { paint } from "./draw/paint.ts";
import { pngOf } from "./draw/png.ts";
import type { Identity } from "./identity.ts";
import { infoOf, Os, SPRINGBOARD } from "./os.ts";
import { edgeGesture } from "./scene.ts";
import { Touchscreen } from "./touch.ts";
import { screenTruth, systemTruth } from "./truth.ts";
import type * as T from "./types.ts";
import { elementOf } from "./ui/inspect.ts";

const TRANSITION_MS = 250;

interface Parts {
  os: Os;
  display: Display;
  compositor: Compositor;
  touchscreen: Touchscreen;
}

/** A phone's parts and all that can be read from them. It lays out and draws only when it is asked. */
export class PhoneState extends EventEmitter<{ change: []; log: [T.LogLine]; input: [T.InputRecord] }> {
  /** `name`, `language` and `battery` may be assigned. */
  readonly identity: Identity;
  readonly inputs: T.InputRecord[] = [];
  readonly crashReports: T.CrashReport[] = [];
  location: T.GeoLocation | undefined;
  protected parts: Parts;
  protected readonly now: () => number;
  readonly #options: T.PhoneOptions;
  #revision = 0;
  #still: { key: string; png: Promise<Buffer> } | undefined;

  constructor(identity: Identity, options: T.PhoneOptions = {}) {
    super();
    this.identity = identity;
    this.now = options.now ?? Date.now;
    this.#options = options;
    this.parts = this.#assemble();
  }

  /** Back to how it was made, with the same identity and listeners. */
  reset(): void {
    this.parts = this.#assemble();
    this.location = undefined;
    this.inputs.length = 0;
    this.crashReports.length = 0;
    this.changed();
  }

  /** Rises with every change of state; `change` is emitted too. */
  get revision(): number {
    return this.#revision;
  }

  get screen(): T.ScreenInfo {
    return this.parts.display.info;
  }

  get orientation(): T.Orientation {
    return this.parts.display.orientation;
  }

  get locked(): boolean {
    return this.parts.os.lockScreen.locked;
  }

  /** A dark screen gives black pixels. */
  get screenOn(): boolean {
    return this.parts.os.lockScreen.screenOn;
  }

  /** SpringBoard on the home and lock screens. */
  get foregroundApp(): T.RunningApp {
    return this.parts.os.describe(this.parts.os.front);
  }

  get installedApps(): T.AppInfo[] {
    return Array.from(this.parts.os.installed.values(), infoOf);
  }

  /** SpringBoard is always among them. */
  get runningApps(): T.RunningApp[] {
    return [undefined, ...this.parts.os.processes].map((process) => this.parts.os.describe(process));
  }

  get alert(): T.AlertInfo | undefined {
    return this.parts.os.alert;
  }

  get focusedText(): string | undefined {
    return this.parts.os.focused?.text;
  }

  get homeLayout(): T.HomeLayout {
    return this.parts.os.home.arrangement.layout;
  }

  /** The XML given to `showTree`, which WebDriverAgent serves in place of `tree()`. */
  get customTree(): string | undefined {
    return this.parts.display.tree?.xml;
  }

  get pasteboard(): string {
    return this.parts.os.typing.pasteboard;
  }

  set pasteboard(text: string) {
    this.parts.os.typing.copy(text);
  }

  truth(): T.Truth {
    const { width, height, scale } = this.screen;
    const { orientation, revision, location = null } = this;
    const own = { width, height, scale, orientation, revision, location, inputs: [...this.inputs] };
    return { ...systemTruth(this.parts.os), ...screenTruth(this.parts.compositor.scene), ...own };
  }

  /** The foreground app's elements, rooted at its Application. */
  tree(): T.Element {
    const { name, pid } = this.foregroundApp;
    const root = { ...this.parts.compositor.scene.root, type: "Application" as const, label: name };
    return elementOf(root, `${pid}/${this.parts.os.page}`);
  }

  /** Differs whenever `tree()` may: with state, the clock, and the phone's name and battery. */
  treeKey(): string {
    return this.parts.compositor.sceneKey;
  }

  /** Differs whenever the pixels may: with state, transitions, the caret, the clock and video. Cheap to poll. */
  frameKey(): string {
    return this.parts.compositor.frameKey();
  }

  /** Upright, at native size. The same Buffer comes back while `frameKey()` is unchanged. */
  png(): Promise<Buffer> {
    if (this.parts.display.image && !this.locked) return Promise.resolve(this.parts.display.image.png);
    const key = this.frameKey();
    if (this.#still?.key !== key) {
      this.#still = { key, png: pngOf(this.parts.compositor.picture(), this.screen.pixels) };
    }
    return this.#still.png;
  }

  /** Drawn afresh on each call. `scale` is pixels per point, native by default; `panel` turns it to the portrait axes. */
  rgba({ scale, panel = false }: { scale?: number; panel?: boolean } = {}): T.RawFrame {
    const size = scale === undefined ? this.screen.pixels : scaled(this.screen, scale);
    const image = this.locked ? undefined : this.parts.display.image?.decoded;
    return paint({ ...this.parts.compositor.picture(), image }, size, panel ? this.orientation : "portrait");
  }

  protected changed(): void {
    this.#revision++;
    this.emit("change");
  }

  protected record(input: Omit<T.InputRecord, "at">): void {
    const record = { ...input, at: this.now() };
    this.inputs.push(record);
    this.emit("input", record);
  }

  protected log(message: string, level: T.LogLine["level"] = "Notice"): void {
    this.emit("log", { at: this.now(), process: SPRINGBOARD.name, pid: SPRINGBOARD.pid, level, message });
  }

  #assemble(): Parts {
    const { quirks = {}, passcode, locked, transitionMs = TRANSITION_MS } = this.#options;
    const os: Os = new Os(this.identity, {
      animate: (kind) => compositor.animate(kind),
      log: (line) => this.log(line),
    });
    const display = new Display(this.identity);
    const compositor = new Compositor(os, display, { now: this.now, revision: () => this.#revision, transitionMs });
    const touchscreen = new Touchscreen({
      scene: () => compositor.scene,
      systemDrag: (start) => edgeGesture(os, compositor.scene.root.rect, start),
      dropsMoves: () => os.quirks.dropMoves,
      record: (input) => this.record(input),
      changed: () => this.changed(),
    });
    os.setQuirks(quirks);
    os.lockScreen.setPasscode(passcode);
    if (locked) os.lockScreen.lock();
    return { os, display, compositor, touchscreen };
  }
}
