import type { Change } from "@phonefleet/api";
import type { Frame, Settled } from "@phonefleet/capture";
import { type Access, type Certainty, Deadline, hasCode, PhonefleetError, truncate } from "@phonefleet/core";
import type { Delivery, Display, Driver, ForegroundApp } from "@phonefleet/device";
import type { CallContext, Phone } from "../phone.ts";
import type { Reading, ReadOptions } from "../screen/reader.ts";
import { unlock } from "../unlock/unlock.ts";
import { describeChange } from "./change.ts";
import { accessIn, checkAllowedApp, checkAppAccess, dependsOnApp } from "./guards.ts";
import { lockedError } from "./lock.ts";

/** The arguments that every input has. */
export interface InputArgs {
  look?: boolean;
  frame?: string;
  expect_app?: string;
}

export interface InputTraits {
  /** It may be sent to a locked phone, as the volume buttons may. */
  whileLocked?: boolean;
  /** It goes to the system and not to the app in front, so it can leave an app that takes no input. */
  toSystem?: boolean;
}

/** Resolves with "unknown" when the phone does not acknowledge it. Any other result counts as acknowledged. */
type Gesture = (driver: Driver, deadline: Deadline) => Promise<unknown>;

export const UNLOCKING: InputTraits = { whileLocked: true, toSystem: true };

const LOCK_SCREENS = ["lock", "passcode"];

/**
 * The one path of every input: it takes the turn, passes the lease's fence, runs the guards, and gives `work` the
 * `Act` through which alone anything is sent. Whatever is thrown says truthfully whether something was. A locked phone
 * whose passcode is declared is unlocked first.
 */
export function runInput<T>(
  context: CallContext,
  args: InputArgs,
  traits: InputTraits,
  work: (act: Act) => Promise<T>,
): Promise<T> {
  const { phone, call, deadline } = context;
  return phone.turn.run(deadline, async () => {
    // Pacing comes first, so that nothing which the guards read has aged by the time of the input.
    await phone.turn.pace(phone.settings.input_gap_ms, phone.settings, deadline);
    return phone.fence.run(call.lease ?? "", deadline, async (lease) => {
      const attempt = () => new Act(context, args, traits, lease).run(work);
      return attempt().catch(async (error: PhonefleetError) => {
        const metLock = error.code === "locked" && error.delivered === "no" && !traits.whileLocked;
        if (!metLock || phone.settings.passcode_secret === undefined) throw error;
        await new Act(context, {}, UNLOCKING, lease).run(unlock).catch((failure: PhonefleetError) => {
          // Whatever was sent to the lock screen, the caller's own input was not.
          throw failure.with({ delivered: "no" });
        });
        return attempt();
      });
    });
  });
}

/** One input call while it has the turn. What it learns of the screen holds until it sends something. */
export class Act {
  readonly context: CallContext;
  readonly phone: Phone;
  readonly deadline: Deadline;
  /** Fixed for the call, so that an input never continues on a later connection. */
  readonly driver: Driver;
  /** Whether the caller wants the screen settled and read afterwards. */
  readonly looks: boolean;
  /** What the input was aimed at. */
  target: Change["target"];
  /** Ends when the lease is lost or the operator takes over. That stops the next gesture, but not the reply. */
  readonly #lease: Deadline;
  readonly #args: InputArgs;
  readonly #traits: InputTraits;
  #delivered: Certainty = "no";
  #access: Access | undefined;
  /** The screen before the first gesture, and before the latest. */
  #first: { frame?: Frame; reading?: Reading } | undefined;
  #beforeLast: Frame | undefined;
  #now: { frame?: Frame; reading?: Reading; display?: Display; settled?: Settled; app?: [ForegroundApp?] } = {};

  constructor(context: CallContext, args: InputArgs, traits: InputTraits, lease: Deadline) {
    this.#lease = lease;
    this.context = context;
    this.phone = context.phone;
    this.deadline = context.deadline;
    this.driver = context.phone.driver;
    this.looks = args.look !== false;
    this.#args = args;
    this.#traits = traits;
  }

  get delivered(): Certainty {
    return this.#delivered;
  }

