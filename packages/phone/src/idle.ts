import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** A little after the stills have let go of their decoded pixels. */
const IDLE_MS = 12_000;
/** One early collection of the start's garbage spares the several that V8 would make of it later. */
const IDLE_AFTER_START_MS = 2000;

function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  (runInNewContext("gc") as () => void)();
}

/**
 * V8 collects only as it allocates, so an idle worker would keep its last task's screenshots for good. Returns the
 * function to call after each piece of work. If none comes soon after the start, `warmUp` uses that time.
 */
export function collectWhenIdle(warmUp: () => Promise<void>): () => void {
  const afterStart = setTimeout(() => void warmUp().then(collectGarbage), IDLE_AFTER_START_MS).unref();
  let afterWork: NodeJS.Timeout | undefined;
  return () => {
    clearTimeout(afterStart);
    afterWork = afterWork?.refresh() ?? setTimeout(collectGarbage, IDLE_MS).unref();
  };
}
