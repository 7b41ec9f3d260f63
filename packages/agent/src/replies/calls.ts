import { truncate } from "@phonefleet/core";

/** A reply that cannot be acted on. Its message goes back to the model. */
export class Unparsed extends Error {}

export interface Call {
  name: string;
  args: Record<string, unknown>;
  /** Arguments that were given without a name. */
  positional: unknown[];
}

const DEEPEST_NESTING = 4;
const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t", "\\": "\\", "'": "'", '"': '"' };
const CONSTANTS = new Map<string, unknown>(
  Object.entries({ True: true, true: true, False: false, false: false, None: undefined, null: undefined }),
);
const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };

/** Reads calls such as `click(point='<point>1 2</point>')`, whose arguments are Python literals. Nothing is run. */
export function parseCalls(text: string): Call[] {
  return new CallReader(text).calls();
}

class CallReader {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text.trim();
  }

  calls(): Call[] {
    const calls: Call[] = [];
    do {
      calls.push(this.#call());
      this.#take(/[ \t]*[.。]*[ \t]*(#[^\n]*)?/y);
    } while (this.#take(/[;\r\n][;\s]*/y) && this.#at < this.#text.length);
    if (this.#at < this.#text.length) throw this.#expected("the end of the action");
    return calls;
  }

  #call(): Call {
    const name = this.#take(/[A-Za-z_]\w*/y);
    if (!name) throw this.#expected("an action's name");
    const named = new Map<string, unknown>();
    const positional: unknown[] = [];
    if (this.#take(/[ \t]*\(/y)) {
      this.#list(")", () => {
        const key = this.#take(/[\p{L}_][\p{L}\p{N}_]*\s*=/uy)?.replace(/\s*=/, "");
        if (key !== undefined && named.has(key)) throw new Unparsed(`${key} is given twice`);
        if (key === undefined) positional.push(this.#value(0));
        else named.set(key, this.#value(0));
      });
    }
    return { name, args: Object.fromEntries(named), positional };
  }

  #list(closer: string, readItem: () => void): void {
    while (!this.#takeMark(closer)) {
      readItem();
      if (this.#takeMark(closer)) return;
      if (!this.#takeMark(",")) throw this.#expected(`"," or "${closer}"`);
    }
  }

  #value(depth: number): unknown {
    this.#take(/\s*/y);
    const quote = this.#take(/['"]/y);
    if (quote) return this.#string(quote);
    const number = this.#take(/[+-]?\d+(\.\d+)?/y);
    if (number) return Number(number);
    const constant = this.#take(/(True|true|False|false|None|null)\b/y);
    if (constant) return CONSTANTS.get(constant);
    const closer = depth < DEEPEST_NESTING ? CLOSERS[this.#take(/[([{]/y) ?? ""] : undefined;
    if (!closer) throw this.#expected("a quoted text, a number or a list");

    const items: unknown[] = [];
    this.#list(closer, () => items.push(closer === "}" ? this.#entry(depth + 1) : this.#value(depth + 1)));
    return closer === "}" ? Object.fromEntries(items as [string, unknown][]) : items;
  }

  #entry(depth: number): [string, unknown] {
    const key = this.#value(depth);
    if (typeof key !== "string" || !this.#takeMark(":")) throw this.#expected('a quoted name and ":"');
    return [key, this.#value(depth)];
  }

  /** As in Python, a backslash before any other character stays. */
  #string(quote: string): string {
    let text = "";
    for (let character = this.#text[this.#at++]; character !== quote; character = this.#text[this.#at++]) {
      if (character === undefined) throw new Unparsed(`a text that starts with ${quote} is not closed`);
      const escaped = character === "\\" ? this.#take(/[nrt\\'"]|u[0-9a-fA-F]{4}/y) : undefined;
      if (escaped === undefined) text += character;
      else text += ESCAPES[escaped] ?? String.fromCharCode(Number.parseInt(escaped.slice(1), 16));
    }
    return text;
  }

  #takeMark(mark: string): boolean {
    this.#take(/\s*/y);
    if (this.#text[this.#at] !== mark) return false;
    this.#at++;
    return true;
  }

  #take(sticky: RegExp): string | undefined {
    sticky.lastIndex = this.#at;
    const found = sticky.exec(this.#text)?.[0];
    this.#at += found?.length ?? 0;
    return found;
  }

  #expected(what: string): Unparsed {
    const rest = this.#text.slice(this.#at);
    return new Unparsed(`expected ${what}, but found ${rest ? JSON.stringify(truncate(rest, 30)) : "nothing"}`);
  }
}
