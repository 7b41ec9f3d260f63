import { writeFileSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import { availableParallelism, totalmem } from "node:os";
import { assetPath, PhonefleetError, tryKernelLock } from "@phonefleet/core";
import { ReadingCache } from "../ocr/cache.ts";
import { ScreenReader } from "../ocr/reader.ts";
import { loadSpecimens } from "../print/specimens.ts";
import { Lane } from "./lane.ts";
import { type PoolSetup, removeTraces } from "./process.ts";
import { Scheduler } from "./scheduler.ts";
import { type Ask, PULSE_MS, receive, send, type ToPool } from "./wire.ts";

const MEMORY_FOR_TWO_LANES = 3 * 1024 ** 3;

function usualLaneCount(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return availableParallelism() > 1 && memory >= MEMORY_FOR_TWO_LANES ? 2 : 1;
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

class Pool {
  readonly #setup: PoolSetup;
  readonly #scheduler: Scheduler;
  readonly #cache = loadSpecimens(assetPath("vision", "specimens.png")).then((found) => new ReadingCache(found));
  /** The connections that wait for an answer. */
  readonly #waiting = new Set<Socket>();
  readonly #idleTimer: NodeJS.Timeout;

  constructor(setup: PoolSetup) {
    const { config } = setup;
    this.#setup = setup;
    const startLane = () => new Lane(config, (reason) => this.end(reason));
    this.#scheduler = new Scheduler(startLane, config.threads ?? usualLaneCount());
    // Each request is answered with the reason why these did not load.
    void Promise.allSettled([this.#scheduler.backend, this.#cache]);
    this.#idleTimer = setTimeout(() => this.#waiting.size === 0 && this.end(), config.idle_s * 1000);
    setInterval(() => {
      for (const socket of this.#waiting) send(socket, { type: "pulse" });
    }, PULSE_MS);
  }

  /** `process.exit` would wait for the lanes, and one may be stuck in native code. */
  end(fault?: string): void {
    if (fault) writeFileSync(process.stderr.fd, `${new Date().toISOString()} ${fault}\n`);
    removeTraces(this.#setup.files);
    process.kill(process.pid, "SIGKILL");
  }

  /** A connection is one phone. Its frames are read in order, each against the one before. */
  serve(socket: Socket): void {
    let reader: ScreenReader | undefined;
    const models = this.#scheduler.forPhone();
    const wanted = new Set<number>();
    let turn = Promise.resolve();

    const answer = async (ask: Ask & { id: number }) => {
      const { id } = ask;
      if (!wanted.delete(id) || socket.destroyed) return;
      this.#waiting.add(socket);
      this.#scheduler.growFor(this.#waiting.size);
      try {
        const [backend, cache] = await Promise.all([this.#scheduler.backend, this.#cache]);
        reader ??= new ScreenReader(cache);
        const result =
          ask.type === "read"
            ? await reader.read(models, ask.image, ask.options)
            : { backend, pid: process.pid, cpuMs: cpuMs() };
        send(socket, { type: "result", id, result });
      } catch (error) {
        send(socket, { type: "error", id, error: PhonefleetError.from(error).toWire() });
      }
      this.#waiting.delete(socket);
      this.#idleTimer.refresh();
    };

    socket.on("error", () => socket.destroy());
    receive(socket, (message: ToPool) => {
      if (message.type === "cancel") return void wanted.delete(message.id);
      wanted.add(message.id);
      turn = turn.then(() => answer(message));
    });
  }
}

/** Becomes the home's pool, unless another process already is. */
export function runPool(setup: PoolSetup): void {
  const { files } = setup;
  if (!tryKernelLock(files.lock)) return;
  removeTraces(files);
  writeFileSync(files.pid, String(process.pid), { mode: 0o600 });
  const pool = new Pool(setup);
  process.on("SIGTERM", () => pool.end());
  createServer((socket) => pool.serve(socket)).listen(files.socket);
}
