import { existsSync } from "node:fs";
import { type Deadline, PhonefleetError, udidKey } from "@phonefleet/core";
import { Acquisition, cleanLabel } from "./acquisition.ts";
import { leaseId, liveLeases, readJournal } from "./journal.ts";
import { type Exchange, Link } from "./link.ts";
import { summaryOf } from "./protocol.ts";
import { holderOf, refusalError } from "./refusals.ts";
import type { AcquireOptions, HeldPhone, Lease, LeaseOptions, LeasePhone, LeaseStatus } from "./types.ts";

const MOST_TOKENS_REMEMBERED = 1024;

interface LeaseClientOptions {
  /** How long this process may be silent before it loses its bound leases and its places in line. Default 10 s. */
  hungAfterMs?: number;
}

/**
 * A process's way to the lease daemons: one connection for each phone, made on first use and shared by all its leases.
 * It never keeps the process alive. Methods that take a token also take the phones that it might name, such as the
 * whole roster, and throw `lease_lost` with the reason if it has lost any of its phones or names none.
 */
export class LeaseClient {
  readonly #options: LeaseClientOptions;
  readonly #links = new Map<string, Link>();
  /** A token's phones never change, so each is looked up once. */
  readonly #keysByToken = new Map<string, Set<string>>();

  constructor(options: LeaseClientOptions = {}) {
    this.#options = options;
  }

  /** Throws `busy`, naming the holder, once `waitMs` has passed. Whatever it throws, nothing is held or waited for. */
  acquire(options: AcquireOptions, deadline: Deadline): Promise<Lease> {
    return new Acquisition(this.#linkTo, options).acquire(deadline);
  }

  /**
   * Gives the operator a lease on top of the holder's, as soon as no input is in flight. It replaces an earlier
   * take-over. Releasing it hands the phone back, and the holder's next input is then refused once as `stale`.
   */
  takeOver(phone: LeasePhone, options: LeaseOptions, deadline: Deadline): Promise<Lease> {
    return new Acquisition(this.#linkTo, { ...options, phones: [phone] }).takeOver(phone, deadline);
  }

  /** The phones that a token holds or lately held. It starts no daemon, and is cheap enough for every call. */
  phonesOf<Phone extends LeasePhone>(token: string, among: readonly Phone[]): Phone[] {
    const known = this.#keysByToken.get(token);
    if (known) return among.filter(({ udid }) => known.has(udidKey(udid)));

    const id = leaseId(token);
    const keys = new Set<string>();
    for (const phone of among) {
      const { files } = this.#linkTo(phone);
      const { state, ended } = readJournal(files.journal);
      const lease = liveLeases(state).find((live) => live.id === id && !live.provisional);
      if (lease) {
        this.#remember(token, lease.group ?? [files.key]);
        break;
      }
      if (ended.some((past) => past.id === id)) keys.add(files.key);
    }
    const all = this.#keysByToken.get(token) ?? keys;
    return among.filter(({ udid }) => all.has(udidKey(udid)));
  }

  /** Restarts the TTL. An input does that by itself. */
  renew(token: string, among: readonly LeasePhone[], deadline: Deadline): Promise<HeldPhone[]> {
    return this.#askEach("renew", token, among, deadline);
  }

  /** Like `renew`, but leaves the TTL running. */
  check(token: string, among: readonly LeasePhone[], deadline: Deadline): Promise<HeldPhone[]> {
    return this.#askEach("check", token, among, deadline);
  }

  /** Frees every phone that the token still holds, even when it throws for another. Releasing twice is no error. */
  async release(token: string, among: readonly LeasePhone[], deadline: Deadline): Promise<LeasePhone[]> {
    const phones = this.#named(token, among);
    await everyOutcome(
      phones.map(async (phone) => {
        const answer = await this.#linkTo(phone).ask({ op: "release", token }, deadline);
        if (answer.type !== "done") throw refusalError(phone, answer);
      }),
    );
    return phones;
  }

  /** Ends the phone's lease and any take-over, whoever holds them. Returns the status from just before. */
  forceRelease(phone: LeasePhone, by: string, deadline: Deadline): Promise<LeaseStatus> {
    return this.#askStatus(phone, { op: "force", by: cleanLabel(by), at: Date.now() }, deadline);
  }

  /** Starts no daemon for a phone that is free. */
  status(phone: LeasePhone, deadline: Deadline): Promise<LeaseStatus> {
    return this.#askStatus(phone, { op: "status" }, deadline);
  }

  /**
   * Reports each change of holder or waiters, taking the phone to be free at first. It neither starts a daemon for a
   * free phone nor keeps an idle one alive. Returns the way to stop.
   */
  watch(phone: LeasePhone, onChange: (status: LeaseStatus) => void): () => void {
    let last = summaryOf({ waiters: [] });
    const exchange: Exchange = {
      request: { op: "watch" },
      passive: true,
      onAnswer(answer) {
        // While the phone is held, a daemon that dies must be replaced, or its lease would be shown for ever.
        exchange.passive = answer.type !== "status" || holderOf(answer.status) === undefined;
        if (answer.type !== "status") return;
        const summary = summaryOf(answer.status);
        if (summary === last) return;
        last = summary;
        onChange(answer.status);
      },
    };
    return this.#linkTo(phone).open(exchange);
  }

  /** Ends this client's bound leases, waits and watches. Leases with only a TTL go on. */
  close(): void {
    for (const link of this.#links.values()) link.close();
    this.#links.clear();
  }

  readonly #linkTo = ({ udid }: LeasePhone): Link => {
    const key = udidKey(udid);
    return this.#links.getOrInsertComputed(key, () => new Link(udid, this.#options.hungAfterMs));
  };

  #remember(token: string, keys: string[]): void {
    if (this.#keysByToken.size >= MOST_TOKENS_REMEMBERED) this.#keysByToken.clear();
    this.#keysByToken.set(token, new Set(keys));
  }

  #named(token: string, among: readonly LeasePhone[]): LeasePhone[] {
    const phones = this.phonesOf(token, among);
    if (phones.length > 0) return phones;
    const message = "The lease holds none of these phones: its token is mistyped, or it ended long ago";
    throw new PhonefleetError("lease_lost", message, { details: { reason: "unknown" } });
  }

  async #askEach(op: "renew" | "check", token: string, among: readonly LeasePhone[], deadline: Deadline) {
    return everyOutcome(
      this.#named(token, among).map(async (phone) => {
        const answer = await this.#linkTo(phone).ask({ op, token }, deadline);
        if (answer.type !== "granted") throw refusalError(phone, answer);
        return { alias: phone.alias, udid: phone.udid, ...answer.grant };
      }),
    );
  }

  async #askStatus(phone: LeasePhone, request: Exchange["request"], deadline: Deadline): Promise<LeaseStatus> {
    const link = this.#linkTo(phone);
    const hasDaemon = link.isConnected || existsSync(link.files.socket);
    if (!hasDaemon && liveLeases(readJournal(link.files.journal).state).length === 0) return { waiters: [] };
    const answer = await link.ask(request, deadline);
    if (answer.type !== "status") throw refusalError(phone, answer);
    return answer.status;
  }
}

/** Like `Promise.all`, but lets every request finish before it reports the first failure. */
async function everyOutcome<T>(requests: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(requests);
  return Promise.all(requests);
}
