import { isDeepStrictEqual } from "node:util";
import {
  type Certainty,
  type Condition,
  type Logger,
  type PhoneFacts,
  PhonefleetError,
  type PhoneSettings,
} from "@phonefleet/core";
import type { Driver, DriverName } from "../driver.ts";
import type { Route } from "../registry/route.ts";
import { isSamePhone } from "../wire/faults.ts";
import { Visit, type VisitOptions } from "./visit.ts";

export interface LinkStatus {
  condition: Condition;
  driver: DriverName | null;
  /** What the phone calls itself. */
  name?: string;
  facts: PhoneFacts;
  language?: string;
  /** In percent. */
  battery?: number;
  /** As of the last probe. A guard asks the driver. */
  locked: Certainty;
  /** Rises each time a driver is opened. Whatever was seen before then may be out of date. */
  connection: number;
}

interface LinkOptions {
  udid: string;
  settings: PhoneSettings;
  log: Logger;
  onChange?: (status: LinkStatus) => void;
}

const UNPLUGGED: Condition = {
  state: "offline",
  cause: "The phone is not attached",
  fix: "Plug it in with a data cable, and unlock it.",
};

/** One phone, followed through replugs and new tunnels: its state, and its driver while it has one. */
export class PhoneLink {
  readonly #options: LinkOptions;
  /** What the visits read and write. It outlasts each of them. */
  readonly #wishes: VisitOptions["wishes"];
  #status: LinkStatus = {
    condition: { state: "connecting" },
    driver: null,
    facts: {},
    locked: "unknown",
    connection: 0,
  };
  #visit: Visit | undefined;
  #closed = false;

  constructor(options: LinkOptions) {
    this.#options = options;
    this.#wishes = { settings: options.settings, leased: false, hadWda: false };
  }

  get status(): LinkStatus {
    return this.#status;
  }

  /** Ask again for each operation: a driver lasts only until the phone reconnects. */
  driver(): Driver {
    const driver = this.#visit?.driver;
    if (driver) return driver;
    const { state, cause = "Phonefleet is connecting to it", fix } = this.#status.condition;
    const message = `The phone is not ready (${state}). ${cause}`;
    throw new PhonefleetError("offline", message, { hint: fix, details: { state } });
  }

  setRoute(route: Route): void {
    if (this.#closed) return;
    const { udid, log } = this.#options;
    if (!isSamePhone(udid, route.udid)) throw new PhonefleetError("internal", `${udid} was given another's route`);
    const { attachment, problems } = route;
    if (!isDeepStrictEqual(attachment, this.#visit?.attachment)) {
      this.#visit?.end();
      const report = (change: Partial<LinkStatus>) => this.#report(change);
      this.#visit = attachment && new Visit({ udid, attachment, log, wishes: this.#wishes, report });
      if (attachment) this.#report({ condition: { state: "connecting" }, driver: null, locked: "unknown" });
    }
    if (this.#visit) {
      this.#visit.follow(route);
      return;
    }
    const [problem] = problems;
    const condition = problem ? { ...UNPLUGGED, cause: problem.cause, fix: problem.fix } : UNPLUGGED;
    this.#report({ condition, driver: null, locked: "unknown" });
  }

  setSettings(settings: PhoneSettings): void {
    const before = this.#wishes.settings;
    this.#wishes.settings = settings;
    if (settings.driver !== before.driver || settings.wda_bundle_id !== before.wda_bundle_id) this.#visit?.reconnect();
    else this.#visit?.checkSoon();
  }

  /** Reads the lock state for `status` now, and not at the next probe. */
  checkSoon(): void {
    this.#visit?.checkSoon();
  }

  /** Keeps the phone from sleeping, if its `keep_awake` setting allows, across reconnects until told otherwise. */
  keepAwake(wanted: boolean): void {
    this.#wishes.leased = wanted;
    this.#visit?.leaseChanged();
  }

  close(): void {
    this.#closed = true;
    this.#visit?.end();
    this.#visit = undefined;
    this.#status = { ...this.#status, condition: { state: "offline", cause: "Its link was closed" }, driver: null };
  }

  #report(change: Partial<LinkStatus>): void {
    const connection = this.#status.connection + (change.driver ? 1 : 0);
    const status = { ...this.#status, ...change, connection };
    if (isDeepStrictEqual(status, this.#status)) return;
    if (!isDeepStrictEqual(status.condition, this.#status.condition)) {
      this.#options.log.debug(status.condition, "the phone's state changed");
    }
    this.#status = status;
    this.#options.onChange?.(status);
  }
}
