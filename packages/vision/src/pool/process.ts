import { existsSync, readFileSync, rmSync } from "node:fs";
import { connect, type Socket } from "node:net";
import path from "node:path";
import {
  Deadline,
  type Home,
  hasCode,
  type OcrConfig,
  PhonefleetError,
  socketPath,
  startDetached,
  tryKernelLock,
} from "@phonefleet/core";

const RETRY_MS = 15;
const STOP_MS = 5000;
const MOST_STARTS = 3;

export interface PoolFiles {
  socket: string;
  /** Held by the pool for as long as it lives. */
  lock: string;
  /** Written by the lock's holder. */
  pid: string;
  log: string;
}

/** What a pool is started with, as JSON in its one argument. */
export interface PoolSetup {
  files: PoolFiles;
  config: OcrConfig;
}

export function poolFiles(home: Home): PoolFiles {
  const inState = (name: string) => path.join(home.stateDir, name);
  return {
    socket: socketPath(home, "ocr"),
    lock: inState("ocr.lock"),
    pid: inState("ocr.pid"),
    log: inState("ocr.log"),
  };
}

/** Returns whether no pool holds the lock, and if so removes what the last one left behind. */
function clearIfFree(files: PoolFiles): boolean {
  const unlock = tryKernelLock(files.lock);
  try {
    if (unlock) removeTraces(files);
    return unlock !== undefined;
  } finally {
    unlock?.();
  }
}

/** Only under the lock, or the files could be a newer pool's. */
export function removeTraces(files: PoolFiles): void {
  for (const file of [files.socket, files.pid]) rmSync(file, { force: true });
}

function tryConnect(file: string): Promise<Socket | undefined> {
  return new Promise((resolve) => {
    const socket = connect(file, () => resolve(socket));
    socket.on("error", () => resolve(undefined));
  });
}

/** Connects to the home's pool, and starts one if there is none. */
export async function reachPool(setup: PoolSetup, deadline: Deadline): Promise<Socket> {
  const { files } = setup;
  let starts = 0;
  let starting = false;
  for (;;) {
    const socket = await tryConnect(files.socket);
    if (socket) return socket;
    if (!starting && clearIfFree(files)) {
      if (starts++ === MOST_STARTS) {
        throw new PhonefleetError("internal", "The OCR pool ends as soon as it starts", { hint: `See ${files.log}.` });
      }
      starting = true;
      // glibc otherwise keeps a heap for each thread, and the pool's memory grows far past what it uses.
      const env = { MALLOC_ARENA_MAX: "2", ...process.env };
      const child = startDetached("ocr-pool", { args: [JSON.stringify(setup)], env, outputFile: files.log });
      for (const event of ["exit", "error"]) child.once(event, () => (starting = false));
    }
    await deadline.sleep(RETRY_MS);
  }
}

/** The pool's process id. The lock vouches for it, so it is never that of a stranger who came to have the number. */
function poolPid(files: PoolFiles): number | undefined {
  if (clearIfFree(files)) return undefined;
  try {
    return Number(readFileSync(files.pid, "utf8")) || undefined;
  } catch (error) {
    if (hasCode(error, "ENOENT")) return undefined;
    throw error;
  }
}

/** A pool stores nothing, so there is no gentler way to end it that would gain anything. */
export function killPool(files: PoolFiles): void {
  const pid = poolPid(files);
  try {
    if (pid) process.kill(pid, "SIGKILL");
  } catch (error) {
    if (!hasCode(error, "ESRCH")) throw error;
  }
}

/** Ends the home's OCR pool, if it has one, and waits until it is gone. */
export async function stopOcr(home: Home): Promise<void> {
  if (!existsSync(home.stateDir)) return;
  const files = poolFiles(home);
  await Deadline.run(STOP_MS, async (deadline) => {
    while (!clearIfFree(files)) {
      killPool(files);
      await deadline.sleep(RETRY_MS);
    }
  });
}
