import { createInterface } from "node:readline";
import { errorText, hasCode, oneLine, PhonefleetError } from "@phonefleet/core";

/** Questions on standard error, with answers from a terminal or a pipe, one a line. */
export class Prompts {
  readonly #isTerminal = process.stdin.isTTY === true;
  readonly #reader = createInterface({ input: process.stdin, output: process.stderr, terminal: this.#isTerminal });
  /** Unlike `question`, the iterator keeps the lines that come before they are asked for. */
  readonly #lines = this.#reader[Symbol.asyncIterator]();
  #isClosed = false;

  constructor() {
    this.#reader.once("close", () => (this.#isClosed = true));
  }

  say(...lines: string[]): void {
    process.stderr.write(`${lines.map(oneLine).join("\n")}\n`);
  }

  /**
   * Hands the answer to `use`. At a terminal, one that it refuses is asked for again. From a pipe that ends the
   * command, since the answers after it would go to the wrong questions.
   */
  async ask<T>(question: string, use: (answer: string) => Promise<T> | T): Promise<T> {
    for (;;) {
      const answer = await this.#answerTo(oneLine(question));
      try {
        return await use(answer);
      } catch (error) {
        if (!this.#isTerminal || !hasCode(error, "invalid_argument", "not_found", "ambiguous")) throw error;
        this.say(...errorText(PhonefleetError.from(error)).split("\n"));
      }
    }
  }

  close(): void {
    this.#reader.close();
  }

  async #answerTo(question: string): Promise<string> {
    if (this.#isTerminal && !this.#isClosed) {
      this.#reader.setPrompt(`${question} `);
      this.#reader.prompt();
    } else process.stderr.write(`${question} `);
    const { done, value } = await this.#lines.next();
    if (!this.#isTerminal || done) this.say(done ? "" : value);
    if (!done) return value.trim();
    const hint = "Give one line for each question. Nothing was saved.";
    throw new PhonefleetError("cancelled", `The answers ended at: ${question}`, { hint });
  }
}
