import type { Button } from "@phonefleet/device";
import type { Act } from "./act.ts";

/** Two presses of Home closer than this open the app switcher. */
const HOME_APART_MS = 800;

export async function pressButton(act: Act, button: Button): Promise<void> {
  try {
    await act.send((driver, deadline) => driver.pressButton(button, deadline));
  } finally {
    if (button === "home") act.phone.homePressedAt = performance.now();
    if (button === "lock") act.phone.lock.doubt(act.driver);
  }
}

export async function keepHomesApart({ phone, deadline }: Act): Promise<void> {
  const left = phone.homePressedAt + HOME_APART_MS - performance.now();
  if (left > 0) await deadline.sleep(left);
}
