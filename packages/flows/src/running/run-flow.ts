import {
  contracts,
  FLOW_LIMITS,
  type OperationName,
  operations,
  type StepArgs,
  type Steps,
  type Value,
} from "@phonefleet/api";
import { Deadline, hasCode, PhonefleetError, validate } from "@phonefleet/core";
import { resolved, SIDES } from "../language/arguments.ts";
import { argumentsOf, checkVars, fileScopes, includeScopes, lookUp, runScopes, type Scopes } from "../language/bind.ts";
import { type Clause, type Flow, type FlowBody, type FlowStep, KEYWORDS, type Popup } from "../language/grammar.ts";
import { firstOf, variableKey } from "../language/variables.ts";
import { collect } from "./collect.ts";
import { judgedStep } from "./outcome.ts";
import { frameWhere, requireScreen } from "./screens.ts";

/** Pop-ups that one step may meet, one after another. */
const MOST_POPUPS = 5;

/** What a step fails with when something covers what it looks for. */
const HIDDEN_BY_POPUP = ["not_found", "expectation_failed", "ambiguous"];

interface Context {
  scopes: Scopes;
  popups: { popup: Popup; scopes: Scopes }[];
}

export interface RunOptions {
  /** Asked at each step, so that withdrawing an approval takes effect at once. */
  isApproved(): boolean;
  /** No caller is there to be told that the screen may have changed, and to decide what to do. */
  isUnattended: boolean;
}

export async function runFlow(flow: Flow, target: Steps, options: RunOptions): Promise<void> {
  checkVars(flow, target.vars, target.phone);
  await new FlowRun(target, options).start(flow.body);
}

function sendsKeys(name: OperationName, { button }: Record<string, unknown>): boolean {
  return name === "type" || (name === "press" && String(button).toLowerCase() !== "home");
}

class FlowRun {
  readonly #target: Steps;
  readonly #options: RunOptions;
  readonly #values = new Map<string, string>();
  #stepsRun = 0;
  #hasLocked = false;

  constructor(target: Steps, options: RunOptions) {
    this.#target = target;
    this.#options = options;
  }

