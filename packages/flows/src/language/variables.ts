import { escapeForPattern, PhonefleetError } from "@phonefleet/core";

export const VARIABLE_NAME = /^[\p{L}_][\p{L}\p{N}_]*$/u;

export const PHONE_IS_TAKEN =
  'the variable "phone" is always the alias of the run\'s phone. Rename it, as to phone_number';

/** `${name}`, or `$${name}` for those very characters. */
const REFERENCE = /\$(\$?)\{([^{}]*)\}/g;

/** Gives a variable's value, or undefined when it has none. */
export type Scope = (name: string) => string | undefined;

/** The form in which names are compared, so that a column headed "Post Count" fills `post_count`. */
export function variableKey(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, "_");
}

export function scopeOf(vars: Record<string, string | undefined>): Scope {
  const byKey = new Map(Object.entries(vars).map(([name, value]) => [variableKey(name), value]));
  return (name) => byKey.get(variableKey(name));
}

export function firstOf(...scopes: Scope[]): Scope {
  return (name) => scopes.reduce<string | undefined>((found, scope) => found ?? scope(name), undefined);
}

export function variablesIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.filter((item) => typeof item === "string").flatMap(variablesIn);
  if (typeof value !== "string") return [];
  return [...value.matchAll(REFERENCE)].filter(([, escaped]) => !escaped).map(([, , name = ""]) => name.trim());
}

/** One pass over a value that is already parsed, so whatever a variable holds is never read as a step or a variable. */
export function fill(template: string, scope: Scope, quote = (value: string) => value): string {
  return template.replace(REFERENCE, (written, escaped: string, name: string) => {
    if (escaped) return written.slice(1);
    const value = scope(name);
    if (value === undefined) throw new PhonefleetError("invalid_argument", `The variable "${name}" has no value`);
    return quote(value);
  });
}

/** A variable inside a regular expression matches itself. */
export function fillPattern(template: string, scope: Scope): string {
  return fill(template, scope, escapeForPattern);
}

/** Text that must reach the phone as it is, written so that a flow finds no variable in it. */
export function literal(text: string): string {
  return text.replace(REFERENCE, (written) => `$${written}`);
}
