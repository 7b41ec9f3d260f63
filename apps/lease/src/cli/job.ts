import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { hasCode, messageOf } from "@phonefleet/core";

const FORWARDED = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR1", "SIGUSR2", "SIGWINCH", "SIGCONT"] as const;
const STOP_GRACE_MS = 5000;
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
  #killer: NodeJS.Timeout | undefined;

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

  /** Asks the job to end, and kills it if it does not. */
  stop(): void {
    this.#signal("SIGTERM");
    this.#signal("SIGCONT");
    this.#killer ??= setTimeout(() => this.#signal("SIGKILL"), STOP_GRACE_MS).unref();
  }

  async #wait(program: string): Promise<number> {
    try {
      await once(this.#child, "exit");
    } catch (error) {
      const isMissing = hasCode(error, "ENOENT");
      console.error(`Cannot run ${program}: ${isMissing ? "there is no such command" : messageOf(error)}`);
      return isMissing ? EXIT_NOT_FOUND : EXIT_CANNOT_RUN;
    }
    if (this.#killer) this.#signal("SIGKILL");
    clearTimeout(this.#killer);
    const { exitCode, signalCode } = this.#child;
    return signalCode ? EXIT_BY_SIGNAL + constants.signals[signalCode] : (exitCode ?? 0);
  }

  #signal(signal: NodeJS.Signals): void {
    try {
      if (this.#child.pid) process.kill(-this.#child.pid, signal);
    } catch (error) {
      // macOS says EPERM for a group that has only zombies left.
      if (!hasCode(error, "ESRCH", "EPERM")) throw error;
    }
  }
}
