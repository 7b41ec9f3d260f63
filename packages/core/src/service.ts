import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { hasCode, PhonefleetError, type WireError } from "./errors.ts";
import { tryKernelLock } from "./lock.ts";
import { type Home, privateDir } from "./paths.ts";
import { startDetached } from "./programs.ts";

const POLL_MS = 20;
const HOME_CHECK_MS = 2000;
const CLAIM_TRIES = 5;
const STOP_GRACE_MS = 10_000;
const START_LIMIT_MS = 60_000;

/** The exit code of a copy that found another already running. */
const ALREADY_RUNNING = 75;

/** A background program of which each home has at most one, such as the bridge. It is named after its entry. */
export class Service {
  readonly name: string;
  readonly logFile: string;
  readonly #lockFile: string;
  readonly #failureFile: string;

  constructor(home: Home, name: string) {
    const files = path.join(privateDir(home.stateDir), name);
    this.name = name;
    this.logFile = `${files}.log`;
    this.#lockFile = `${files}.lock`;
    this.#failureFile = `${files}.failure`;
  }

  /** Makes this process the service for as long as it lives. False if another process is. */
  async claim(): Promise<boolean> {
    // Asking who runs the service takes its lock for an instant, so one refusal proves nothing.
    for (let tries = 0; tries < CLAIM_TRIES; tries++) {
      if (tryKernelLock(this.#lockFile)) {
        writeFileSync(this.#lockFile, String(process.pid));
        this.#endWhenHomeIsDeleted();
        return true;
      }
      await sleep(POLL_MS);
    }
    return false;
  }

  /** The body of the service's entry. A failure to start is left where `ensure` finds it. */
  async runDetached(start: () => Promise<unknown>): Promise<void> {
    if (!(await this.claim())) process.exit(ALREADY_RUNNING);
    try {
      await start();
    } catch (error) {
      const failure = { pid: process.pid, error: PhonefleetError.from(error).toWire() };
      writeFileSync(this.#failureFile, JSON.stringify(failure), { mode: 0o600 });
      throw error;
    }
  }

  get pid(): number | undefined {
    const letGo = tryKernelLock(this.#lockFile);
    if (!letGo) return Number(readFileSync(this.#lockFile, "utf8")) || undefined;
    letGo();
    return undefined;
  }

  /** Returns what `reach` gives once the service answers, starting the service if nobody has. */
  async ensure<T>(reach: () => Promise<T | undefined>, env = process.env): Promise<T> {
    let child: ReturnType<typeof startDetached> | undefined;
    for (const giveUpAt = Date.now() + START_LIMIT_MS; Date.now() < giveUpAt; await sleep(POLL_MS)) {
      const reached = await reach();
      if (reached !== undefined) return reached;
      if (child?.exitCode && child.exitCode !== ALREADY_RUNNING) throw this.#failureOf(child.pid);

      const isStarting = child !== undefined && child.exitCode === null && child.signalCode === null;
      if (!isStarting && this.pid === undefined) child = startDetached(this.name, { env, outputFile: this.logFile });
    }
    throw new PhonefleetError("timeout", `The ${this.name} does not answer`, { hint: "Run `phonefleet stop`." });
  }

  /** Ends the service and waits until it is gone. False if it was not running. */
  async stop(): Promise<boolean> {
    const pid = this.pid;
    if (pid === undefined) return false;
    signal(pid, "SIGTERM");
    const killAt = Date.now() + STOP_GRACE_MS;
    while (this.pid === pid) {
      if (Date.now() > killAt) signal(pid, "SIGKILL");
      await sleep(POLL_MS);
    }
    return true;
  }

  /** With its lock file gone, nothing could find this process to stop it, and a second one could start beside it. */
  #endWhenHomeIsDeleted(): void {
    const timer = setInterval(() => {
      if (existsSync(this.#lockFile)) return;
      clearInterval(timer);
      signal(process.pid, "SIGTERM");
    }, HOME_CHECK_MS).unref();
  }

  #failureOf(pid: number | undefined): PhonefleetError {
    const text = readFileSync(this.#failureFile, { encoding: "utf8", flag: "a+" });
    const failure = text ? (JSON.parse(text) as { pid: number; error: WireError }) : undefined;
    if (failure && failure.pid === pid) return PhonefleetError.fromWire(failure.error);
    return new PhonefleetError("internal", `The ${this.name} ended as it started`, { hint: `Read ${this.logFile}.` });
  }
}

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch (error) {
    if (!hasCode(error, "ESRCH")) throw error;
  }
}