  start(body: FlowBody): Promise<void> {
    const { given, fallback } = runScopes(this.#target.vars, this.#target.phone);
    const scopes = { given: firstOf((name) => this.#values.get(variableKey(name)), given), fallback };
    return this.#body(body, { scopes, popups: [] });
  }

  async #body(body: FlowBody, outer: Context): Promise<void> {
    const scopes = fileScopes(body, outer.scopes, this.#target.phone);
    const context = { scopes, popups: [...body.popups.map((popup) => ({ popup, scopes })), ...outer.popups] };
    try {
      await this.#steps(body.steps, context);
    } catch (error) {
      // The first failure is the verdict. One while tidying up is in the record as its own step.
      if (body.finally.length > 0 && this.#target.windUp()) await this.#steps(body.finally, context).catch(() => {});
      throw error;
    }
    await this.#steps(body.finally, context);
  }

  async #steps(steps: FlowStep[], context: Context): Promise<void> {
    for (const step of steps) {
      try {
        this.#count();
        await this.#step(step, context);
      } catch (thrown) {
        const error = PhonefleetError.from(thrown);
        if (error.details?.source) throw error;
        const details = { ...error.details, source: step.where };
        throw error.with({ message: `${step.where}: ${error.message}`, details });
      }
    }
  }

  #count(): void {
    this.#target.signal.throwIfAborted();
    if (++this.#stepsRun <= FLOW_LIMITS.stepsRun) return;
    throw new PhonefleetError("invalid_argument", `a run carries out at most ${FLOW_LIMITS.stepsRun} steps`);
  }

  async #step(step: FlowStep, context: Context): Promise<void> {
    const scope = lookUp(context.scopes);
    switch (step.kind) {
      case "operation":
        return this.#operation(step.operation, step, context);
      case "if":
        return this.#steps((await this.#decides(step, context)) ? step.whenTrue : step.whenFalse, context);
      case "repeat":
        return this.#repeat(step, context);
      case "include":
        return this.#body(step.body, { ...context, scopes: includeScopes(step.vars, context.scopes) });
      case "sleep": {
        const { ms } = argumentsOf(KEYWORDS.sleep.input, step, scope);
        return Deadline.run(Number.POSITIVE_INFINITY, (deadline) => deadline.sleep(ms), this.#target.signal);
      }
      case "fail":
        // This puts the screen that the flow gave up on into the record.
        await this.#target.step("look", {}, { source: step.where });
        throw new PhonefleetError("expectation_failed", argumentsOf(KEYWORDS.fail.input, step, scope).message);
      case "collect": {
        const args = argumentsOf(KEYWORDS.collect.input, step, scope);
        const scroll = (max_steps: number) => this.#perform("scroll", { collect: true, max_steps }, step, context);
        return collect(args, scroll, (items) => this.#keep(args.as, items));
      }
    }
  }

  async #operation(name: OperationName, clause: Clause, context: Context): Promise<void> {
    const mayBeShare = ([key, value]: [string, unknown]) => SIDES.has(key) && /[%$]/.test(String(value));
    const screen = Object.entries(clause.args).some(mayBeShare) ? await this.#target.peek("status", {}) : undefined;
    const args = resolved(contracts[name].input, clause.args, lookUp(context.scopes), screen);
    if (name === "lock" || (name === "press" && String(args.button).toLowerCase() === "lock")) this.#hasLocked = true;
    if (name === "expect" && clause.ownScreen) {
      // The phone's worker does not know this file's screens, so the run judges them and records what it saw.
      const guard = {
        ...clause,
        args: { ...clause.args, timeout_s: validate(operations.expect.input, args, name).timeout_s },
      };
      await this.#perform("look", {}, { ...clause, guard }, context);
      return;
    }
    if (name !== "extract") {
      // The call path checks the arguments against the contract.
      await this.#perform(name, args as StepArgs<OperationName>, clause, context);
      return;
    }
    const { value, number } = await this.#perform(name, args, clause, context);
    if (typeof args.as === "string") this.#keep(args.as, value, number);
  }

  #keep(name: string, value: Value, number?: number): void {
    this.#values.set(variableKey(name), Array.isArray(value) ? value.join("\n") : value);
    this.#target.setValue(name, value, number);
  }

  async #repeat(step: FlowStep & { kind: "repeat" }, context: Context): Promise<void> {
    const { times } = argumentsOf(KEYWORDS.repeat.input, step, lookUp(context.scopes));
    const isDone = async () => step.until !== undefined && this.#decides(step.until, context);
    for (let round = 0; round < times; round++) {
      this.#count();
      if (await isDone()) return;
      await this.#steps(step.steps, context);
    }
    if (step.until && !(await isDone())) {
      throw new PhonefleetError("expectation_failed", `until still did not hold after ${times} rounds`);
    }
  }

  /** A lock screen hides everything, so a branch taken on what it does not show would be a guess. */
  async #decides(condition: Clause, context: Context): Promise<boolean> {
    await this.#clearPopups(context);
    if (await this.#holds(condition, context.scopes)) return true;
    if ("value" in condition.args || this.#hasLocked || !this.#options.isUnattended) return false;
    if ((await this.#target.peek("status", {})).locked !== "yes") return false;
    throw new PhonefleetError("locked", `${this.#target.phone.alias} has locked, so the condition cannot be judged`);
  }

  async #holds(condition: Clause, scopes: Scopes): Promise<boolean> {
    const { value, equals, differs } = argumentsOf(KEYWORDS.if.input, condition, lookUp(scopes));
    if (value !== undefined) return equals === undefined ? value !== differs : value === equals;
    return (await frameWhere(this.#target, condition, lookUp(scopes))) !== undefined;
  }

  /** A step that sent nothing gets a second try if a pop-up came while it waited, or a person had the phone. */
  async #perform<Name extends OperationName>(name: Name, args: StepArgs<Name>, clause: Clause, context: Context) {
    const { where, guard } = clause;
    const hasPlace = Object.keys(args).some((key) => SIDES.has(key));
    const attempt = async () => {
      const frame = guard && (await requireScreen(this.#target, guard, lookUp(context.scopes)));
      // The frame keeps a place from being used on any later screen, as after a pause.
      const aimed = frame && hasPlace && "frame" in contracts[name].input.shape ? { ...args, frame } : args;
      return judgedStep(this.#target, name, aimed, { source: where, preapproved: this.#options.isApproved() });
    };
    await this.#clearPopups(context);
    try {
      return await attempt();
    } catch (error) {
      if (PhonefleetError.from(error).delivered !== "no" || this.#target.signal.aborted) throw error;
      // A place or a key goes to whatever is in front, so it must not follow a change that someone else made.
      const aimsAfresh = !(hasPlace || sendsKeys(name, args)) || guard !== undefined;
      const wasOvertaken = hasCode(error, "stale") && this.#options.isUnattended && aimsAfresh;
      if (!wasOvertaken && !hasCode(error, ...HIDDEN_BY_POPUP)) throw error;
      if (!(await this.#clearPopups(context)) && !wasOvertaken) throw error;
      return attempt();
    }
  }

  /** True if there was one. */
  async #clearPopups({ popups }: Context): Promise<boolean> {
    for (let cleared = 0; ; cleared++) {
      const showing = await this.#firstShowing(popups);
      if (!showing) return cleared > 0;
      if (cleared === MOST_POPUPS) {
        const message = `the pop-up at ${showing.popup.when.where} still shows after ${MOST_POPUPS} tries to clear it`;
        throw new PhonefleetError("expectation_failed", message);
      }
      await this.#steps(showing.popup.steps, { scopes: showing.scopes, popups: [] });
    }
  }

  async #firstShowing(popups: Context["popups"]) {
    for (const handler of popups) if (await this.#holds(handler.popup.when, handler.scopes)) return handler;
    return undefined;
  }
}
