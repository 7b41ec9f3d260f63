import { randomBytes } from "node:crypto";
import { type Deadline, hasCode, oneLine, PhonefleetError, truncate, udidKey } from "@phonefleet/core";
import { Claim } from "./claim.ts";
import { liveLeases, readJournal } from "./journal.ts";
import type { Link } from "./link.ts";
import type { Terms } from "./protocol.ts";
import type { AcquireOptions, HeldPhone, Lease, LeasePhone, Loss } from "./types.ts";

const TOKEN_BYTES = 16;
const LONGEST_LABEL = 120;

export function cleanLabel(label: string): string {
  return truncate(oneLine(label), LONGEST_LABEL);
}

interface Won {
  claim: Claim;
  phone: HeldPhone;
}

/** One attempt to get a lease, on one phone, any of several or all of several. */
export class Acquisition {
  // Hex, so that a token never starts with a hyphen and passes for an option.
  readonly #token = randomBytes(TOKEN_BYTES).toString("hex");
  readonly #linkTo: (phone: LeasePhone) => Link;
  readonly #options: AcquireOptions;
  readonly #terms: Terms;
  readonly #waitUntil: number;
  readonly #claims: Claim[] = [];
  #onLost: AcquireOptions["onLost"];

  constructor(linkTo: (phone: LeasePhone) => Link, options: AcquireOptions) {
    const { holder, ttlMs, bound = ttlMs === undefined, waitMs = 0 } = options;
    const hasAnEnd = ttlMs === undefined ? bound : ttlMs > 0 && Number.isFinite(ttlMs);
    if (!hasAnEnd) {
      throw new PhonefleetError("invalid_argument", "A lease needs a time to live above zero, or a connection");
    }
    this.#linkTo = linkTo;
    this.#options = options;
    this.#terms = { holder: cleanLabel(holder), pid: process.pid, bound, ttlMs };
    this.#waitUntil = Date.now() + waitMs;
  }

  async acquire(deadline: Deadline): Promise<Lease> {
    const phones = [...new Map(this.#options.phones.map((phone) => [udidKey(phone.udid), phone])).values()];
    const [first] = phones;
    if (!first) throw new PhonefleetError("invalid_argument", "A lease needs at least one phone");
    if (phones.length === 1) return this.#lease([await this.#claim(first, this.#terms, this.#waitUntil, deadline)]);

    try {
      const won =
        this.#options.need === "any" ? [await this.#any(phones, deadline)] : await this.#all(phones, deadline);
      const spare = this.#claims.filter((claim) => !won.some((kept) => kept.claim === claim));
      for (const claim of spare) void claim.giveBack("withdraw");
      await Promise.all(won.map(({ claim }) => claim.confirm(deadline)));
      return this.#lease(won);
    } catch (error) {
      for (const claim of this.#claims) void claim.giveBack("withdraw");
      throw error;
    }
  }

  async takeOver(phone: LeasePhone, deadline: Deadline): Promise<Lease> {
    const claim = this.#newClaim(phone);
    const request = { op: "take_over", token: this.#token, terms: this.#terms } as const;
    return this.#lease([{ claim, phone: await claim.request(request, Number.POSITIVE_INFINITY, deadline) }]);
  }

  /** Everyone takes phones in UDID order, so no two wait for each other, and every line is first come, first served. */
  async #all(phones: LeasePhone[], deadline: Deadline): Promise<Won[]> {
    const group = phones.map(({ udid }) => udidKey(udid));
    const terms = { ...this.#terms, provisional: true, group };
    const won: Won[] = [];
    for (const phone of phones.toSorted((a, b) => (udidKey(a.udid) < udidKey(b.udid) ? -1 : 1))) {
      won.push(await this.#claim(phone, terms, this.#waitUntil, deadline));
    }
    const askedAt = ({ phone }: Won) => group.indexOf(udidKey(phone.udid));
    return won.sort((a, b) => askedAt(a) - askedAt(b));
  }

  async #any(phones: LeasePhone[], deadline: Deadline): Promise<Won> {
    const terms = { ...this.#terms, provisional: true };
    // Phones that look free are tried in turn, so that one lease does not start a daemon for every phone.
    for (const phone of phones) {
      if (liveLeases(readJournal(this.#linkTo(phone).files.journal).state).length > 0) continue;
      try {
        return await this.#claim(phone, terms, 0, deadline);
      } catch (error) {
        if (!hasCode(error, "busy")) throw error;
      }
    }
    try {
      return await deadline.within(deadline.remainingMs, async (race) => {
        const won = await Promise.any(phones.map((phone) => this.#claim(phone, terms, this.#waitUntil, race)));
        race.abort();
        return won;
      });
    } catch (error) {
      throw error instanceof AggregateError ? noneFree(error.errors) : error;
    }
  }

  async #claim(phone: LeasePhone, terms: Terms, waitUntil: number, deadline: Deadline): Promise<Won> {
    const claim = this.#newClaim(phone);
    const since = Date.now();
    const request = { op: "acquire", token: this.#token, terms, wait: waitUntil > since, since } as const;
    return { claim, phone: await claim.request(request, waitUntil, deadline) };
  }

  #newClaim(phone: LeasePhone): Claim {
    const onLost = (error: PhonefleetError, loss: Loss, lostPhone: LeasePhone) => {
      const listener = this.#onLost;
      this.#onLost = undefined;
      listener?.(error, loss, lostPhone);
    };
    // The loss can arrive with the grant, and the caller must have its lease before it hears of that.
    const claim = new Claim(this.#linkTo(phone), phone, this.#token, {
      onWaiting: this.#options.onWaiting,
      onLost: (...loss) => void setImmediate(onLost, ...loss),
    });
    this.#claims.push(claim);
    return claim;
  }

  #lease(won: Won[]): Lease {
    this.#onLost = this.#options.onLost;
    if (!this.#terms.bound && !this.#onLost) for (const { claim } of won) claim.detach();
    return {
      token: this.#token,
      phones: won.map(({ phone }) => phone),
      release: async () => {
        this.#onLost = undefined;
        await Promise.all(won.map(({ claim }) => claim.giveBack("release")));
      },
    };
  }
}

function noneFree(causes: unknown[]): PhonefleetError {
  const errors = causes.map((cause) => PhonefleetError.from(cause));
  const other = errors.find(({ code }) => code !== "busy");
  return other ?? new PhonefleetError("busy", `No phone is free: ${errors.map(({ message }) => message).join("; ")}`);
}
