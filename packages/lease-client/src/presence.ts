import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, renameSync, unlinkSync } from "node:fs";
import path from "node:path";
import { hasCode, PhonefleetError, tryKernelLock } from "@phonefleet/core";

// A presence is a file, named for a process, on which that process holds the kernel's lock. While the lock is held the
// process is alive and its pid is still its own. That makes it safe to kill, with no help from /proc or `ps`.

type Kind = "daemon" | "input";

const PRESENCE_NAME = /^(?:daemon|input)-([1-9]\d*)-[0-9a-f-]+$/;

interface Presence {
  name: string;
  leave(): void;
}

export function isPresenceName(name: string): boolean {
  return PRESENCE_NAME.test(name);
}

export function enter(folder: string, kind: Kind): Presence {
  const name = `${kind}-${process.pid}-${randomUUID()}`;
  const file = path.join(folder, name);
  // It is locked before it gets its name, so nobody can find it unlocked and take it for a dead process's.
  const unnamed = `${file}.new`;
  if (!existsSync(folder)) mkdirSync(folder, { recursive: true, mode: 0o700 });
  const unlock = tryKernelLock(unnamed);
  if (!unlock) throw new PhonefleetError("internal", `Cannot lock ${unnamed}`);
  renameSync(unnamed, file);
  return {
    name,
    leave() {
      remove(file);
      unlock();
    },
  };
}

/** Also removes the file of a process that has died. */
export function isPresent(folder: string, name: string): boolean {
  const file = path.join(folder, name);
  if (!existsSync(file)) return false;
  const unlock = tryKernelLock(file);
  if (!unlock) return true;
  remove(file);
  unlock();
  return false;
}

export function listPresent(folder: string, kind: Kind): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.startsWith(kind) && isPresenceName(name) && isPresent(folder, name));
}

export function pidOf(name: string): number {
  return Number(PRESENCE_NAME.exec(name)?.[1]);
}

export function killIfPresent(folder: string, name: string): void {
  try {
    if (isPresent(folder, name)) process.kill(pidOf(name), "SIGKILL");
  } catch (error) {
    if (!hasCode(error, "ESRCH")) throw error;
  }
}

/** This runs for every input, and `rmSync` costs several times as much. */
function remove(file: string): void {
  try {
    unlinkSync(file);
  } catch (error) {
    if (!hasCode(error, "ENOENT")) throw error;
  }
}
