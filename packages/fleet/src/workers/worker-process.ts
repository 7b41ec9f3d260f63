import { type ChildProcess, fork } from "node:child_process";
import type { ApprovalRequest, FromWorker, ToWorker, WorkerCall } from "@phonefleet/api";
import { type Deadline, entryPath, PhonefleetError } from "@phonefleet/core";
import type { Route } from "@phonefleet/device";

const PING_EVERY_MS = 1000;

/** Counted in pings and not in time, so that a bridge which was itself paused kills nobody. */
const MOST_MISSED_PINGS = 6;
const MOST_MISSED_PINGS_AT_START = 30;

const STOP_GRACE_MS = 2000;

type CallRequest = Omit<WorkerCall, "type" | "id" | "deadlineAt">;

type CallOutcome = { result: unknown } | { error: PhonefleetError; approval?: ApprovalRequest };

interface PendingCall {
  isInput: boolean;
  onProgress: ((message: string) => void) | undefined;
  settle: (outcome: CallOutcome) => void;
}

interface WorkerListener {
  onNews(news: Extract<FromWorker, { type: "report" | "frame" }>): void;
  onExit(cause: string): void;
}

/** One run of a phone's worker, from fork to exit. It is killed if it stops answering. */
export class WorkerProcess {
  readonly #child: ChildProcess;
  readonly #listener: WorkerListener;
  readonly #calls = new Map<number, PendingCall>();
  readonly #pinger: NodeJS.Timeout;
  readonly #exited: Promise<void>;
  #lastCallId = 0;
  #pingsLeft = MOST_MISSED_PINGS_AT_START;
  #hasStarted = false;
  #exitCause: string | undefined;

  constructor(udid: string, listener: WorkerListener) {
    this.#listener = listener;
    // The UDID is only there for `ps`. Whatever a worker prints goes to the log, never to a client's stdout.
    this.#child = fork(entryPath("phone-worker"), [udid], {
      serialization: "advanced",
      execArgv: [],
      // Node reads extra certificates at every start, and a worker trusts none but its phone's.
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
      stdio: ["ignore", process.stderr, process.stderr, "ipc"],
    });
    this.#child.on("message", (message) => this.#receive(message as FromWorker));
    this.#pinger = setInterval(() => this.#ping(), PING_EVERY_MS);
    this.#exited = new Promise<string>((resolve) => {
      this.#child.once("exit", (code, signal) =>
        resolve(signal ? `was ended by ${signal}` : `exited with code ${code}`),
      );
      this.#child.on("error", (error) => {
        if (this.#child.pid === undefined) resolve(`could not start (${error.message})`);
      });
    }).then((cause) => this.#onExit(cause));
  }

  get pid(): number | null {
    return this.#child.pid ?? null;
  }

  send(message: ToWorker<Route>): void {
    // A send can only fail because the worker is going, and its exit answers for that.
    if (this.#child.connected) this.#child.send(message, () => {});
  }

  /** Settles when the worker answers or ends. Past the deadline it asks the worker to stop, and still waits. */
  call(request: CallRequest, deadline: Deadline, onProgress?: (message: string) => void): Promise<CallOutcome> {
    deadline.check();
    const id = ++this.#lastCallId;
    this.send({ ...request, type: "call", id, deadlineAt: deadline.at });
    const stopListening = deadline.onEnd(() => this.send({ type: "cancel", id }));

    return new Promise((resolve) => {
      const settle = (outcome: CallOutcome) => {
        stopListening();
        this.#calls.delete(id);
        resolve(outcome);
      };
      this.#calls.set(id, { isInput: request.lease !== undefined, onProgress, settle });
    });
  }

  /** Closing the channel lets the worker lift a finger that is down before it exits. */
  async stop(): Promise<void> {
    if (this.#child.connected) this.#child.disconnect();
    const killer = setTimeout(() => this.#child.kill("SIGKILL"), STOP_GRACE_MS);
    await this.#exited;
    clearTimeout(killer);
  }

  #receive(message: FromWorker): void {
    if (message.type === "report" && message.report.state !== "connecting") this.#hasStarted = true;
    this.#pingsLeft = this.#hasStarted ? MOST_MISSED_PINGS : MOST_MISSED_PINGS_AT_START;

    switch (message.type) {
      case "result":
        return this.#calls.get(message.id)?.settle({ result: message.result });
      case "error": {
        const error = PhonefleetError.fromWire(message.error);
        return this.#calls.get(message.id)?.settle({ error, approval: message.approval });
      }
      case "progress":
        return this.#calls.get(message.id)?.onProgress?.(message.message);
      case "pong":
        return;
      default:
        return this.#listener.onNews(message);
    }
  }

  #ping(): void {
    if (this.#pingsLeft-- > 0) return this.send({ type: "ping" });
    this.#exitCause = "stopped answering";
    this.#child.kill("SIGKILL");
  }

  #onExit(howItEnded: string): void {
    clearInterval(this.#pinger);
    const cause = `The phone's worker ${this.#exitCause ?? howItEnded}`;
    this.#listener.onExit(cause);
    for (const { isInput, settle } of this.#calls.values()) {
      const hint = "It restarts by itself. Look at the screen before repeating an input.";
      settle({ error: new PhonefleetError("offline", cause, { hint, delivered: isInput ? "unknown" : "no" }) });
    }
  }
}
