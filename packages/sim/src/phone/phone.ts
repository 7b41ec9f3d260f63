import { EventEmitter } from "node:events";
import { defineApp } from "./apps/catalog.ts";
import { threadWith } from "./apps/messages.ts";
import { Compositor } from "./compositor.ts";
import { crashReport } from "./crash-report.ts";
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
const KEPT_LOG_LINES = 1000;
const SWIPE_STEP_MS = 16;
const TYPED_KEYS = new Map([
  ["\n", "return"],
  ["\r", "return"],
  ["\t", "tab"],
  ["\b", "backspace"],
  ["\x7f", "backspace"],
]);

/** A small iPhone with no sockets and no timers. It lays out and draws only when it is asked. */
export class Phone extends EventEmitter<{ change: []; log: [T.LogLine]; input: [T.InputRecord] }> {
  /** `name`, `language` and `battery` may be assigned. */
  readonly identity: Identity;
  readonly inputs: T.InputRecord[] = [];
  readonly logs: T.LogLine[] = [];
  readonly crashReports: T.CrashReport[] = [];
  location: T.GeoLocation | undefined;
  #still: { key: string; png: Promise<Buffer> } | undefined;
  readonly #now: () => number;
  readonly #os: Os;
  readonly #display: Display;
  readonly #compositor: Compositor;
  readonly #touchscreen: Touchscreen;

