import { type Draft, isOperation } from "@phonefleet/api";
import { Document, isSeq, visit } from "yaml";
import { SIDES, withTypes } from "../language/arguments.ts";
import { definitionOf } from "../language/compile.ts";
import { screensOf, type TaughtScreen } from "./cues.ts";
import type { Lesson, TaughtStep, View } from "./lesson.ts";
import { appTexts } from "./reading.ts";

const ONE_LINE = { lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true } as const;
const NO_CUES = "Its screen shows no words to know it by, so nothing checks where this lands. Keep it?";

/** A document whose collections go on one line from `depth` down. */
function documentOf(data: unknown, isInline: (depth: number) => boolean): Document {
  const document = new Document(data, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_key, node, path) {
      node.flow = isInline(path.filter((above) => "items" in above).length);
    },
  });
  return document;
}

function written({ operation, args: given, beside }: Pick<TaughtStep, "operation" | "args" | "beside">) {
  const { main, input } = definitionOf(operation);
  const shares = Object.entries(given).filter(([key, value]) => SIDES.has(key) && String(value).endsWith("%"));
  const args = { ...withTypes(input, given), ...Object.fromEntries(shares) };
  const [onlyKey, ...more] = Object.keys(args);
  return { [operation]: main !== undefined && onlyKey === main && more.length === 0 ? args[main] : args, ...beside };
}

/** A step as `replace` takes it. */
export function stepLine(step: Pick<TaughtStep, "operation" | "args" | "beside">): string {
  if (!step.operation) return "";
  const data = written(step);
  const hasSeveralKeys = Object.keys(data).length > 1;
  return documentOf(data, (depth) => hasSeveralKeys || depth > 0)
    .toString(ONE_LINE)
    .trimEnd();
}

/** A launch or a typed text has no control to miss, and follows a step that was checked. */
function screenFor({ view, operation, beside }: TaughtStep, screens: Map<View, TaughtScreen>) {
  const screen = view && screens.get(view);
  const isChecked = isOperation(operation) && !["launch", "open_url", "type"].includes(operation);
  return isChecked && screen?.isRecognised && beside?.on === undefined ? screen : undefined;
}

function flowText(lesson: Lesson, screens: Map<View, TaughtScreen>): string {
  const steps = lesson.steps.filter(({ operation }) => operation);
  const used = steps.map((step) => screenFor(step, screens));
  const named = steps.flatMap(({ args, beside }) => [args.screen, beside?.on]);
  const needed = [...screens.values()].filter((screen) => used.includes(screen) || named.includes(screen.name));
  const carried = needed.flatMap((screen) => (screen.cues ? [[screen.name, screen.cues] as const] : []));
  const vars = lesson.vars.map(({ name, example }) => [name, example]);
  const flow = {
    version: 1,
    name: lesson.name,
    description: lesson.description,
    vars: vars.length > 0 ? Object.fromEntries(vars) : undefined,
    screens: carried.length > 0 ? Object.fromEntries(carried) : undefined,
    steps: steps.map((step, index) => ({ ...written(step), ...(used[index] && { on: used[index].name }) })),
  };
  const document = documentOf(flow, (depth) => depth > 2);
  const list = document.get("steps");
  if (isSeq<{ commentBefore?: string }>(list)) {
    for (const [index, node] of list.items.entries()) {
      const { note, operation } = steps[index] ?? {};
      // What was read belongs to the phone it was read on, and the file may be shared.
      if (note && operation !== "extract") node.commentBefore = ` ${note.replace(/\s+/g, " ")}`;
    }
  }
  return document.toString(ONE_LINE);
}

function questionOf(step: TaughtStep, screens: Map<View, TaughtScreen>): string | undefined {
  const isBlind = step.view && ("x" in step.args || "from_x" in step.args) && !screens.get(step.view)?.isRecognised;
  return step.question ?? (isBlind && !step.isConfirmed ? NO_CUES : undefined);
}

/** The draft as its callers see it. */
export function draftOf(id: string, lesson: Lesson): Draft {
  const screens = screensOf(lesson);
  const steps = lesson.steps.map((step, index) => ({
    number: index + 1,
    yaml: stepLine(step),
    screen: screenFor(step, screens)?.name,
    view: step.view && lesson.views.indexOf(step.view) + 1,
    ...step.point,
    note: step.note,
    question: questionOf(step, screens),
    choices: step.choices,
  }));
  const views = lesson.views.map((view, index) => ({
    number: index + 1,
    screen: screens.get(view)?.name ?? "",
    width: view.outline.width,
    height: view.outline.height,
    elements: appTexts(view.outline).map(({ text, x, y, width, height }) => ({ text, x, y, width, height })),
  }));
  const open = steps.find(({ question }) => question);
  const problem = open && `Step ${open.number} needs an answer: ${open.question}`;
  return { id, name: lesson.name, steps, views, vars: lesson.vars, yaml: flowText(lesson, screens), problem };
}
