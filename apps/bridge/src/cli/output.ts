import { styleText } from "node:util";
import { errorText, oneLine, type PhonefleetError } from "@phonefleet/core";
import type { Command } from "commander";

export function wantsJson(command: Command): boolean {
  return command.optsWithGlobals<{ json?: boolean }>().json === true;
}

export function printLine(line: string): void {
  process.stdout.write(`${line}\n`);
}

/** Prints the result as one line of JSON with `--json`, and as `text` without. */
export function print(command: Command, result: unknown, text: string): void {
  printLine(wantsJson(command) ? JSON.stringify(result) : text);
}

export function printProgress(message: string): void {
  process.stderr.write(`${paint("dim", oneLine(message), process.stderr)}\n`);
}

export function printError(error: PhonefleetError, asJson: boolean): void {
  if (asJson) printLine(JSON.stringify({ error: error.toWire() }));
  else process.stderr.write(`${paint("red", errorText(error), process.stderr)}\n`);
}

/** Colour goes only to a terminal, and never with `NO_COLOR`. */
export function paint(
  style: Parameters<typeof styleText>[0],
  text: string,
  stream: NodeJS.WriteStream = process.stdout,
) {
  return stream.isTTY && stream.hasColors() ? styleText(style, text) : text;
}

/** Adds command lines to a command's `--help`. Each is given without the leading `phonefleet <command>`. */
export function withExamples(command: Command, examples: string[]): Command {
  const lines = examples.map((example) => `  phonefleet ${command.name()} ${example}`.trimEnd());
  return command.addHelpText("after", `\nExamples:\n${lines.join("\n")}`);
}
