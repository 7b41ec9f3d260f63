import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { hasCode, messageOf } from "@phonefleet/core";

const FORWARDED = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR1", "SIGUSR2", "SIGWINCH", "SIGCONT"] as const;
const STOP_GRACE_MS = 5000;
const STOP_POLL_MS = 20;
/** As in a shell. */
const EXIT_CANNOT_RUN = 126;
const EXIT_NOT_FOUND = 127;
const EXIT_BY_SIGNAL = 128;

/** Reads the job's process group, then kills it unless a second line comes before the pipe closes. */
const GUARD_SCRIPT = 'read group || exit; read done || kill -s KILL -- "-$group"';

/** A command in a process group of its own, so that a signal reaches all that it has started, and reaches it once. */
export class Job {
  readonly exitCode: Promise<number>;
  readonly #child: ChildProcess;
  #stopped: Promise<void> | undefined;
  #hasHadSigterm = false;

  constructor(program: string, args: string[], env: NodeJS.ProcessEnv) {
    // If this process is killed outright its lease ends, and the job must not go on using the phone.
    const guard = spawn("/bin/sh", ["-c", GUARD_SCRIPT], { detached: true, stdio: ["pipe", "ignore", "ignore"] });
    guard.stdin.on("error", () => {});
    for (const signal of FORWARDED) process.on(signal, () => this.#signal(signal));
    process.on("SIGTSTP", () => {
      this.#signal("SIGSTOP");
      process.kill(process.pid, "SIGSTOP");
    });

    this.#child = spawn(program, args, { detached: true, stdio: "inherit", env });
    const { pid } = this.#child;
    if (pid) guard.stdin.write(`${pid}\n`);
    this.exitCode = this.#wait(program).finally(() => guard.stdin.end(pid ? "\n" : ""));
  }

  /** Asks the whole group to end, and kills what has not after a while. */
  stop(): Promise<void> {
    this.#stopped ??= this.#endGroup();
    return this.#stopped;
  }

  async #endGroup(): Promise<void> {
    // Many programs give up their clean-up at a second SIGTERM.
    if (!this.#hasHadSigterm) this.#signal("SIGTERM");
    this.#signal("SIGCONT");
    const killAt = performance.now() + STOP_GRACE_MS;
    while (this.#signal(0) && performance.now() < killAt) await sleep(STOP_POLL_MS);
    this.#signal("SIGKILL");
  }

  async #wait(program: string): Promise<number> {
    try {
      await once(this.#child, "exit");
    } catch (error) {
      const isMissing = hasCode(error, "ENOENT");
      console.error(`Cannot run ${program}: ${isMissing ? "there is no such command" : messageOf(error)}`);
      return isMissing ? EXIT_NOT_FOUND : EXIT_CANNOT_RUN;
    }
    // What the command left running would go on using the phone under the next holder's lease.
    await this.stop();
    const { exitCode, signalCode } = this.#child;
    return signalCode ? EXIT_BY_SIGNAL + constants.signals[signalCode] : (exitCode ?? 0);
  }

  /** Whether anything in the group was there to get it. */
  #signal(signal: NodeJS.Signals | 0): boolean {
    if (!this.#child.pid) return false;
    if (signal === "SIGTERM") this.#hasHadSigterm = true;
    try {
      return process.kill(-this.#child.pid, signal);
    } catch (error) {
      // macOS says EPERM for a group that has only zombies left.
      if (hasCode(error, "ESRCH", "EPERM")) return false;
      throw error;
    }
  }
}
