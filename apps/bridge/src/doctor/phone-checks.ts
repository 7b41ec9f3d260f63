import { setTimeout as sleep } from "node:timers/promises";
import type { PhoneSummary } from "@phonefleet/api";
import type { Client } from "@phonefleet/client";
import { type Home, loadSharp, type PhoneState, type Roster } from "@phonefleet/core";
import { type AttachedPhone, signatureWarning } from "@phonefleet/device";
import { failure, failureFrom, ok, type Verdict, warning } from "./finding.ts";

const CONNECT_WAIT_MS = 20_000;
const POLL_MS = 200;

/** This host's phones, once none is still connecting or after a fair wait. */
export async function settledPhones(client: Client): Promise<PhoneSummary[]> {
  for (const giveUpAt = Date.now() + CONNECT_WAIT_MS; ; await sleep(POLL_MS)) {
    const phones = (await client.devices()).phones.filter(({ host }) => host === undefined);
    if (Date.now() > giveUpAt || phones.every(({ state }) => state !== "connecting")) return phones;
  }
}

function count(phones: unknown[]): string {
  return phones.length === 1 ? "1 phone" : `${phones.length} phones`;
}

export function checkAttached(attached: AttachedPhone[]): Verdict {
  if (attached.length > 0) return ok(`${count(attached)} attached`);
  return failure("no phone is attached", "Plug one in with a data cable, and unlock it.");
}

/** Asked of the phones directly, so that it works before `setup` has been run. */
export function checkTrust(attached: AttachedPhone[], roster: Roster): Verdict[] {
  const problems = attached.flatMap(({ udid, problem }) =>
    problem ? failure(`${roster.find(udid)?.alias ?? udid}: ${problem.cause}`, problem.fix) : [],
  );
  return problems.length > 0 ? problems : [ok(count(attached))];
}

export function checkConfigured(attached: AttachedPhone[], roster: Roster): Verdict {
  const missing = attached.filter(({ udid }) => !roster.find(udid));
  if (missing.length === 0) return ok(`${count(roster.phones)} configured`);
  const verdict = roster.phones.length === 0 ? failure : warning;
  return verdict(`${count(missing)} attached but not in the config`, "Run `phonefleet setup --all`.");
}

/** Fails for each phone in one of these states. A phone that stopped at an earlier link says nothing of this one. */
export function checkStates(phones: PhoneSummary[], states: PhoneState[], passing: PhoneSummary[]): Verdict[] {
  const stuck = phones.filter(({ state }) => states.includes(state));
  if (stuck.length === 0) return [ok(passing.length > 0 ? count(passing) : "no phone that needs it got this far")];
  return stuck.map(({ alias, state, cause = state, fix }) => failure(`${alias}: ${cause}`, fix ?? "Replug the phone."));
}

export async function checkCapture(client: Client, ready: PhoneSummary[]): Promise<Verdict[]> {
  const sharp = await loadSharp();
  const verdicts = ready.map(async ({ alias }) => {
    try {
      const { image } = await client.screen({ phone: alias, scale: 0.25 });
      const { channels } = await sharp(Buffer.from(image, "base64")).removeAlpha().stats();
      const isBlack = channels.every(({ max }) => max === 0);
      return isBlack ? [warning(`${alias}: the screenshot is black`, "Wake the phone and unlock it.")] : [];
    } catch (error) {
      return [{ ...failureFrom(error, alias), fix: "Restart the phone, then mount the developer image again." }];
    }
  });
  const problems = (await Promise.all(verdicts)).flat();
  return problems.length > 0 ? problems : [ok(count(ready))];
}

export function checkWebDriverAgent(home: Home, phones: PhoneSummary[]): Verdict[] {
  const using = phones.filter(({ driver }) => driver === "wda");
  const expiring = phones.flatMap((phone) => {
    const text = signatureWarning(home, phone);
    return text ? warning(text, `Run \`phonefleet wda install ${phone.alias}\`.`) : [];
  });
  const waiting = phones.filter(({ state }) => state === "needs_person");
  if (waiting.length > 0) return [...checkStates(waiting, ["needs_person"], using), ...expiring];
  return expiring.length > 0 ? expiring : [ok(using.length > 0 ? count(using) : "not in use, and optional")];
}
