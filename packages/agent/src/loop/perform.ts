import type { Change, Host, Job } from "@phonefleet/api";
import { hasCode, PhonefleetError } from "@phonefleet/core";
import type { PhoneAction } from "../replies/actions.ts";
import { type GoalSpec, LOOP_CALLER } from "../spec.ts";

/** The model can do something about these. A refusal by policy or by the operator is not its to work around. */
const CORRECTABLE = ["stale", "not_found", "ambiguous", "invalid_argument", "unsupported", "expectation_failed"];

const SYSTEM_BUTTONS = ["home", "app_switcher"];

export interface Outcome {
  /** `skipped` means that nothing reached the phone. */
  outcome: "done" | "failed" | "skipped";
  /** It holds none of the screen's text, unless an error quotes some. */
  result: string;
  app?: string | null;
}

/** The URLs that a person wrote. No other is opened, since one could carry off what the screen shows. */
export function urlsIn(texts: string[]): string[] {
  const written = texts.flatMap((text) => text.match(/\b[a-z][a-z0-9+.-]{0,30}:\/\/[^\s"'<>]+/gi) ?? []);
  return written.flatMap((url) => [url, url.replace(/[.,;:!?)]{1,5}$/, "")]);
}

function send(job: Job, action: Exclude<PhoneAction, { kind: "flow" }>, frame: string): Promise<Change> {
  // With `frame`, an input is refused if the screen has changed while the model was thinking.
  switch (action.kind) {
    case "tap":
      return job.step("tap", { x: action.x, y: action.y, count: action.count, hold_ms: action.hold_ms, frame });
    case "swipe": {
      const { kind, ...stroke } = action;
      return job.step(kind, { ...stroke, frame });
    }
    case "scroll":
      return job.step("scroll", { direction: action.direction, frame });
    case "type":
      return job.step("type", { text: action.text, submit: action.submit, frame });
    case "press":
      return job.step("press", { button: action.button, ...(!SYSTEM_BUTTONS.includes(action.button) && { frame }) });
    case "launch":
      return job.step("launch", { app: action.app });
    case "open_url":
      return job.step("open_url", { url: action.url });
  }
}

function outcomeOf({ changed, app, read_back }: Change & { read_back?: string }): Outcome {
  if (read_back === "differs") return { outcome: "failed", result: "the field does not show what was typed", app };
  const results = { yes: "the screen changed", no: "nothing changed", unknown: "whether it had an effect is unknown" };
  return { outcome: "done", result: results[changed], app };
}

/** Carries out the model's actions, within what the run was given. */
export class Performer {
  readonly #host: Host;
  readonly #job: Job;
  readonly #spec: GoalSpec;

  constructor(host: Host, job: Job, spec: GoalSpec) {
    this.#host = host;
    this.#job = job;
    this.#spec = spec;
  }

  /** Sends it once. What it throws ends the run, as when no one can know whether an input arrived. */
  async perform(action: PhoneAction, frame: string, urls: string[]): Promise<Outcome> {
    const refusal = this.#refusalOf(action, urls);
    if (refusal) return { outcome: "skipped", result: refusal };
    try {
      if (action.kind !== "flow") return outcomeOf(await send(this.#job, action, frame));
      await this.#checkUnchanged(action.flow);
      await this.#job.runFlow(action.flow, action.vars);
      return { outcome: "done", result: "the flow passed", app: null };
    } catch (thrown) {
      if (!hasCode(thrown, ...CORRECTABLE) || this.#job.signal.aborted) throw thrown;
      const { code, message, delivered } = PhonefleetError.from(thrown);
      const isUnsent = delivered === "no" && action.kind !== "flow";
      return { outcome: isUnsent ? "skipped" : "failed", result: `${code}: ${message}`, app: null };
    }
  }

  #refusalOf(action: PhoneAction, urls: string[]): string | undefined {
    if (action.kind === "open_url" && !urls.includes(action.url)) return "only a URL that the user wrote may be opened";
    if (action.kind !== "flow") return undefined;
    const flow = this.#spec.flows.find(({ name }) => name === action.flow);
    if (!flow) return `this run may call these flows: ${this.#spec.flows.map(({ name }) => name).join(", ") || "none"}`;
    const inputs = flow.vars.map(({ name }) => name);
    const isDeclared = Object.keys(action.vars).every((name) => inputs.includes(name));
    return isDeclared ? undefined : `${flow.name} takes these vars: ${inputs.join(", ") || "none"}`;
  }

  async #checkUnchanged(name: string): Promise<void> {
    const { hash } = await this.#host.call("get_flow", { name }, LOOP_CALLER);
    if (this.#spec.flows.some((flow) => flow.name === name && flow.hash === hash)) return;
    const hint = "Give the goal again to use the flow as it is now.";
    throw new PhonefleetError("denied", `The flow ${name} has changed since the run was queued`, { hint });
  }
}
