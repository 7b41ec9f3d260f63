import { closeSync, existsSync, fsyncSync, openSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { type Condition, type Home, privateDir, udidKey } from "@phonefleet/core";

const FORMAT_VERSION = 1;
/** A video's frames arrive later than what they show. */
const VIDEO_LAG_MS = 1000;

/**
 * Remembers a passcode attempt that was not seen to succeed, since a few wrong ones disable a phone and ten can erase
 * it. The file is there from before the first digit until the phone unlocks or the operator says so. Only its
 * presence counts, so one that a crash cut short blocks too.
 */
export class PasscodeAttempts {
  readonly #file: string;
  readonly #onChange: () => void;
  #underWay: Promise<unknown> | undefined;
  #begun = 0;
  #endedAt = Number.NEGATIVE_INFINITY;

  constructor(home: Home, udid: string, onChange: () => void) {
    this.#file = path.join(home.stateDir, "passcode-attempts", `${udidKey(udid)}.json`);
    this.#onChange = onChange;
  }

  /** The cause and the fix, while no further attempt may be made. */
  block(alias: string): Required<Omit<Condition, "state">> | undefined {
    if (this.#underWay || !existsSync(this.#file)) return undefined;
    return {
      cause: "The passcode was tried and the phone was not seen to unlock, so it is not tried again",
      fix: `Unlock the phone by hand and check its passcode_secret, then run \`phonefleet allow-unlock ${alias}\`.`,
    };
  }

  /** Runs an attempt. `enter` calls `clear` once it knows that none was spent, and otherwise the block stays. */
  async make(enter: () => Promise<void>): Promise<void> {
    this.#record();
    this.#begun++;
    const attempt = enter();
    this.#underWay = attempt.catch(() => undefined);
    try {
      await attempt;
    } finally {
      this.#underWay = undefined;
      this.#endedAt = performance.now();
      this.#onChange();
    }
  }

  /** Returns whether there was a block. */
  clear(): boolean {
    const existed = existsSync(this.#file);
    rmSync(this.#file, { force: true });
    this.#onChange();
    return existed;
  }

  /** The pad lights each key that is pressed, so no picture is taken while an attempt is under way. */
  async outside<T>(capture: () => Promise<T>): Promise<T> {
    for (;;) {
      while (this.#underWay) await this.#underWay;
      const begun = this.#begun;
      const captured = await capture();
      if (begun === this.#begun) return captured;
    }
  }

  /** Whether a video frame that arrives now may show a lit key, and so must be dropped. */
  get hidesVideo(): boolean {
    return this.#underWay !== undefined || performance.now() - this.#endedAt < VIDEO_LAG_MS;
  }

  #record(): void {
    const folder = privateDir(path.dirname(this.#file));
    const record = JSON.stringify({ version: FORMAT_VERSION, attempted_at: new Date().toISOString() });
    writeFileSync(this.#file, record, { flag: "wx", mode: 0o600, flush: true });
    // A new file outlasts a power cut only once its folder is synced too.
    const handle = openSync(folder, "r");
    try {
      fsyncSync(handle);
    } finally {
      closeSync(handle);
    }
  }
}
