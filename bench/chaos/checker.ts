import type { Call, Fault, History, Landing, Tenure } from "./history.ts";

export const VIOLATION_KINDS = [
  "overlap",
  "wrong_phone",
  "duplicate",
  "missing",
  "denied_but_sent",
  "stray",
  "late",
  "unrecovered",
  "leftover",
  "success_rate",
] as const;

interface Violation {
  kind: (typeof VIOLATION_KINDS)[number];
  detail: string;
}

const LEAST_SUCCESS_RATE = 0.99;
/** A touch is never acknowledged, so it can be on its way for this long after its call has returned. */
const TRANSIT_MS = 1000;
/** For a reply to cross the processes between the deadline's timer and the client. */
const REPLY_MS = 1000;

/** A landing, with the calls that asked for it and the lease that they were made under. */
interface Traced extends Landing {
  calls: Call[];
  tenure?: Tenure;
}

/** Compares what clients were told with what the phones logged. It asks the product nothing. */
export function check(history: History) {
  const callsByTap = byTap(history.calls);
  const tenures = new Map(history.tenures.map((tenure) => [tenure.id, tenure]));
  const logs = Object.entries(history.landings).map(([phone, landings]) => {
    const log = landings.map((landing): Traced => {
      const calls = callsByTap.get(landing.tap) ?? [];
      return { ...landing, calls, tenure: tenures.get(calls[0]?.tenure ?? "") };
    });
    return { phone, log };
  });

  const untouched = untouchedCalls(history, tenures);
  const violations: Violation[] = [
    ...logs.flatMap(({ phone, log }) => [...misplaced(phone, log), ...overlaps(phone, log, history)]),
    ...miscounted(history, callsByTap),
    ...late(history),
    ...history.unrecovered.map((detail) => ({ kind: "unrecovered" as const, detail })),
    ...history.leftovers.map((detail) => ({ kind: "leftover" as const, detail })),
    ...tooManyFailures(untouched),
  ];
  return { violations, untouched };
}

function* misplaced(phone: string, log: Traced[]): Generator<Violation> {
  for (const { calls, kind, tap, at } of log) {
    const [call] = calls;
    if (!call) yield { kind: "stray", detail: `${phone} logged a ${kind} at ${at} that nobody asked for` };
    else if (!call.phones.includes(phone)) {
      yield { kind: "wrong_phone", detail: `tap ${tap} for ${call.phones.join()} landed on ${phone} (${call.id})` };
    }
  }
}

function* overlaps(phone: string, log: Traced[], history: History): Generator<Violation> {
  const granted = history.tenures.filter(({ phones, grantedAt }) => grantedAt !== undefined && phones.includes(phone));
  const spans = spansOf(log);
  const hangs = history.faults.filter(({ kind, phones }) => kind === "hang" && phones.includes(phone));

  for (const [index, landing] of log.entries()) {
    const [call] = landing.calls;
    if (!call) continue;
    // What was written to a hung phone lands when it wakes. Its time says nothing, but its place in the log does.
    const wasHeldUp = hangs.some((hang) => landing.at >= hang.startedAt && call.startedAt <= hang.undoneAt);
    const rival = granted.find((other) => {
      if (other === landing.tenure) return false;
      const span = spans.get(other);
      const cameAfterRivalsInput = span !== undefined && span.first < index;
      const cameAfterRivalsGrant = !wasHeldUp && (other.grantedAt ?? 0) + TRANSIT_MS < landing.at;
      const rivalStillHeld = span !== undefined && index < span.last;
      const rivalIsNewer = (landing.tenure?.grantedAt ?? Number.POSITIVE_INFINITY) < other.askedAt;
      return (cameAfterRivalsInput || cameAfterRivalsGrant) && (rivalStillHeld || rivalIsNewer);
    });
    if (!rival) continue;
    const detail = `tap ${landing.tap} (${call.id}) landed on ${phone} at ${landing.at}, after ${rival.id} had it`;
    yield { kind: "overlap", detail };
  }
}

/** The places in a log of each lease's first and last input. */
function spansOf(log: Traced[]): Map<Tenure, { first: number; last: number }> {
  const spans = new Map<Tenure, { first: number; last: number }>();
  for (const [index, { tenure }] of log.entries()) {
    if (tenure) spans.set(tenure, { first: spans.get(tenure)?.first ?? index, last: index });
  }
  return spans;
}

