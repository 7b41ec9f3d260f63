import { closeSync, fstatSync, openSync, readdirSync, rmdirSync, rmSync, statSync, utimesSync } from "node:fs";
import path from "node:path";
import { hasCode, privateDir, tryKernelLock } from "@phonefleet/core";
import { isLeaseKey, type LeaseFiles, leaseFiles, leasesDir, listPresent } from "@phonefleet/lease-client";

/** Twice the longest TTL, so that a folder left alone this long cannot hold a lease. */
const ABANDONED_AFTER_MS = 2 * 86_400_000;

interface FolderLock {
  /** False once the lock file has been removed from under the daemon, when another daemon could start. */
  isIntact(): boolean;
  release(): void;
}

/** Makes this process the phone's only daemon, or returns undefined if there is one. */
export function lockFolder(files: LeaseFiles): FolderLock | undefined {
  privateDir(files.folder);
  // A daemon removes the lock file as it leaves, and a lock on a removed file excludes nobody. Keeping the file open
  // keeps its inode number from being reused, so that the number tells whether the path still leads to it.
  const pinned = openSync(files.daemonLock, "a", 0o600);
  const { ino } = fstatSync(pinned);
  const isIntact = () => statSync(files.daemonLock, { throwIfNoEntry: false })?.ino === ino;
  const unlock = tryKernelLock(files.daemonLock);
  const letGo = () => {
    unlock?.();
    closeSync(pinned);
  };
  if (!unlock || !isIntact()) {
    letGo();
    return undefined;
  }
  return {
    isIntact,
    release() {
      rmSync(files.daemonLock, { force: true });
      letGo();
    },
  };
}

/** macOS clears files in /tmp that have not been touched for three days. */
export function keepFresh(files: LeaseFiles): void {
  const now = new Date();
  for (const name of readdirSync(files.folder)) {
    ignoreMissing(() => utimesSync(path.join(files.folder, name), now, now));
  }
}

/** Leaves the journal, which carries the fence number and says why old tokens were lost. */
export function tidy(files: LeaseFiles): void {
  rmSync(files.socket, { force: true });
  // Listing removes the presence files of the dead.
  listPresent(files.folder, "input");
  listPresent(files.folder, "daemon");
  if (statSync(files.log, { throwIfNoEntry: false })?.size === 0) rmSync(files.log, { force: true });
}

/** Simulated phones have new UDIDs in each run, so their folders would pile up. */
export function removeAbandonedFolders(): void {
  const parent = leasesDir();
  const isAbandoned = (folder: string) => Date.now() - statSync(folder).mtimeMs > ABANDONED_AFTER_MS;
  for (const key of readdirSync(parent).filter(isLeaseKey)) {
    ignoreMissing(() => {
      if (!isAbandoned(path.join(parent, key))) return;
      const files = leaseFiles(key);
      const lock = lockFolder(files);
      if (!lock) return;
      rmSync(files.journal, { force: true });
      tidy(files);
      lock.release();
      rmdirSync(files.folder);
    });
  }
}

/** Other processes add and remove files here all the time. */
function ignoreMissing(change: () => void): void {
  try {
    change();
  } catch (error) {
    if (!hasCode(error, "ENOENT", "ENOTEMPTY")) throw error;
  }
}
