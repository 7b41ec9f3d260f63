import { slug } from "@phonefleet/core";
import { foldText, hasLabel, type ScreenElement } from "@phonefleet/vision";
import { variablesIn } from "../language/variables.ts";
import { freeName, type Lesson, type View } from "./lesson.ts";
import { appTexts, BOTTOM_BAR_SHARE, isWording, labelOf, TOP_BAR_SHARE, titleOf } from "./reading.ts";
import { asDemonstrated, templateOf } from "./variables.ts";

const MOST_SUPPORTING = 5;
const FEWEST_FOR_A_PLACE = 2;
/** A small phone shows less of a page, so cues come from its upper part. */
const ALWAYS_VISIBLE_POINTS = 400;
const LONGEST_NAME = 40;
const LABEL_ARGUMENTS = ["text", "right_of", "above", "below"];

/** Every one of `labels` must show as a whole text, and one of `any`. */
interface Cues {
  labels?: string[];
  any?: string[];
}

export interface TaughtScreen {
  name: string;
  /** Absent for a screen that a shipped record knows, and for one that shows no words to know it by. */
  cues?: Cues;
  isRecognised: boolean;
}

const unique = (texts: string[]) => [...new Set(texts)];
const textsOf = (elements: ScreenElement[]) => elements.map(({ text }) => labelOf(text));

/** The views from before any variable was used. A new word on a later one may belong to a value, as a name does. */
function steadyViews({ steps, views }: Lesson): View[] {
  const firstUse = steps.findIndex(({ args }) => Object.values(args).some((value) => variablesIn(value).length > 0));
  if (firstUse < 0) return views;
  return views.filter((view) => steps.slice(0, firstUse).some((step) => step.view === view));
}

function cuesFor(view: View, lesson: Lesson): { cues: Cues; title?: string } {
  const { outline } = view;
  const { vars } = lesson;
  const texts = appTexts(outline);
  const steady = steadyViews(lesson);
  const isSteady = (text: string) => isWording(text) && steady.some((seen) => hasLabel(seen.outline.elements, text));
  const steps = lesson.steps.filter((step) => step.view === view);

  const shownTitle = titleOf(view);
  const template = templateOf(shownTitle, steady.map(titleOf).includes(shownTitle) ? [] : vars);
  const title = variablesIn(template).length > 0 || isSteady(shownTitle) ? template : undefined;
  const controls = steps
    .flatMap(({ operation, args }) => (operation === "type" ? [] : LABEL_ARGUMENTS.map((key) => args[key])))
    .filter((label) => typeof label === "string")
    .filter((label) => label.trim() !== "" && hasLabel(texts, asDemonstrated(label, vars)));
  const required = unique([...(title ? [title] : []), ...controls]);

  const isInBar = ({ y }: ScreenElement) => y < outline.height * TOP_BAR_SHARE || y > outline.height * BOTTOM_BAR_SHARE;
  const isSpare = (text: string) => !required.some((cue) => foldText(asDemonstrated(cue, vars)) === foldText(text));
  const upper = unique(textsOf(texts.filter(({ y }) => y < ALWAYS_VISIBLE_POINTS))).filter(isSpare);
  // A step by position has no label of its own to fail on, so without a title its screen needs more cues.
  const isBlind = steps.some(({ args }) => "x" in args || "from_x" in args);
  const missing = Math.max((isBlind && !title ? FEWEST_FOR_A_PLACE : 1) - required.length, 0);
  const extra = upper.filter(isSteady).slice(0, missing);
  const labels = [...required, ...extra];
  const any = unique(textsOf(texts.filter(isInBar)))
    .filter((text) => isSteady(text) && isSpare(text) && !extra.includes(text))
    .slice(0, MOST_SUPPORTING);
  // One supporting cue alone would be a required one, and a back button's text differs with the phone's width.
  return { cues: { labels: labels.length > 0 ? labels : undefined, any: any.length > 1 ? any : undefined }, title };
}

/** Names each view, and picks the cues by which a run will know it. Views with the same cues are one screen. */
export function screensOf(lesson: Lesson): Map<View, TaughtScreen> {
  const screens = new Map<View, TaughtScreen>();
  for (const view of lesson.views) {
    if (view.known) {
      screens.set(view, { name: view.known, isRecognised: true });
      continue;
    }
    const { cues, title } = cuesFor(view, lesson);
    const isRecognised = cues.labels !== undefined;
    const same = [...screens.values()].find((other) => JSON.stringify(other.cues) === JSON.stringify(cues));
    const wanted = slug((title ?? cues.labels?.[0] ?? "").slice(0, LONGEST_NAME)) || "screen";
    const taken = [...lesson.views.map(({ known = "" }) => known), ...[...screens.values()].map(({ name }) => name)];
    screens.set(
      view,
      same ?? { name: freeName(wanted, taken, "-"), cues: isRecognised ? cues : undefined, isRecognised },
    );
  }
  return screens;
}
