import type { Deadline, Point, Size } from "@phonefleet/core";
import { literal } from "../language/variables.ts";
import type { Lesson, TaughtStep } from "./lesson.ts";
import { pictureOf } from "./picture.ts";
import { appTexts, labelOf } from "./reading.ts";
import { stepLine } from "./write.ts";

const MOST_ASKED = 10;

/** Asks a model what a step was for. The pictures are base64 JPEGs. Undefined when there is no model to ask. */
export type Interpreter = (
  step: { operation: string; point?: Point; screen: Size; before: string; after?: string; labels: string[] },
  deadline: Deadline,
) => Promise<{ description: string; label?: string } | undefined>;

const isUnclear = ({ operation, args }: TaughtStep) => operation === "" || (operation === "tap" && "x" in args);

/** Adds a model's view of the steps that have no text to go by. It changes no step: the person decides. */
export async function withSuggestions(lesson: Lesson, interpret: Interpreter, deadline: Deadline): Promise<Lesson> {
  const unclear = lesson.steps.filter(isUnclear).slice(0, MOST_ASKED);
  async function suggested(step: TaughtStep): Promise<TaughtStep> {
    const { view, point } = step;
    if (!view?.jpeg || !unclear.includes(step)) return step;
    const next = lesson.views[lesson.views.indexOf(view) + 1];
    const pictures = { before: pictureOf(view).image, after: next?.jpeg && pictureOf(next).image };
    const labels = appTexts(view.outline).map(({ text }) => labelOf(text));
    const answer = await interpret({ operation: "tap", point, screen: view.outline, ...pictures, labels }, deadline);
    if (!answer) return step;
    const byLabel = answer.label ? [stepLine({ operation: "tap", args: { text: literal(answer.label) } })] : [];
    const note = [step.note, `the model suggests: ${answer.description}`].filter(Boolean).join("; ");
    return { ...step, note, choices: [...new Set([...byLabel, ...(step.choices ?? [])])] };
  }
  return { ...lesson, steps: await Promise.all(lesson.steps.map(suggested)) };
}
