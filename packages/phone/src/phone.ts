import type { WorkerCall, WorkerReport } from "@phonefleet/api";
import type { Config, Deadline, Home, Logger, PhoneSettings, RosterPhone } from "@phonefleet/core";
import { type Driver, PhoneLink } from "@phonefleet/device";
import { Fence } from "@phonefleet/lease-client";
import { Apps } from "./apps.ts";
import { Gate } from "./gate/gate.ts";
import { LockWatch } from "./input/lock.ts";
import { Turn } from "./input/turn.ts";
import { LiveScreen } from "./screen/live.ts";
import { Recorder } from "./screen/recorder.ts";
import { Screen } from "./screen/screen.ts";
import { Secrets } from "./screen/secrets.ts";
import { PasscodeAttempts } from "./unlock/attempts.ts";

export interface Setup {
  phone: RosterPhone;
  config: Config;
  home: Home;
}

/** What a handler is given. */
export interface CallContext {
  phone: Phone;
  call: WorkerCall;
  deadline: Deadline;
  progress(message: string): void;
}

/** The one phone that a worker serves, and all that is remembered about it between calls. */
export class Phone {
  readonly log: Logger;
  readonly link: PhoneLink;
  readonly fence: Fence;
  readonly screen: Screen;
  readonly attempts: PasscodeAttempts;
  readonly live: LiveScreen;
  readonly recorder = new Recorder(this);
  readonly turn = new Turn();
  readonly lock = new LockWatch();
  readonly secrets = new Secrets();
  readonly apps = new Apps();
  readonly gate = new Gate();
  homePressedAt = Number.NEGATIVE_INFINITY;
  readonly #name: { alias: string; udid: string };
  readonly #onReport: (report: WorkerReport) => void;
  #setup: Setup;
  #connection: number | undefined;

  constructor(setup: Setup, log: Logger, onReport: (report: WorkerReport) => void) {
    const { alias, udid, settings } = setup.phone;
    this.#setup = setup;
    this.#name = { alias, udid };
    this.#onReport = onReport;
    this.log = log;
    this.attempts = new PasscodeAttempts(setup.home, udid, () => this.#report());
    this.fence = new Fence(this.#name);
    this.screen = new Screen(this);
    this.live = new LiveScreen(this);
    this.link = new PhoneLink({
      udid,
      settings,
      log,
      onChange: ({ connection }) => {
        if (connection !== this.#connection) this.#forget();
        this.#connection = connection;
        this.#report();
      },
    });
  }

  get setup(): Setup {
    return this.#setup;
  }

  get settings(): PhoneSettings {
    return this.#setup.phone.settings;
  }

  /** Throws `offline`, with the cause and the fix, unless the phone is ready. */
  get driver(): Driver {
    return this.link.driver();
  }

  configure(setup: Setup): void {
    this.#setup = setup;
    this.#name.alias = setup.phone.alias;
    this.link.setSettings(setup.phone.settings);
    this.screen.reader.reconfigure();
  }

  close(): void {
    this.link.close();
    this.fence.close();
    this.screen.reader.reconfigure();
  }

  /** A phone that may not be unlocked needs a person. Once one has unlocked it, it works, and the block is only noted. */
  #report(): void {
    const { condition, facts, driver, locked, battery } = this.link.status;
    const block = condition.state === "ready" ? this.attempts.block(this.#name.alias) : undefined;
    const state = block && locked !== "no" ? "needs_person" : condition.state;
    this.#onReport({ ...condition, ...block, state, ...facts, driver, locked, battery });
  }

  /** Anything may have happened on a phone while it was away. */
  #forget(): void {
    this.screen.forget();
    this.lock.forget();
    this.apps.forget();
  }
}