  /** Runs the guards that every input has, and then `work`. */
  async run<T>(work: (act: Act) => Promise<T>): Promise<T> {
    try {
      if (!this.#traits.whileLocked) await this.display();
      if (this.#args.expect_app !== undefined) await this.#checkExpectedApp(this.#args.expect_app);
      await this.checkApp();
      if (this.#args.frame !== undefined) await this.#checkFrame(this.#args.frame);
      // OCR can start while the input is sent and the screen settles.
      if (this.looks) this.phone.screen.reader.prepare(this.deadline);
      return await work(this);
    } catch (error) {
      throw await this.#explain(error);
    }
  }

  pace(gapMs: number): Promise<void> {
    return this.phone.turn.pace(gapMs, this.phone.settings, this.#lease);
  }

  /** Applies `allowed_apps` and `app_access` to the app in front. An input of many gestures repeats this. */
  async checkApp(): Promise<void> {
    const { settings } = this.phone;
    if (this.#traits.toSystem || !dependsOnApp(settings)) return;
    const bundleId = (await this.app())?.bundleId;
    checkAllowedApp(settings, bundleId);
    checkAppAccess(settings, bundleId);
  }

  /** For an input to an app that need not be in front: that app's rules apply. Undefined stands for any app. */
  actOn(bundleId: string | undefined): void {
    const { settings } = this.phone;
    this.#access = accessIn(settings, bundleId);
    if (bundleId === undefined) return;
    checkAllowedApp(settings, bundleId);
    checkAppAccess(settings, bundleId);
  }

  async access(): Promise<Access> {
    const { settings } = this.phone;
    if (this.#access) return this.#access;
    return dependsOnApp(settings) ? accessIn(settings, (await this.app())?.bundleId) : settings.access;
  }

  async app(): Promise<ForegroundApp | undefined> {
    this.#now.app ??= [await this.driver.foregroundApp(this.deadline)];
    return this.#now.app[0];
  }

  /** The screen's size, from a check that the phone is not locked. */
  async display(): Promise<Display> {
    if (this.#traits.whileLocked) return this.driver.display(this.deadline);
    this.#now.display ??= await this.phone.lock.check(this.driver, this.deadline);
    return this.#now.display;
  }

  /** Measures the screen again, past every cache. */
  remeasure(): Promise<Display> {
    this.phone.lock.forget();
    this.#now.display = undefined;
    return this.display();
  }

  async frame(): Promise<Frame> {
    if (this.#now.frame) return this.#now.frame;
    const frame = await this.phone.screen.stills.take(this.deadline);
    this.#now.frame = frame;
    const { display } = this.#now;
    if (display && !frame.sharesLayoutWith({ size: display, orientation: display.orientation })) await this.remeasure();
    return frame;
  }

  /** What the screen shows now. */
  async read(options?: ReadOptions): Promise<Reading> {
    if (this.#now.reading && !options) return this.#now.reading;
    const { screen, lock } = this.phone;
    const frame = await this.frame();
    const reading = await (this.#now.settled
      ? screen.reader.read(frame, options ?? {}, this.deadline)
      : screen.readSteady(frame, this.deadline, options));
    this.#now.frame = reading.frame;
    if ((options?.source ?? "auto") === "auto") this.#now.reading = reading;
    if (!this.#traits.whileLocked && LOCK_SCREENS.includes(reading.screen ?? "")) lock.doubt(this.driver);
    return reading;
  }

  /** For a reading that only enriches the reply, and that no guard depends on. */
  readIfPossible(): Promise<Reading | undefined> {
    return this.read().catch((error: unknown) => {
      if (hasCode(error, "offline", "cancelled", "locked")) throw error;
      return undefined;
    });
  }

  /** Sends one gesture. Once begun it is finished, even if the call is cancelled. */
  async send(gesture: Gesture): Promise<void> {
    const { phone, deadline, driver } = this;
    if (this.looks && !this.#first) await this.#noteFirstScreen();
    if (!this.#traits.whileLocked) await this.#checkStillUnlocked();
    deadline.check();
    this.#lease.check();

    this.#first ??= {};
    this.#beforeLast = this.#now.frame ?? this.#beforeLast;
    try {
      const result = await Deadline.run(deadline.remainingMs, (limit) => gesture(driver, limit));
      this.#noteDelivery(result === "unknown" ? "unknown" : "yes");
    } catch (error) {
      const delivered = error instanceof PhonefleetError ? error.delivered : "unknown";
      if (delivered !== "no") this.#noteDelivery(delivered);
      throw error;
    } finally {
      this.#now = {};
      phone.turn.noteInput();
      phone.live.noteInput();
      phone.screen.reader.forgetTrees();
    }
  }

  /** Waits for the last gesture's effect to begin and end. */
  async settle(beginMs?: number): Promise<Settled> {
    this.#now.settled ??= await this.phone.screen.settle(this.deadline, { before: this.#beforeLast, beginMs });
    this.#now.frame = this.#now.settled.frame;
    return this.#now.settled;
  }

  /** The reply: what is different from before the first gesture. */
  async change(beginMs?: number): Promise<Change> {
    const { target } = this;
    if (!this.looks) {
      const unseen = { frame: null, settled: false, changed: "unknown", app: null } as const;
      return { delivered: this.#delivered, ...unseen, added: [], removed: [], target };
    }
    if (!this.#first) {
      await this.#noteFirstScreen();
      this.#now.settled = { frame: await this.frame(), settled: true, changed: false };
    }
    const wasPlaying = this.phone.screen.playing;
    const after = await this.settle(beginMs);
    const change = await describeChange(this, { ...this.#first, playing: wasPlaying }, after);
    // HID input is never acknowledged. An effect is the only proof that it arrived.
    const proven = this.#delivered === "unknown" && change.changed === "yes";
    return { delivered: proven ? "yes" : this.#delivered, ...change, target };
  }

  /** Gives an error its true cause and its true `delivered`. */
  async #explain(thrown: unknown): Promise<PhonefleetError> {
    let error = PhonefleetError.from(thrown);
    if (error.code === "device_error" && !this.#traits.whileLocked) {
      // A phone that has locked itself fails with errors that say nothing of the lock.
      const locked = await this.driver.locked(this.deadline).catch(() => "unknown");
      if (locked === "yes") error = lockedError().with({ delivered: error.delivered });
    }
    return error.delivered === "no" && this.#delivered !== "no" ? error.with({ delivered: this.#delivered }) : error;
  }

  #noteDelivery(delivery: Delivery): void {
    if (this.#delivered !== "unknown") this.#delivered = delivery;
  }

  /** A difference needs the screen before. Where the whole screen is about to go, that is not worth a reading. */
  async #noteFirstScreen(): Promise<void> {
    const cached = this.phone.screen.reader.cached(await this.frame());
    const reading = this.#traits.toSystem ? cached : await this.readIfPossible();
    this.#first = { frame: await this.frame(), reading };
  }

  /** Reading the screen may have taken seconds, in which the phone can have locked or turned. */
  async #checkStillUnlocked(): Promise<void> {
    const aimedOn = this.#now.display;
    if (aimedOn && !this.#now.frame && !this.#now.app) return;
    const display = await this.phone.lock.check(this.driver, this.deadline);
    if (aimedOn && (aimedOn.orientation !== display.orientation || aimedOn.width !== display.width)) {
      throw new PhonefleetError("stale", "The screen turned or changed size while the input was being aimed");
    }
  }

  async #checkExpectedApp(expected: string): Promise<void> {
    const app = await this.app();
    if (app && (await this.phone.apps.means(expected, app, this.driver, this.deadline))) return;
    const found = app ? `${app.bundleId} is` : "it cannot be told which app is";
    throw new PhonefleetError("expectation_failed", `Expected "${expected}" in front, but ${found}`);
  }

  async #checkFrame(id: string): Promise<void> {
    const { screen } = this.phone;
    const old = screen.stills.kept(id);
    if (!old) throw new PhonefleetError("stale", `"${truncate(id, 40)}" is not one of this phone's recent frames`);
    if ((await screen.compare(old, await this.frame(), this.deadline)) !== "same") {
      throw new PhonefleetError("stale", `The screen has changed since frame ${id}`);
    }
  }
}
