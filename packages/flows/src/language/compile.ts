import path from "node:path";
import { contracts, FLOW_LIMITS, isOperation } from "@phonefleet/api";
import { check, messageOf, problemText, truncate } from "@phonefleet/core";
import { type KnownScreen, knownScreenSchema } from "@phonefleet/vision";
import type { z } from "zod";
import { type Arguments, isStepOperation, LIVE_ONLY, SET_BY_THE_RUN, stepOperations, withTypes } from "./arguments.ts";
import {
  BESIDE,
  type Clause,
  type Flow,
  type FlowBody,
  type FlowInput,
  type FlowStep,
  headerSchema,
  isKeyword,
  KEYWORDS,
  type Keyword,
  variableName,
} from "./grammar.ts";
import { fileFor, flowError, hashOf, isRecord, normalText, type Path, parseSource, type Source } from "./source.ts";
import { fillPattern, PHONE_IS_TAKEN, VARIABLE_NAME, variableKey, variablesIn } from "./variables.ts";

/** Gives a file's text, or undefined when there is no such file. */
export type ReadFile = (file: string) => string | undefined;

/** Their contracts allow no arguments at all, since each takes one of several. */
const NEED_ARGUMENTS = ["tap", "type", "swipe", "expect", "extract", "wait_for", "if"];

/** How long a step waits for the screen that its `on` names. */
const SCREEN_WAIT_S = 5;

/** A part of one file, and what holds for the steps in it. */
interface Place {
  source: Source;
  at: Path;
  depth: number;
  /** The files that led here, outermost first. */
  chain: string[];
  /** Variables that an enclosing include passes. */
  passed: ReadonlySet<string>;
  /** Whether these steps came with a `batch`, and not from a file. */
  live: boolean;
  /** The file's own screens. */
  screens?: KnownScreen[];
}

const inside = (place: Place, ...keys: PropertyKey[]): Place => ({ ...place, at: [...place.at, ...keys] });
const whereIs = ({ source, at }: Place) => source.locate(at);

export function compileFlow(entry: string, readFile: ReadFile): Flow {
  const compiler = new Compiler(readFile);
  return compiler.flow(compiler.load(entry, entry), false);
}

/** The steps of a `batch`, which are data already. */
export function compileSteps(steps: unknown[], readFile: ReadFile): Flow {
  const locate = ([, index]: Path) => `step ${Number(index ?? 0) + 1}`;
  return new Compiler(readFile).flow({ file: "batch", data: { steps }, locate }, true);
}

function parsed<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  place: Place,
  label = "",
  unknown: string[] = [],
) {
  const result = check(schema, value);
  const problem = result.problems?.find(({ path }) => !unknown.includes(String(path[0])));
  if (!problem) return result.problems ? undefined : result.value;
  const strayKeys = "keys" in problem && Array.isArray(problem.keys) ? problem.keys.slice(0, 1) : [];
  throw flowError(whereIs(inside(place, ...problem.path, ...strayKeys)), label + problemText(problem));
}

class Compiler {
  readonly #readFile: ReadFile;
  readonly #texts = new Map<string, string>();
  readonly #sources = new Map<string, Source>();
  readonly #inputs = new Map<string, FlowInput>();
  readonly #values = new Map<string, string>();
  /** Each variable that is declared or used, in the order met. */
  readonly #mentions: string[] = [];
  #characters = 0;
  #steps = 0;

  constructor(readFile: ReadFile) {
    this.#readFile = readFile;
  }