  constructor(identity: Identity, options: T.PhoneOptions = {}) {
    super();
    this.identity = identity;
    this.#now = options.now ?? Date.now;
    this.#os = new Os(identity, { animate: (kind) => this.#compositor.animate(kind), log: (line) => this.#log(line) });
    this.#display = new Display(identity);
    this.#compositor = new Compositor(this.#os, this.#display, this.#now, options.transitionMs ?? TRANSITION_MS);
    this.#touchscreen = new Touchscreen({
      scene: () => this.#compositor.scene,
      systemDrag: (start) => edgeGesture(this.#os, this.#compositor.scene.root.rect, start),
      dropsMoves: () => this.quirks.dropMoves,
      record: (input) => this.#record(input),
      changed: () => this.#changed(),
    });
    this.setQuirks(options.quirks ?? {});
    this.setPasscode(options.passcode);
    if (options.locked) this.lock();
  }

  /** Rises with every change of state; `change` is emitted too. */
  get revision(): number {
    return this.#compositor.revision;
  }

  get screen(): T.ScreenInfo {
    return this.#display.info;
  }

  get orientation(): T.Orientation {
    return this.#display.orientation;
  }

  get locked(): boolean {
    return this.#os.lockScreen.locked;
  }

  /** A dark screen gives black pixels. */
  get screenOn(): boolean {
    return this.#os.lockScreen.screenOn;
  }

  get hasPasscode(): boolean {
    return this.#os.lockScreen.passcode !== undefined;
  }

  /** SpringBoard on the home and lock screens. */
  get foregroundApp(): T.RunningApp {
    return this.#os.describe(this.#os.front);
  }

  get installedApps(): T.AppInfo[] {
    return Array.from(this.#os.installed.values(), infoOf);
  }

  /** SpringBoard is always among them. */
  get runningApps(): T.RunningApp[] {
    return [undefined, ...this.#os.processes].map((process) => this.#os.describe(process));
  }

  get alert(): T.AlertInfo | undefined {
    return this.#os.alert;
  }

  get focusedText(): string | undefined {
    return this.#os.focused?.text;
  }

  get homeLayout(): T.HomeLayout {
    return this.#os.home.arrangement.layout;
  }

  get quirks(): Readonly<T.Quirks> {
    return this.#os.quirks;
  }

  /** The XML given to `showTree`, which WebDriverAgent serves in place of `tree()`. */
  get customTree(): string | undefined {
    return this.#display.tree?.xml;
  }

  get pasteboard(): string {
    return this.#os.typing.pasteboard;
  }

  set pasteboard(text: string) {
    this.#os.typing.copy(text);
  }

  /** Upright points. `atMs` is on any clock, the same through one touch. */
  touchDown(point: T.Point, atMs = this.#now()): void {
    this.#touchscreen.down(point, atMs);
  }

  touchMove(point: T.Point, atMs = this.#now()): void {
    this.#touchscreen.move(point, atMs);
  }

  touchUp(point: T.Point, atMs = this.#now()): void {
    this.#touchscreen.up(point, atMs);
  }

  /** Forgets a finger that is down, as when the cable is pulled. */
  cancelTouch(): void {
    this.#touchscreen.cancel();
  }

  /** A whole touch at once. */
  tap(point: T.Point, holdMs = 50): void {
    this.swipe(point, point, 0, holdMs);
  }

  /** Rests for `holdMs`, then moves at an even speed. */
  swipe(from: T.Point, to: T.Point, durationMs = 300, holdMs = 0): void {
    const start = this.#now();
    const steps = Math.min(60, Math.ceil(durationMs / SWIPE_STEP_MS));
    this.touchDown(from, start);
    for (let step = 1; step < steps; step++) {
      const share = step / steps;
      const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      this.touchMove(point, start + holdMs + durationMs * share);
    }
    this.touchUp(to, start + holdMs + durationMs);
  }

  /** A hardware key going down: a `NamedKey`, or the character it makes, shift already applied ("A", "!", " "). */
  pressKey(key: string, modifiers: readonly T.Modifier[] = []): void {
    const chord = modifiers.filter((modifier) => modifier !== "shift" || key.length > 1 || modifiers.length > 1);
    this.#record({ kind: "key", text: [...chord, key].join("+") });
    this.#change(() => this.#os.pressKey(TYPED_KEYS.get(key) ?? key, modifiers));
  }

  /** Types as XCUITest does ("\n" is return, "\b" backspace). False if nothing has the keyboard's focus. */
  insertText(text: string): boolean {
    if (this.#os.page !== "Passcode" && (!this.#os.focused || this.alert)) return false;
    this.#record({ kind: "text", text });
    for (const character of text) this.#os.pressKey(TYPED_KEYS.get(character) ?? character);
    this.#changed();
    return true;
  }

  /** A whole press. Two of Home within 400 ms open the app switcher. */
  pressButton(button: T.HardwareButton, atMs = this.#now()): void {
    this.#record({ kind: "button", text: button });
    if (button.startsWith("volume") || button === "mute") this.#compositor.showVolume();
    else this.#touchscreen.detach();
    this.#change(() => this.#os.pressButton(button, atMs));
  }

  /** Goes to the home screen, never counting as a double press. Does nothing while locked. */
  goHome(): void {
    this.#record({ kind: "button", text: "home" });
    this.#change(() => this.#os.goHome());
  }

  launch(bundleId: string, { restart = false } = {}): T.RunningApp | "not_installed" | "locked" {
    const isHome = bundleId === SPRINGBOARD.bundleId;
    if (!isHome && !this.#os.installed.has(bundleId)) return "not_installed";
    if (!this.#admitLaunch(bundleId)) return "locked";
    this.#record({ kind: "launch", text: bundleId });
    if (restart) this.#os.terminate(bundleId);
    this.#change(() => (isHome ? this.#os.goHome() : this.#os.launch(bundleId)));
    return this.foregroundApp;
  }

  openUrl(url: string): T.RunningApp | "no_handler" | "locked" {
    const parsed = URL.canParse(url) ? new URL(url) : undefined;
    const app = [...this.#os.installed.values()].find(({ schemes }) =>
      schemes.includes(parsed?.protocol.slice(0, -1) ?? ""),
    );
    if (!parsed || !app) return "no_handler";
    if (!this.#admitLaunch(app.bundleId)) return "locked";
    this.#record({ kind: "open_url", text: url });
    this.#os.launch(app.bundleId);
    this.#change(() => this.#os.front?.app.openUrl(parsed));
    return this.foregroundApp;
  }

  /** False if it was not running. */
  terminate(bundleId: string): boolean {
    this.#record({ kind: "terminate", text: bundleId });
    return this.#change(() => this.#os.terminate(bundleId));
  }

  /** Ends a running app and leaves a crash report. */
  crash(bundleId: string): void {
    const process = this.#os.processOf(bundleId);
    if (!process) return;
    this.crashReports.push(crashReport(this.identity, this.#os.describe(process), this.#now()));
    this.#log(`Application ${bundleId} (pid ${process.pid}) crashed: SIGABRT`, "Error");
    this.#change(() => this.#os.terminate(bundleId));
  }

  install({ bundleId, name, version = "1.0" }: { bundleId: string; name: string; version?: string }): void {
    this.#change(() => this.#os.install({ ...defineApp(bundleId, name, "#14b8a6"), version }));
  }

  /** False for Apple's own apps and for those not installed. */
  uninstall(bundleId: string): boolean {
    return this.#change(() => this.#os.uninstall(bundleId));
  }

  showAlert(alert: T.AlertInfo): void {
    this.#change(() => this.#os.ask(alert, (answer) => this.#os.data.effects.push(`alert:${alert.title}:${answer}`)));
  }

  /** Presses the alert's button; false if there is none of that name. */
  answerAlert(button: string): boolean {
    if (!this.alert?.buttons.includes(button)) return false;
    this.#record({ kind: "alert", text: button });
    return this.#change(() => this.#os.answer(button));
  }

  /** Locks and darkens the screen. */
  lock(): void {
    this.#interrupt(() => this.#os.lockScreen.lock());
  }

  /** Lights the screen, leaving it locked. */
  wake(): void {
    this.#os.lockScreen.screenOn = true;
    this.#changed();
  }

  /** Unlocks as the owner would, passcode or not. */
  unlock(): void {
    this.#interrupt(() => this.#os.lockScreen.unlock());
  }

  setPasscode(passcode: string | undefined): void {
    this.#change(() => Object.assign(this.#os.lockScreen, { passcode: passcode || undefined, entered: "" }));
  }

  /** Ends every app and comes back locked if there is a passcode, else on the home screen. */
  reboot(): void {
    this.#interrupt(() => this.#os.reboot());
  }

  rotate(orientation: T.Orientation): void {
    this.#interrupt(() => Object.assign(this.#display, { orientation }));
  }

  setDisplayZoom(zoomed: boolean): void {
    this.#interrupt(() => Object.assign(this.#display, { zoomed }));
  }

  setQuirks(quirks: Partial<T.Quirks>): void {
    const given = Object.entries(quirks).filter(([, value]) => value !== undefined);
    this.#change(() => Object.assign(this.#os.quirks, Object.fromEntries(given)));
  }

  receiveMessage(from: string, text: string): void {
    const thread = threadWith(this.#os.data, from);
    thread.messages.push({ text, mine: false });
    thread.unread++;
    this.#changed();
  }

  clearInputs(): void {
    this.inputs.length = 0;
  }

  /** Shows a PNG as the whole screen, at three pixels per point. Rejects if it is no PNG. */
  async showImage(png: Buffer): Promise<void> {
    await this.#display.showImage(png);
    this.#compositor.stopAnimating();
    this.#changed();
  }

  /** Keeps the XML as `customTree` and resizes the screen to it; throws if it has no size. Given `root`, draws its labels. */
  showTree(xml: string, root?: T.Element): void {
    this.#interrupt(() => this.#display.showTree(xml, root));
  }

  clearOverrides(): void {
    this.#interrupt(() => this.#display.clearOverrides());
  }

  truth(): T.Truth {
    const { width, height, scale } = this.screen;
    const { orientation, revision, location = null } = this;
    const own = { width, height, scale, orientation, revision, location, inputs: [...this.inputs] };
    return { ...systemTruth(this.#os), ...screenTruth(this.#compositor.scene), ...own };
  }

  /** The foreground app's elements, rooted at its Application. */
  tree(): T.Element {
    const { name, pid } = this.foregroundApp;
    const root = { ...this.#compositor.scene.root, type: "Application" as const, label: name };
    return elementOf(root, `${pid}/${this.#os.page}`);
  }

  /** Differs whenever the pixels may: with state, transitions, the caret, the clock and video. Cheap to poll. */
  frameKey(): string {
    return this.#compositor.frameKey();
  }

  /** Upright, at native size. The same Buffer comes back while `frameKey()` is unchanged. */
  png(): Promise<Buffer> {
    if (this.#display.image && !this.locked) return Promise.resolve(this.#display.image.png);
    const key = this.frameKey();
    if (this.#still?.key !== key) this.#still = { key, png: pngOf(this.#compositor.picture(), this.screen.pixels) };
    return this.#still.png;
  }

  /** Drawn afresh on each call. `scale` is pixels per point, native by default; `panel` turns it to the portrait axes. */
  rgba({ scale, panel = false }: { scale?: number; panel?: boolean } = {}): T.RawFrame {
    const size = scale === undefined ? this.screen.pixels : scaled(this.screen, scale);
    const image = this.locked ? undefined : this.#display.image?.decoded;
    return paint({ ...this.#compositor.picture(), image }, size, panel ? this.orientation : "portrait");
  }

  #admitLaunch(bundleId: string): boolean {
    if (this.locked) this.#log(`Unable to launch ${bundleId} because the device was not unlocked`, "Error");
    else this.#touchscreen.detach();
    return !this.locked;
  }

  #change<Result>(act: () => Result): Result {
    const result = act();
    this.#changed();
    return result;
  }

  /** A change that cuts short a touch and a transition. */
  #interrupt(act: () => void): void {
    act();
    this.#touchscreen.detach();
    this.#compositor.stopAnimating();
    this.#changed();
  }

  #changed(): void {
    this.#compositor.invalidate();
    this.emit("change");
  }

  #record(input: Omit<T.InputRecord, "at">): void {
    const record = { ...input, at: this.#now() };
    this.inputs.push(record);
    this.emit("input", record);
  }

  #log(message: string, level: T.LogLine["level"] = "Notice"): void {
    const line = { at: this.#now(), process: SPRINGBOARD.name, pid: SPRINGBOARD.pid, level, message };
    if (this.logs.push(line) > KEPT_LOG_LINES) this.logs.shift();
    this.emit("log", line);
  }
}
