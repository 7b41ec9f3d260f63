import { statSync } from "node:fs";
import { type Config, type Home, loadConfig, messageOf } from "@phonefleet/core";

const CHECK_EVERY_MS = 1000;

/** The config as last saved. A save that does not parse leaves the one before it in force. */
export class LiveConfig {
  current: Config;
  /** Why the saved file is not in force. */
  problem: string | undefined;
  readonly #home: Home;
  readonly #onChange: () => void;
  readonly #timer: NodeJS.Timeout;
  #stamp: string | undefined;

  constructor(home: Home, onChange: () => void) {
    this.#home = home;
    this.#onChange = onChange;
    this.#stamp = this.#readStamp();
    this.current = loadConfig(home);
    this.#timer = setInterval(() => this.refresh(), CHECK_EVERY_MS).unref();
  }

  /** One `stat`, cheap enough for every call, so that a policy holds from the moment it is saved. */
  refresh(): void {
    try {
      const stamp = this.#readStamp();
      if (stamp === undefined || stamp === this.#stamp) return;
      this.#stamp = stamp;
      const saved = loadConfig(this.#home);
      // Another save began meanwhile, so this may be only a part of the file.
      if (this.#readStamp() !== stamp) return;
      this.current = saved;
      this.problem = undefined;
    } catch (error) {
      this.problem = `The saved config is not in force: ${messageOf(error)}`;
      return;
    }
    this.#onChange();
  }

  close(): void {
    clearInterval(this.#timer);
  }

  /** An editor in the middle of a save leaves the file missing or empty, which is no change yet. */
  #readStamp(): string | undefined {
    const stats = statSync(this.#home.configFile, { throwIfNoEntry: false });
    return stats?.size ? `${stats.ino} ${stats.size} ${stats.ctimeMs}` : undefined;
  }
}
