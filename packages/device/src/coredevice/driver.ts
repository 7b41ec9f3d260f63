import { type Certainty, Deadline, hasCode, type Orientation, PhonefleetError, SPRINGBOARD } from "@phonefleet/core";
import type * as D from "../driver.ts";
import { unsupported } from "../driver.ts";
import type { DeviceServices, Place } from "../services.ts";
import type { Lockdown } from "../wire/lockdown.ts";
import type { Tunnelled } from "../wire/phone-wires.ts";
import { connectionLost } from "../wire/sockets.ts";
import { launchApp, readPasteboard, restartAppService, terminateApp, turnTo, writePasteboard } from "./commands.ts";
import { Foreground } from "./foreground.ts";
import { Hid } from "./hid.ts";
import { pressFor, pressForChord } from "./keymap.ts";
import { Screen } from "./screen.ts";
import { DisplayStream } from "./stream.ts";

const FIRST_IOS_WITH_STREAM = 27;
const PING_PATIENCE_MS = 2000;
const UNJAM_TIMEOUT_MS = 5000;
const ROTATION_MS = 3000;
const ROTATION_POLL_MS = 50;
const NEEDS_WDA = "it needs WebDriverAgent";

interface CoreDevicePhone extends Tunnelled {
  lockdown: Lockdown;
  iosVersion?: string;
  language?: string;
}

/** Drives a phone that has no app of ours on it, through the developer services behind its tunnel. */
export class CoreDeviceDriver implements D.Driver {
  readonly name = "coredevice";
  readonly services: DeviceServices;
  readonly #context: D.DriverContext;
  readonly #phone: CoreDevicePhone;
  readonly #screen: Screen;
  readonly #hid: Hid;
  readonly #stream: DisplayStream;
  readonly #foreground: Foreground;
  #callsInFlight = 0;
  #usedAt = performance.now();
  #isSuspect = true;
  #closed = false;

  constructor(context: D.DriverContext, phone: CoreDevicePhone) {
    this.services = context.services;
    this.#context = context;
    this.#phone = phone;
    this.#screen = new Screen(phone);
    this.#hid = new Hid(context, phone.session);
    this.#stream = new DisplayStream(phone.session, this.#screen);
    this.#foreground = new Foreground(phone.dvt);
  }

  get capabilities(): readonly D.Capability[] {
    const video = this.#canStream ? (["video"] as const) : [];
    return ["chords", "pasteboard", "orientation", ...video, ...this.services.capabilities];
  }

  /** How long since anyone used the phone. Probes do not count. */
  get idleMs(): number {
    return this.#callsInFlight > 0 ? 0 : performance.now() - this.#usedAt;
  }

