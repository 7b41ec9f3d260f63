import { Deadline, messageOf, PhonefleetError, readSecret } from "@phonefleet/core";
import type { Stroke } from "@phonefleet/device";
import type { Act } from "../input/act.ts";
import { taps } from "../input/strokes.ts";
import type { Phone } from "../phone.ts";
import { PASSCODE_LENGTHS, type Pad, padInPixels, padInTree } from "./pad.ts";

/** An attempt that the deadline cut short would block the next, so none is begun with less time than this. */
const LEAST_TIME_MS = 8000;
const VERDICT_MS = 5000;
const VERDICT_POLL_MS = 100;
const KEY_TAP_PITCH_MS = 400;

const BY_HAND = "Unlock the phone by hand.";

function refusal(message: string, hint: string): PhonefleetError {
  return new PhonefleetError("locked", message, { hint });
}

export function checkNotBlocked({ attempts, setup }: Phone): void {
  const block = attempts.block(setup.phone.alias);
  if (block) {
    throw refusal(`The phone is locked. ${block.cause}`, block.fix).with({ details: { state: "needs_person" } });
  }
}

export async function readPad(act: Act): Promise<Pad | undefined> {
  const reading = act.driver.capabilities.includes("tree") ? await act.read() : undefined;
  return (reading && padInTree(reading.outline)) ?? padInPixels(await (await act.frame()).pixels());
}

async function passcodeFor({ phone, deadline }: Act, { length }: Pad): Promise<string> {
  const name = phone.settings.passcode_secret;
  if (name === undefined) {
    throw refusal("The phone asks for its passcode", `${BY_HAND} Or set its passcode_secret in the config.`);
  }
  const hint = `${BY_HAND} Then correct the secret "${name}".`;
  const secret = await deadline.race(readSecret(phone.setup.config.secrets, name)).catch((error: unknown) => {
    deadline.check();
    throw refusal(`The phone is locked. ${messageOf(error)}`, hint);
  });
  const passcode = secret.trim();
  if (!/^\d+$/.test(passcode)) throw refusal(`The secret "${name}" is not all digits, so it was not tried`, hint);
  if (passcode.length !== length || !PASSCODE_LENGTHS.includes(length)) {
    throw refusal(
      `The phone wants ${length} digits. The secret "${name}" has another length, so it was not tried`,
      hint,
    );
  }
  return passcode;
}

/** Digits that someone left in the field would turn the right passcode into a wrong one. */
async function clearStaleDigits(act: Act, pad: Pad): Promise<void> {
  if (pad.entered === 0) return;
  const erasures = Array.from({ length: pad.entered }, () => ({ key: "backspace" }));
  await act.send((driver, deadline) => driver.pressKeys(erasures, deadline));
  await act.settle();
  if ((await readPad(act))?.entered === 0) return;
  throw refusal("The passcode field holds digits that could not be cleared, so nothing was tried", BY_HAND);
}

/** For a phone whose keyboard layout is not known, where a digit's key may type something else. */
async function tapsOnKeys(act: Act, passcode: string): Promise<Stroke[]> {
  const { elements } = (await act.read()).outline;
  const [four, six, eight] = ["4", "6", "8"].map((digit) => elements.find(({ text }) => text === digit));
  // OCR misses some lone digits, so three keys give the grid. They must form the pad's own shape.
  const pitch = four && six && eight && { x: (six.x - four.x) / 2, y: eight.y - four.y };
  const isPad = pitch && pitch.y > pitch.x / 2 && Math.hypot(six.y - four.y, eight.x - four.x - pitch.x) < pitch.x / 8;
  if (!isPad) throw refusal("The keys of the passcode pad could not be found, so nothing was tried", BY_HAND);

  return Array.from(passcode).flatMap((digit, index) => {
    const cell = "123456789 0".indexOf(digit);
    const key = { x: four.x + (cell % 3) * pitch.x, y: four.y + (Math.floor(cell / 3) - 1) * pitch.y };
    return taps(key).map((tap) => tap.map((point) => ({ ...point, atMs: point.atMs + index * KEY_TAP_PITCH_MS })));
  });
}

/** It has a deadline of its own, because the verdict matters even to a call that was cancelled. */
function seenToUnlock({ driver }: Act): Promise<boolean> {
  return Deadline.run(VERDICT_MS, async (deadline) => {
    while ((await driver.locked(deadline)) !== "no") await deadline.sleep(VERDICT_POLL_MS);
    return true;
  }).catch(() => false);
}

/** Makes one attempt on the pad that is showing. Returns only if the phone then says that it is unlocked. */
export async function enterPasscode(act: Act, pad: Pad): Promise<void> {
  const { phone, driver, deadline } = act;
  const passcode = await passcodeFor(act, pad);
  await clearStaleDigits(act, pad);
  const strokes = driver.canType(passcode) ? undefined : await tapsOnKeys(act, passcode);

  // Someone may have unlocked it meanwhile, and the digits would then go to an app.
  const [display, locked] = await Promise.all([act.display(), driver.locked(deadline)]);
  if (locked === "no") return;
  if (locked !== "yes" || display.lit === false) throw refusal("The passcode pad went away", "Call again.");
  const typingMs = passcode.length * (phone.settings.key_gap_ms + phone.settings.jitter_ms);
  if (deadline.remainingMs < LEAST_TIME_MS + typingMs) {
    throw refusal("There was no time left to enter the passcode", "Call `unlock`.");
  }

  await phone.attempts.make(async () => {
    const failure = await act
      .send((_, limit) => (strokes ? driver.touch(strokes, display, limit) : driver.typeText(passcode, limit)))
      .catch((error: unknown) => PhonefleetError.from(error));
    const wasNotSent = failure && failure.code !== "internal" && failure.delivered === "no";
    if (wasNotSent || (await seenToUnlock(act))) phone.attempts.clear();
    // The driver's own words are left out, since they may quote what was typed.
    if (wasNotSent) throw new PhonefleetError(failure.code, "The passcode could not be sent", { hint: failure.hint });
  });
  checkNotBlocked(phone);
}
