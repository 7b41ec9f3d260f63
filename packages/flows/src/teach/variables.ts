import type { Vars } from "@phonefleet/api";
import { escapeForPattern, slug } from "@phonefleet/core";
import { hasLabel } from "@phonefleet/vision";
import { isRecord } from "../language/source.ts";
import { fill, literal, VARIABLE_NAME, variableKey, variablesIn } from "../language/variables.ts";
import { textAt } from "./controls.ts";
import { freeName, type TaughtStep, type Variable } from "./lesson.ts";
import { isWording } from "./reading.ts";

/** The arguments in which a typed value can come back. */
const SHOWN_TEXT = ["text", "until", "gone", "absent", "right_of", "below", "above", "pattern", "url"];
const LONGEST_NAME = 30;
/** One character recurs everywhere by chance. */
const SHORTEST_RECURRING = 2;

export function mapTexts<T>(value: T, change: (text: string) => string): T {
  if (typeof value === "string") return change(value) as T;
  if (Array.isArray(value)) return value.map((item: unknown) => mapTexts(item, change)) as T;
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapTexts(item, change)])) as T;
}

export const reference = (name: string) => `\${${name}}`;

/** "Find accounts" names `find_accounts`. */
export function nameFrom(label: string, otherwise: string): string {
  const name = variableKey(slug(label));
  return VARIABLE_NAME.test(name) && name.length <= LONGEST_NAME ? name : otherwise;
}

/** Puts a variable wherever its example stands as a whole word, as a handle does in "@handle". */
function withVariable(template: string, { name, example }: Variable): string {
  if (example.trim().length < SHORTEST_RECURRING) return template;
  const word = escapeForPattern(example.trim());
  const referenceOrWord = new RegExp(`(\\$\\{[^{}]*\\})|(?<![\\p{L}\\p{N}_$])${word}(?![\\p{L}\\p{N}_])`, "giu");
  return template.replace(referenceOrWord, (_, kept?: string) => kept ?? reference(name));
}

/** A template as it read in the demonstration. */
export function asDemonstrated(template: string, vars: Variable[]): string {
  return fill(template, (name) => vars.find((known) => known.name === name)?.example ?? reference(name));
}

/** Writes `text` in place of each reference to a variable. */
export function replaceVariable(step: TaughtStep, name: string, text: string): TaughtStep {
  const change = (template: string) =>
    template.replace(/(?<!\$)\$\{([^{}]*)\}/g, (whole, used: string) =>
      variableKey(used) === variableKey(name) ? text : whole,
    );
  return { ...step, args: mapTexts(step.args, change), beside: mapTexts(step.beside, change) };
}

/** A "Search" that was in the same place before someone typed "search" is the app's own word. */
function recurringIn(step: TaughtStep, variable: Variable, earlier: TaughtStep[]): TaughtStep {
  const { point } = step;
  const before = earlier
    .map(({ view }) => point && view && textAt(view.outline.elements, point))
    .filter((was) => was !== undefined);
  const isAppsOwn = (text: string) => isWording(text) && hasLabel(before, text);
  const entries = Object.entries(step.args).map(([key, value]) => {
    const mayRecur = SHOWN_TEXT.includes(key) && typeof value === "string";
    return [key, mayRecur && (step.operation === "type" || !isAppsOwn(value)) ? withVariable(value, variable) : value];
  });
  return { ...step, args: Object.fromEntries(entries) };
}

/** Makes a variable of each typed text. `given` holds the names that a run already had for them. */
export function findVariables(literalSteps: TaughtStep[], given: Vars = {}) {
  let steps = literalSteps;
  const vars: Variable[] = [];
  for (let index = 0; index < steps.length; index++) {
    const step = steps[index];
    const text = step?.operation === "type" ? step.args.text : undefined;
    if (!step || typeof text !== "string" || !text.trim() || variablesIn(text).length > 0) continue;

    const example = fill(text, () => undefined);
    const field = steps[index - 1]?.operation === "tap" ? steps[index - 1]?.args.text : undefined;
    const label = Object.keys(given).find((name) => given[name] === example) ?? field;
    const taken = ["phone", ...vars.map(({ name }) => name)];
    const variable = { name: freeName(nameFrom(typeof label === "string" ? label : "", "text"), taken), example };
    vars.push(variable);
    const earlier = steps.slice(0, index);
    const later = steps.slice(index + 1).map((next) => recurringIn(next, variable, earlier));
    steps = [...earlier, { ...step, args: { ...step.args, text: reference(variable.name) } }, ...later];
  }
  return { steps, vars };
}

/** Text from the screen as a template, with the variables that it shows. */
export function templateOf(text: string, vars: Variable[]): string {
  return vars.reduce(withVariable, literal(text));
}
