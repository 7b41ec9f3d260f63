import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { FLOW_LIMITS, type Vars } from "@phonefleet/api";
import { PhonefleetError, readTextFile } from "@phonefleet/core";
import { fileFor, isRecord, LARGEST_FLOW_BYTES, normalText, parseSource } from "./language/source.ts";

/** The `flow` and `files` arguments of `run` and `check_flow`. */
export interface FlowArguments {
  flow: string;
  files?: Vars;
}

const isFlowFile = (name: string) => /\.ya?ml$/i.test(name);

function includesIn(data: unknown): string[] {
  if (Array.isArray(data)) return data.flatMap(includesIn);
  if (!isRecord(data)) return [];
  const reference = isRecord(data.include) ? data.include.flow : data.include;
  return typeof reference === "string" ? [reference] : Object.values(data).flatMap(includesIn);
}

/** A file and those that it includes. An include that is not beside it is left for the bridge's saved flows. */
function withIncludes(file: string): Required<FlowArguments> {
  const flow = path.basename(file);
  const files = new Map<string, string>();
  const wanted = new Set([flow]);
  for (const name of wanted) {
    const onDisk = path.join(path.dirname(file), name);
    if (name !== flow && (files.size > FLOW_LIMITS.files || !existsSync(onDisk))) continue;
    const text = normalText(readTextFile(onDisk, LARGEST_FLOW_BYTES));
    files.set(name, text);
    for (const reference of includesIn(parseSource(name, text).data)) wanted.add(fileFor(reference, name));
  }
  return { flow, files: Object.fromEntries(files) };
}

/**
 * What a person means by a word on the command line: a file, a folder of flows, or a saved flow's name. The files are
 * read here and sent whole, because the bridge may be on another machine.
 */
export function flowsNamed(argument: string): FlowArguments[] {
  const stats = statSync(argument, { throwIfNoEntry: false });
  if (!stats && !isFlowFile(argument)) return [{ flow: argument }];
  if (!stats?.isDirectory()) return [withIncludes(argument)];

  const names = readdirSync(argument).filter((name) => isFlowFile(name) && !name.startsWith("."));
  const flows = names.sort().map((name) => withIncludes(path.join(argument, name)));
  if (flows.length === 0) {
    throw new PhonefleetError("not_found", `${argument} has no .yaml files`, { hint: "Check the path." });
  }
  // A file that another includes is a part of that flow, unless they include each other, which is theirs to report.
  const isPart = (part: Required<FlowArguments>) =>
    flows.some(({ flow, files }) => flow !== part.flow && part.flow in files && !(flow in part.files));
  return flows.filter((flow) => !isPart(flow));
}
