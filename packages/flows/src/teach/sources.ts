import { type Args, type Caller, contracts, type Host, hasEnded, isOperation, type RunStep } from "@phonefleet/api";
import { hasCode, PhonefleetError, type Size, slug } from "@phonefleet/core";
import type { Outline } from "@phonefleet/vision";
import type { Action, Demonstration, View } from "./lesson.ts";
import { shownPartOf } from "./reading.ts";

const TRACE_LENGTH = 200;
/** Twice a screen's points is enough for OCR. */
const PICTURE_SCALE = 2;
/** The observations of a run that check or read something. The others only looked. */
const KEPT_OBSERVATIONS = ["expect", "wait_for", "extract"];

/** Reads a picture. `inPoints` gives the size of its screen from its own, where the two differ. */
export type ReadView = (jpeg: Uint8Array, inPoints?: (pixels: Size) => Size) => Promise<View>;

export interface Classroom {
  host: Host;
  caller: Caller;
  readView: ReadView;
  viewOf(outline: Outline): View;
}

function unlessGone(error: unknown): undefined {
  if (hasCode(error, "not_found", "offline", "locked")) return undefined;
  throw error;
}

/** A frame as the phone's worker still has it. Without `frame`, the present screen. */
async function viewOnPhone(room: Classroom, phone: string, frame?: string) {
  const { host, caller, readView } = room;
  const args = { phone, frame, scale: PICTURE_SCALE, format: "jpeg" } as const;
  const picture = await host.call("screen", args, caller).catch(unlessGone);
  if (!picture) {
    const recalled = frame && (await host.call("recall", { phone, frame }, caller).catch(unlessGone));
    return recalled ? room.viewOf(shownPartOf(recalled)) : undefined;
  }
  const size = { width: Math.round(picture.width / picture.scale), height: Math.round(picture.height / picture.scale) };
  return readView(Buffer.from(picture.image, "base64"), () => size);
}

function nothingToTeach(what: string): PhonefleetError {
  const hint = "Do the job once on the phone, then draft it. Recent inputs are forgotten when the bridge stops.";
  return new PhonefleetError("not_found", `${what} to make a flow from`, { hint });
}

export async function fromRecentInputs(room: Classroom, wanted: Args<"teach_draft">): Promise<Demonstration> {
  const { steps: all } = await room.host.call("trace", { phone: wanted.phone, last: TRACE_LENGTH }, room.caller);
  const steps = all
    .filter(({ at }) => wanted.since === undefined || Date.parse(at) >= Date.parse(wanted.since))
    .filter(({ caller }) => wanted.caller === undefined || caller === wanted.caller)
    .slice(-(wanted.last ?? TRACE_LENGTH));
  const last = steps.at(-1);
  if (!last) throw nothingToTeach("There are no such recent inputs");

  // The present screen comes first, before anything else can change it.
  const following = all[all.indexOf(last) + 1];
  const endFrame = following?.target?.frame;
  const end = following && !endFrame ? undefined : await viewOnPhone(room, last.phone, endFrame);
  const actions: Action[] = [];
  for (const { operation, args, target, app } of steps) {
    const view = target?.frame && target.role !== "key" ? await viewOnPhone(room, last.phone, target.frame) : undefined;
    actions.push({ operation, args, target, app, view });
  }
  return { name: "taught", actions, end };
}

function isWorthKeeping({ operation, status }: RunStep): boolean {
  if (status !== "passed" || !isOperation(operation)) return false;
  return contracts[operation].effect === "input" || KEPT_OBSERVATIONS.includes(operation);
}

export async function fromRun(room: Classroom, id: string): Promise<Demonstration> {
  const { host, caller, readView } = room;
  const { run, steps: all } = await host.call("run_steps", { id }, caller);
  if (!hasEnded(run)) {
    throw new PhonefleetError("busy", `The run ${run.id} is ${run.status}`, { hint: "Wait for it to end." });
  }
  const passed = all.filter(({ attempt, status }) => attempt === run.attempt && status === "passed");
  const last = passed.at(-1);
  if (!last || !passed.some(isWorthKeeping)) throw nothingToTeach(`The run ${run.id} has no passed steps`);

  const views = new Map<string, View | undefined>();
  async function viewAt({ index, sha256 }: RunStep) {
    if (sha256 === undefined || views.has(sha256)) return views.get(sha256 ?? "");
    const kept = await host.call("run_frame", { id: run.id, step: index }, caller).catch(unlessGone);
    views.set(sha256, kept && (await readView(Buffer.from(kept.image, "base64"))));
    return views.get(sha256);
  }

  const actions: Action[] = [];
  for (const step of passed.filter(isWorthKeeping)) {
    const { operation, args, target, app } = step;
    // Any other step's frame is the one that followed it.
    const view = target?.frame || operation === "extract" ? await viewAt(step) : undefined;
    const named = operation === "extract" ? { as: `value_${step.index}`, ...args } : args;
    actions.push({ operation, args: named, target, app, view });
  }
  const end = last.target?.frame ? await screenLeftBy(room, run) : await viewAt(last);
  return { name: `${slug(run.name).slice(0, 50) || "run"}-taught`, actions, end, vars: run.vars };
}

/** A run keeps no frame of what its last tap led to, but the phone shows that until its next input. */
async function screenLeftBy(room: Classroom, run: { id: string; phone: string | null }) {
  if (!run.phone || !room.host.roster().find(run.phone)) return undefined;
  const { steps } = await room.host.call("trace", { phone: run.phone, last: 1 }, room.caller);
  return steps[0]?.caller === `run ${run.id}` ? viewOnPhone(room, run.phone) : undefined;
}
