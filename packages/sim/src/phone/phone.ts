import { defineApp } from "./apps/catalog.ts";
import { threadWith } from "./apps/messages.ts";
import { crashReport } from "./crash-report.ts";
import { SPRINGBOARD } from "./os.ts";
import { PhoneState } from "./phone-state.ts";
import type * as T from "./types.ts";

const SWIPE_STEP_MS = 16;
const MOST_SWIPE_STEPS = 60;
const TYPED_KEYS = new Map([
  ["\n", "return"],
  ["\r", "return"],
  ["\t", "tab"],
  ["\b", "backspace"],
  ["\x7f", "backspace"],
]);

/** A small iPhone with no sockets and no timers. This is all that can be done to it; `PhoneState` reads it. */
export class Phone extends PhoneState {
  /** Upright points. `atMs` is on any clock, the same through one touch. */
  touchDown(point: T.Point, atMs = this.now()): void {
    this.parts.touchscreen.down(point, atMs);
  }

  touchMove(point: T.Point, atMs = this.now()): void {
    this.parts.touchscreen.move(point, atMs);
  }

  touchUp(point: T.Point, atMs = this.now()): void {
    this.parts.touchscreen.up(point, atMs);
  }

  /** Forgets a finger that is down, as when the cable is pulled. */
  cancelTouch(): void {
    this.parts.touchscreen.cancel();
  }

  /** A whole touch at once. */
  tap(point: T.Point, holdMs = 50): void {
    this.swipe(point, point, 0, holdMs);
  }

  /** Rests for `holdMs`, then moves at an even speed. */
  swipe(from: T.Point, to: T.Point, durationMs = 300, holdMs = 0): void {
    const start = this.now();
    const steps = Math.min(MOST_SWIPE_STEPS, Math.ceil(durationMs / SWIPE_STEP_MS));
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
    // Shift alone is not logged with a character, which already shows it.
    const logsShift = key.length > 1 || modifiers.length > 1;
    const chord = modifiers.filter((modifier) => modifier !== "shift" || logsShift);
    this.record({ kind: "key", text: [...chord, key].join("+") });
    this.#change(() => this.parts.os.pressKey(TYPED_KEYS.get(key) ?? key, modifiers));
  }

  /** Types as XCUITest does ("\n" is return, "\b" backspace). False if nothing has the keyboard's focus. */
  insertText(text: string): boolean {
    if (this.parts.os.page !== "Passcode" && (!this.parts.os.focused || this.alert)) return false;
    this.record({ kind: "text", text });
    for (const character of text) this.parts.os.pressKey(TYPED_KEYS.get(character) ?? character);
    this.changed();
    return true;
  }

  /** A whole press. Two of Home within 400 ms open the app switcher. */
  pressButton(button: T.HardwareButton, atMs = this.now()): void {
    this.record({ kind: "button", text: button });
    if (button.startsWith("volume") || button === "mute") this.parts.compositor.showVolume();
    else this.parts.touchscreen.detach();
    this.#change(() => this.parts.os.pressButton(button, atMs));
  }

  /** Goes to the home screen, never counting as a double press. Does nothing while locked. */
  goHome(): void {
    this.record({ kind: "button", text: "home" });
    this.#change(() => this.parts.os.goHome());
  }

