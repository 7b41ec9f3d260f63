import type { Host, Job, Round, Vars } from "@phonefleet/api";
import { Deadline, messageOf, PhonefleetError, truncate } from "@phonefleet/core";
import type { ModelClient } from "../model/client.ts";
import type { Dialect } from "../model/endpoint.ts";
import { pictureForModel } from "../model/pictures.ts";
import { type Recorder, totalsOf } from "../record.ts";
import { type Action, actionText, type PhoneAction, toAction } from "../replies/actions.ts";
import { Unparsed } from "../replies/calls.ts";
import { spaceOf } from "../replies/places.ts";
import { parseReply } from "../replies/reply.ts";
import type { GoalSpec } from "../spec.ts";
import type { Advice } from "./advice.ts";
import { Circles } from "./circles.ts";
import { checkFor, flowStepsFor, labelAt } from "./flow-steps.ts";
import type { Memo } from "./memo.ts";
import { Performer, urlsIn } from "./perform.ts";
import { questionFor, type Turn } from "./prompt.ts";
import { Stopwatch } from "./stopwatch.ts";
import { capture, isSameScreen, likenessOf, type View } from "./view.ts";

const LONGEST_KEPT_TEXT = 2000;

export interface LoopParts {
  host: Host;
  job: Job;
  spec: GoalSpec;
  model: ModelClient;
  dialect: Dialect;
  recorder: Recorder;
  advice: Advice;
  memo: Memo;
}

/** A round in progress. What is known of it so far is journalled however it ends. */
interface Draft extends Pick<Round, "source" | "guidance" | "thought" | "action" | "tokens" | "flow_steps"> {
  watch: Stopwatch;
  /** The model's words, for its history. */
  reply?: string;
  /** More that the model should be told of the result. */
  remark?: string;
}

/** One goal on one phone: look, decide, act, verify, record. */
export class Loop {
  readonly #parts: LoopParts;
  readonly #performer: Performer;
  readonly #turns: Turn[] = [];
  #circles = new Circles();
  /** The screen after the last action, while nothing else can have changed it. */
  #present: View | undefined;
  /** The screen that the last action was taken on. */
  #earlier: View | undefined;
  #app: string | null = null;
  #isActing = false;
  #supervisorsFlow: Promise<unknown> | undefined;

  constructor(parts: LoopParts) {
    this.#parts = parts;
    this.#performer = new Performer(parts.host, parts.job, parts.spec);
  }

  async run(): Promise<void> {
    for (let isFinished = false; !isFinished;) {
      await this.#holdIfPaused();
      this.#checkLimits();
      isFinished = await this.#round();
    }
  }

  /** The caller has seen that the run is paused. If it is resumed meanwhile, the loop waits for the flow's end. */
  async runSupervisorsFlow(flow: string, vars: Vars, savedName: string | undefined): Promise<void> {
    if (this.#supervisorsFlow || this.#isActing) {
      const hint = "Let it end first. `runs` says what it waits for.";
      throw new PhonefleetError("busy", "The run is in the middle of an action or a flow", { hint });
    }
    const action = `flow ${savedName ?? "(text)"}`;
    const draft: Draft = { source: "supervisor", action, tokens: 0, watch: new Stopwatch() };
    const flow_steps = savedName === undefined ? undefined : [{ include: { flow: savedName, vars } }];
    const running = draft.watch
      .time("phone", () => this.#parts.job.runFlow(flow, vars, { whilePaused: true }))
      .then(
        () => this.#end({ ...draft, flow_steps }, "done", "the flow passed"),
        (error: unknown) => {
          this.#end(draft, "failed", messageOf(error));
          throw error;
        },
      )
      .finally(() => (this.#supervisorsFlow = undefined));
    this.#supervisorsFlow = running.catch(() => {});
    this.#parts.memo.leave();
    await running;
  }

  /** Resolves once no supervisor's flow is running. */
  async quiet(): Promise<void> {
    await this.#supervisorsFlow;
  }

  /** True if it waited, after which nothing that it knew of the screen holds. */
  async #holdIfPaused(): Promise<boolean> {
    let hasWaited = await this.#parts.job.checkpoint();
    while (this.#supervisorsFlow) {
      await this.quiet();
      await this.#parts.job.checkpoint();
      hasWaited = true;
    }
    if (hasWaited) this.#forgetScreen();
    return hasWaited;
  }

  #forgetScreen(): void {
    this.#present = undefined;
    this.#app = null;
    this.#parts.memo.leave();
  }

  #checkLimits(): void {
    const { host, spec, recorder } = this.#parts;
    const { model } = host.config();
    const { max_steps = model.max_steps, max_tokens = model.max_tokens } = spec;
    const { model_calls, replayed, tokens } = totalsOf(recorder.rounds);
    const overrun = (limit: string, name: string) =>
      new PhonefleetError("expectation_failed", `The goal was not met within ${limit}`, {
        hint: `See how far it got with \`agent_rounds\`. Raise ${name} if it needs more.`,
      });
    if (model_calls + replayed >= max_steps) throw overrun(`${max_steps} steps`, "max_steps");
    if (tokens >= max_tokens) throw overrun(`${max_tokens} tokens`, "max_tokens");
  }

