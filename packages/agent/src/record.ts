import { type AgentEvent, type Host, type Job, type Output, type Round, roundSchema } from "@phonefleet/api";
import { PhonefleetError } from "@phonefleet/core";
import { AGENT_KIND } from "./spec.ts";

/** A goal's story, as its run's journal tells it. */
export function readRecord({ run, notes }: Output<"run_steps">) {
  if (run.kind !== AGENT_KIND) {
    throw new PhonefleetError("invalid_argument", `${run.id} is not a goal`, { hint: "Read it with `run_steps`." });
  }
  const noted = (kind: string) => notes.filter((note) => note.kind === kind).map(({ data }) => data);
  // A secret is masked wherever it occurs, so one that spells a word of ours can spoil a round.
  const rounds = noted("round").flatMap((data) => roundSchema.safeParse(data).data ?? []);
  const guidance = noted("guidance").map(({ text }) => String(text));
  const taken = rounds.reduce((count, round) => count + (round.guidance?.length ?? 0), 0);
  const goal = noted("goal")[0]?.text;
  return {
    goal: typeof goal === "string" ? goal : run.name,
    rounds,
    isWhole: rounds.length === noted("round").length,
    guidance,
    pending: guidance.slice(taken),
  };
}

export function totalsOf(rounds: Round[]): Output<"agent_rounds">["totals"] {
  return {
    rounds: rounds.length,
    model_calls: rounds.filter(({ source }) => source === "model").length,
    replayed: rounds.filter(({ source }) => source === "memo").length,
    tokens: rounds.reduce((sum, { tokens }) => sum + tokens, 0),
  };
}

/** Writes a run's rounds and guidance to its journal, and announces them. */
export class Recorder {
  readonly rounds: Round[];
  /** All that supervisors have said. */
  readonly guidance: string[];
  readonly #pending: string[];
  readonly #host: Host;
  readonly #job: Job;
  #latestStep: number | undefined;

  /** `earlier` is empty, unless the queue has started the run again. */
  constructor(host: Host, job: Job, earlier: ReturnType<typeof readRecord>) {
    this.#host = host;
    this.#job = job;
    this.rounds = earlier.rounds;
    this.guidance = earlier.guidance;
    this.#pending = earlier.pending;
  }

  get hasPendingGuidance(): boolean {
    return this.#pending.length > 0;
  }

  takeGuidance(): string[] {
    return this.#pending.splice(0);
  }

  addGuidance(text: string): void {
    this.#job.note("guidance", { text });
    this.guidance.push(text);
    this.#pending.push(text);
    this.announce({ guidance: text });
  }

  /** Links each round to the last step that it took. Returns the way to stop. */
  followSteps(): () => void {
    return this.#host.subscribe((event) => {
      const isOurs = event.type === "run_step" && event.run === this.#job.id;
      if (isOurs && event.step.status === "started") this.#latestStep = event.step.index;
    });
  }

  addRound(facts: Omit<Round, "index" | "at" | "step">): void {
    const round = { index: this.rounds.length + 1, at: new Date().toISOString(), ...facts, step: this.#latestStep };
    this.#latestStep = undefined;
    this.#job.note("round", round);
    this.rounds.push(round);
    this.announce({ round });
  }

  announce(news: Pick<AgentEvent, "round" | "guidance" | "retry">): void {
    const { id, phone } = this.#job;
    this.#host.publish({ type: "agent", run: id, phone: phone.alias, ...this.#host.mask.data(news) });
  }
}
