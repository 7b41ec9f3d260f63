import { createServer, type Socket } from "node:net";
import { clamp, readLines } from "@phonefleet/core";
import { type Answer, PROTOCOL_VERSION, type ToDaemon } from "@phonefleet/lease-client";
import type { Arbiter } from "./arbiter.ts";
import { parseMessage } from "./messages.ts";

const LONGEST_MESSAGE = 64 * 1024;
const SWEEP_MS = 250;
/** A client that has used the phone is likely to again, so its open connection keeps the daemon for a while. */
const IDLE_WITH_USERS_MS = 60_000;
const IDLE_ALONE_MS = 2000;
const LONGEST_SLEEP_MS = 3_600_000;

interface Peer {
  socket: Socket;
  version?: number;
  hungAfterMs: number;
  /** Counted in sweeps, so that time in which the daemon was paused, or the machine slept, is held against nobody. */
  silentMs: number;
  /** Has done more than look. */
  isUser: boolean;
}

/** Puts an arbiter on a socket, and gives it its timers. */
export class LeaseServer {
  readonly #arbiter: Arbiter;
  readonly #onIdle: () => void;
  readonly #peers = new Set<Peer>();
  #alarm: NodeJS.Timeout | undefined;
  #idleMs = 0;

  constructor(arbiter: Arbiter, onIdle: () => void) {
    this.#arbiter = arbiter;
    this.#onIdle = onIdle;
  }

  listen(socketFile: string): void {
    this.#wake();
    createServer((socket) => this.#accept(socket)).listen(socketFile);
    setInterval(() => this.#sweep(), SWEEP_MS);
  }

  #accept(socket: Socket): void {
    const peer: Peer = { socket, hungAfterMs: IDLE_WITH_USERS_MS, silentMs: 0, isUser: false };
    this.#peers.add(peer);
    // "close" follows every error.
    socket.on("error", () => {});
    socket.on("close", () => this.#drop(peer, "disconnected"));
    readLines(socket, (line) => this.#receive(peer, line), LONGEST_MESSAGE);
  }

  #receive(peer: Peer, line: string): void {
    if (!this.#peers.has(peer)) return;
    peer.silentMs = 0;
    const parsed = parseMessage(line);
    if (parsed.message) this.#act(peer, parsed.message);
    else send(peer, parsed.id, { type: "failed", message: "it did not understand the request" });
    this.#setAlarm();
  }

  #act(peer: Peer, message: ToDaemon): void {
    switch (message.op) {
      case "hello":
        peer.version = message.version;
        peer.hungAfterMs = message.hungAfterMs;
        return;
      case "ping":
        return send(peer, 0, { type: "done" });
      case "cancel":
        return this.#arbiter.cancelInput(message.input);
      case "end":
        return this.#arbiter.endInput(message.input);
    }
    const answer = (reply: Answer) => send(peer, message.id, reply);
    if (peer.version !== PROTOCOL_VERSION) {
      return answer({ type: "failed", message: `it speaks version ${PROTOCOL_VERSION}, not ${peer.version}` });
    }
    if (message.op !== "watch" && message.op !== "status") {
      peer.isUser = true;
      this.#idleMs = 0;
    }
    this.#arbiter.handle(message, { peer, answer });
  }

  #drop(peer: Peer, reason: "disconnected" | "hung"): void {
    if (!this.#peers.delete(peer)) return;
    peer.socket.destroy();
    this.#arbiter.disconnect(peer, reason);
    this.#setAlarm();
  }

  #wake(): void {
    this.#arbiter.settle();
    this.#setAlarm();
  }

  #setAlarm(): void {
    clearTimeout(this.#alarm);
    const delay = this.#arbiter.wakeAt - Date.now();
    if (Number.isFinite(delay)) this.#alarm = setTimeout(() => this.#wake(), clamp(delay, 1, LONGEST_SLEEP_MS));
  }

  #sweep(): void {
    let hasUsers = false;
    for (const peer of this.#peers) {
      peer.silentMs += SWEEP_MS;
      // A client with nothing at stake sends no heartbeat, and is not hung for that.
      if (peer.silentMs > peer.hungAfterMs && this.#arbiter.countsOn(peer)) this.#drop(peer, "hung");
      hasUsers ||= peer.isUser;
    }
    this.#idleMs = this.#arbiter.isIdle ? this.#idleMs + SWEEP_MS : 0;
    if (this.#idleMs > (hasUsers ? IDLE_WITH_USERS_MS : IDLE_ALONE_MS)) this.#onIdle();
  }
}

function send(peer: Peer, id: number, answer: Answer): void {
  peer.socket.write(`${JSON.stringify({ ...answer, id })}\n`);
}
