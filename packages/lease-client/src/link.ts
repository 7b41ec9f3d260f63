import type { ChildProcess } from "node:child_process";
import { existsSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { type Deadline, hasCode, messageOf, privateDir, readLines, startDetached } from "@phonefleet/core";
import { type LeaseFiles, leaseFiles } from "./files.ts";
import { readJournal } from "./journal.ts";
import { killIfPresent, listPresent } from "./presence.ts";
import { type Answer, type FromDaemon, type Notice, PROTOCOL_VERSION, type Request } from "./protocol.ts";

const HEARTBEAT_MS = 500;
/** Beats are counted instead of time, so that a client that was itself paused does not blame the daemon. */
const SILENT_BEATS_BEFORE_REPLACING = 5;
const SILENT_BEATS_BEFORE_SUSPECTING = 2;
const DEFAULT_HUNG_AFTER_MS = 10_000;
const RECONNECT_MS = 5;
/** The wait before another start, when the last daemon failed or found the lock taken. */
const RESTART_MS = 100;
const MOST_FAILED_STARTS = 3;

/** An open request. Its owner may change `request` to what a new daemon should be sent in its place. */
export interface Exchange {
  request: Request;
  onAnswer(answer: Answer): void;
  /** A passive exchange uses a daemon that is running, but never starts one. */
  passive?: boolean;
}

/** The connection to one phone's daemon. It starts the daemon, and replaces one that has died or stopped answering. */
export class Link {
  readonly files: LeaseFiles;
  readonly #hungAfterMs: number;
  readonly #exchanges = new Map<number, Exchange>();
  #lastId = 0;
  #socket: Socket | undefined;
  #connected = false;
  #heartbeat: NodeJS.Timeout | undefined;
  #silentBeats = 0;
  #suspects: string[] = [];
  #started: ChildProcess | undefined;
  #nextStartAt = 0;
  #failedStarts = 0;

  constructor(udid: string, hungAfterMs = DEFAULT_HUNG_AFTER_MS) {
    this.files = leaseFiles(udid);
    this.#hungAfterMs = hungAfterMs;
  }

  get isConnected(): boolean {
    return this.#connected;
  }

  /** Sends a request, and again to each new daemon, until the returned function is called. */
  open(exchange: Exchange): () => void {
    const id = ++this.#lastId;
    this.#exchanges.set(id, exchange);
    this.#heartbeat ??= setInterval(() => this.#beat(), HEARTBEAT_MS).unref();
    if (this.#connected) this.#write({ ...exchange.request, id });
    else this.#connect();
    return () => void this.#exchanges.delete(id);
  }

  /** A request that has one answer. */
  async ask(request: Request, deadline: Deadline): Promise<Answer> {
    deadline.check();
    let finish = () => {};
    const answered = new Promise<Answer>((onAnswer) => {
      finish = this.open({ request, onAnswer });
    });
    try {
      return await deadline.race(answered, "the lease daemon");
    } finally {
      finish();
    }
  }

  /** Dropped if there is no daemon to hear it. */
  tell(notice: Notice): void {
    if (this.#connected) this.#write(notice);
  }

  close(): void {
    this.#refuseAll({ type: "closed" });
    this.#exchanges.clear();
    clearInterval(this.#heartbeat);
    this.#heartbeat = undefined;
    this.#socket?.destroy();
  }

  get #needsDaemon(): boolean {
    for (const { passive } of this.#exchanges.values()) if (!passive) return true;
    return false;
  }

  #write(message: object): void {
    this.#socket?.write(`${JSON.stringify(message)}\n`);
  }

  #connect(): void {
    if (this.#socket || this.#exchanges.size === 0) return;
    if (!this.#needsDaemon && !existsSync(this.files.socket)) return;

    // Whoever waits for an answer holds a deadline, and that keeps the process alive.
    const socket = connect(this.files.socket).unref();
    this.#socket = socket;
    socket.on("connect", () => this.#greet());
    socket.on("error", (error) => {
      // A socket that refuses was left by a crash, so there may be leases to look after.
      if (!this.#connected && (this.#needsDaemon || hasCode(error, "ECONNREFUSED"))) this.#startDaemon();
    });
    socket.on("close", () => {
      this.#socket = undefined;
      this.#connected = false;
      if (this.#needsDaemon) setTimeout(() => this.#connect(), RECONNECT_MS).unref();
    });
    readLines(socket, (line) => this.#receive(JSON.parse(line)));
  }

  #greet(): void {
    this.#connected = true;
    this.#write({ op: "hello", version: PROTOCOL_VERSION, hungAfterMs: this.#hungAfterMs });
    for (const [id, { request }] of this.#exchanges) this.#write({ ...request, id });
  }

  #receive(message: FromDaemon): void {
    this.#silentBeats = 0;
    this.#failedStarts = 0;
    this.#exchanges.get(message.id)?.onAnswer(message);
  }

  #startDaemon(): void {
    if (this.#started || Date.now() < this.#nextStartAt) return;
    try {
      // A journal that the daemon could not read is reported from here, where the caller can be told why.
      readJournal(this.files.journal);
      if (listPresent(this.files.folder, "daemon").length > 0) return;
      privateDir(this.files.folder);
      // It serves every home, so it takes nothing from this one's environment.
      this.#started = startDetached("lease-daemon", { args: [this.files.key], env: {}, outputFile: this.files.log });
      this.#started.once("error", (error) => this.#onDaemonGone(error.message));
      this.#started.once("exit", (code) => this.#onDaemonGone(code ? `it exited with ${code}` : undefined));
    } catch (error) {
      this.#onDaemonGone(messageOf(error));
    }
  }

  #onDaemonGone(failure: string | undefined): void {
    this.#started = undefined;
    if (failure === undefined) return;
    this.#nextStartAt = Date.now() + RESTART_MS;
    if (++this.#failedStarts >= MOST_FAILED_STARTS) this.#refuseAll({ type: "failed", message: failure });
  }

  #refuseAll(refusal: Answer): void {
    this.#failedStarts = 0;
    for (const exchange of this.#exchanges.values()) exchange.onAnswer(refusal);
  }

  #beat(): void {
    this.#connect();
    if (!this.#needsDaemon) {
      this.#silentBeats = 0;
      return;
    }
    this.tell({ op: "ping" });
    this.#silentBeats++;
    // Only a daemon that was there all through the silence is killed, never one that another client has just started.
    if (this.#silentBeats === SILENT_BEATS_BEFORE_SUSPECTING) this.#suspects = listPresent(this.files.folder, "daemon");
    if (this.#silentBeats <= SILENT_BEATS_BEFORE_REPLACING) return;
    for (const name of this.#suspects) killIfPresent(this.files.folder, name);
    this.#silentBeats = 0;
    // Ours may have been stopped before it could show itself.
    if (this.#suspects.length === 0 && !this.#connected) this.#started = undefined;
  }
}
