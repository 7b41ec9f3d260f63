import { Backoff, Deadline, hasCode, type Logger, PhonefleetError, type PhoneSettings } from "@phonefleet/core";
import { CoreDeviceDriver } from "../coredevice/driver.ts";
import type { Driver, DriverContext } from "../driver.ts";
import type { Attachment, Problem, Route } from "../registry/route.ts";
import { KeepAwake } from "../services/keep-awake.ts";
import { phoneServices } from "../services/phone-services.ts";
import { conditionOf, stateError } from "../wire/faults.ts";
import { PhoneWires } from "../wire/phone-wires.ts";
import { Alarm } from "./alarm.ts";
import { DriverChooser } from "./choose-driver.ts";
import type { LinkStatus } from "./link.ts";
import { checkSetUp, type Profile } from "./profile.ts";

/** Long enough to upload a developer image. Every other step has a shorter limit of its own. */
const CONNECT_TIMEOUT_MS = 180_000;
const ANSWER_TIMEOUT_MS = 5000;
const PROBE_EVERY_MS = 5000;
/** However often trouble is suspected. */
const LEAST_BETWEEN_PROBES_MS = 100;
const BATTERY_EVERY_MS = 60_000;
/** WebDriverAgent answers one request at a time, so a probe can wait behind a long one. */
const WDA_BUSY_MS = 60_000;
/** Under `auto`, a phone moves to WebDriverAgent only while nobody is using it. */
const IDLE_BEFORE_SWITCH_MS = 10_000;
const LOOK_FOR_WDA_EVERY_MS = 15_000;
/** A call without a token holds the phone for that call alone, and should not cost an assertion each time. */
const AWAKE_AFTER_LEASE_MS = 5000;
/** The longest that a timer can run. A connection that lasts so long is simply made again. */
const LONGEST_ROUND_MS = 2 ** 31 - 1;

export interface VisitOptions {
  udid: string;
  attachment: Attachment;
  log: Logger;
  wishes: { settings: PhoneSettings; leased: boolean; hadWda: boolean };
  /** A change that names a driver says that a new one was opened. */
  report(change: Partial<LinkStatus>): void;
}

/** One attachment of a phone, from plugging in to unplugging: connect, probe until that fails, back off, and again. */
export class Visit {
  readonly attachment: Attachment;
  readonly #options: VisitOptions;
  readonly #wires: PhoneWires;
  readonly #context: DriverContext;
  readonly #chooser: DriverChooser;
  readonly #alarm = new Alarm();
  readonly #backoff = new Backoff(100, 2000);
  readonly #keepAwake = new KeepAwake();
  #problems: Problem[] = [];
  #driver: Driver | undefined;
  #round: Deadline | undefined;
  #wasLeased = false;
  #isRunning = false;
  #hasEnded = false;
  #due = { battery: 0, wdaLook: 0, wdaAnswer: 0, sleep: 0 };

  constructor(options: VisitOptions) {
    const { udid, attachment, log, wishes } = options;
    this.attachment = attachment;
    this.#options = options;
    this.#wires = new PhoneWires(udid, attachment, () => this.#suspect());
    this.#context = {
      udid,
      log,
      get settings() {
        return wishes.settings;
      },
      services: phoneServices(this.#wires),
      connect: (port, deadline) => this.#wires.connect(port, deadline),
      suspect: () => this.#suspect(),
    };
    this.#chooser = new DriverChooser(this.#wires, this.#context);
  }

  get driver(): Driver | undefined {
    return this.#driver;
  }

