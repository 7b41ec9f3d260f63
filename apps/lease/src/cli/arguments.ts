import { userInfo } from "node:os";
import { currentHome, loadConfig, PhonefleetError, Roster, truncate } from "@phonefleet/core";
import type { AcquireOptions, LeasePhone } from "@phonefleet/lease-client";
import { InvalidArgumentError } from "commander";

const UNIT_MS: Record<string, number> = { "": 1000, s: 1000, m: 60_000, h: 3_600_000 };
const LONGEST_DURATION_MS = 86_400_000;
const UDID = /^(?:[0-9a-f]{8}-?[0-9a-f]{16}|[0-9a-f]{40})$/i;
const TOKEN = /^[0-9a-f]{32}$/;

export interface WantOptions {
  tag?: string;
  any?: boolean;
  /** Milliseconds, or true for no limit. */
  wait?: number | true;
  ttl: number;
  holder?: string;
}

/** "90", "1.5m" or "2h", in milliseconds. */
export function parseDuration(text: string): number {
  const [, amount, unit = ""] = /^(\d+(?:\.\d+)?|\.\d+)([smh]?)$/.exec(text.trim().toLowerCase()) ?? [];
  const ms = Math.ceil(Number(amount) * (UNIT_MS[unit] ?? 0));
  if (Number.isNaN(ms)) throw new InvalidArgumentError("Give seconds, or a number with s, m or h, such as 90 or 5m.");
  if (ms > LONGEST_DURATION_MS) throw new InvalidArgumentError("The limit is 24h.");
  return ms;
}

export function parseTtl(text: string): number {
  const ms = parseDuration(text);
  if (ms === 0) throw new InvalidArgumentError("It must be above zero.");
  return ms;
}

export function loadRoster(): Roster {
  return new Roster(loadConfig(currentHome()));
}

/** A UDID needs no config, so the command can wrap other tools on a machine that has never run `setup`. */
export function phoneNamed(roster: Roster, name: string | undefined): LeasePhone {
  const typed = name?.trim() ?? "";
  return !roster.find(typed) && UDID.test(typed) ? { alias: typed, udid: typed } : roster.resolve(name);
}

export function isToken(text: string): boolean {
  return TOKEN.test(text.trim());
}

/** The token that was given, or else the one that `run` or the user put in the environment. */
export function tokenFrom(given: string | undefined): string {
  const token = (given ?? process.env.PHONEFLEET_LEASE ?? "").trim();
  if (isToken(token)) return token;
  const message = token ? `"${truncate(token, 12)}" is not a lease token` : "A lease token is required";
  const hint = "Pass the 32 characters that `acquire` printed, or set PHONEFLEET_LEASE.";
  throw new PhonefleetError("invalid_argument", message, { hint });
}

export function userLabel(doing: string): string {
  return `${userInfo().username} (${doing})`;
}

/** What `acquire` and `run` both ask for. */
export function wantedLease(names: string[], options: WantOptions, doing: string): AcquireOptions {
  const { tag, any, wait = 0, ttl, holder } = options;
  if (tag !== undefined && names.length > 0) {
    throw new PhonefleetError("invalid_argument", "Give phones or --tag, not both");
  }
  const roster = loadRoster();
  const named = () => (names.length > 0 ? names : [undefined]).map((name) => phoneNamed(roster, name));
  return {
    phones: tag === undefined ? named() : roster.tagged(tag),
    need: any || tag !== undefined ? "any" : "all",
    holder: holder?.trim() || userLabel(doing),
    ttlMs: ttl,
    waitMs: wait === true ? Number.POSITIVE_INFINITY : wait,
  };
}