  flow(source: Source, live: boolean): Flow {
    const place = { source, at: [], depth: 0, chain: [source.file], passed: new Set(["phone"]), live };
    const { header, body } = this.#file(place);
    return {
      name: header.name ?? path.posix.parse(source.file).name,
      description: header.description,
      repeatable: header.repeatable ?? false,
      timeout_s: header.timeout_s,
      body,
      inputs: [...this.#inputs.values()],
      values: [...this.#values.values()],
      sources: { entry: source.file, files: Object.fromEntries(this.#texts) },
      hash: hashOf([...this.#texts.values()]),
    };
  }

  load(file: string, where: string): Source {
    const known = this.#sources.get(file);
    if (known) return known;
    const text = this.#readFile(file);
    if (text === undefined) throw flowError(where, `there is no flow ${truncate(file, 100)}`);
    this.#characters += text.length;
    if (this.#characters > FLOW_LIMITS.characters || this.#texts.size >= FLOW_LIMITS.files) {
      throw flowError(where, `a flow is at most ${FLOW_LIMITS.characters} characters in ${FLOW_LIMITS.files} files`);
    }
    const normal = normalText(text);
    const source = parseSource(file, normal);
    this.#texts.set(file, normal);
    this.#sources.set(file, source);
    return source;
  }

  #file(start: Place) {
    const { data } = start.source;
    // A key that was left empty, such as a `finally:` whose steps are commented out, is as good as absent.
    const written = isRecord(data) ? Object.entries(data).filter(([, value]) => value !== null) : undefined;
    const header = written && parsed(headerSchema, withTypes(headerSchema, Object.fromEntries(written)), start);
    if (!header) throw flowError(whereIs(start), 'a flow is a mapping with a list of steps under "steps:"');
    const screens = Object.entries(header.screens ?? {}).flatMap(
      ([name, cues]) => parsed(knownScreenSchema, { ...cues, name }, inside(start, "screens", name)) ?? [],
    );
    const place = { ...start, screens };

    const firstMention = this.#mentions.length;
    const defaults: FlowBody["defaults"] = {};
    for (const [name, declared] of Object.entries(header.vars ?? {})) {
      if (variableKey(name) === "phone") throw flowError(whereIs(inside(place, "vars", name)), PHONE_IS_TAKEN);
      const input = { name, ...(typeof declared === "string" ? { default: declared } : declared) };
      defaults[name] = input.default;
      this.#addInput(input, place);
    }
    const popups = (header.popups ?? []).map((popup, index) => ({
      when: this.#clause("if", popup.when, inside(place, "popups", index, "when")),
      steps: this.#list(popup.steps, inside(place, "popups", index, "steps")),
    }));
    const steps = this.#list(header.steps, inside(place, "steps"));
    const last = this.#list(header.finally ?? [], inside(place, "finally"));
    for (const [alias, own] of Object.entries(header.phones ?? {})) {
      this.#refuseUnused(Object.keys(own), firstMention, inside(place, "phones", alias));
    }
    return { header, body: { defaults, phones: header.phones ?? {}, popups, steps, finally: last } };
  }

  /** A misspelt name would otherwise leave a default in force without a word. */
  #refuseUnused(names: string[], firstMention: number, place: Place): void {
    const used = new Set(this.#mentions.slice(firstMention).filter((key) => key !== "phone"));
    const stray = names.find((name) => !used.has(variableKey(name)));
    if (stray === undefined) return;
    const message = `"${stray}" is not a variable of the flow. Its variables are: ${[...used].join(", ") || "none"}`;
    throw flowError(whereIs(inside(place, stray)), message);
  }

  #addInput(input: FlowInput, place: Place): void {
    const key = variableKey(input.name);
    this.#mentions.push(key);
    if (!place.passed.has(key) && !this.#values.has(key) && !this.#inputs.has(key)) this.#inputs.set(key, input);
  }

  #list(steps: unknown, place: Place): FlowStep[] {
    if (!Array.isArray(steps)) throw flowError(whereIs(place), `"${String(place.at.at(-1))}" must be a list of steps`);
    if (place.depth > FLOW_LIMITS.nesting) {
      throw flowError(whereIs(place), `steps are nested more than ${FLOW_LIMITS.nesting} deep`);
    }
    return steps.map((step, index) => this.#step(step, inside(place, index)));
  }

  #step(written: unknown, place: Place): FlowStep {
    if (++this.#steps > FLOW_LIMITS.steps) {
      throw flowError(whereIs(place), `a flow has at most ${FLOW_LIMITS.steps} steps`);
    }
    const step = typeof written === "string" ? { [written]: null } : written;
    if (!isRecord(step)) throw flowError(whereIs(place), 'a step is an operation and its arguments, as in "tap: Done"');
    const { on, ...action } = step;
    const name = nameOf(action, place);
    if (isKeyword(name) && on !== undefined) throw flowError(whereIs(inside(place, "on")), `${name} takes no "on"`);
    if (isKeyword(name)) return this.#keyword(name, step, place);
    if (!isStepOperation(name)) throw notAStep(name, place);

    const clause = this.#clause(name, step[name], inside(place, name));
    const refused = [...SET_BY_THE_RUN, ...(place.live ? [] : LIVE_ONLY)].find((key) => key in clause.args);
    if (refused) throw flowError(whereIs(inside(place, name, refused)), `${name}: ${whyRefused(refused)}`);
    if (name === "extract") this.#addValue(clause.args.as, inside(place, name, "as"));
    const onScreen = { screen: on, timeout_s: SCREEN_WAIT_S };
    const guard = on === undefined ? undefined : this.#clause("if", onScreen, inside(place, "on"));
    return { kind: "operation", operation: name, ...clause, guard };
  }

  #keyword(kind: Keyword, step: Arguments, place: Place): FlowStep {
    const clause = this.#clause(kind, step[kind], inside(place, kind));
    const nested = (key: string, absent?: []) =>
      this.#list(step[key] ?? absent, { ...inside(place, key), depth: place.depth + 1 });
    switch (kind) {
      case "if":
        return { kind, ...clause, whenTrue: nested("then", step.else ? [] : undefined), whenFalse: nested("else", []) };
      case "repeat": {
        const until = "until" in step ? this.#clause("if", step.until, inside(place, "until")) : undefined;
        return { kind, ...clause, until, steps: nested("steps") };
      }
      case "include":
        return this.#include(clause, place);
      case "collect":
        this.#addValue(clause.args.as, inside(place, kind, "as"));
        return { kind, ...clause };
      default:
        return { kind, ...clause };
    }
  }

  #include(clause: Clause, place: Place): FlowStep {
    const { flow, vars = {} } = KEYWORDS.include.input.parse(withTypes(KEYWORDS.include.input, clause.args));
    if (variablesIn(flow).length > 0) throw flowError(clause.where, "a variable cannot choose what is included");
    this.#useVariables(Object.values(vars), place);

    const file = fileFor(flow, place.source.file);
    const chain = [...place.chain, file];
    if (place.chain.includes(file)) throw flowError(clause.where, `flows include each other: ${chain.join(" > ")}`);
    const passed = new Set([...place.passed, ...Object.keys(vars).map(variableKey)]);
    const source = this.load(file, clause.where);
    const firstMention = this.#mentions.length;
    const { body } = this.#file({ source, at: [], depth: place.depth + 1, chain, passed, live: false });
    if (Object.values(body.defaults).some((value) => value !== undefined)) {
      this.#refuseUnused(Object.keys(vars), firstMention, inside(place, "include", "vars"));
    }
    return { kind: "include", ...clause, vars, body };
  }

  /** Checks all that can be checked before the variables are known. */
  #clause(name: string, written: unknown, place: Place): Clause {
    const where = whereIs(place);
    const { main, input } = definitionOf(name);
    const isEmpty = written === null || written === undefined;
    if (!isEmpty && !isRecord(written) && !main) throw flowError(where, `${name} takes named arguments`);
    const bare = isEmpty ? {} : { [main ?? ""]: written };
    const args = isRecord(written) ? written : bare;
    if (Object.keys(args).length === 0 && NEED_ARGUMENTS.includes(name)) {
      throw flowError(where, `${name} has no value. Text that starts with # needs quotes`);
    }

    const unknown = Object.keys(args).filter((key) => variablesIn(args[key]).length > 0);
    parsed(input, withTypes(input, args), place, `${name}: `, name === "include" ? [] : unknown);
    this.#useVariables(Object.values(args), place);
    if (typeof args.pattern === "string") checkPattern(args.pattern, inside(place, "pattern"));
    const ownScreen = place.screens?.find((screen) => screen.name === args.screen);
    this.#useVariables(Object.values(ownScreen ?? {}), place);
    return { where, args, ownScreen };
  }

  #useVariables(values: unknown[], place: Place): void {
    for (const name of values.flatMap(variablesIn)) {
      if (!VARIABLE_NAME.test(name)) {
        throw flowError(whereIs(place), `"${truncate(name, 60)}" is no variable name. Write $\${ for the text \${`);
      }
      this.#addInput({ name }, place);
    }
  }

