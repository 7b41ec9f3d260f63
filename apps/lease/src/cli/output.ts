import { type ErrorCode, errorText, oneLine, PhonefleetError } from "@phonefleet/core";
import type { HolderStatus, LeasePhone, LeaseStatus, Waiting } from "@phonefleet/lease-client";

/** From sysexits.h, so that under `run` they are seldom mistaken for the command's own. */
export const EXIT = { failed: 1, usage: 64, unknownPhone: 68, busy: 75, leaseLost: 77 };

const EXIT_BY_CODE: Partial<Record<ErrorCode, number>> = {
  invalid_argument: EXIT.usage,
  unknown_phone: EXIT.unknownPhone,
  busy: EXIT.busy,
  lease_lost: EXIT.leaseLost,
};

const HINT_BY_CODE: Partial<Record<ErrorCode, string>> = {
  busy: "Add --wait to wait in line.",
  lease_lost: "Acquire the phone again.",
  timeout: "Run `phonefleet-lease status` to see who holds the phone.",
};

/** Prints the error, and returns the exit code for it. */
export function reportError(cause: unknown, jsonTo?: NodeJS.WriteStream): number {
  const error = PhonefleetError.from(cause).toWire();
  error.hint = HINT_BY_CODE[error.code] ?? error.hint;
  if (jsonTo) jsonTo.write(`${JSON.stringify({ error })}\n`);
  else console.error(errorText(error));
  return EXIT_BY_CODE[error.code] ?? EXIT.failed;
}

export function reportWaiting({ phone, position, holder }: Waiting): void {
  console.error(`waiting for ${phone.alias}: number ${position} in line, held by ${holder}`);
}

export function aliases(phones: readonly LeasePhone[]): string[] {
  return phones.map(({ alias }) => alias);
}

function holderJson({ holder, pid, fence, since, bound, expiresAt }: HolderStatus) {
  const expires_at = expiresAt === undefined ? null : new Date(expiresAt).toISOString();
  return { holder, pid, fence, since: new Date(since).toISOString(), bound, expires_at };
}

export function statusJson({ alias, udid }: LeasePhone, { lease, takeOver, waiters }: LeaseStatus) {
  const held = lease ? holderJson(lease) : { holder: null };
  return { alias, udid, ...held, taken_over_by: takeOver?.holder ?? null, waiters };
}

export function statusLine(phone: LeasePhone, { lease, takeOver, waiters }: LeaseStatus): string {
  const parts = [];
  if (takeOver) parts.push(`taken over by ${holderText(takeOver)}`);
  if (lease) parts.push(`held by ${holderText(lease)}`);
  if (waiters.length > 0) parts.push(`waiting: ${waiters.join(", ")}`);
  return oneLine(`${phone.alias}: ${parts.join("; ") || "free"}`);
}

function holderText({ holder, pid, since, bound, expiresAt }: HolderStatus): string {
  const seconds = (ms: number) => `${Math.max(0, Math.round(ms / 1000))} s`;
  const parts = [`${holder} for ${seconds(Date.now() - since)}`];
  if (bound) parts.push(`pid ${pid}`);
  if (expiresAt !== undefined) parts.push(`expires in ${seconds(expiresAt - Date.now())}`);
  return parts.join(", ");
}
