import { type ChildProcess, fork } from "node:child_process";
import { type Deadline, entryPath, PhonefleetError, type WireError } from "@phonefleet/core";
import type { Paths, questions } from "./database/questions.ts";

const IDLE_MS = 60_000;

type Questions = typeof questions;

export interface Question {
  name: keyof Questions;
  paths: Paths;
  args: unknown;
}

export type Answer = { result: unknown } | { error: WireError };

/** Reads the databases in a process of its own, since SQLite blocks. That process runs only while it is in use. */
export class Reader {
  #child: ChildProcess | undefined;
  #turn: Promise<unknown> = Promise.resolve();
  #idleTimer: NodeJS.Timeout | undefined;

  async ask<Name extends keyof Questions>(
    name: Name,
    paths: Paths,
    args: Parameters<Questions[Name]>[1],
    deadline: Deadline,
  ): Promise<ReturnType<Questions[Name]>> {
    const asked = this.#turn.then(() => this.#exchange({ name, paths, args }, deadline));
    this.#turn = asked.catch(() => {});
    const answer = await deadline.race(asked, "the Messages database");
    if ("error" in answer) throw PhonefleetError.fromWire(answer.error);
    return answer.result as ReturnType<Questions[Name]>;
  }

  close(): void {
    clearTimeout(this.#idleTimer);
    this.#child?.kill("SIGKILL");
    this.#child = undefined;
  }

  async #exchange(question: Question, deadline: Deadline): Promise<Answer> {
    deadline.check();
    clearTimeout(this.#idleTimer);
    if (!this.#child?.connected) {
      this.#child = fork(entryPath("messages-reader"), { serialization: "advanced", execArgv: [], stdio: "ignore" });
    }
    try {
      const answer = await deadline.race(answerOf(this.#child, question));
      this.#idleTimer = setTimeout(() => this.close(), IDLE_MS).unref();
      return answer;
    } catch (error) {
      // A query cannot be interrupted.
      this.close();
      throw error;
    }
  }
}

function answerOf(child: ChildProcess, question: Question): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const fail = () => reject(new PhonefleetError("internal", "The process that reads the Messages database ended"));
    child.on("exit", fail).on("error", fail);
    child.once("message", (answer: Answer) => {
      child.off("exit", fail).off("error", fail);
      resolve(answer);
    });
    child.send(question);
  });
}
