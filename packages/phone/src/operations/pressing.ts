import type { Handlers } from "@phonefleet/api";
import { hasHomeButton, PhonefleetError } from "@phonefleet/core";
import { BUTTONS, type Button } from "@phonefleet/device";
import { concernOfKey } from "../gate/concerns.ts";
import { type Act, type InputTraits, runInput } from "../input/act.ts";
import { touch } from "../input/aim.ts";
import { keepHomesApart, pressButton } from "../input/buttons.ts";
import { keyName, parseChord } from "../input/chords.ts";
import { appSwitcher } from "../input/strokes.ts";
import type { CallContext } from "../phone.ts";

/** None of these can reach the passcode pad. */
const HARMLESS_WHILE_LOCKED: Button[] = ["lock", "volume_up", "volume_down", "mute"];

async function openAppSwitcher(act: Act): Promise<void> {
  const display = await act.display();
  // Two HID presses of Home do it on any phone. WebDriverAgent presses too slowly, so it swipes where it can.
  if (act.driver.name === "wda" && !hasHomeButton(display)) return touch(act, [appSwitcher(display)]);
  await keepHomesApart(act);
  // One gesture, because a guard between the two presses would hold them too far apart.
  await act.send(async (driver, deadline) => {
    await driver.pressButton("home", deadline);
    act.phone.homePressedAt = performance.now();
    return driver.pressButton("home", deadline).catch((error: unknown) => {
      throw PhonefleetError.from(error).with({ delivered: "unknown" });
    });
  });
}

function plan(typed: string): { traits: InputTraits; press: (act: Act) => Promise<void> } {
  const name = keyName(typed);
  if (name === "app_switcher") return { traits: { toSystem: true }, press: openAppSwitcher };
  const button = BUTTONS.find((one) => one === name);
  if (button) {
    const traits = { toSystem: button !== "siri", whileLocked: HARMLESS_WHILE_LOCKED.includes(button) };
    return {
      traits,
      async press(act) {
        if (button === "home") await keepHomesApart(act);
        await pressButton(act, button);
      },
    };
  }

  const chord = parseChord(typed);
  return {
    traits: {},
    async press(act) {
      await act.phone.gate.pass(act, () => concernOfKey(act, chord));
      await act.send((driver, deadline) => driver.pressKeys([chord], deadline));
    },
  };
}

export const pressHandlers: Handlers<"press", CallContext> = {
  async press(args, context) {
    const { traits, press } = plan(args.button);
    return runInput(context, args, traits, async (act) => {
      await press(act);
      return act.change();
    });
  },
};
