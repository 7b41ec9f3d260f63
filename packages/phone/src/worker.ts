import type { FromWorker, ToWorker, WorkerCall } from "@phonefleet/api";
import { createLogger, Deadline, PhonefleetError } from "@phonefleet/core";
import type { Route } from "@phonefleet/device";
import { ApprovalNeeded } from "./gate/gate.ts";
import { collectWhenIdle } from "./idle.ts";
import { runOperation } from "./operations/table.ts";
import { Phone } from "./phone.ts";
import { Viewers } from "./screen/viewers.ts";
import { warmUp } from "./warm-up.ts";

/** Long enough for the driver to lift a finger that is down. */
const CLOSING_MS = 100;

const log = createLogger("worker");

/** `onWritten` runs once the message has left this process. */
function send(message: FromWorker, onWritten: () => void = () => undefined): void {
  if (process.connected) process.send?.(message, onWritten);
}

/** Answers the bridge's messages for one phone. */
class Worker {
  readonly #phone: Phone;
  readonly #viewers: Viewers;
  readonly #noteWork = collectWhenIdle(() => warmUp(this.#phone));
  readonly #calls = new Map<number, Deadline>();

  constructor(first: Extract<ToWorker<Route>, { type: "configure" }>) {
    const phoneLog = log.child({ phone: first.phone.alias });
    this.#phone = new Phone(first, phoneLog, (report) => send({ type: "report", report }));
    this.#viewers = new Viewers(this.#phone, (frame, onWritten) => send({ type: "frame", frame }, onWritten));
  }

  receive(message: Exclude<ToWorker<Route>, { type: "ping" }>): void {
    switch (message.type) {
      case "call":
        return void this.#answer(message);
      case "cancel":
        return this.#calls.get(message.id)?.abort();
      case "configure":
        return this.#phone.configure(message);
      case "route":
        return this.#phone.link.setRoute(message.route);
      case "leased":
        return this.#phone.link.keepAwake(message.leased);
      case "mask":
        return this.#phone.secrets.replace(message.secrets);
      case "secret_typed":
        this.#phone.secrets.anyTyped = true;
        return;
      case "watch":
        this.#noteWork();
        return this.#viewers.setWatching(message.watching);
      default:
        return message satisfies never;
    }
  }

  close(): void {
    for (const deadline of this.#calls.values()) deadline.abort();
    this.#viewers.setWatching(false);
    this.#phone.close();
  }

  async #answer(call: WorkerCall): Promise<void> {
    const { id } = call;
    const progress = (message: string) => send({ type: "progress", id, message });
    try {
      const result = await Deadline.run(call.deadlineAt - Date.now(), (deadline) => {
        this.#calls.set(id, deadline);
        return runOperation({ phone: this.#phone, call, deadline, progress });
      });
      send({ type: "result", id, result });
    } catch (thrown) {
      const error = PhonefleetError.from(thrown);
      if (error.code === "internal") this.#phone.log.error({ err: error.cause, operation: call.name }, "A call failed");
      const approval = error instanceof ApprovalNeeded ? error.request : undefined;
      send({ type: "error", id, error: error.toWire(), approval });
    } finally {
      this.#calls.delete(id);
      this.#noteWork();
    }
  }
}

/** Serves the bridge that forked this process, and ends with it. */
export function runWorker(): void {
  let worker: Worker | undefined;
  process.on("message", (message: ToWorker<Route>) => {
    if (message.type === "ping") send({ type: "pong" });
    else if (worker) worker.receive(message);
    else if (message.type === "configure") worker = new Worker(message);
  });

  const end = () => {
    setTimeout(() => process.exit(0), CLOSING_MS);
    worker?.close();
  };
  process.once("disconnect", end);
  // The channel may have closed while this program was still loading.
  if (!process.connected) end();
}
