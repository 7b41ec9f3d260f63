import type { EventBody, PhoneSummary } from "@phonefleet/api";
import {
  type Config,
  type Home,
  type Logger,
  PhonefleetError,
  Roster,
  type RosterPhone,
  udidKey,
} from "@phonefleet/core";
import { Registry, type Route } from "@phonefleet/device";
import { holderOf, type LeaseClient, type LeaseStatus } from "@phonefleet/lease-client";
import { StartLine } from "./start-line.ts";
import { SupervisedPhone } from "./supervised-phone.ts";
import { Trials } from "./trials.ts";

/** A phone stays awake this long after a lease, so that a run of one-call leases does not toggle it. */
const AWAKE_AFTER_LEASE_MS = 5000;

interface Member {
  phone: SupervisedPhone;
  lease: LeaseStatus;
  route?: Route;
  /** Runs from the end of a lease until the worker is told. */
  sleepTimer?: NodeJS.Timeout;
  isAwake: boolean;
  lastPublished?: string;
  stopWatchingLease(): void;
}

interface PhonesOptions {
  home: Home;
  log: Logger;
  leases: LeaseClient;
  config: Config;
  publish(event: EventBody): void;
  onRestart: (alias: string) => void;
}

/** The configured phones: a supervised worker for each, told where its phone is and whether it is leased. */
export class Phones {
  readonly registry = new Registry({ onChange: () => this.#sendRoutes() });
  readonly trials = new Trials(() => this.configure(this.#config));
  roster: Roster;
  readonly #options: PhonesOptions;
  readonly #members = new Map<string, Member>();
  readonly #startLine = new StartLine();
  #config: Config;
  #secrets: string[] = [];
  #hasScanned = false;

  constructor(options: PhonesOptions) {
    this.#options = options;
    this.#config = options.config;
    this.roster = new Roster(options.config);
    this.configure(options.config);
    // Before the first scan every phone would look unplugged.
    void this.registry.scanned.then(() => {
      this.#hasScanned = true;
      this.#sendRoutes();
    });
  }

  get all(): SupervisedPhone[] {
    return this.roster.phones.map((entry) => this.of(entry));
  }

  of(entry: RosterPhone): SupervisedPhone {
    return this.#memberOf(entry).phone;
  }

  configure(config: Config): void {
    this.#config = config;
    this.#rebuildRoster();
    for (const [key, member] of this.#members) {
      if (!this.roster.find(key)) void this.#remove(key, member);
    }
    for (const entry of this.roster.phones) {
      const configure = { type: "configure", phone: entry, config, home: this.#options.home } as const;
      const member = this.#members.get(udidKey(entry.udid));
      if (member) member.phone.tell(configure);
      else this.#add(new SupervisedPhone(configure, this.#startLine));
    }
    this.#sendRoutes();
  }

  hideSecrets(secrets: string[]): void {
    this.#secrets = secrets;
    for (const phone of this.all) phone.tell({ type: "mask", secrets });
  }

  /** `lease` defaults to the last status that the phone's daemon pushed. */
  summary(entry: RosterPhone, lease = this.#memberOf(entry).lease): PhoneSummary {
    const { report, workerPid } = this.of(entry);
    const { state, cause, fix, driver, model, iosVersion, locked, battery } = report;
    return {
      alias: entry.alias,
      udid: entry.udid,
      state,
      cause,
      fix,
      driver,
      model,
      ios_version: iosVersion,
      tags: entry.tags,
      holder: holderOf(lease) ?? null,
      waiters: lease.waiters,
      taken_over: lease.takeOver !== undefined,
      locked,
      battery,
      worker_pid: workerPid,
    };
  }

  async close(): Promise<void> {
    this.registry.close();
    await Promise.all([...this.#members].map(([key, member]) => this.#remove(key, member)));
  }

  /** A call can outlive its phone's place in the config, and then finds it here no more. */
  #memberOf({ udid }: RosterPhone): Member {
    const member = this.#members.get(udidKey(udid));
    if (!member) throw new PhonefleetError("unknown_phone", `${udid} is no longer configured`);
    return member;
  }

  #add(phone: SupervisedPhone): void {
    const { leases, log, onRestart } = this.#options;
    const stopWatchingLease = leases.watch(phone.entry, (status) => this.#onLease(member, status));
    const member: Member = { phone, lease: { waiters: [] }, isAwake: false, stopWatchingLease };
    this.#members.set(udidKey(phone.entry.udid), member);

    phone.tell({ type: "mask", secrets: this.#secrets });
    phone.on("report", () => this.#onReport(member));
    phone.on("restart", (cause) => {
      log.warn({ phone: phone.entry.alias }, cause);
      onRestart(phone.entry.alias);
    });
  }

  #remove(key: string, member: Member): Promise<void> {
    this.#members.delete(key);
    member.stopWatchingLease();
    clearTimeout(member.sleepTimer);
    return member.phone.stop();
  }

  #rebuildRoster(): void {
    this.roster = new Roster(this.#config, (udid) => {
      const report = this.#members.get(udidKey(udid))?.phone.report;
      return report?.iosVersion ? report : undefined;
    });
    for (const entry of this.roster.phones) {
      Object.assign(entry.settings, this.trials.settingsOf(entry.udid));
      const member = this.#members.get(udidKey(entry.udid));
      if (member) member.phone.entry = entry;
    }
  }

  #sendRoutes(): void {
    if (!this.#hasScanned) return;
    for (const member of this.#members.values()) {
      const route = this.registry.route(member.phone.entry.udid);
      if (route === member.route) continue;
      member.route = route;
      member.phone.tell({ type: "route", route });
    }
  }

  #onReport(member: Member): void {
    this.#rebuildRoster();
    const summary = this.summary(member.phone.entry);
    const text = JSON.stringify(summary);
    if (text === member.lastPublished) return;
    member.lastPublished = text;
    this.#options.publish({ type: "phone", phone: summary });
    // Its tunnel may have moved, which no daemon announces.
    if (summary.state !== "ready" && member.phone.hasConnected) void this.registry.refresh();
  }

  #onLease(member: Member, status: LeaseStatus): void {
    const holder = holderOf(status) ?? null;
    const taken_over = status.takeOver !== undefined;
    member.lease = status;
    this.#options.publish({
      type: "lease",
      phone: member.phone.entry.alias,
      holder,
      taken_over,
      waiters: status.waiters,
    });

    clearTimeout(member.sleepTimer);
    if (holder) this.#setAwake(member, true);
    else member.sleepTimer = setTimeout(() => this.#setAwake(member, false), AWAKE_AFTER_LEASE_MS);
  }

  #setAwake(member: Member, isAwake: boolean): void {
    if (member.isAwake === isAwake) return;
    member.isAwake = isAwake;
    member.phone.tell({ type: "leased", leased: isAwake });
  }
}
