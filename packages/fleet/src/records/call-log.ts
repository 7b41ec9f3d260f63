import type { FleetEvent } from "@phonefleet/api";
import type { Home, Logger } from "@phonefleet/core";
import { createStream, type RotatingFileStream } from "rotating-file-stream";

const FLUSH_MS = 100;

/** `calls.log`: a JSON line for each call. It is written in batches, off the path of the calls themselves. */
export class CallLog {
  readonly #stream: RotatingFileStream;
  #batch: FleetEvent[] = [];

  constructor(home: Home, log: Logger) {
    this.#stream = createStream("calls.log", { path: home.stateDir, size: "10M", rotate: 3, mode: 0o600 });
    this.#stream.on("error", (error) => log.error(error, "The call log cannot be written"));
  }

  add(event: FleetEvent): void {
    if (this.#batch.push(event) === 1) setTimeout(() => this.#flush(), FLUSH_MS);
  }

  close(): Promise<void> {
    this.#flush();
    return new Promise((resolve) => this.#stream.end(() => resolve()));
  }

  #flush(): void {
    const lines = this.#batch.map((event) => `${JSON.stringify(event)}\n`);
    this.#batch = [];
    if (lines.length > 0 && this.#stream.writable) this.#stream.write(lines.join(""));
  }
}
