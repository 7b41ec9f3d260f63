import type { DraftEdit } from "@phonefleet/api";
import { PhonefleetError, truncate, validate } from "@phonefleet/core";
import { matchOne, type ScreenElement } from "@phonefleet/vision";
import { isStepOperation } from "../language/arguments.ts";
import { definitionOf } from "../language/compile.ts";
import { flowNameSchema, isKeyword, variableName } from "../language/grammar.ts";
import { isRecord, parseSource } from "../language/source.ts";
import { literal, variableKey } from "../language/variables.ts";
import { textAt } from "./controls.ts";
import { freeName, type Lesson, type TaughtStep, type View } from "./lesson.ts";
import { appTexts } from "./reading.ts";
import { locate } from "./values.ts";
import { nameFrom, reference, replaceVariable, templateOf } from "./variables.ts";

type Edit<Action> = Extract<DraftEdit, { action: Action }>;

const invalid = (message: string) => new PhonefleetError("invalid_argument", message);

export function numbered<T>(items: T[], number: number, what: string): T {
  const item = items[number - 1];
  if (item === undefined) throw invalid(`There is no ${what} ${number}. The draft has ${items.length}`);
  return item;
}

/** Its arguments are checked when the whole flow is compiled. */
function parseStep(yaml: string): TaughtStep {
  const { data } = parseSource("the step", yaml.trim().replace(/^- /, "  "));
  const step = typeof data === "string" ? { [data]: null } : data;
  const [operation = "", ...others] = isRecord(step) ? Object.keys(step) : [];
  if (!isRecord(step) || !(isKeyword(operation) || isStepOperation(operation))) {
    throw invalid(`"${truncate(yaml, 60)}" is not a step. Write one as a flow does, such as "tap: Done"`);
  }
  const value = step[operation] ?? {};
  const { main } = definitionOf(operation);
  if (!isRecord(value) && main === undefined) throw invalid(`${operation} takes named arguments`);
  const beside = Object.fromEntries(others.map((key) => [key, step[key]]));
  return { operation, args: isRecord(value) ? value : { [main ?? ""]: value }, beside, isConfirmed: true };
}

function namesIn({ vars, steps }: Lesson): string[] {
  const values = steps.map(({ args }) => args.as).filter((name) => typeof name === "string");
  return ["phone", ...vars.map(({ name }) => name), ...values];
}

function newName(lesson: Lesson, name: string): string {
  if (namesIn(lesson).some((taken) => variableKey(taken) === variableKey(name))) {
    throw invalid(`The name "${name}" is in use`);
  }
  return validate(variableName, name, "The name");
}

function pickedOn({ outline }: View, { x, y, text }: Edit<"extract">): ScreenElement {
  if (text !== undefined) return matchOne(appTexts(outline), text);
  if (x === undefined || y === undefined) throw invalid("extract needs text, or both x and y");
  const picked = textAt(appTexts(outline), { x, y });
  if (picked) return picked;
  throw new PhonefleetError("not_found", `There is no text at ${x},${y}`, { hint: "Point at the value itself." });
}

/** The value is read before the step that leaves its screen, and after the values that were picked earlier. */
function withExtract(lesson: Lesson, edit: Edit<"extract">): Lesson {
  const { steps, views, vars } = lesson;
  const view = numbered(views, edit.view ?? views.length, "view");
  const picked = pickedOn(view, edit);
  const { place, label, value } = locate(view.outline, picked);
  const as = edit.as === undefined ? freeName(nameFrom(label, "value"), namesIn(lesson)) : newName(lesson, edit.as);
  const args = { as, [place]: templateOf(label, vars) };
  const step = { operation: "extract", args, view, point: { x: picked.x, y: picked.y }, note: `read ${value}` };
  const leaving = steps.findIndex(
    (other) => other.view && views.indexOf(other.view) >= views.indexOf(view) && other.operation !== "extract",
  );
  return { ...lesson, steps: steps.toSpliced(leaving < 0 ? steps.length : leaving, 0, step) };
}

function withVariableChanged(lesson: Lesson, edit: Edit<"rename_variable" | "drop_variable">): Lesson {
  const old = lesson.vars.find(({ name }) => variableKey(name) === variableKey(edit.name));
  if (!old) throw invalid(`The draft has no variable "${edit.name}"`);
  if ("to" in edit && edit.to === old.name) return lesson;
  const renamed = "to" in edit ? [{ ...old, name: newName(lesson, edit.to) }] : [];
  const text = renamed[0] ? reference(renamed[0].name) : literal(old.example);
  return {
    ...lesson,
    vars: lesson.vars.flatMap((variable) => (variable === old ? renamed : [variable])),
    steps: lesson.steps.map((step) => replaceVariable(step, old.name, text)),
  };
}

function editedSteps(steps: TaughtStep[], edit: Edit<"replace" | "insert" | "move" | "remove" | "confirm">) {
  if (edit.action === "insert") {
    if (edit.after > 0) numbered(steps, edit.after, "step");
    return steps.toSpliced(edit.after, 0, parseStep(edit.yaml));
  }
  const step = numbered(steps, edit.step, "step");
  const index = edit.step - 1;
  switch (edit.action) {
    case "replace":
      return steps.with(index, { ...parseStep(edit.yaml), view: step.view });
    case "remove":
      return steps.toSpliced(index, 1);
    case "move":
      numbered(steps, edit.to, "step");
      return steps.toSpliced(index, 1).toSpliced(edit.to - 1, 0, step);
    case "confirm":
      if (!step.operation) throw invalid(`Step ${edit.step} could not be told, so replace or remove it`);
      return steps.with(index, { ...step, question: undefined, choices: undefined, isConfirmed: true });
  }
}

/** Returns a new lesson, so that one edit which fails undoes those that came with it. */
export function applyEdit(lesson: Lesson, edit: DraftEdit): Lesson {
  switch (edit.action) {
    case "name": {
      const name = validate(flowNameSchema, edit.name, "name");
      return { ...lesson, name, description: edit.description ?? lesson.description };
    }
    case "extract":
      return withExtract(lesson, edit);
    case "rename_variable":
    case "drop_variable":
      return withVariableChanged(lesson, edit);
    default:
      return { ...lesson, steps: editedSteps(lesson.steps, edit) };
  }
}
