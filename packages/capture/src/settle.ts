import { type Deadline, encloses, grown, type Rect, union } from "@phonefleet/core";
import { changedRegions } from "./compare.ts";
import type { Frame } from "./frame.ts";
import type { FrameTaker } from "./stills.ts";

export interface SettleOptions {
  /** The screen before an input. With it, settling first waits for a change to begin. */
  before?: Frame;
  /** A part that is known to play by itself, from an earlier settling. */
  playing?: Rect;
  beginMs?: number;
  limitMs?: number;
}

export interface Settled {
  frame: Frame;
  /** False when the screen was still moving at the limit. */
  settled: boolean;
  /** Whether it differs from `before`, outside the part that was known to play. */
  changed: boolean;
  /** The part that keeps moving by itself, such as a video or a spinner. */
  playing?: Rect;
}

const BEGIN_MS = 700;
const LIMIT_MS = 3000;
/** Long enough to span a stutter, or the pause between a button's highlight and the transition that follows it. */
const QUIET_MS = 140;
/** A timer can fire a little early, which would cost a whole further round. */
const TIMER_SLACK_MS = 2;
const TRANSITION_MS = 600;
const TELLING_SIZE_SHARE = 0.02;
/** Longer than any transition. Motion that stays in one place for this long is playing by itself. */
const PLAYING_MS = 900;
const PLAYING_FRAMES = 3;
/** Motion over more of the screen than this cannot be told from a list that is still gliding. */
const LARGEST_PLAYING_SHARE = 0.6;
const PLAYING_MARGIN = 12;

/** The regions that differ, leaving out those inside a part that plays by itself. */
export async function changesOutside(before: Frame, after: Frame, playing: Rect | undefined): Promise<Rect[]> {
  const regions = await changedRegions(before, after);
  return playing ? regions.filter((region) => !encloses(playing, region)) : regions;
}

/** Spares decoding the frames of a transition. A wrong "yes" only makes the wait a little longer. */
function differMuchInSize(a: Frame, b: Frame): boolean {
  return Math.abs(a.bytes.length - b.bytes.length) > a.bytes.length * TELLING_SIZE_SHARE;
}

/** Follows where the screen moves from frame to frame, to notice motion that stays in one small place. */
class MotionWatch {
  #seen: { at: number; bounds: Rect }[] = [];

  /** Returns the playing part, once there is one. */
  add(bounds: Rect, at: number, frame: Frame): Rect | undefined {
    this.#seen.push({ at, bounds });
    const start = Math.min(
      this.#seen.findLastIndex((motion) => at - motion.at >= PLAYING_MS),
      this.#seen.length - PLAYING_FRAMES,
    );
    if (start < 0) return undefined;
    this.#seen = this.#seen.slice(start);
    const area = union(this.#seen.map((motion) => motion.bounds)) ?? bounds;
    const share = (area.width * area.height) / (frame.size.width * frame.size.height);
    return share <= LARGEST_PLAYING_SHARE ? grown(area, PLAYING_MARGIN) : undefined;
  }
}

/** A frame that was captured at some time between these two. */
interface Sample {
  frame: Frame;
  askedAt: number;
  arrivedAt: number;
}

async function sample(source: FrameTaker, deadline: Deadline, previous?: Sample): Promise<Sample> {
  // Where a still itself takes as long as the quiet, a pause would only add to it.
  const isQuick = previous && previous.arrivedAt - previous.askedAt < QUIET_MS;
  if (isQuick) await deadline.sleep(Math.max(0, previous.arrivedAt + QUIET_MS + TIMER_SLACK_MS - performance.now()));
  const askedAt = performance.now();
  return { frame: await source.take(deadline), askedAt, arrivedAt: performance.now() };
}

/** Waits for a change to begin and then to end. A caret, the clock and a playing video do not hold it up. */
export async function settle(source: FrameTaker, deadline: Deadline, options: SettleOptions = {}): Promise<Settled> {
  const { before, playing: known, beginMs = BEGIN_MS, limitMs = LIMIT_MS } = options;
  const watch = new MotionWatch();
  const first = await sample(source, deadline);
  let latest = first;
  let quietFrom = first;
  let stillPlaying: Rect | undefined;

  const hasChanged = async () => !!before && (await changesOutside(before, latest.frame, known)).length > 0;
  async function outcome(settled: boolean, playing?: Rect): Promise<Settled> {
    return { frame: latest.frame, settled, changed: await hasChanged(), playing };
  }

  for (;;) {
    const previous = latest;
    latest = await sample(source, deadline, previous);
    const elapsed = latest.askedAt - first.askedAt;
    if (before && !known && elapsed < TRANSITION_MS && differMuchInSize(previous.frame, latest.frame)) {
      quietFrom = latest;
      continue;
    }

    const moved = union(await changedRegions(previous.frame, latest.frame));
    if (moved && known && encloses(known, moved)) stillPlaying = known;
    else if (moved) {
      quietFrom = latest;
      stillPlaying = undefined;
      const playing = watch.add(moved, latest.askedAt, latest.frame);
      if (playing || elapsed >= limitMs) return outcome(playing !== undefined, playing);
    }

    const isQuiet = latest.askedAt - quietFrom.arrivedAt >= QUIET_MS;
    if (isQuiet && (!before || elapsed >= beginMs || (await hasChanged()))) return outcome(true, stillPlaying);
  }
}