  async #look({ watch }: Draft): Promise<View> {
    const { host, job } = this.#parts;
    const seen = await watch.time("phone", () => capture(job, host.config().model.scale));
    return { ...seen, likeness: await likenessOf(seen, seen.elements, seen.picture) };
  }

  /** True once the goal is met. */
  async #round(): Promise<boolean> {
    const { recorder, advice, memo } = this.#parts;
    const draft: Draft = { source: "model", tokens: 0, watch: new Stopwatch() };
    const view = this.#present ?? (await this.#look(draft));
    this.#present = undefined;
    const lessons = await draft.watch.time("phone", () => advice.update(this.#app));
    memo.noteLessons(lessons.map(({ id }) => id));
    if (recorder.guidance.length > 0) memo.leave();
    if (recorder.hasPendingGuidance) draft.guidance = recorder.takeGuidance();

    const remembered = memo.recall(view.likeness);
    if (remembered) draft.source = "memo";
    const action = remembered ?? (await this.#askModel(draft, view));
    if (!action) return false;
    const label = action.kind === "tap" ? labelAt(action, view) : undefined;
    draft.action = actionText(action) + (label === undefined ? "" : ` ${JSON.stringify(label)}`);

    if ((await this.#holdIfPaused()) || recorder.hasPendingGuidance) {
      this.#end(draft, "skipped", "not done, because a supervisor stepped in");
      return false;
    }
    await this.#carryOut(draft, action, view);
    return action.kind === "finished";
  }

  /** Undefined when there is nothing to act on, and the round has been ended. */
  async #askModel(draft: Draft, view: View): Promise<Action | undefined> {
    const { host, job, spec, model, dialect, recorder, advice } = this.#parts;
    const picture = await pictureForModel(view.picture, dialect.coordinates);
    const space = spaceOf(dialect.coordinates, picture, view);
    const turns = this.#turns.slice(-host.config().model.history_rounds);
    const told = { lessons: advice.given, guidance: recorder.guidance, mayOpenUrls: this.#urls().length > 0 };
    const question = questionFor({ ...spec, ...told, turns, picture, range: space.range }, dialect);

    let wasPaused = false;
    const beforeRetry = async (retry: string) => {
      job.note("retry", { text: retry });
      recorder.announce({ retry });
      if (await this.#holdIfPaused()) wasPaused = true;
    };
    const reply = await draft.watch.time("model", () => model.ask(question, job.signal, beforeRetry));
    draft.tokens = reply.tokens;
    if (wasPaused) {
      this.#end(draft, "skipped", "the reply was to a screen from before a pause");
      return undefined;
    }
    if (reply.toolCalls.length === 0) draft.reply = truncate(reply.text.trim(), LONGEST_KEPT_TEXT);

    try {
      const { thought, calls } = parseReply(reply);
      draft.thought = truncate(thought, LONGEST_KEPT_TEXT) || undefined;
      const [first, ...later] = calls.map((call) => toAction(call, space));
      if (later.length > 0) draft.remark = "Only the first action was taken. Give one at a time.";
      return first;
    } catch (error) {
      if (!(error instanceof Unparsed)) throw error;
      this.#end({ ...draft, remark: "Nothing was done. Answer again in the right form." }, "unparsed", error.message);
      await this.#parkIf(this.#circles.failedToParse());
      return undefined;
    }
  }

  async #carryOut(draft: Draft, action: Action, view: View): Promise<void> {
    const { job } = this.#parts;
    if ("message" in action) return this.#conclude(draft, action, view);
    const circling = this.#circles.intends(view.likeness, action);
    if (circling) {
      this.#end(draft, "parked", `not done: ${circling}`);
      return this.#parkIf(circling);
    }
    if (action.kind !== "wait") return this.#act(draft, action, view);
    const sleep = (deadline: Deadline) => deadline.sleep(action.ms);
    await draft.watch.time("phone", () => Deadline.run(Number.POSITIVE_INFINITY, sleep, job.signal));
    this.#app = null;
    this.#end({ ...draft, flow_steps: [{ sleep: Math.round(action.ms) }] }, "done", "waited");
  }

  async #conclude(draft: Draft, action: Extract<Action, { message: string }>, view: View): Promise<void> {
    const { job } = this.#parts;
    const message = truncate(action.message.trim(), LONGEST_KEPT_TEXT);
    if (action.kind === "call_user") {
      const reason = `the model asks for help: ${message || draft.thought || "it gave no reason"}`;
      this.#end({ ...draft, remark: "A person has since let the run go on." }, "parked", reason);
      return this.#parkIf(reason);
    }
    // This keeps the frame that the verdict rests on.
    await draft.watch.time("phone", () => job.step("screen", { frame: view.frame, format: "jpeg" }));
    if (action.kind === "give_up") {
      const reason = `The model gave up: ${message || draft.thought || "it gave no reason"}`;
      this.#end(draft, "failed", reason);
      throw new PhonefleetError("expectation_failed", reason, { hint: "See what it tried with `agent_rounds`." });
    }
    if (message) job.setValue("answer", message);
    const flow_steps = checkFor(view, this.#earlier);
    this.#end({ ...draft, flow_steps }, "finished", message || "the model says that the goal is met");
  }

  async #act(draft: Draft, action: PhoneAction, view: View): Promise<void> {
    const { memo } = this.#parts;
    const endInFailure = (error: unknown) => {
      this.#end(draft, "failed", messageOf(error));
      throw error;
    };
    const perform = () => {
      this.#isActing = true;
      return this.#performer.perform(action, view.frame, this.#urls()).finally(() => (this.#isActing = false));
    };
    const { outcome, result, app } = await draft.watch.time("phone", perform).catch(endInFailure);
    const after = await this.#look(draft).catch(endInFailure);
    this.#present = after;
    this.#app = app ?? null;

    const isDone = outcome === "done";
    const isUnsent = outcome === "skipped";
    let verdict = result;
    if (draft.source === "memo") {
      const isVerified = memo.verify(view.likeness, action, isDone ? after.likeness : undefined);
      if (!isVerified) verdict += ", which is not how it went before, so it is forgotten";
    } else if (isDone) memo.learn(view.likeness, action, after.likeness);
    else if (!isUnsent) memo.leave();

    if (isDone) {
      draft.flow_steps = flowStepsFor(action, view, this.#earlier);
      this.#earlier = view;
    }
    this.#end(draft, outcome, verdict);
    await this.#parkIf(this.#circles.acted(!isUnsent && !isSameScreen(view.likeness, after.likeness)));
  }

  #urls(): string[] {
    return urlsIn([this.#parts.spec.goal, ...this.#parts.recorder.guidance]);
  }

  async #parkIf(reason: string | undefined): Promise<void> {
    if (reason === undefined) return;
    await this.#parts.job.park(truncate(reason, 400));
    this.#circles = new Circles();
    this.#forgetScreen();
  }

  #end({ watch, reply, remark, ...facts }: Draft, outcome: Round["outcome"], said: string): void {
    const result = truncate(said, LONGEST_KEPT_TEXT);
    this.#parts.recorder.addRound({ ...facts, outcome, result, ms: watch.read() });

    // The loop's own wording is in points, which the model would mistake for its own numbers.
    const deed = facts.action?.replace(/^((?:double )?tap|long press|swipe) [\d, to]+/, "$1 ");
    const who = { model: "You chose", memo: "As in an earlier run, this was tried", supervisor: "A person ran" };
    const lead = deed && !reply ? [`${who[facts.source]}: ${deed}.`, facts.thought] : [];
    const report = [...lead, `Result: ${result}.`, remark].filter(Boolean).join(" ");
    this.#turns.push({ reply, report });
  }
}
