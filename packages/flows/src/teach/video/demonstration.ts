import path from "node:path";
import { type Deadline, PhonefleetError, slug } from "@phonefleet/core";
import type { Action, Demonstration, View } from "../lesson.ts";
import { appTexts } from "../reading.ts";
import type { ReadView } from "../sources.ts";
import { withStepBetween } from "./guess.ts";
import { stillsOf } from "./stills.ts";

/** A recording does not say how large its screen is in points, so it is taken for a phone of the usual width. */
const USUAL_WIDTH = 393;

export async function fromVideo(file: string, readView: ReadView, deadline: Deadline): Promise<Demonstration> {
  let actions: Action[] = [];
  let before: View | undefined;
  for (const { jpeg, seconds } of await stillsOf(file, deadline)) {
    const view = await readView(jpeg, ({ width, height }) => ({
      width: USUAL_WIDTH,
      height: Math.round((height * USUAL_WIDTH) / width),
    }));
    // A splash screen lies between a tap and its result.
    if (appTexts(view.outline).length === 0) continue;
    if (before) actions = withStepBetween(actions, before, view, seconds);
    before = view;
  }
  if (actions.length === 0) {
    const hint = "Record a job that moves through screens with text, and rest for a second on each.";
    throw new PhonefleetError("not_found", `No step can be seen in ${file}`, { hint });
  }
  return { name: slug(path.parse(file).name).slice(0, 60) || "taught", actions, end: before };
}
