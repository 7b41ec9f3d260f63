import { PhonefleetError, truncate } from "@phonefleet/core";

/** A call such as `click(start_box='(500,300)')`, or shorthand such as `swipe left x 3`. */
export type Statement = { line: number; name: string } & ({ args: CallArguments } | { rest: string });

export interface CallArguments {
  named: Map<string, string>;
  positional: string[];
}

/** On one line, each of these starts a new statement. */
const KEYWORD =
  /\s(?=(?:iphone_home|iphone_app_switcher|wait|sleep|f?swipe|scroll|hotkey|type|open_app|include|run_script)(?:\s|$))/i;

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t", "\\": "\\", '"': '"', "'": "'" };

export function scriptError(file: string, line: number, message: string): PhonefleetError {
  const hint = "Correct the script. Nothing was imported.";
  return new PhonefleetError("invalid_argument", `${file}:${line}: ${message}`, { hint });
}

export function unescaped(text: string): string {
  return text.replace(/\\(.)/gs, (written, character: string) => ESCAPES[character] ?? written);
}

export function unquoted(text: string): string {
  return new RegExp(`^(?:${QUOTED})$`, "s").test(text) ? unescaped(text.slice(1, -1)) : text;
}

export function startsWithKeywordLater(text: string): boolean {
  return KEYWORD.test(text);
}

/** Splits at each `separator` that is outside quotes and brackets. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const parts = [""];
  let depth = 0;
  for (const [token] of text.matchAll(new RegExp(`${QUOTED}|.`, "gs"))) {
    if ("([{".includes(token)) depth++;
    if (")]}".includes(token)) depth--;
    if (depth === 0 && token.length === 1 && separator.test(token)) parts.push("");
    else parts[parts.length - 1] += token;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

export function argumentsIn(parts: string[]): CallArguments {
  const args: CallArguments = { named: new Map(), positional: [] };
  for (const part of parts) {
    const [, name, value = ""] = /^(\w+)\s*=\s*(.*)$/s.exec(part) ?? [];
    if (name) args.named.set(name, unquoted(value));
    else args.positional.push(unquoted(part));
  }
  return args;
}

/** Where the call that `text` starts with ends, or undefined if its parenthesis never closes. */
function endOfCall(text: string): number | undefined {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(new RegExp(`${QUOTED}|[()]`, "gs"))) {
    if (token === "(") depth++;
    if (token === ")" && --depth === 0) return index + 1;
  }
  return undefined;
}

/** Shorthand runs to the next separator or keyword. What is to be typed may hold keywords: `type please wait`. */
function endOfShorthand(text: string, name: string): number {
  const [piece = ""] = new RegExp(`^(?:${QUOTED}|[^;,\\n])*`).exec(text.split("\n", 1)[0] ?? "") ?? [];
  if (name === "type" || piece.includes("=")) return piece.length;
  const ends = [KEYWORD, /\s(?:#|\/\/)/].map((boundary) => piece.search(boundary)).filter((index) => index >= 0);
  return Math.min(piece.length, ...ends);
}

/** A comment runs to the end of its line, whatever it holds. Nothing that fails to parse is passed over. */
export function parseScript(text: string, file: string): Statement[] {
  const statements: Statement[] = [];
  let line = 1;
  for (let rest = text; rest;) {
    const [skipped] = /^(?:[\s;,.]+|(?:#|\/\/).*)/.exec(rest) ?? [];
    const [head = "", word = "", opens] = /^([A-Za-z_]\w*)(\()?/.exec(rest) ?? [];
    const name = word.toLowerCase();
    let length = skipped?.length;
    if (length === undefined) {
      if (!name) throw scriptError(file, line, `"${truncate(rest.split("\n", 1)[0] ?? "", 60)}" is not an action`);
      length = opens ? endOfCall(rest) : endOfShorthand(rest, name);
      if (length === undefined) throw scriptError(file, line, `the parenthesis after ${name} is never closed`);
      const inside = rest.slice(head.length, opens ? length - 1 : length);
      statements.push(
        opens ? { line, name, args: argumentsIn(splitOutside(inside, /,/)) } : { line, name, rest: inside.trim() },
      );
    }
    line += rest.slice(0, length).split("\n").length - 1;
    rest = rest.slice(length);
  }
  return statements;
}
