import { type Draft, type DraftEdit, draftLines } from "@phonefleet/api";
import type { Client } from "@phonefleet/client";
import { PhonefleetError } from "@phonefleet/core";
import type { Prompts } from "./prompts.ts";

const CORRECTIONS = '"replace N STEP", "insert N STEP" (after step N), "remove N", "move N M", "confirm N" or "show"';

function correctionFrom(answer: string): DraftEdit {
  const [, action, number, rest = ""] = /^(\w+)\s+(\d+)\s*(.*)$/.exec(answer) ?? [];
  const step = Number(number);
  if (action === "replace" && rest) return { action, step, yaml: rest };
  if (action === "insert" && rest) return { action, after: step, yaml: rest };
  if (action === "move" && /^\d+$/.test(rest)) return { action, step, to: Number(rest) };
  if ((action === "remove" || action === "confirm") && !rest) return { action, step };
  throw new PhonefleetError("invalid_argument", `"${answer}" is not one of ${CORRECTIONS}`);
}

function answerFrom(answer: string, { number: step, choices = [] }: Draft["steps"][number]): DraftEdit {
  if (/^(drop|n|no)$/i.test(answer)) return { action: "remove", step };
  if (/^(keep|y|yes)$/i.test(answer)) return { action: "confirm", step };
  const yaml = /^\d+$/.test(answer) ? choices[Number(answer) - 1] : answer;
  if (yaml) return { action: "replace", step, yaml };
  throw new PhonefleetError("invalid_argument", `Step ${step} needs a choice's number, a step, "keep" or "drop"`);
}

/** The person's pass over a draft: its open questions, variables, values and steps, in that order. */
export class Review {
  draft: Draft;
  readonly #client: Client;
  readonly #prompts: Prompts;

  constructor(client: Client, prompts: Prompts, draft: Draft) {
    this.#client = client;
    this.#prompts = prompts;
    this.draft = draft;
  }

  async run(): Promise<void> {
    this.#showSteps();
    await this.#answerQuestions();
    await this.#nameVariables();
    await this.#pickValues();
    await this.#correctSteps();
  }

  async edit(edit: DraftEdit): Promise<void> {
    this.draft = await this.#client.teach_edit({ id: this.draft.id, edits: [edit] });
  }

  #showSteps(): void {
    this.#prompts.say("", ...draftLines(this.draft), "");
  }

  async #answerQuestions(): Promise<void> {
    for (;;) {
      const step = this.draft.steps.find(({ question }) => question);
      if (!step) return;
      const choices = (step.choices ?? []).map((choice, index) => `  ${index + 1}) ${choice}`);
      this.#prompts.say(`Step ${step.number}: ${step.question}`, ...(step.note ? [step.note] : []), ...choices);
      const ways = [choices.length > 0 && "a number", 'a step such as "tap: Done"', step.yaml && '"keep"'];
      const question = `Answer with ${ways.filter(Boolean).join(", ")}, or "drop":`;
      await this.#prompts.ask(question, (answer) => this.edit(answerFrom(answer, step)));
    }
  }

  async #nameVariables(): Promise<void> {
    for (const { name, example } of this.draft.vars) {
      await this.#prompts.ask(`Variable for "${example}", or - for fixed text [${name}]:`, (to) =>
        this.edit(to === "-" ? { action: "drop_variable", name } : { action: "rename_variable", name, to: to || name }),
      );
    }
  }

  #showTexts(view: number): void {
    const { screen, elements = [] } = this.draft.views[view - 1] ?? {};
    const texts = elements.map(({ text }, index) => `  #${index + 1} ${text}`);
    this.#prompts.say(`View ${view} of ${this.draft.views.length}, ${screen}:`, ...texts);
  }

  async #pickValues(): Promise<void> {
    let view = this.draft.views.length;
    if (view === 0) return;
    this.#showTexts(view);
    const pick = async (answer: string) => {
      const otherView = Number(/^view (\d+)$/i.exec(answer)?.[1]);
      if (this.draft.views[otherView - 1]) {
        view = otherView;
        return this.#showTexts(view);
      }
      const [, text = "", as] = /^(.*?)(?:\s+as\s+(\S+))?$/.exec(answer) ?? [];
      const listNumber = Number(/^#(\d+)$/.exec(text)?.[1]);
      const listed = this.draft.views[view - 1]?.elements[listNumber - 1];
      const known = this.draft.steps.map(({ yaml }) => yaml);
      await this.edit({ action: "extract", view, as, ...(listed ? { x: listed.x, y: listed.y } : { text }) });
      const added = this.draft.steps.filter(({ yaml }) => !known.includes(yaml));
      this.#prompts.say(...added.map(({ yaml }) => `  ${yaml}`));
    };
    await this.#untilBlank('Value to extract (its text or #N, then "as NAME" if you like), "view N", or Enter:', pick);
  }

  async #correctSteps(): Promise<void> {
    this.#showSteps();
    this.#prompts.say(`To correct the steps: ${CORRECTIONS}.`);
    await this.#untilBlank("Correction, or Enter:", async (answer) => {
      if (answer === "show") return this.#prompts.say(...this.draft.yaml.split("\n"));
      await this.edit(correctionFrom(answer));
      this.#showSteps();
    });
  }

  async #untilBlank(question: string, use: (answer: string) => Promise<void>): Promise<void> {
    const useUnlessBlank = async (answer: string) => {
      if (answer !== "") await use(answer);
      return answer;
    };
    while ((await this.#prompts.ask(question, useUnlessBlank)) !== "");
  }
}