  #addValue(name: unknown, place: Place): void {
    if (name === undefined && place.live) return;
    const valid = parsed(variableName, name, place, "as: ");
    if (valid) this.#values.set(variableKey(valid), valid);
  }
}

export function definitionOf(name: string): { main?: string; input: z.ZodObject } {
  if (isKeyword(name)) return KEYWORDS[name];
  if (isOperation(name)) return contracts[name];
  throw new Error(`${name} is not a step`);
}

function nameOf(step: Arguments, place: Place): string {
  const keys = Object.keys(step);
  const name = keys.find((key) => Object.hasOwn(BESIDE, key)) ?? keys[0] ?? "";
  const beside = Object.hasOwn(BESIDE, name) ? BESIDE[name] : undefined;
  const stray = keys.find((key) => key !== name && !beside?.includes(key));
  if (stray === undefined) return name;
  const advice = beside ? `It takes ${beside.join(" and ")}` : "Indent an argument under it, or start a new step";
  throw flowError(whereIs(inside(place, stray)), `"${truncate(stray, 60)}" stands beside ${name}. ${advice}`);
}

function notAStep(name: string, place: Place) {
  const problem = isOperation(name) ? "does not act on the run's own phone, so it is not a step" : "is not a step";
  const steps = [...stepOperations(), ...Object.keys(KEYWORDS)].join(", ");
  return flowError(whereIs(place), `"${truncate(name, 60)}" ${problem}. The steps are: ${steps}`);
}

function whyRefused(argument: string): string {
  if (SET_BY_THE_RUN.includes(argument)) return `a step cannot set ${argument}, as it acts on the run's own phone`;
  if (argument === "sensitive") return "a flow is kept in the run's journal, so type a secret by name with secret";
  return `${argument} holds for one moment only, so a flow cannot use it`;
}

function checkPattern(pattern: string, place: Place): void {
  try {
    new RegExp(fillPattern(pattern, () => "x"));
  } catch (error) {
    throw flowError(whereIs(place), `pattern: ${messageOf(error)}`);
  }
}
