import type { App, TransitionKind, UserData } from "./apps/app.ts";
import { type InstalledApp, MESSAGES, preinstalledApps } from "./apps/catalog.ts";
import { sampleThreads } from "./apps/messages.ts";
import type { Identity } from "./identity.ts";
import { HomeScreen } from "./springboard/home-screen.ts";
import { LockScreen } from "./springboard/lock-screen.ts";
import type { Shell } from "./springboard/shell.ts";
import type { AlertInfo, AppInfo, HardwareButton, Modifier, Quirks, RunningApp } from "./types.ts";
import { isCharacter, Typing } from "./typing.ts";
import type { TextField } from "./ui/text-field.ts";

export const SPRINGBOARD = {
  bundleId: "com.apple.springboard",
  name: "SpringBoard",
  version: "1.0",
  system: true,
  pid: 34,
};

const DOUBLE_PRESS_MS = 400;
const VOLUME_STEP = 1 / 16;
const UNREAD_MAIL = 12;

const DEFAULT_QUIRKS: Quirks = {
  pinyinKeyboard: false,
  dropEveryNthKey: 0,
  dropMoves: false,
  scaledWindow: false,
  longListRows: 300,
  extraTreeDepth: 0,
  pastePrompt: true,
};

interface Process {
  installed: InstalledApp;
  pid: number;
  app: App;
}

interface OsHost {
  animate(kind: TransitionKind): void;
  log(message: string): void;
}

export function infoOf({ bundleId, name, version, system }: AppInfo): AppInfo {
  return { bundleId, name, version, system };
}

/** The phone's state above the display: its apps, the lock, alerts and the keyboard's focus. */
export class Os implements Shell {
  readonly identity: Identity;
  readonly quirks = { ...DEFAULT_QUIRKS };
  readonly data: UserData = {
    switches: { "Airplane Mode": false, "Wi-Fi": true, Bluetooth: true, "Low Power Mode": false },
    threads: sampleThreads(),
    sent: [],
    following: new Set(),
    asked: new Set(),
    effects: [],
  };
  readonly installed = new Map(preinstalledApps().map((app) => [app.bundleId, app]));
  readonly home = new HomeScreen(this);
  readonly lockScreen = new LockScreen(this);
  readonly typing = new Typing(this);
  volume = 0.5;
  /** The most recently used first. */
  processes: Process[] = [];
  #front: Process | undefined;
  #focused: TextField | undefined;
  #alerts: { info: AlertInfo; onAnswer: (button: string) => void }[] = [];
  #nextPid = 400;
  #lastHomeMs = Number.NEGATIVE_INFINITY;
  readonly #host: OsHost;

  constructor(identity: Identity, host: OsHost) {
    this.identity = identity;
    this.#host = host;
  }

  /** The app on screen; none on the home and lock screens. */
  get front(): Process | undefined {
    return this.lockScreen.locked ? undefined : this.#front;
  }

  get focused(): TextField | undefined {
    return this.lockScreen.locked ? undefined : this.#focused;
  }

  get alert(): AlertInfo | undefined {
    return this.lockScreen.locked ? undefined : this.#alerts[0]?.info;
  }

  get page(): string {
    if (this.lockScreen.locked) return this.lockScreen.page;
    return this.#front?.app.page.title ?? this.home.page;
  }

  describe(process: Process | undefined): RunningApp {
    const foreground = process === this.front;
    return process ? { ...infoOf(process.installed), pid: process.pid, foreground } : { ...SPRINGBOARD, foreground };
  }

  setQuirks(quirks: Partial<Quirks>): void {
    Object.assign(this.quirks, quirks);
  }

  focus(field: TextField | undefined): void {
    this.#focused = field;
  }

  animate(kind: TransitionKind): void {
    this.#host.animate(kind);
  }

  ask(info: AlertInfo, onAnswer: (button: string) => void): void {
    this.#alerts.push({ info, onAnswer });
  }

  answer(button: string): boolean {
    if (!this.alert?.buttons.includes(button)) return false;
    this.#alerts.shift()?.onAnswer(button);
    return true;
  }

  badgeOf(bundleId: string): number {
    if (bundleId === MESSAGES) return this.data.threads.reduce((sum, thread) => sum + thread.unread, 0);
    return bundleId === "com.apple.mobilemail" ? UNREAD_MAIL : 0;
  }

