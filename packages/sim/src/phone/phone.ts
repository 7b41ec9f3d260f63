import { EventEmitter } from "node:events";
import type { Identity } from "./identity.ts";
import type * as T from "./types.ts";

export declare class Phone extends EventEmitter<{ change: []; log: [T.LogLine]; input: [T.InputRecord] }> {
  constructor(identity: Identity, options?: T.PhoneOptions);
  /** `name`, `language` and `battery` may be assigned. */
  readonly identity: Identity;
  /** Rises with every change of state; `change` is emitted too. */
  readonly revision: number;
  readonly screen: T.ScreenInfo;
  readonly orientation: T.Orientation;
  readonly locked: boolean;
  /** A dark screen gives black pixels. */
  readonly screenOn: boolean;
  readonly hasPasscode: boolean;
  /** SpringBoard on the home and lock screens. */
  readonly foregroundApp: T.RunningApp;
  readonly installedApps: T.AppInfo[];
  /** SpringBoard is always among them. */
  readonly runningApps: T.RunningApp[];
  readonly alert: T.AlertInfo | undefined;
  readonly focusedText: string | undefined;
  readonly inputs: readonly T.InputRecord[];
  readonly logs: readonly T.LogLine[];
  readonly crashReports: readonly T.CrashReport[];
  readonly quirks: Readonly<T.Quirks>;
  /** The XML given to `showTree`, which WebDriverAgent serves in place of `tree()`. */
  readonly customTree: string | undefined;
  readonly homeLayout: T.HomeLayout;
  pasteboard: string;
  location: T.GeoLocation | undefined;

  /** Upright points. `atMs` is on any clock, the same through one touch; it defaults to now. */
  touchDown(point: T.Point, atMs?: number): void;
  touchMove(point: T.Point, atMs?: number): void;
  touchUp(point: T.Point, atMs?: number): void;
  /** Forgets a finger that is down, as when the cable is pulled. */
  cancelTouch(): void;
  /** A whole touch at once. */
  tap(point: T.Point, holdMs?: number): void;
  swipe(from: T.Point, to: T.Point, durationMs?: number, holdMs?: number): void;
  /** A hardware key going down: a `NamedKey`, or the character it makes, shift already applied ("A", "!", " "). */
  pressKey(key: string, modifiers?: readonly T.Modifier[]): void;
  /** Types as XCUITest does ("\n" is return, "\b" backspace). False if nothing has the keyboard's focus. */
  insertText(text: string): boolean;
  /** A whole press. Two of Home within 400 ms open the app switcher. */
  pressButton(button: T.HardwareButton, atMs?: number): void;
  /** Goes to the home screen, never counting as a double press. Does nothing while locked. */
  goHome(): void;

  launch(bundleId: string, options?: { restart?: boolean }): T.RunningApp | "not_installed" | "locked";
  /** False if it was not running. */
  terminate(bundleId: string): boolean;
  /** Ends the app and leaves a crash report. */
  crash(bundleId: string): void;
  install(app: { bundleId: string; name: string; version?: string }): void;
  uninstall(bundleId: string): boolean;
  openUrl(url: string): T.RunningApp | "no_handler" | "locked";

  showAlert(alert: T.AlertInfo): void;
  /** Presses the alert's button; false if there is none of that name. */
  answerAlert(button: string): boolean;
  /** Locks and darkens the screen. */
  lock(): void;
  /** Lights the screen, leaving it locked. */
  wake(): void;
  /** Unlocks as the owner would, passcode or not. */
  unlock(): void;
  setPasscode(passcode: string | undefined): void;
  /** Ends every app and comes back locked if there is a passcode, else on the home screen. */
  reboot(): void;
  rotate(orientation: T.Orientation): void;
  setDisplayZoom(zoomed: boolean): void;
  setQuirks(quirks: Partial<T.Quirks>): void;
  receiveMessage(from: string, text: string): void;
  clearInputs(): void;
  /** Shows a PNG as the whole screen, at three pixels per point. Rejects if it is no PNG. */
  showImage(png: Buffer): Promise<void>;
  /** Keeps the XML as `customTree` and resizes the screen to its root element. Throws if that has no size. */
  showTree(xml: string): void;
  clearOverrides(): void;

  truth(): T.Truth;
  /** The foreground app's elements, rooted at its Application. */
  tree(): T.Element;
  /** Differs whenever the pixels may: with state, transitions, the caret, the clock and video. Cheap; poll it for streams. */
  frameKey(): string;
  /** Upright, at native size. The same Buffer comes back while `frameKey()` is unchanged. */
  png(): Promise<Buffer>;
  /** Drawn afresh on each call. `scale` is pixels per point, native by default; `panel` turns it to the portrait axes. */
  rgba(options?: { scale?: number; panel?: boolean }): T.RawFrame;
}
