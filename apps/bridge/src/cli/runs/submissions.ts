import type { FlowInfo, Input, Vars } from "@phonefleet/api";
import { PhonefleetError, readTextFile } from "@phonefleet/core";
import { type FlowArguments, variableKey } from "@phonefleet/flows";
import { LARGEST_EACH_BYTES, parseEach } from "@phonefleet/jobs";
import { printProgress } from "../output.ts";

export interface RunOptions {
  phone?: string[];
  tag?: string;
  all?: boolean;
  var?: string[];
  secret?: string[];
  each?: string;
  priority?: number;
  timeoutS?: number;
  startWithinS?: number;
}

export interface CheckedFlow {
  source: FlowArguments;
  info: FlowInfo;
}

const invalid = (message: string) => new PhonefleetError("invalid_argument", message);

function pairOf(written: string): [string, string] {
  const at = written.indexOf("=");
  if (at < 1) throw invalid(`--var ${written} is not of the form NAME=VALUE`);
  return [written.slice(0, at), written.slice(at + 1)];
}

/** From the environment, because an argument shows in the list of processes and in the shell's history. */
function secretOf(name: string): [string, string] {
  const value = process.env[name];
  if (!value) {
    throw invalid(`--secret takes the name of an environment variable that is set, and ${name.split("=")[0]} is not`);
  }
  return [name, value];
}

function variableIn({ vars }: FlowInfo, written: string): string | undefined {
  return vars.find(({ name }) => variableKey(name) === variableKey(written))?.name;
}

function rowsFor(info: FlowInfo, file: string): Vars[] {
  const names = info.vars.map(({ name }) => name);
  const text = readTextFile(file, LARGEST_EACH_BYTES);
  const { rows, unused } = parseEach(text, file, names, (heading) => variableIn(info, heading));
  if (unused.length > 0) printProgress(`${info.name} does not use these columns of ${file}: ${unused.join(", ")}`);
  return rows;
}

/** The calls of `run` that the options ask for. Each flow of a folder gets the variables that it knows. */
export function submissionsOf(flows: CheckedFlow[], options: RunOptions): Input<"run">[] {
  const { phone: phones = [undefined], tag, all, each: file, priority, timeoutS, startWithinS } = options;
  const pairs = (options.var ?? []).map(pairOf);
  const secrets = options.secret && Object.fromEntries(options.secret.map(secretOf));
  const isUnknown = (name: string) => flows.every(({ info }) => !variableIn(info, name));

  return flows.flatMap(({ source, info }) => {
    // One that no flow knows is passed on, for the bridge to refuse.
    const vars = Object.fromEntries(pairs.filter(([name]) => variableIn(info, name) ?? isUnknown(name)));
    const each = file === undefined ? undefined : rowsFor(info, file);
    const rest = { tag, all, vars, each, secrets, priority, timeout_s: timeoutS, start_within_s: startWithinS };
    return phones.map((phone) => ({ ...source, phone, ...rest }));
  });
}
