import { type Deadline, PhonefleetError } from "@phonefleet/core";
import type { Display, Driver } from "@phonefleet/device";

/** How long "not locked" is believed before it is read again. */
const FRESH_MS = 250;
/** lockdown reports a lock about 650 ms after it happened. */
export const REPORTING_LAG_MS = 800;

export function lockedError(what = "The phone is locked"): PhonefleetError {
  return new PhonefleetError("locked", what);
}

/** Keeps input off the lock screen, where stray keys and taps spend passcode attempts. */
export class LockWatch {
  #unlockedAt = Number.NEGATIVE_INFINITY;
  #doubtUntil = 0;
  #display: Display | undefined;

  forget(): void {
    this.#unlockedAt = Number.NEGATIVE_INFINITY;
    this.#display = undefined;
  }

  /** There is a sign that the phone has just locked. The next check waits until the phone would have said so. */
  doubt(driver: Driver): void {
    this.forget();
    if (driver.name === "coredevice") this.#doubtUntil = performance.now() + REPORTING_LAG_MS;
  }

  /**
   * Throws `locked`, or returns the screen's present size. HID touches are mapped by that size and a dark screen is
   * the first sign of a lock, so under `coredevice` it is always read. WebDriverAgent maps touches itself.
   */
  async check(driver: Driver, deadline: Deadline): Promise<Display> {
    const doubtMs = this.#doubtUntil - performance.now();
    if (doubtMs > 0) await deadline.sleep(doubtMs);

    const askedAt = performance.now();
    const isFresh = askedAt - this.#unlockedAt < FRESH_MS;
    if (isFresh && this.#display && driver.name === "wda") return this.#display;

    const reading = isFresh ? "no" : driver.locked(deadline);
    const [locked, measured] = await Promise.allSettled([reading, driver.display(deadline)]);
    if (locked.status === "rejected") throw locked.reason;
    if (locked.value === "yes") throw lockedError();
    if (measured.status === "rejected") throw measured.reason;
    if (measured.value.lit === false) throw lockedError("The screen is off");
    if (!isFresh) this.#unlockedAt = askedAt;
    this.#display = measured.value;
    return measured.value;
  }
}
