import { setImmediate } from "node:timers/promises";
import {
  type Caller,
  FLOW_LIMITS,
  type Host,
  type JobPlan,
  type Placement,
  type Run,
  type Vars,
} from "@phonefleet/api";
import { PhonefleetError, type RosterPhone, truncate, udidKey } from "@phonefleet/core";
import type { Identity } from "./book.ts";
import type { OpenRun } from "./open-run.ts";
import { phoneQueue, tagQueue } from "./queue/names.ts";
import { newGroupId, runId } from "./record.ts";

const LONGEST_TIMEOUT_S = 86_400;
/** Checking a long list of rows gives way to other calls this often. */
const RUNS_PER_SLICE = 50;

type Check = (vars: Vars, phone: RosterPhone) => void;

/** A phone on this host or, with `host`, on another. */
export interface Candidate {
  alias: string;
  udid: string;
  tags: string[];
  host?: string;
}

/** One queue, and the phones that take from it. */
interface Target {
  phone?: Candidate;
  tag?: string;
  candidates: Candidate[];
}

const invalid = (message: string) => new PhonefleetError("invalid_argument", message);

function findPhone(name: string, host: Host, remote: Candidate[]): Candidate {
  const typed = name.trim().normalize("NFC");
  const local = host.roster().find(typed);
  const isNamed = ({ alias, udid }: Candidate) =>
    alias.toLowerCase() === typed.toLowerCase() || udidKey(udid) === udidKey(typed);
  const matches = remote.filter(isNamed);
  if (local) return matches.find(({ udid }) => udidKey(udid) === udidKey(local.udid)) ?? local;
  if (matches.length > 1) {
    const choices = matches.map((phone) => `${phone.udid} on ${phone.host}`).join(", ");
    throw new PhonefleetError("ambiguous", `Several phones are named ${typed}: ${choices}`, { hint: "Give the UDID." });
  }
  if (matches[0]) return matches[0];
  if (remote.length === 0) return host.roster().resolve(name);
  const choices = [...host.roster().phones, ...remote].map(({ alias }) => alias).join(", ");
  throw new PhonefleetError("unknown_phone", `No phone is named "${truncate(name, 64)}". The phones are: ${choices}`);
}

export function targetsOf({ phone, tag: typedTag, all }: Placement, host: Host, remote: Candidate[]): Target[] {
  if (phone !== undefined && (typedTag !== undefined || all)) throw invalid("Give phone, or else tag or all");
  const one = (only: Candidate): Target => ({ phone: only, candidates: [only] });
  if (phone !== undefined) return [one(findPhone(phone, host, remote))];

  const elsewhere = new Set(remote.map(({ udid }) => udidKey(udid)));
  const everyPhone: Candidate[] = [
    ...host.roster().phones.filter(({ udid }) => !elsewhere.has(udidKey(udid))),
    ...remote,
  ];
  if (everyPhone.length === 0) return [one(host.roster().resolve(undefined))];
  if (typedTag === undefined) {
    if (all || everyPhone.length === 1) return everyPhone.map(one);
    throw invalid(`Give phone, tag or all. The phones are: ${everyPhone.map(({ alias }) => alias).join(", ")}`);
  }
  const tag = typedTag.trim().toLowerCase();
  const candidates = everyPhone.filter(({ tags }) => tags.includes(tag));
  if (candidates.length > 0) return all ? candidates.map(one) : [{ tag, candidates }];
  const choices = [...new Set(everyPhone.flatMap(({ tags }) => tags))].sort().join(", ") || "none";
  throw new PhonefleetError("unknown_phone", `No phone has the tag "${truncate(tag, 64)}". The tags are: ${choices}`);
}

export interface Submission {
  plan: JobPlan;
  placement: Placement;
  caller: Caller;
  check?: Check;
}

export interface Setting {
  host: Host;
  me: Identity;
  shared: boolean;
  remote: Candidate[];
}

/** Turns a submission into its runs, or refuses it whole. Nothing is written yet. */
export async function draftRuns({ plan, placement, caller, check }: Submission, { host, me, shared, remote }: Setting) {
  const { each: rows = [{}], priority = 0, start_within_s, timeout_s = plan.timeout_s } = placement;
  const targets = targetsOf(placement, host, remote);
  const size = rows.length * targets.length;
  if (size === 0) throw invalid("each has no rows");
  if (size > FLOW_LIMITS.runs) throw invalid(`That makes ${size} runs, and the limit is ${FLOW_LIMITS.runs} at a time`);
  if ((timeout_s ?? 0) > LONGEST_TIMEOUT_S) throw invalid(`timeout_s is at most ${LONGEST_TIMEOUT_S}`);

  const secrets = { ...caller.secrets, ...placement.secrets };
  for (const secret of Object.values(secrets)) host.mask.add(secret);
  const maskedPlan = { ...plan, name: host.mask.text(plan.name), spec: host.mask.data(plan.spec) };
  const planHasSecrets = Object.keys(secrets).length > 0 || !isSame(maskedPlan, plan);
  const group = newGroupId();
  const now = Date.now();
  const drafts: Pick<OpenRun, "record" | "unsealed">[] = [];

  for (const [rowIndex, row] of rows.entries()) {
    const vars = { ...placement.vars, ...row };
    const maskedVars = host.mask.data(vars);
    const sealed = planHasSecrets || !isSame(maskedVars, vars);
    for (const { phone, tag, candidates } of targets) {
      const local = candidates
        .filter((candidate) => !candidate.host)
        .flatMap(({ udid }) => host.roster().find(udid) ?? []);
      if (sealed && local.length === 0) throw staysHere(candidates);
      for (const own of local) checkRow(() => check?.(vars, own), placement.each && rowIndex);

      const id = runId(group, drafts.length);
      const queue = phone ? phoneQueue(phone.udid) : tagQueue(tag ?? "", sealed ? me.id : undefined);
      const start_by = start_within_s === undefined ? undefined : now + start_within_s * 1000;
      const request = {
        plan: maskedPlan,
        queue,
        udid: phone?.udid,
        group_size: size,
        timeout_s,
        start_by,
        sealed,
        shared,
      };
      const run: Run = {
        id,
        group,
        kind: plan.kind,
        name: maskedPlan.name,
        phone: phone?.alias ?? null,
        tag,
        host: phone?.host,
        status: "queued",
        vars: maskedVars,
        values: {},
        readings: {},
        attempt: 1,
        priority,
        caller: caller.label,
        submitted_at: new Date(now).toISOString(),
      };
      const record = { request, state: { run, revision: 0, ticket: id, changed_by: me.id }, steps: [], notes: [] };
      drafts.push({ record, unsealed: sealed ? { plan, vars, secrets } : undefined });
      if (drafts.length % RUNS_PER_SLICE === 0) await setImmediate();
    }
  }
  return drafts;
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function checkRow(check: () => void, rowIndex: number | undefined): void {
  try {
    check();
  } catch (thrown) {
    const error = PhonefleetError.from(thrown);
    throw rowIndex === undefined ? error : error.with({ message: `Row ${rowIndex + 1} of each: ${error.message}` });
  }
}

function staysHere(candidates: Candidate[]): PhonefleetError {
  const message = `A run that carries a secret stays on this host, and ${candidates[0]?.alias} is on another`;
  return new PhonefleetError("invalid_argument", message, { hint: "Declare the secret in that host's config." });
}
