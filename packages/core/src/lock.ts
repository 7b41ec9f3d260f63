import { closeSync, openSync } from "node:fs";
import { createRequire } from "node:module";
import type * as FsExtensions from "fs-native-extensions";

/** Loaded on first use. Most commands take no lock, and it would be a tenth of their time. */
let extensions: typeof FsExtensions | undefined;

/**
 * Takes the kernel's lock on a file, or returns undefined if another process has it. The kernel frees the lock when
 * its owner dies and keeps it while the owner is paused, so it never goes stale. Returns the way to let go.
 */
export function tryKernelLock(file: string): (() => void) | undefined {
  extensions ??= createRequire(import.meta.url)("fs-native-extensions") as typeof FsExtensions;
  const descriptor = openSync(file, "a", 0o600);
  if (extensions.tryLock(descriptor)) return () => closeSync(descriptor);
  closeSync(descriptor);
  return undefined;
}
