import { rmSync } from "node:fs";
import { isAlive } from "@phonefleet/core";
import {
  isPresent,
  killIfPresent,
  type LeaseFiles,
  type LeaseRecord,
  leaseFiles,
  liveLeases,
  readJournal,
} from "@phonefleet/lease-client";
import { lockSync } from "proper-lockfile";
import type { JournalWriter } from "./journal-writer.ts";
import type { World } from "./world.ts";

/** The real clock, files and processes. */
export function machineWorld(files: LeaseFiles, journal: JournalWriter): World {
  const showLeased = phoneLock(files.phone);
  return {
    now: Date.now,
    save(state, justEnded, sync) {
      journal.append(state, justEnded, sync);
      showLeased(liveLeases(state).length > 0);
    },
    ending: (id) => journal.ending(id),
    isInFlight: (input) => isPresent(files.folder, input),
    killWorker: (input) => killIfPresent(files.folder, input),
    isAlive,
    lastUseElsewhere(lease) {
      const others = (lease.group ?? []).filter((key) => key !== files.key);
      return Math.max(0, ...others.map((key) => lastUseOn(leaseFiles(key), lease)));
    },
  };
}

/**
 * Holds the phone's proper-lockfile lock while it is leased, for other tools to check. That library can give a stale
 * lock to several takers at once, so only the daemon takes it, and a lock that it finds is a dead daemon's.
 */
function phoneLock(file: string): (leased: boolean) => void {
  let unlock: (() => void) | undefined;
  const removeLeftover = () => rmSync(`${file}.lock`, { recursive: true, force: true });
  const take = () => lockSync(file, { realpath: false, onCompromised: retake });
  function retake() {
    removeLeftover();
    unlock = take();
  }

  removeLeftover();
  return (leased) => {
    if (leased) {
      unlock ??= take();
    } else {
      unlock?.();
      unlock = undefined;
    }
  };
}

/** An input in flight counts as a use at this moment, and so does a take-over, which freezes the TTL. */
function lastUseOn(files: LeaseFiles, { id }: LeaseRecord): number {
  const { state } = readJournal(files.journal);
  if (state?.lease?.id !== id) return 0;
  const { lease, takeOver, inputs } = state;
  const inFlight = inputs.some(({ name, cancelled }) => !cancelled && isPresent(files.folder, name));
  const takenOver = takeOver !== undefined && stillStands(takeOver);
  return inFlight || takenOver ? Date.now() : lease.usedAt;
}

/** Judged from the journal alone, as the daemon that wrote it may have died since. */
function stillStands({ pid, usedAt, ttlMs }: LeaseRecord): boolean {
  return ttlMs === undefined ? isAlive(pid) : usedAt + ttlMs > Date.now();
}
