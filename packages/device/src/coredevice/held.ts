import { closeSync, constants, openSync, readFileSync, rmSync, writeSync } from "node:fs";
import path from "node:path";
import { isAlive, machineDir, udidKey } from "@phonefleet/core";
import { z } from "zod";

/** Every note is this long, so that one overwrites another. Emptying the file first would wait for the disk. */
const NOTE_BYTES = 80;

const heldSchema = z.union([
  z.object({ finger: z.object({ x: z.int().min(0).max(0xffff), y: z.int().min(0).max(0xffff) }) }),
  z.object({ keys: z.literal(true) }),
  z.object({ button: z.int() }),
]);

const noteSchema = z.object({ pid: z.int().positive(), held: heldSchema });

export type Held = z.output<typeof heldSchema>;

/**
 * A note on disk of what is down on a phone, so that it can be lifted after a reconnect, or by the worker that
 * replaces a killed one. Lifting blindly would not do: a lift at another place drags the finger there.
 */
export class HeldNote {
  readonly #file: string;

  constructor(udid: string) {
    this.#file = path.join(machineDir(), `held-${udidKey(udid)}.json`);
  }

  /** What was left down. Nothing, if another worker is still in the middle of its gesture. */
  abandoned(): Held | undefined {
    try {
      const { pid, held } = noteSchema.parse(JSON.parse(readFileSync(this.#file, "utf8")));
      return pid === process.pid || !isAlive(pid) ? held : undefined;
    } catch {
      return undefined;
    }
  }

  write(held: Held): void {
    try {
      const file = openSync(this.#file, constants.O_WRONLY | constants.O_CREAT, 0o600);
      try {
        writeSync(file, JSON.stringify({ pid: process.pid, held }).padEnd(NOTE_BYTES));
      } finally {
        closeSync(file);
      }
    } catch {
      // A full disk must not stop the input. Only the lift after a crash is lost.
    }
  }

  clear(): void {
    rmSync(this.#file, { force: true });
  }
}
