import type { RosterPhone } from "@phonefleet/core";
import type { Caller, HostContext, HostHandlers } from "./host.ts";
import type { Run } from "./operations/runs.ts";
import type { Value, Vars } from "./steps.ts";
import type { Args, HostOperationName, Input, OperationName, Output } from "./table.ts";

/** What a job is to do. It is journalled, and may be carried out after a restart or by another host. */
export interface JobPlan {
  /** Names the `JobRunner`, such as "flow". */
  kind: string;
  /** Shown in lists and reports. */
  name: string;
  /** Plain JSON that only the runner reads. */
  spec: unknown;
  /** It may start again from the top after a rig fault, even if it has sent input. */
  repeatable?: boolean;
  /** It begins by unlocking the phone, so it does not wait for a locked one. */
  unlocks?: boolean;
  timeout_s?: number;
}

/** Where and how a plan runs. `tag` alone is any one such phone, and with `all` it is each of them. */
export interface Placement {
  phone?: string;
  tag?: string;
  all?: boolean;
  vars?: Vars;
  /** One run for each row, with the row's variables over `vars`. */
  each?: Vars[];
  /** By name. They stay in this bridge's memory, so the runs stay on this host and do not survive a restart. */
  secrets?: Vars;
  /** Higher goes first. */
  priority?: number;
  timeout_s?: number;
  start_within_s?: number;
}

export interface StepOptions {
  /** Where the step comes from, such as "login.yaml:12". */
  source?: string;
  /** The operator has approved this input ahead of time. */
  preapproved?: boolean;
}

/** A step's arguments. The job fills in the phone and the lease. */
export type StepArgs<Name extends OperationName> = Omit<Input<Name>, "phone" | "lease">;

/** One held phone, and a record of what is done on it. A flow needs no more, so it also runs inside `batch`. */
export interface Steps {
  phone: RosterPhone;
  vars: Vars;
  /** Ends when the work is cancelled or out of time. Read it afresh for each wait. */
  readonly signal: AbortSignal;
  /**
   * Calls an operation on the phone. In a job it first waits out a pause, is journalled with its frame, and parks
   * while it needs approval or the phone is locked. An input is never sent twice.
   */
  step<Name extends OperationName>(name: Name, args: StepArgs<Name>, options?: StepOptions): Promise<Output<Name>>;
  /** Observes without leaving a step in the record. It refuses an input. */
  peek<Name extends OperationName>(name: Name, args: StepArgs<Name>): Promise<Output<Name>>;
  /** Keeps a result of the run, linked to the frame of the latest step. */
  setValue(name: string, value: Value, number?: number): void;
  /** After a failure, allows a short time for steps that tidy up. False when none may be sent, as after a cancel. */
  windUp(): boolean;
}

/** A run in progress, as its runner sees it. */
export interface Job extends Steps {
  id: string;
  /** Journals something that is not a step, such as a model's thought. `run_steps` returns it. */
  note(kind: string, data: Record<string, unknown>): void;
  /** Waits while the run is paused, and throws if it is cancelled. True if it waited: the screen may have changed. */
  checkpoint(): Promise<boolean>;
  /** Pauses the run as one that needs a person, until `resume`. */
  park(reason: string): Promise<void>;
  /** Runs a saved flow, or YAML text, as steps of this run. With `whilePaused` they go ahead during a pause. */
  runFlow(flow: string, vars?: Vars, options?: { whilePaused?: boolean }): Promise<void>;
}

/** Carries out one kind of job. The run passes if it returns, and the code of what it throws gives the verdict. */
export type JobRunner = (spec: unknown, job: Job) => Promise<void>;

/** How a feature adds its own kind of job. `runs`, `pause`, `resume`, `cancel` and the rest then work on it. */
export interface Jobs {
  /** Call it while the bridge starts, so that runs left by the last bridge find their runner. */
  register(kind: string, runner: JobRunner): void;
  /**
   * Resolves once the runs are durable. `check` can refuse a run before any is queued: it gets the run's variables,
   * and in turn each phone of this host that might take it.
   */
  submit(
    plan: JobPlan,
    placement: Placement,
    caller: Caller,
    check?: (vars: Vars, phone: RosterPhone) => void,
  ): Promise<Run[]>;
  /** Refuses what `submit` would refuse, or says how many runs it would make. It queues none. */
  count(...submission: Parameters<Jobs["submit"]>): Promise<number>;
}

/** Stands in for handlers whose code is loaded at the first call of one, which keeps it out of the bridge's start. */
export function lazyHandlers<Names extends HostOperationName>(
  names: string[],
  load: () => Promise<{ handlers: HostHandlers<Names> }>,
): HostHandlers<Names> {
  const standIn = (name: Names) => async (args: Args<Names>, context: HostContext) =>
    (await load()).handlers[name](args, context);
  return Object.fromEntries(names.map((name) => [name, standIn(name as Names)])) as HostHandlers<Names>;
}
