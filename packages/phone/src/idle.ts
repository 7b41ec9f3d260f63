import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** A little after the stills have let go of their decoded pixels. */
const IDLE_MS = 12_000;

function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  (runInNewContext("gc") as () => void)();
}

/**
 * V8 collects only as it allocates, so an idle worker would keep its last task's screenshots for good. Returns the
 * function to call after each piece of work.
 */
export function collectWhenIdle(): () => void {
  const timer = setTimeout(collectGarbage, IDLE_MS).unref();
  return () => void timer.refresh();
}
