import { randomBytes } from "node:crypto";
import path from "node:path";
import { type Recorded, Recording } from "@phonefleet/capture";
import { type Deadline, PhonefleetError, privateDir } from "@phonefleet/core";
import type { Phone } from "../phone.ts";

const MOST_BYTES = 512 * 1024 * 1024;

/** A phone's one recording: the running one, or else the last. */
export class Recorder {
  readonly #phone: Phone;
  #latest: Recording | undefined;
  #starting: Promise<Recording> | undefined;

  constructor(phone: Phone) {
    this.#phone = phone;
  }

  async start(seconds: number, deadline: Deadline): Promise<Recording> {
    const { live, setup } = this.#phone;
    if (this.#starting || this.#latest?.isRunning) {
      const hint = "Call stop_recording first.";
      throw new PhonefleetError("busy", `${setup.phone.alias} is already being recorded`, { hint });
    }
    const options = { file: this.#newFile(), mostMs: seconds * 1000, mostBytes: MOST_BYTES };
    this.#latest = undefined;
    this.#starting = Recording.start({ join: (sink) => live.keep(sink) }, options, deadline);
    try {
      this.#latest = await this.#starting;
      return this.#latest;
    } finally {
      this.#starting = undefined;
    }
  }

  async stop(): Promise<Recorded> {
    const recording = await (this.#starting ?? this.#latest);
    if (recording) return recording.stop();
    throw new PhonefleetError("not_found", `${this.#phone.setup.phone.alias} is not being recorded`, {
      hint: "Call start_recording first. One that a restart cut short is at the path that start_recording gave.",
    });
  }

  #newFile(): string {
    const { home, phone } = this.#phone.setup;
    const time = new Date().toISOString().replaceAll(/[-:]|\.\d+/g, "");
    const name = `${encodeURIComponent(phone.alias)}-${time}-${randomBytes(2).toString("hex")}.mp4`;
    return path.join(privateDir(home.stateDir, "recordings"), name);
  }
}