function* miscounted(history: History, callsByTap: Map<number | undefined, Call[]>): Generator<Violation> {
  const landingsByTap = byTap(Object.values(history.landings).flat());
  for (const [tap, calls] of callsByTap) {
    const times = landingsByTap.get(tap)?.length ?? 0;
    const name = `tap ${tap} (${calls.map(({ id }) => id).join(", ")})`;
    if (times > 1) yield { kind: "duplicate", detail: `${name} landed ${times} times` };
    if (times > 0 && calls.every(({ delivered }) => delivered === "no")) {
      yield { kind: "denied_but_sent", detail: `${name} landed, though its caller was told that it was not sent` };
    }

    // A fault excuses a reply of "unknown". Nothing excuses a "yes".
    const wasAccepted = calls.some(({ endedAt, error }) => endedAt !== undefined && !error);
    const excused = calls.some((call) => history.faults.some((fault) => touches(fault, call, call.startedAt)));
    if (times === 0 && (calls.some(({ delivered }) => delivered === "yes") || (wasAccepted && !excused))) {
      yield { kind: "missing", detail: `${name} was acknowledged, and never landed` };
    }
  }
}

/** The time in which the caller or the bridge was stopped is not counted, since neither could act in it. */
function* late({ calls, faults }: History): Generator<Violation> {
  for (const { id, client, operation, startedAt, endedAt, deadlineMs } of calls) {
    if (endedAt === undefined || endedAt - startedAt <= deadlineMs) continue;
    const stoppedMs = faults
      .filter((fault) => fault.kind === "stop_bridge" || (fault.kind === "stop_holder" && fault.client === client))
      .map((fault) => Math.max(0, Math.min(fault.undoneAt, endedAt) - Math.max(fault.startedAt, startedAt)))
      .reduce((sum, ms) => sum + ms, 0);
    const tookMs = endedAt - startedAt - stoppedMs;
    if (tookMs > deadlineMs + REPLY_MS) {
      yield { kind: "late", detail: `${operation} (${id}) took ${tookMs} ms, with a deadline of ${deadlineMs} ms` };
    }
  }
}

function touches(fault: Fault, call: Call, since: number): boolean {
  const isAimedAtIt = fault.client === call.client || fault.phones.some((phone) => call.phones.includes(phone));
  return (
    isAimedAtIt &&
    since <= fault.recoveredAt &&
    (call.endedAt ?? Number.POSITIVE_INFINITY) + TRANSIT_MS >= fault.startedAt
  );
}

/** The calls that no fault touched, from when their lease was asked for. A `busy` is the right answer to a rival. */
function untouchedCalls({ calls, faults }: History, tenures: Map<string, Tenure>): Call[] {
  return calls.filter((call) => {
    const tenure = tenures.get(call.tenure ?? "");
    const holdsTheLease = tenure?.grantedAt !== undefined && tenure.grantedAt <= call.startedAt;
    if (call.endedAt === undefined || (call.error === "busy" && !holdsTheLease)) return false;
    const whole = { ...call, phones: [...call.phones, ...(tenure?.phones ?? [])] };
    return !faults.some((fault) => touches(fault, whole, tenure?.askedAt ?? call.startedAt));
  });
}

function* tooManyFailures(untouched: Call[]): Generator<Violation> {
  const failed = untouched.filter(({ error }) => error);
  if (untouched.length === 0) yield { kind: "success_rate", detail: "no call was clear of every fault" };
  if (failed.length <= untouched.length * (1 - LEAST_SUCCESS_RATE)) return;
  const first = failed.slice(0, 5).map(({ id, error, message }) => `${id} ${error}: ${message}`);
  const detail = `${failed.length} of ${untouched.length} calls that no fault touched failed: ${first.join("; ")}`;
  yield { kind: "success_rate", detail };
}

/** Leaves out what is not a numbered tap. */
function byTap<Item extends { tap?: number }>(items: Item[]) {
  const taps = items.filter(({ tap }) => tap !== undefined);
  return Map.groupBy(taps, ({ tap }) => tap);
}