  launch(bundleId: string, { restart = false } = {}): T.RunningApp | "not_installed" | "locked" {
    const isHome = bundleId === SPRINGBOARD.bundleId;
    if (!isHome && !this.parts.os.installed.has(bundleId)) return "not_installed";
    if (!this.#admitLaunch(bundleId)) return "locked";
    this.record({ kind: "launch", text: bundleId });
    if (restart) this.parts.os.terminate(bundleId);
    this.#change(() => (isHome ? this.parts.os.goHome() : this.parts.os.launch(bundleId)));
    return this.foregroundApp;
  }

  openUrl(url: string): T.RunningApp | "no_handler" | "locked" {
    if (!URL.canParse(url)) return "no_handler";
    const parsed = new URL(url);
    const scheme = parsed.protocol.slice(0, -1);
    const app = [...this.parts.os.installed.values()].find(({ schemes }) => schemes.includes(scheme));
    if (!app) return "no_handler";
    if (!this.#admitLaunch(app.bundleId)) return "locked";
    this.record({ kind: "open_url", text: url });
    this.parts.os.launch(app.bundleId);
    this.#change(() => this.parts.os.front?.app.openUrl(parsed));
    return this.foregroundApp;
  }

  /** False if it was not running. */
  terminate(bundleId: string): boolean {
    this.record({ kind: "terminate", text: bundleId });
    return this.#change(() => this.parts.os.terminate(bundleId));
  }

  /** Ends a running app and leaves a crash report. */
  crash(bundleId: string): void {
    const process = this.parts.os.processOf(bundleId);
    if (!process) return;
    this.crashReports.push(crashReport(this.identity, this.parts.os.describe(process), this.now()));
    this.log(`Application ${bundleId} (pid ${process.pid}) crashed: SIGABRT`, "Error");
    this.#change(() => this.parts.os.terminate(bundleId));
  }

  install({ bundleId, name, version = "1.0" }: { bundleId: string; name: string; version?: string }): void {
    this.#change(() => this.parts.os.install({ ...defineApp(bundleId, name, "#14b8a6"), version }));
  }

  /** False for Apple's own apps and for those not installed. */
  uninstall(bundleId: string): boolean {
    return this.#change(() => this.parts.os.uninstall(bundleId));
  }

  showAlert(alert: T.AlertInfo): void {
    this.#change(() =>
      this.parts.os.ask(alert, (answer) => this.parts.os.data.effects.push(`alert:${alert.title}:${answer}`)),
    );
  }

  /** Presses the alert's button; false if there is none of that name. */
  answerAlert(button: string): boolean {
    if (!this.alert?.buttons.includes(button)) return false;
    this.record({ kind: "alert", text: button });
    return this.#change(() => this.parts.os.answer(button));
  }

  /** Locks and darkens the screen. */
  lock(): void {
    this.#interrupt(() => this.parts.os.lockScreen.lock());
  }

  /** Lights the screen, leaving it locked. */
  wake(): void {
    this.parts.os.lockScreen.screenOn = true;
    this.changed();
  }

  /** Unlocks as the owner would, passcode or not. */
  unlock(): void {
    this.#interrupt(() => this.parts.os.lockScreen.unlock());
  }

  setPasscode(passcode: string | undefined): void {
    this.#change(() => this.parts.os.lockScreen.setPasscode(passcode));
  }

  /** Ends every app and comes back locked if there is a passcode, else on the home screen. */
  reboot(): void {
    this.#interrupt(() => this.parts.os.reboot());
  }

  rotate(orientation: T.Orientation): void {
    this.#interrupt(() => Object.assign(this.parts.display, { orientation }));
  }

  setDisplayZoom(zoomed: boolean): void {
    this.#interrupt(() => Object.assign(this.parts.display, { zoomed }));
  }

  setQuirks(quirks: Partial<T.Quirks>): void {
    this.#change(() => this.parts.os.setQuirks(quirks));
  }

  receiveMessage(from: string, text: string): void {
    const thread = threadWith(this.parts.os.data, from);
    thread.messages.push({ text, mine: false });
    thread.unread++;
    this.changed();
  }

  clearInputs(): void {
    this.inputs.length = 0;
  }

  /** Shows a PNG as the whole screen, at three pixels per point. Rejects if it is no PNG. */
  async showImage(png: Buffer): Promise<void> {
    await this.parts.display.showImage(png);
    this.parts.compositor.stopAnimating();
    this.changed();
  }

  /** Keeps the XML as `customTree` and resizes the screen to it; throws if it has no size. Given `root`, draws its labels. */
  showTree(xml: string, root?: T.ForeignElement): void {
    this.#interrupt(() => this.parts.display.showTree(xml, root));
  }

  #admitLaunch(bundleId: string): boolean {
    if (this.locked) this.log(`Unable to launch ${bundleId} because the device was not unlocked`, "Error");
    else this.parts.touchscreen.detach();
    return !this.locked;
  }

  #change<Result>(act: () => Result): Result {
    const result = act();
    this.changed();
    return result;
  }

  /** A change that cuts short a touch and a transition. */
  #interrupt(act: () => void): void {
    act();
    this.parts.touchscreen.detach();
    this.parts.compositor.stopAnimating();
    this.changed();
  }
}