  async probe(deadline: Deadline): Promise<void> {
    await this.#confirmIdentity(deadline);
    // A new connection costs several times more than a ping, so it is tried only when one may be failing.
    if (this.#isSuspect) await this.#screen.measure(deadline);
    this.#isSuspect = false;
    await this.#hid.liftLeftovers(deadline);
  }

  close(): void {
    this.#closed = true;
    this.#stream.close();
    this.#phone.session.close();
  }

  display(deadline: Deadline): Promise<D.Display> {
    return this.#call(async () => (await this.#screen.measure(deadline)).display);
  }

  still(deadline: Deadline): Promise<D.Still> {
    return this.#call(() => this.#screen.still(deadline));
  }

  async tree(): Promise<never> {
    throw unsupported("Reading the element tree", NEEDS_WDA);
  }

  video(sink: D.VideoSink, deadline: Deadline): Promise<D.Video> {
    return this.#call(() => this.#stream.watch(sink, deadline));
  }

  touch(strokes: readonly D.Stroke[], display: D.Display, deadline: Deadline): Promise<D.Delivery> {
    return this.#call(async () => {
      await this.#openGate(deadline, display);
      return this.#hid.touch(strokes, display, deadline);
    });
  }

  pressButton(button: D.Button, deadline: Deadline): Promise<D.Delivery> {
    return this.#call(() => this.#hid.pressButton(button, deadline));
  }

  pressKeys(chords: readonly D.Chord[], deadline: Deadline): Promise<D.Delivery> {
    return this.#call(async () => {
      const presses = chords.map(pressForChord);
      await this.#openGate(deadline);
      return this.#hid.pressKeys(presses, deadline);
    });
  }

  /** The phone's own layout picks the character for a key, and only the English one is known here. */
  canType(text: string): boolean {
    const isEnglish = /^en\b/.test(this.#phone.language ?? "en");
    return text.split("").every((character) => (isEnglish || /\s/.test(character)) && pressFor(character));
  }

  async typeText(text: string, deadline: Deadline): Promise<D.Delivery> {
    if (!this.canType(text)) throw unsupported("Typing this text by key", "it has to be pasted");
    const chords = text.split("").map((key) => ({ key }));
    return this.pressKeys(chords, deadline);
  }

  async launch(bundleId: string, options: { restart?: boolean }, deadline: Deadline): Promise<void> {
    await this.#callAppService(() => launchApp(this.#phone.session, bundleId, options, deadline));
    this.#foreground.expect(bundleId);
  }

  async terminate(bundleId: string, deadline: Deadline): Promise<boolean> {
    const wasRunning = await this.#callAppService(() => terminateApp(this.#phone, bundleId, deadline));
    this.#foreground.expect();
    return wasRunning;
  }

  /** SpringBoard hands a URL to whichever app claims its scheme. */
  async openUrl(url: string, deadline: Deadline): Promise<void> {
    await this.#callAppService(() => launchApp(this.#phone.session, SPRINGBOARD, { url }, deadline));
    this.#foreground.expect();
  }

  foregroundApp(deadline: Deadline): Promise<D.ForegroundApp | undefined> {
    return this.#call(() => this.#foreground.app(deadline)).catch((error: unknown) => {
      if (hasCode(error, "unsupported", "device_error")) return undefined;
      throw error;
    });
  }

  locked(deadline: Deadline): Promise<Certainty> {
    return this.#call(() => this.#phone.lockdown.locked(deadline));
  }

  /** The side button toggles, so it is pressed only when the screen is not already as wanted. */
  async lock(deadline: Deadline): Promise<D.Delivery> {
    const { lit } = await this.display(deadline);
    return lit === false ? "yes" : this.pressButton("lock", deadline);
  }

  async wake(deadline: Deadline): Promise<D.Delivery> {
    const { lit } = await this.display(deadline);
    return lit ? "yes" : this.pressButton(lit === false ? "lock" : "home", deadline);
  }

  readPasteboard(deadline: Deadline): Promise<string> {
    return this.#call(() => readPasteboard(this.#phone.session, deadline));
  }

  writePasteboard(text: string, deadline: Deadline): Promise<void> {
    return this.#call(() => writePasteboard(this.#phone.session, text, deadline));
  }

  async setOrientation(orientation: Orientation, deadline: Deadline): Promise<void> {
    const before = await this.display(deadline);
    await this.#call(() => turnTo(this.#phone.session, before.orientation, orientation, deadline));
    const giveUpAt = Date.now() + ROTATION_MS;
    try {
      while ((await this.display(deadline)).orientation !== orientation) {
        const hint = "Turn off Portrait Orientation Lock, or open an app that turns.";
        if (Date.now() > giveUpAt) throw new PhonefleetError("device_error", "The screen did not turn", { hint });
        await deadline.sleep(ROTATION_POLL_MS);
      }
    } catch (error) {
      throw PhonefleetError.from(error).with({ delivered: "yes" });
    }
  }

  setLocation(place: Place | undefined, deadline: Deadline): Promise<void> {
    return this.#call(() => this.services.setLocation(place, deadline));
  }

  async alert(): Promise<never> {
    throw unsupported("Reading an alert", `${NEEDS_WDA}; look at the screen instead`);
  }

  async answerAlert(): Promise<never> {
    throw unsupported("Answering an alert", `${NEEDS_WDA}; tap its button instead`);
  }

  /** An answer on a connection that was checked shows that the tunnel is still this phone's. Failing that, ask. */
  async #confirmIdentity(deadline: Deadline): Promise<void> {
    const { dvt, session } = this.#phone;
    const ping = async (limit: Deadline) => (await dvt.get(limit)).call("deviceinfo", "isRunningPid:", [1], limit);
    if (!dvt.present) this.#isSuspect = true;
    await deadline.within(PING_PATIENCE_MS, ping).catch(() => {
      this.#isSuspect = true;
      return session.lookUp(deadline);
    });
  }

  get #canStream(): boolean {
    return Number.parseInt(this.#phone.iosVersion ?? "", 10) >= FIRST_IOS_WITH_STREAM && !this.#stream.isRefused;
  }

  /** Reports differ on whether iOS 27 drops input while no stream runs. `auto` runs one, which works either way. */
  async #openGate(deadline: Deadline, aimedAt?: D.Display): Promise<void> {
    const gate = this.#context.settings.touch_gate;
    if (gate === "none" || (gate === "auto" && !this.#canStream)) return;
    const before = this.#stream.isGateOpen ? undefined : (aimedAt ?? (await this.display(deadline)));
    await this.#stream.openGate(deadline).catch((error: unknown) => {
      deadline.check();
      if (gate === "stream") throw error;
      this.#context.log.debug({ err: error }, "sending input with no display stream");
    });
    // Starting a stream takes long enough for the caller's last look at the phone to go out of date.
    if (before) checkUnchanged(before, await this.display(deadline));
  }

  /** A request that got no answer is not sent again, but the service is freed for the next. */
  #callAppService<T>(work: () => Promise<T>): Promise<T> {
    return this.#call(work).catch((error: PhonefleetError) => {
      if (error.code === "timeout" && error.delivered === "unknown") {
        Deadline.run(UNJAM_TIMEOUT_MS, (deadline) => restartAppService(this.#phone, deadline)).catch(() => {});
      }
      throw error;
    });
  }

  async #call<T>(work: () => Promise<T>): Promise<T> {
    if (this.#closed) throw connectionLost();
    this.#callsInFlight++;
    try {
      return await work();
    } catch (error) {
      if (hasCode(error, "offline", "timeout")) {
        this.#isSuspect = true;
        this.#context.suspect();
      }
      throw PhonefleetError.from(error, "device_error");
    } finally {
      this.#callsInFlight--;
      this.#usedAt = performance.now();
    }
  }
}

function checkUnchanged(before: D.Display, now: D.Display): void {
  if (before.lit && now.lit === false) throw new PhonefleetError("locked", "The phone locked just before the input");
  if (before.orientation !== now.orientation || before.width !== now.width) {
    throw new PhonefleetError("stale", "The screen turned or changed size just before the input");
  }
}