  follow({ tunnel, problems }: Route): void {
    this.#problems = problems;
    // WebDriverAgent is reached over USB, and carries on when the tunnel changes.
    if (this.#wires.setTunnel(tunnel) && this.#isRunning && this.#driver?.name !== "wda") this.reconnect();
    if (!this.#isRunning) void this.#run();
  }

  reconnect(): void {
    this.#round?.abort();
    this.#backoff.reset();
    if (!this.#driver) return;
    this.#dropDriver();
    this.#options.report({ condition: { state: "connecting" }, driver: null });
  }

  checkSoon(): void {
    this.#alarm.ring();
  }

  leaseChanged(): void {
    const wasRecent = Date.now() < this.#due.sleep;
    const { leased } = this.#options.wishes;
    if (leased || this.#wasLeased) this.#due.sleep = Date.now() + AWAKE_AFTER_LEASE_MS;
    this.#wasLeased = leased;
    if (leased && !wasRecent) this.#alarm.ring();
  }

  end(): void {
    this.#hasEnded = true;
    this.#round?.abort();
    this.#dropDriver();
    this.#wires.close();
  }

  get #wantsAwake(): boolean {
    const { settings, leased } = this.#options.wishes;
    return settings.keep_awake && (leased || Date.now() < this.#due.sleep);
  }

  #suspect(): void {
    if (this.#driver) this.#alarm.ring();
  }

  async #run(): Promise<void> {
    this.#isRunning = true;
    while (!this.#hasEnded) {
      // A round reports its own failure. It throws only when it is cut short, to begin again at once.
      await Deadline.run(LONGEST_ROUND_MS, (round) => this.#runRound(round)).catch(() => {});
    }
  }

  async #runRound(round: Deadline): Promise<void> {
    this.#round = round;
    this.#dropDriver();
    this.#wires.reset();
    try {
      this.#adopt(await round.within(CONNECT_TIMEOUT_MS, (deadline) => this.#connect(deadline)), round);
      for (;;) {
        await this.#doChores(round);
        await round.sleep(LEAST_BETWEEN_PROBES_MS);
        await this.#alarm.sleep(PROBE_EVERY_MS, round);
        await round.within(ANSWER_TIMEOUT_MS, (deadline) => this.#probe(deadline));
        this.#backoff.reset();
      }
    } catch (error) {
      round.check();
      this.#dropDriver();
      this.#wires.reset();
      this.#options.report({ condition: conditionOf(error), driver: null, locked: "unknown" });
      await round.sleep(this.#backoff.next());
    }
  }

  async #connect(deadline: Deadline): Promise<Driver> {
    const { lockdown } = this.#wires;
    const profile: Profile = await deadline.within(ANSWER_TIMEOUT_MS, (limit) => lockdown.describe(limit));
    deadline.check();
    this.#options.report({ name: profile.name, facts: { model: profile.model, iosVersion: profile.iosVersion } });
    Object.assign(profile, await deadline.within(ANSWER_TIMEOUT_MS, (limit) => checkSetUp(lockdown, limit)));
    deadline.check();
    this.#options.report({ language: profile.language });
    await deadline.within(ANSWER_TIMEOUT_MS, (limit) => this.#readGauges(limit));
    return this.#chooser.open(profile, this.#problems, this.#options.wishes.hadWda, deadline);
  }

  #adopt(driver: Driver, round: Deadline): void {
    if (round.reason) driver.close();
    round.check();
    this.#driver = driver;
    this.#options.wishes.hadWda ||= driver.name === "wda";
    this.#due.wdaAnswer = Date.now() + WDA_BUSY_MS;
    this.#due.wdaLook = Date.now() + LOOK_FOR_WDA_EVERY_MS;
    this.#options.report({ condition: { state: "ready" }, driver: driver.name });
  }

  #dropDriver(): void {
    const driver = this.#driver;
    this.#driver = undefined;
    driver?.close();
  }

  async #probe(deadline: Deadline): Promise<void> {
    const driver = this.#driver;
    await this.#readGauges(deadline);
    try {
      await driver?.probe(deadline);
      this.#due.wdaAnswer = Date.now() + WDA_BUSY_MS;
    } catch (error) {
      if (driver?.name === "wda" && PhonefleetError.from(error).details?.refused) {
        throw stateError("offline", "WebDriverAgent has stopped", "Wait while Phonefleet starts it again.");
      }
      const isBusy = driver?.name === "wda" && hasCode(error, "timeout") && Date.now() < this.#due.wdaAnswer;
      if (!isBusy) throw error;
    }
  }

  async #readGauges(deadline: Deadline): Promise<void> {
    const change: Partial<LinkStatus> = { locked: await this.#wires.lockdown.locked(deadline) };
    if (Date.now() >= this.#due.battery) {
      change.battery = (await this.#context.services.battery(deadline).catch(() => undefined))?.percent;
      this.#due.battery = Date.now() + BATTERY_EVERY_MS;
    }
    deadline.check();
    this.#options.report(change);
  }

  /** None of these is a reason to drop a phone that answers. */
  async #doChores(round: Deadline): Promise<void> {
    if (this.#wantsAwake) {
      await round
        .within(ANSWER_TIMEOUT_MS, (deadline) => this.#keepAwake.renew(this.#wires, deadline))
        .catch((error: unknown) => this.#options.log.debug({ err: error }, "cannot keep the phone awake"));
    } else {
      this.#keepAwake.release();
    }
    await this.#switchToWda(round);
  }

  async #switchToWda(round: Deadline): Promise<void> {
    const present = this.#driver;
    const isIdle = () => present instanceof CoreDeviceDriver && present.idleMs > IDLE_BEFORE_SWITCH_MS;
    const { settings, leased } = this.#options.wishes;
    if (settings.driver !== "auto" || leased || Date.now() < this.#due.wdaLook || !isIdle()) return;
    this.#due.wdaLook = Date.now() + LOOK_FOR_WDA_EVERY_MS;
    const wda = await this.#chooser.openWda(false, round).catch(() => undefined);
    wda?.close();
    if (wda && isIdle()) this.reconnect();
  }
}
