import { Backoff, type Deadline, type Rect, type Size } from "@phonefleet/core";
import type { Frame } from "./frame.ts";
import type { FrameTaker } from "./stills.ts";
import { Pace } from "./video/pace.ts";

/** What a viewer is shown. `jpeg` is absent when the screen was seen again and had not changed. */
export interface LivePicture extends Size {
  jpeg?: Uint8Array;
  capturedAt: number;
}

/** Where live pictures go. While it is backed up, it keeps only the newest, and a source may save its work. */
export interface LiveSink {
  isBackedUp(): boolean;
  show(picture: LivePicture): void;
}

/** A way to watch the screen. It runs until `watching` ends, and throws if it cannot go on. */
export type LiveSource = (sink: LiveSink, watching: Deadline) => Promise<void>;

const MOVING_GAP_MS = 100;
const RESTING_GAP_MS = 200;
/** How long after a change or an input the screen is still polled at the faster rate. */
const MOVING_MS = 1500;
const RETRY_MS = { first: 250, longest: 2000 };

export interface LiveStills {
  source: LiveSource;
  /** Says that the screen is about to change. It costs nothing while nobody watches. */
  wake(): void;
}

/** Live pictures from screenshots, which every phone can give. `coversOf` says what must be painted over. */
export function liveStills(
  stills: FrameTaker,
  coversOf: (frame: Frame, deadline: Deadline) => Promise<Rect[]>,
): LiveStills {
  const pace = new Pace();
  let movedAt = 0;
  let endPause: (() => void) | undefined;
  const isMoving = () => Date.now() - movedAt < MOVING_MS;

  async function pause(ms: number, watching: Deadline): Promise<void> {
    const woken = new Promise<void>((resolve) => (endPause = resolve));
    await Promise.race([watching.sleep(ms).catch(() => undefined), woken]);
  }

  const source: LiveSource = async (sink, watching) => {
    const retries = new Backoff(RETRY_MS.first, RETRY_MS.longest);
    let shown: Frame | undefined;

    async function showNext(capturedAt: number): Promise<void> {
      const frame = await pace.timed(() => stills.take(watching));
      if (frame === shown) return sink.show({ ...frame.size, capturedAt });
      const covers = await coversOf(frame, watching);
      const { bytes } = await frame.picture({ format: "jpeg", covers });
      watching.check();
      sink.show({ ...frame.size, jpeg: bytes, capturedAt });
      shown = frame;
      movedAt = Math.max(movedAt, capturedAt);
    }

    while (!watching.reason) {
      const startedAt = Date.now();
      let gap: number;
      try {
        if (!sink.isBackedUp()) await showNext(startedAt);
        retries.reset();
        gap = pace.gapMs(isMoving() ? MOVING_GAP_MS : RESTING_GAP_MS);
      } catch {
        // The phone's state says why there is no picture, and viewers see the last one age.
        gap = retries.next();
      }
      await pause(Math.max(0, startedAt + gap - Date.now()), watching);
    }
  };

  function wake(): void {
    // A run of inputs must not take a still for each, since WebDriverAgent answers one request at a time.
    if (!isMoving()) endPause?.();
    movedAt = Date.now();
  }
  return { source, wake };
}
