import {
  type Args,
  type agentOperations,
  type Caller,
  type Host,
  type HostHandlers,
  hasEnded,
  type JobRunner,
  type Jobs,
  modelFields,
  type Run,
} from "@phonefleet/api";
import { type ModelChoice, oneLine, PhonefleetError, truncate } from "@phonefleet/core";
import { Lessons } from "./lessons.ts";
import { Advice } from "./loop/advice.ts";
import type { Loop } from "./loop/loop.ts";
import type { MemoStore } from "./loop/memo.ts";
import { dialectOf, endpointOf } from "./model/endpoint.ts";
import { Recorder, readRecord, totalsOf } from "./record.ts";
import { flowFrom, type Literal } from "./save-flow.ts";
import { AGENT_KIND, type GoalSpec, LOOP_CALLER, type OfferedFlow, signatureOf } from "./spec.ts";

export type AgentOperationName = keyof typeof agentOperations;

const LONGEST_RUN_NAME = 80;
/** All of it goes with every request. */
const MOST_GUIDANCE = 50;

export function agentService(host: Host, jobs: Jobs, literal: Literal) {
  const lessons = new Lessons(host);
  const working = new Map<string, { loop: Loop; recorder: Recorder }>();
  /** Guidance for runs that have not started. */
  const waiting = new Map<string, string[]>();
  let memos: MemoStore | undefined;

  host.subscribe((event) => event.type === "run" && hasEnded(event.run) && waiting.delete(event.run.id));

  const runner: JobRunner = async (written, job) => {
    const spec = written as GoalSpec;
    if (spec.signature !== signatureOf(host.home, spec.choice)) {
      const hint = "Name the model in this host's config.";
      throw new PhonefleetError("denied", "The run's model was not named by this host's operator", { hint });
    }
    const { model: config } = host.config();
    const [endpoint, dialect] = [endpointOf(config, spec.choice), dialectOf(config, spec.choice)];
    const { Loop, Memo, MemoStore, ModelClient } = await import("./loop/heavy.ts");
    const model = await ModelClient.open(host, endpoint);
    const earlier = readRecord(await host.call("run_steps", { id: job.id }, LOOP_CALLER));
    job.note("goal", { text: spec.goal });

    memos ??= new MemoStore(host);
    const memo = new Memo(memos.pageFor(spec), spec.goal, config.memo_reuses);
    if (!spec.memo || config.memo_reuses === 0 || host.mask.text(spec.goal) !== spec.goal) memo.leave();
    const recorder = new Recorder(host, job, earlier);
    const advice = new Advice(lessons, job, spec.goal);
    const loop = new Loop({ host, job, spec, model, dialect, recorder, advice, memo });

    const stopFollowing = recorder.followSteps();
    let hasPassed = false;
    try {
      working.set(job.id, { loop, recorder });
      for (const text of waiting.get(job.id) ?? []) recorder.addGuidance(text);
      waiting.delete(job.id);
      await loop.run();
      hasPassed = true;
    } finally {
      working.delete(job.id);
      await loop.quiet();
      stopFollowing();
      await memo.close(hasPassed);
    }
  };

  async function offer(name: string, caller: Caller): Promise<OfferedFlow> {
    const flow = await host.call("get_flow", { name }, caller);
    if (flow.problem) throw new PhonefleetError("invalid_argument", flow.problem, { hint: "Mend that flow." });
    return { name: flow.name, description: flow.description, vars: flow.vars, hash: flow.hash };
  }

  async function submit(args: Args<"agent">, caller: Caller) {
    const { model: config } = host.config();
    const { goal, max_steps, max_tokens, flows = config.flows, memo = true, ...rest } = args;
    const { model_url: url, model: name, family, coordinates, replies, ...placement } = rest;
    const choice: ModelChoice = { url, name, family, coordinates, replies };
    if (caller.role !== "operator" && Object.values(choice).some((value) => value !== undefined)) {
      const message = `Only the operator may pass ${Object.keys(modelFields).join(", ")}`;
      throw new PhonefleetError("denied", message, { hint: "Leave them out to use the model in the config." });
    }
    // Both throw for a model that cannot be used, so that it is refused now and not when the run starts.
    endpointOf(config, choice);
    dialectOf(config, choice);

    const offered = await Promise.all([...new Set(flows)].map((flow) => offer(flow, caller)));
    const signature = signatureOf(host.home, choice);
    const spec: GoalSpec = { goal, choice, signature, max_steps, max_tokens, flows: offered, memo };
    const plan = { kind: AGENT_KIND, name: truncate(oneLine(host.mask.text(goal)), LONGEST_RUN_NAME), spec };
    return { runs: await jobs.submit(plan, placement, caller) };
  }

  async function progress(id: string, last: number, caller: Caller) {
    const steps = await host.call("run_steps", { id }, caller);
    const { goal, rounds, pending } = readRecord(steps);
    const pending_guidance = [...pending, ...(waiting.get(steps.run.id) ?? [])];
    return { run: steps.run, goal, rounds: rounds.slice(-last), totals: totalsOf(rounds), pending_guidance };
  }

  function notHere({ id, status, host: owner }: Run): PhonefleetError {
    const message = `${id} is ${status}, and this bridge is not working on it`;
    const hint = owner ? `Supervise it on ${owner}.` : "Follow it with `runs`.";
    return new PhonefleetError("invalid_argument", message, { hint });
  }

  async function guide({ id, text, resume }: Args<"agent_guide">, caller: Caller) {
    const { runs } = await host.call("runs", { id }, caller);
    const open = runs.filter((run) => run.kind === AGENT_KIND && !hasEnded(run));
    if (open.length === 0) {
      throw new PhonefleetError("invalid_argument", `${id} is no goal in progress`, { hint: "List them with `runs`." });
    }
    for (const run of open) {
      const said = working.get(run.id)?.recorder.guidance ?? waiting.get(run.id) ?? [];
      // From a shared queue, another host may be the one to take it.
      if (!working.has(run.id) && host.config().queue.url !== undefined) throw notHere(run);
      if (said.length >= MOST_GUIDANCE) {
        throw new PhonefleetError("invalid_argument", `A run takes guidance at most ${MOST_GUIDANCE} times`);
      }
    }
    for (const run of open) {
      const recorder = working.get(run.id)?.recorder;
      if (recorder) recorder.addGuidance(text);
      else waiting.getOrInsert(run.id, []).push(text);
    }
    return resume ? host.call("resume", { id }, caller) : { runs };
  }

  async function runFlow({ id, flow, vars = {} }: Args<"agent_flow">, caller: Caller) {
    const info = await host.call("check_flow", { flow }, caller);
    const { run } = await progress(id, 1, caller);
    const loop = working.get(run.id)?.loop;
    if (!loop) throw notHere(run);
    if (run.status !== "paused") {
      const hint = "Call `pause`, and wait for it to take hold.";
      throw new PhonefleetError("busy", `${run.id} is not paused`, { hint });
    }
    await loop.runSupervisorsFlow(flow, vars, info.origin === "text" ? undefined : info.name);
    return progress(id, 1, caller);
  }

  async function save({ id, name, replace }: Args<"agent_save">, caller: Caller) {
    const steps = await host.call("run_steps", { id }, caller);
    const { goal, rounds, isWhole } = readRecord(steps);
    if (steps.run.status !== "passed" || !isWhole) {
      const message = isWhole ? `${id} is ${steps.run.status}` : `Some rounds of ${id} cannot be read`;
      throw new PhonefleetError("invalid_argument", message, { hint: "Save a goal that has passed." });
    }
    const yaml = flowFrom(name, goal, rounds, literal);
    return { ...(await host.call("save_flow", { yaml, name, replace }, caller)), yaml };
  }

  const handlers: HostHandlers<AgentOperationName> = {
    agent: (args, { caller }) => submit(args, caller),
    agent_rounds: ({ id, last }, { caller }) => progress(id, last, caller),
    agent_guide: (args, { caller }) => guide(args, caller),
    agent_flow: (args, { caller }) => runFlow(args, caller),
    agent_save: (args, { caller }) => save(args, caller),
    lessons: async ({ app }) => ({ lessons: lessons.list(app) }),
    add_lesson: async ({ app, text }) => ({ lessons: await lessons.add(app, text) }),
    delete_lesson: async ({ id }) => ({ lessons: await lessons.delete(id) }),
  };
  return { handlers, runner };
}
