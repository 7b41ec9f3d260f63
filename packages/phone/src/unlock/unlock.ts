import { hasHomeButton, PhonefleetError } from "@phonefleet/core";
import type { Act } from "../input/act.ts";
import { touch } from "../input/aim.ts";
import { REPORTING_LAG_MS } from "../input/lock.ts";
import { swipe } from "../input/strokes.ts";
import { padInPixels } from "./pad.ts";
import { checkNotBlocked, enterPasscode, readPad } from "./passcode.ts";

const MOST_OPENINGS = 2;
const SWIPE_END_SHARE = 0.4;

async function saysLocked({ driver, deadline }: Act): Promise<boolean> {
  return (await driver.locked(deadline)) === "yes";
}

/** A phone with no passcode may never report a lock, so then its screen is asked. */
async function looksLocked(act: Act): Promise<boolean> {
  const screen = (await act.read()).screen;
  if (screen !== "passcode") return screen === "lock";
  // An app's own PIN pad looks the same.
  const message = "A passcode pad is showing, but the phone does not say that it is locked, so nothing was entered";
  throw new PhonefleetError("locked", message, { hint: "Enter the passcode by hand." });
}

async function openLockScreen(act: Act): Promise<void> {
  const display = await act.display();
  const x = display.width / 2;
  if (hasHomeButton(display)) await act.send((driver, deadline) => driver.pressButton("home", deadline));
  else await touch(act, [swipe({ x, y: display.height - 2 }, { x, y: display.height * SWIPE_END_SHARE })]);
  await act.settle();
}

async function getPastLockScreen(act: Act, isReported: boolean): Promise<void> {
  if (!padInPixels(await (await act.frame()).pixels())) {
    // Home does not wake a Face ID phone, so each driver has its own way.
    await act.send((driver, deadline) => driver.wake(deadline));
    await act.settle();
  }
  for (let openings = 0; await (isReported ? saysLocked(act) : looksLocked(act)); openings++) {
    const pad = isReported ? await readPad(act) : undefined;
    if (pad) return enterPasscode(act, pad);
    if (openings === MOST_OPENINGS) {
      const message = "The phone stays locked, and shows no pad for a passcode of four or six digits";
      throw new PhonefleetError("locked", message, { hint: "Look at the screen, and unlock the phone by hand." });
    }
    await openLockScreen(act);
  }
}

/** Returns whether the phone was locked. `act` must be one that may be sent to a locked phone. */
export async function unlock(act: Act): Promise<boolean> {
  const { phone, deadline } = act;
  let isReported = await saysLocked(act);
  if (!isReported && (await act.display()).lit === false) {
    await deadline.sleep(REPORTING_LAG_MS);
    isReported = await saysLocked(act);
  } else if (!isReported && (act.driver.name === "wda" || !(await looksLocked(act)))) return false;

  phone.link.checkSoon();
  checkNotBlocked(phone);
  try {
    await getPastLockScreen(act, isReported);
  } finally {
    phone.lock.forget();
    phone.link.checkSoon();
  }
  await act.settle();
  return true;
}
