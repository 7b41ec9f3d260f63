import type { Vars } from "@phonefleet/api";
import { PhonefleetError, type RosterPhone, validate } from "@phonefleet/core";
import type { z } from "zod";
import { resolved } from "./arguments.ts";
import { definitionOf } from "./compile.ts";
import type { Clause, Flow, FlowBody, FlowStep } from "./grammar.ts";
import { fill, firstOf, PHONE_IS_TAKEN, type Scope, scopeOf, variableKey, variablesIn } from "./variables.ts";

/** Variables in two layers, so that an included file's own per-phone values outrank the outer file's defaults. */
export interface Scopes {
  given: Scope;
  fallback: Scope;
}

export function lookUp({ given, fallback }: Scopes): Scope {
  return firstOf(given, fallback);
}

/** Before any file's own: the run's variables, the phone's alias, and the phone's variables from the config. */
export function runScopes(vars: Vars, phone: RosterPhone): Scopes {
  return { given: firstOf(scopeOf({ phone: phone.alias }), scopeOf(vars)), fallback: scopeOf(phone.settings.vars) };
}

export function fileScopes(body: FlowBody, outer: Scopes, phone: RosterPhone): Scopes {
  const own = Object.entries(body.phones).find(([alias]) => alias.toLowerCase() === phone.alias.toLowerCase());
  return { given: outer.given, fallback: firstOf(scopeOf(own?.[1] ?? {}), outer.fallback, scopeOf(body.defaults)) };
}

export function includeScopes(vars: Vars, outer: Scopes): Scopes {
  const passed = Object.entries(vars).map(([name, template]) => [name, fill(template, lookUp(outer))]);
  return { given: firstOf(scopeOf(Object.fromEntries(passed)), outer.given), fallback: outer.fallback };
}

export function argumentsOf<Schema extends z.ZodObject>(schema: Schema, clause: Clause, scope: Scope) {
  return validate(schema, resolved(schema, clause.args, scope), "with its variables filled in");
}

/** A misspelt name would otherwise leave a default in force without a word. */
export function refuseUnknownVars(flow: Flow, vars: Vars): void {
  const known = flow.inputs.map(({ name }) => variableKey(name));
  const unknown = Object.keys(vars).find((name) => !known.includes(variableKey(name)));
  if (unknown === undefined) return;
  const message = `${flow.name} has no variable "${unknown}". Its variables are: ${known.join(", ") || "none"}`;
  throw new PhonefleetError("invalid_argument", message);
}

/** Stands for a value that the run will read, so that the arguments which use it are left until then. */
const NOT_READ_YET = "\0not read yet\0";

function refuseUnknownSecret(name: unknown, known: string[], where: string): void {
  if (typeof name !== "string" || known.includes(name)) return;
  const hint = `Declare it under [secrets] in the config, or pass it with --secret ${name}.`;
  const message = `${where}: no secret is named "${name}". The secrets are: ${known.join(", ") || "none"}`;
  throw new PhonefleetError("invalid_argument", message, { hint });
}

/**
 * Refuses variables that are missing or do not fit their steps, on every branch, before the phone is touched. Given the
 * names of the `secrets` there are, it refuses any other.
 */
export function checkVars(flow: Flow, vars: Vars, phone: RosterPhone, secrets?: string[]): void {
  if (Object.keys(vars).some((name) => variableKey(name) === "phone")) {
    const hint = "To choose a phone, use --phone or --tag.";
    throw new PhonefleetError("invalid_argument", PHONE_IS_TAKEN, { hint });
  }
  const toRead = new Set<string>();
  const later: Scope = (name) => (toRead.has(variableKey(name)) ? NOT_READ_YET : undefined);

  function isKnown(values: unknown[], where: string, scope: Scope): boolean {
    const names = values.flatMap(variablesIn);
    const missing = names.find((name) => scope(name) === undefined);
    if (missing === undefined) return names.length > 0 && !names.some((name) => scope(name)?.includes(NOT_READ_YET));
    const hint = `Pass it in vars (--var ${missing}=VALUE), or give it a default. Write $\${ for the text \${.`;
    const message = `${where}: the variable "${missing}" has no value on ${phone.alias}`;
    throw new PhonefleetError("invalid_argument", message, { hint });
  }

  function checkClause(name: string, { args, where, ownScreen, guard }: Clause, scopes: Scopes): void {
    const scope = lookUp(scopes);
    if (guard) checkClause("if", guard, scopes);
    isKnown(Object.values(ownScreen ?? {}), where, scope);
    const { input } = definitionOf(name);
    if (secrets && (variablesIn(args.secret).length === 0 || isKnown([args.secret], where, scope))) {
      refuseUnknownSecret(typeof args.secret === "string" ? fill(args.secret, scope) : undefined, secrets, where);
    }
    if (isKnown(Object.values(args), where, scope)) validate(input, resolved(input, args, scope), `${where}: ${name}`);
  }

  function checkSteps(steps: FlowStep[], scopes: Scopes): void {
    for (const step of steps) {
      checkClause(step.kind === "operation" ? step.operation : step.kind, step, scopes);
      if (typeof step.args.as === "string") toRead.add(variableKey(step.args.as));
      if (step.kind === "if") checkSteps([...step.whenTrue, ...step.whenFalse], scopes);
      if (step.kind === "repeat" && step.until) checkClause("if", step.until, scopes);
      if (step.kind === "repeat") checkSteps(step.steps, scopes);
      if (step.kind === "include") {
        isKnown(Object.values(step.vars), step.where, lookUp(scopes));
        checkBody(step.body, includeScopes(step.vars, scopes));
      }
    }
  }

  function checkBody(body: FlowBody, outer: Scopes): void {
    const scopes = fileScopes(body, outer, phone);
    for (const popup of body.popups) checkClause("if", popup.when, scopes);
    checkSteps([...body.popups.flatMap((popup) => popup.steps), ...body.steps, ...body.finally], scopes);
  }

  const { given, fallback } = runScopes(vars, phone);
  checkBody(flow.body, { given: firstOf(later, given), fallback });
}
