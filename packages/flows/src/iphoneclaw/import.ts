import { existsSync, statSync } from "node:fs";
import path from "node:path";
import type { Step } from "@phonefleet/api";
import { messageOf, PhonefleetError, readTextFile, slug } from "@phonefleet/core";
import { stringify } from "yaml";
import { compileFlow } from "../language/compile.ts";
import { fileFor, isRecord, LARGEST_FLOW_BYTES, normalText } from "../language/source.ts";
import { stepsOf } from "./actions.ts";
import { parseScript, scriptError, startsWithKeywordLater } from "./statements.ts";

const REGISTRY = "registry.json";

export interface ImportedFlow {
  name: string;
  yaml: string;
  /** Where the flow will not do quite what the script did. */
  notes: string[];
}

function readRegistry(file: string): Map<string, string> {
  if (!existsSync(file)) return new Map();
  const text = readTextFile(file, LARGEST_FLOW_BYTES);
  try {
    const entries: unknown = JSON.parse(text);
    if (!isRecord(entries)) throw new Error("it must be one object of names and paths");
    const paths = Object.entries(entries).flatMap(([name, to]) =>
      typeof to === "string" ? [[name, to] as const] : [],
    );
    return new Map(paths.map(([name, to]) => [name, path.resolve(path.dirname(file), to)]));
  } catch (error) {
    throw new PhonefleetError("invalid_argument", `${file}: ${messageOf(error)}`, { hint: "Correct the registry." });
  }
}

/** Keeps underscores, so that a flow is called what the registry called its script. */
const flowName = (name: string) => name.split("_").map(slug).join("_");

class Importer {
  /** By name. One that is included comes before the flow that includes it. */
  readonly flows = new Map<string, ImportedFlow>();
  readonly #folder: string;
  readonly #registry: Map<string, string>;
  readonly #files = new Map<string, string>();

  constructor(folder: string, registry: Map<string, string>) {
    this.#folder = folder;
    this.#registry = registry;
  }

  add(written: string, file: string): string {
    const name = flowName(written);
    const earlier = this.#files.get(name);
    if (earlier !== undefined && earlier !== file) {
      throw new PhonefleetError("invalid_argument", `${earlier} and ${file} would both become the flow ${name}`);
    }
    this.#files.set(name, file);
    if (earlier === undefined) this.flows.set(name, this.#convert(name, file));
    return name;
  }

  /** A script can name only what the registry lists or what lies in the same folder. */
  #included(target: string): string {
    const listed = this.#registry.get(target);
    if (listed) return this.add(target, listed);
    const file = path.resolve(this.#folder, target);
    if (!file.startsWith(this.#folder + path.sep)) throw new Error(`${target} is outside ${this.#folder}`);
    return this.add(path.parse(file).name, file);
  }

  #convert(name: string, file: string): ImportedFlow {
    const statements = parseScript(normalText(readTextFile(file, LARGEST_FLOW_BYTES)), file);
    const finished = statements.findIndex((statement) => statement.name === "finished");
    const notes: string[] = [];
    if (finished >= 0 && finished < statements.length - 1) notes.push("What follows finished was left out.");

    const steps = statements.slice(0, finished < 0 ? undefined : finished).flatMap((statement): Step[] => {
      if (statement.name === "type" && "rest" in statement && startsWithKeywordLater(statement.rest)) {
        notes.push(`Line ${statement.line} types "${statement.rest}" whole. iphoneclaw stops at the keyword in it.`);
      }
      try {
        return stepsOf(statement, (target) => this.#included(target));
      } catch (error) {
        throw scriptError(file, statement.line, `${statement.name}: ${messageOf(error)}`);
      }
    });
    if (steps.length === 0) throw scriptError(file, 1, "it has no actions");
    const description = `Imported from the iphoneclaw script ${path.basename(file)}`;
    return { name, yaml: stringify({ version: 1, name, description, steps }, { aliasDuplicateObjects: false }), notes };
  }
}

/** Converts one script, or all that a registry (or its folder) lists, with what they include. All are checked. */
export function importIphoneclaw(given: string): ImportedFlow[] {
  const isFolder = statSync(given, { throwIfNoEntry: false })?.isDirectory();
  const file = path.resolve(given, isFolder ? REGISTRY : "");
  const folder = path.dirname(file);
  const isRegistry = /\.json$/i.test(file);
  const registry = readRegistry(isRegistry ? file : path.join(folder, REGISTRY));
  if (isRegistry && registry.size === 0) {
    throw new PhonefleetError("not_found", `${file} is missing or lists no script`, { hint: "Check the path." });
  }
  const importer = new Importer(folder, registry);
  const ownName = [...registry].find(([, listed]) => listed === file)?.[0] ?? path.parse(file).name;
  for (const [name, script] of isRegistry ? registry : [[ownName, file] as const]) importer.add(name, script);

  const flows = [...importer.flows.values()];
  const texts = new Map(flows.map(({ name, yaml }) => [fileFor(name), yaml]));
  for (const name of texts.keys()) compileFlow(name, (included) => texts.get(included));
  return flows;
}
