import { constants } from "node:os";

/** Oldest first. */
const stops = new Set<() => Promise<unknown>>();

/** Runs `work` on something that is stopped afterwards, or when a signal ends the run. */
export async function using<T extends { stop(): Promise<unknown> }, R>(
  starting: Promise<T>,
  work: (started: T) => Promise<R>,
): Promise<R> {
  let stopping: Promise<unknown> | undefined;
  const stop = () => (stopping ??= starting.then((started) => started.stop()));
  stops.add(stop);
  try {
    return await work(await starting);
  } finally {
    await stop().finally(() => stops.delete(stop));
  }
}

async function stopAllAndExit(signal: NodeJS.Signals): Promise<never> {
  // Calls that are in flight fail as their servers go.
  process.on("uncaughtException", () => {});
  for (const stop of [...stops].reverse()) await stop().catch(() => {});
  process.exit(128 + constants.signals[signal]);
}

/** Peers leave daemons behind unless they are stopped in their own way. */
export function cleanUpOnSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => void stopAllAndExit(signal));
}
