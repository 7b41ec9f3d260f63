import type { Args, Handlers, Output } from "@phonefleet/api";
import type { Point } from "@phonefleet/core";
import { contentOf, findSaid, keyboardTop, type Outline, RowCollector } from "@phonefleet/vision";
import { invalid } from "../arguments.ts";
import { concernOfSwipe } from "../gate/concerns.ts";
import { controlsAt, riskOfControl } from "../gate/controls.ts";
import { type Act, runInput } from "../input/act.ts";
import { touch } from "../input/aim.ts";
import { drag } from "../input/strokes.ts";
import type { CallContext } from "../phone.ts";

type Direction = Args<"scroll">["direction"];
type Progress = Pick<Output<"scroll">, "steps" | "stopped" | "rows">;

/** A step moves half the screen, so that two pages share enough rows to be joined. */
const VERTICAL = { near: 0.25, far: 0.75 };
/** Far enough to turn a page, and clear of the edge, where a swipe means "back". */
const HORIZONTAL = { near: 0.15, far: 0.85 };
const SIDESTEPS = [0, -32, 32, -64, 64];
const STEP_MS = 250;
const DEFAULT_STEPS = { until: 60, collect: 400 };
/** A touch can be dropped without a word, so one step that moves nothing does not prove the end. */
const STILL_STEPS_AT_END = 2;
/** Pixels that change under the same text are pictures going by, or a video at the list's end. */
const MOST_TEXTLESS_STEPS = 5;
/** Left for the reply, so that a long walk returns its rows and not a timeout. */
const RESERVE_MS = 15_000;

function path(direction: Direction, width: number, height: number): [Point, Point] {
  const isVertical = direction === "up" || direction === "down";
  const { near, far } = isVertical ? VERTICAL : HORIZONTAL;
  const at = (share: number) =>
    isVertical ? { x: width / 2, y: height * share } : { x: width * share, y: height / 2 };
  return direction === "down" || direction === "right" ? [at(far), at(near)] : [at(near), at(far)];
}

/**
 * A drag must not begin on the keyboard, where it would type. If its travel is lost it acts as a tap, so it also
 * moves aside from a control that would send or delete.
 */
async function step(act: Act, direction: Direction, outline?: Outline): Promise<void> {
  const { width, height } = await act.display();
  const [from, to] = path(direction, width, (outline && keyboardTop(outline)) ?? height);
  const isHarmless = (shift: number) =>
    !outline || !controlsAt(outline, { x: from.x, y: from.y + shift }).some((one) => riskOfControl(one, outline));
  const shift = SIDESTEPS.find(isHarmless) ?? 0;
  const start = { x: from.x, y: from.y + shift };
  const end = { x: to.x, y: to.y + shift };
  // Across a list, a step is the swipe that deletes a row.
  if (start.y === end.y) await act.phone.gate.pass(act, () => concernOfSwipe(act, start, end));
  await touch(act, [drag(start, end, 0, STEP_MS)]);
}

function isLongWalk({ until, collect }: Args<"scroll">): boolean {
  return until !== undefined || collect === true;
}

async function walk(act: Act, args: Args<"scroll">): Promise<Progress> {
  const { direction, until, collect, max_steps } = args;
  const isLong = isLongWalk(args);
  const mostSteps = max_steps ?? (isLong ? DEFAULT_STEPS[collect ? "collect" : "until"] : 1);
  const collector = new RowCollector(direction);
  let steps = 0;
  let stillSteps = 0;
  let textlessSteps = 0;
  const stop = (stopped: Progress["stopped"]): Progress => {
    const rows = collect ? collector.rows.map((row) => act.phone.secrets.maskText(row)) : undefined;
    return { steps, stopped, rows };
  };

  let { outline } = await act.read();
  collector.add(outline);
  for (;;) {
    if (until !== undefined && findSaid(contentOf(outline), until).length > 0) return stop("found");
    if (stillSteps >= STILL_STEPS_AT_END) return stop("end");
    if (textlessSteps >= MOST_TEXTLESS_STEPS) return stop("stalled");
    if (steps >= mostSteps && isLong) return stop("max_steps");
    if (steps >= mostSteps) return stop(stillSteps > 0 ? "stalled" : "step");
    if (isLong && act.deadline.remainingMs < RESERVE_MS) return stop("deadline");

    if (steps > 0) {
      act.context.progress(`${steps} steps, ${collector.rows.length} rows`);
      await act.pace(act.phone.settings.input_gap_ms);
      await act.checkApp();
    }
    await step(act, direction, outline);
    steps++;
    const { changed } = await act.settle();
    ({ outline } = await act.read());

    const movement = collector.add(outline);
    // Turning a page replaces all of it, which only a walk that collects must take for a wrong turn.
    const isPaging = !collect && (direction === "left" || direction === "right");
    if (movement === "other_screen" && !isPaging) return stop("screen_changed");
    stillSteps = changed ? 0 : stillSteps + 1;
    textlessSteps = movement === "still" ? textlessSteps + 1 : 0;
  }
}

export const scrollHandlers: Handlers<"scroll", CallContext> = {
  async scroll(args, context) {
    const isLong = isLongWalk(args);
    if (args.max_steps !== undefined && !isLong) throw invalid("max_steps goes with until or collect");
    return runInput(context, args, {}, async (act) => {
      if (isLong || act.looks) {
        const progress = await walk(act, args);
        return { ...(await act.change()), ...progress };
      }
      const reading = (await act.phone.gate.applies(act)) ? await act.read() : undefined;
      await step(act, args.direction, reading?.outline);
      return { ...(await act.change()), steps: 1, stopped: "step" };
    });
  },
};
