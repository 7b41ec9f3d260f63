import type { Demonstration, Lesson } from "./lesson.ts";
import { stepsFrom } from "./steps.ts";
import { findVariables } from "./variables.ts";

export function lessonFrom({ name, actions, end, vars: given }: Demonstration): Lesson {
  const { steps, vars } = findVariables(stepsFrom(actions), given);
  const seen = [...steps.map(({ view }) => view), end].filter((view) => view !== undefined);
  return { name, steps, vars, views: [...new Set(seen)] };
}
