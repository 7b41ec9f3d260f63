import { EventEmitter, once } from "node:events";
import type { LiveFrame, ToWorker, WorkerReport } from "@phonefleet/api";
import { Backoff, type Condition, type Deadline, PhonefleetError, type RosterPhone } from "@phonefleet/core";
import type { Route } from "@phonefleet/device";
import type { StartLine } from "./start-line.ts";
import { WorkerProcess } from "./worker-process.ts";

const EXITS_BEFORE_QUARANTINE = 5;

/** A worker that lived this long was healthy, so its exit starts a new count. */
const HEALTHY_AFTER_MS = 20_000;
const QUARANTINE_MS = 60_000;

/** How long a call waits for a phone that is still connecting. */
const CONNECT_WAIT_MS = 15_000;

/** What a worker must know. The latest of each is kept, and told to every new worker. */
type Briefing = Extract<
  ToWorker<Route>,
  { type: "configure" | "mask" | "secret_typed" | "route" | "leased" | "watch" }
>;

interface PhoneEvents {
  report: [];
  frame: [LiveFrame];
  restart: [cause: string];
}

/** Keeps a worker running for one phone: restarts it with back-off, and quarantines a phone that keeps killing it. */
export class SupervisedPhone extends EventEmitter<PhoneEvents> {
  entry: RosterPhone;
  report: WorkerReport = { state: "connecting", driver: null, locked: "unknown" };
  /** Calls that are running or waiting for this phone. */
  openCalls = 0;
  lastFrameAt: number | undefined;
  readonly addedAt = Date.now();
  /** Whether it has ever been in a state other than `connecting`. */
  hasConnected = false;
  readonly #briefings = new Map<Briefing["type"], Briefing>();
  readonly #backoff = new Backoff(50, 5000);
  readonly #leaveStartLine: () => void;
  #lastFrame: LiveFrame | undefined;
  #worker: WorkerProcess | undefined;
  #restartTimer: NodeJS.Timeout | undefined;

  constructor(configure: Extract<Briefing, { type: "configure" }>, startLine: StartLine) {
    super();
    this.setMaxListeners(0);
    this.entry = configure.phone;
    this.tell(configure);
    // Only the first start waits its turn. A phone that is coming back waits for no other.
    this.#leaveStartLine = startLine.join((onStarted) => {
      this.on("report", () => this.hasConnected && onStarted());
      this.#start();
    });
  }

  get workerPid(): number | null {
    return this.#worker?.pid ?? null;
  }

  tell(briefing: Briefing): void {
    this.#briefings.set(briefing.type, briefing);
    this.#worker?.send(briefing);
  }

  /** Waits a while for the phone to be in any state but `connecting`. The caller then reads the state. */
  async connected(deadline: Deadline): Promise<void> {
    if (this.report.state !== "connecting") return;
    await deadline.within(CONNECT_WAIT_MS, async ({ signal }) => {
      while (this.report.state === "connecting" && !signal.aborted) {
        await once(this, "report", { signal }).catch(() => {});
      }
    });
  }

  /** The worker, or `offline` with the phone's cause and fix. */
  usableWorker(): WorkerProcess {
    const { state, cause, fix } = this.report;
    // A phone that waits for a person can still be looked at, so its worker decides.
    if (this.#worker && (state === "ready" || state === "needs_person")) return this.#worker;
    const message = `${this.entry.alias} is not ready (${state})${cause ? `: ${cause}` : ""}`;
    throw new PhonefleetError("offline", message, { hint: fix, details: { state } });
  }

  /** One capture serves every viewer, and there is none without a viewer. Returns the way to stop. */
  watch(viewer: (frame: LiveFrame) => void): () => void {
    if (this.listenerCount("frame") === 0) this.tell({ type: "watch", watching: true });
    this.on("frame", viewer);
    if (this.#lastFrame) viewer(this.#lastFrame);
    return () => {
      this.off("frame", viewer);
      if (this.listenerCount("frame") > 0) return;
      this.#lastFrame = undefined;
      this.tell({ type: "watch", watching: false });
    };
  }

  async restart(): Promise<void> {
    this.#setCondition({ state: "connecting" });
    await this.stop();
    this.#backoff.reset();
    if (!this.#worker) this.#start();
  }

  async stop(): Promise<void> {
    this.#leaveStartLine();
    clearTimeout(this.#restartTimer);
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.stop();
  }

  #start(): void {
    const startedAt = Date.now();
    const worker = new WorkerProcess(this.entry.udid, {
      onNews: (news) => {
        if (this.#worker !== worker) return;
        if (news.type === "frame") this.#onFrame(news.frame);
        else this.#setReport(news.report);
      },
      onExit: (cause) => {
        if (this.#worker === worker) this.#onExit(cause, Date.now() - startedAt);
      },
    });
    this.#worker = worker;
    for (const briefing of this.#briefings.values()) worker.send(briefing);
  }

  #onExit(cause: string, livedMs: number): void {
    this.#worker = undefined;
    if (livedMs > HEALTHY_AFTER_MS) this.#backoff.reset();
    const delayMs = this.#backoff.next();
    const isQuarantined = this.#backoff.failures >= EXITS_BEFORE_QUARANTINE;
    this.#restartTimer = setTimeout(() => this.#start(), isQuarantined ? QUARANTINE_MS : delayMs);
    this.emit("restart", cause);

    if (!isQuarantined) return this.#setCondition({ state: "connecting", cause });
    this.#setCondition({
      state: "quarantined",
      cause: `${cause}, and has failed ${this.#backoff.failures} times in a row`,
      fix: `It is tried again each minute. Check its cable and the bridge's log, then run \`phonefleet reset ${this.entry.alias}\`.`,
    });
  }

  #onFrame(frame: LiveFrame): void {
    if (this.listenerCount("frame") === 0) return;
    this.lastFrameAt = frame.capturedAt;
    this.#lastFrame = { ...frame, jpeg: frame.jpeg ?? this.#lastFrame?.jpeg };
    this.emit("frame", frame);
  }

  #setCondition(condition: Condition): void {
    this.#setReport({ ...condition, driver: null, locked: "unknown" });
  }

  /** What the phone is stays known while it is away, so that its automatic tags do too. */
  #setReport(report: WorkerReport): void {
    const { model, iosVersion } = this.report;
    this.report = { ...report, model: report.model ?? model, iosVersion: report.iosVersion ?? iosVersion };
    this.hasConnected ||= report.state !== "connecting";
    this.emit("report");
  }
}
