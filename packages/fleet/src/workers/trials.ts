import { type PhoneSettings, udidKey } from "@phonefleet/core";

const TRIAL_MS = 5 * 60_000;

/** Settings that stand in for a phone's own for a while. Each phone has its own trial, which outlasts a saved config. */
export class Trials {
  readonly #running = new Map<string, { settings: Partial<PhoneSettings>; timer: NodeJS.Timeout }>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  settingsOf(udid: string): Partial<PhoneSettings> | undefined {
    return this.#running.get(udidKey(udid))?.settings;
  }

  /** Takes the place of the phone's earlier trial. With no settings, it only ends that. */
  start(udid: string, settings: Partial<PhoneSettings>): void {
    const key = udidKey(udid);
    clearTimeout(this.#running.get(key)?.timer);
    if (Object.keys(settings).length === 0) this.#running.delete(key);
    else this.#running.set(key, { settings, timer: setTimeout(() => this.start(udid, {}), TRIAL_MS).unref() });
    this.#onChange();
  }
}