  processOf(bundleId: string): Process | undefined {
    return this.processes.find((process) => process.installed.bundleId === bundleId);
  }

  launch(bundleId: string): void {
    const installed = this.installed.get(bundleId);
    if (!installed) return;
    const process = this.processOf(bundleId) ?? { installed, pid: this.#nextPid++, app: installed.start(this) };
    if (process !== this.#front) {
      this.#bringForward(process);
      this.processes = [process, ...this.processes.filter((other) => other !== process)];
      this.#host.log(`Application ${bundleId} (pid ${process.pid}) is now foreground`);
    }
    process.app.activate();
  }

  terminate(bundleId: string): boolean {
    const process = this.processOf(bundleId);
    if (!process) return false;
    if (process === this.#front) this.#bringForward(undefined);
    this.processes = this.processes.filter((other) => other !== process);
    this.#host.log(`Application ${bundleId} (pid ${process.pid}) exited`);
    return true;
  }

  install(app: InstalledApp): void {
    const present = this.installed.get(app.bundleId);
    if (present) {
      this.terminate(app.bundleId);
      present.version = app.version;
    } else {
      this.installed.set(app.bundleId, app);
      this.home.arrangement.add(app);
    }
    this.#host.log(`Installed ${app.bundleId} ${app.version}`);
  }

  uninstall(bundleId: string): boolean {
    const app = this.installed.get(bundleId);
    if (!app || app.system) return false;
    this.terminate(bundleId);
    this.installed.delete(bundleId);
    this.home.arrangement.remove((item) => item.kind === "app" && item.app === app);
    this.data.effects.push(`delete_app:${app.name}`);
    this.#host.log(`Uninstalled ${bundleId}`);
    return true;
  }

  goHome(): void {
    if (this.lockScreen.locked) return;
    if (this.#front) this.#bringForward(undefined);
    else this.home.pressHome();
  }

  openSwitcher(): void {
    this.#bringForward(undefined);
    this.home.openSwitcher();
  }

  reboot(): void {
    this.#bringForward(undefined);
    this.processes = [];
    this.#alerts = [];
    if (this.lockScreen.passcode === undefined) return this.lockScreen.unlock();
    this.lockScreen.lock();
    this.lockScreen.screenOn = true;
  }

  pressButton(button: HardwareButton, atMs: number): void {
    const { lockScreen } = this;
    if (button === "home") this.#pressHome(atMs);
    else if (button === "lock" && lockScreen.screenOn) lockScreen.lock();
    else if (button === "lock") lockScreen.screenOn = true;
    else if (button === "mute") this.volume = 0;
    else if (button === "volume_up") this.volume = Math.min(1, this.volume + VOLUME_STEP);
    else if (button === "volume_down") this.volume = Math.max(0, this.volume - VOLUME_STEP);
  }

  pressKey(key: string, modifiers: readonly Modifier[] = []): void {
    const command = modifiers.includes("cmd");
    if (this.lockScreen.locked) {
      if (key === "backspace") this.lockScreen.erase();
      else if (isCharacter(key) && !command) this.lockScreen.type(key);
    } else if (command && key === "h") {
      this.goHome();
    } else if (command && key === " ") {
      this.#bringForward(undefined);
      this.home.openSpotlight();
    } else if (this.#focused && !this.alert) {
      this.typing.press(this.#focused, key, modifiers, this.describe(this.#front).name);
    }
  }

  #pressHome(atMs: number): void {
    const { lockScreen } = this;
    if (!lockScreen.screenOn) {
      // Only a real Home button wakes the screen.
      lockScreen.screenOn = !this.identity.faceId;
    } else if (lockScreen.locked) {
      lockScreen.open();
    } else if (Math.abs(atMs - this.#lastHomeMs) < DOUBLE_PRESS_MS) {
      this.#lastHomeMs = Number.NEGATIVE_INFINITY;
      this.openSwitcher();
    } else {
      this.#lastHomeMs = atMs;
      this.goHome();
    }
  }

  #bringForward(process: Process | undefined): void {
    if (process !== this.#front) this.animate("rise");
    if (process) this.#lastHomeMs = Number.NEGATIVE_INFINITY;
    this.home.reset();
    this.#front = process;
  }
}
