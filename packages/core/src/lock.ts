import { closeSync, openSync } from "node:fs";
import { tryLock } from "fs-native-extensions";

/**
 * Takes the kernel's lock on a file, or returns undefined if another process has it. The kernel frees the lock when
 * its owner dies and keeps it while the owner is paused, so it never goes stale. Returns the way to let go.
 */
export function tryKernelLock(file: string): (() => void) | undefined {
  const descriptor = openSync(file, "a", 0o600);
  if (tryLock(descriptor)) return () => closeSync(descriptor);
  closeSync(descriptor);
  return undefined;
}
