import { appendFileSync, readFileSync } from "node:fs";
import type { Call, Tenure } from "./history.ts";

/** A client's history. Each line is written before the client goes on, so that kill -9 loses nothing. */
export class Notebook {
  readonly #file: string;

  constructor(file: string) {
    this.#file = file;
  }

  /** A later entry with the same id replaces an earlier one. */
  write(entry: { call: Call } | { tenure: Tenure }): void {
    appendFileSync(this.#file, `${JSON.stringify(entry)}\n`);
  }

  read(): { calls: Call[]; tenures: Tenure[] } {
    const calls = new Map<string, Call>();
    const tenures = new Map<string, Tenure>();
    for (const line of readFileSync(this.#file, { encoding: "utf8", flag: "a+" }).split("\n").slice(0, -1)) {
      const { call, tenure } = JSON.parse(line);
      if (call) calls.set(call.id, call);
      else tenures.set(tenure.id, tenure);
    }
    return { calls: [...calls.values()], tenures: [...tenures.values()] };
  }
}
