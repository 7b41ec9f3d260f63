import type { Handlers } from "@phonefleet/api";
import { PhonefleetError } from "@phonefleet/core";
import { given, invalid } from "../arguments.ts";
import { concernOfSwipe, concernOfTap } from "../gate/concerns.ts";
import { controlsAt } from "../gate/controls.ts";
import { type Act, runInput } from "../input/act.ts";
import { type Aim, aim, type Spot, touch } from "../input/aim.ts";
import { drag, swipe, taps } from "../input/strokes.ts";
import type { CallContext } from "../phone.ts";

/** The one way in which a target was named. `usage` lists the ways. */
function aimFrom(ways: { ref?: string; text?: string; x?: number; y?: number }, usage: string): Aim {
  const { ref, text, x, y } = ways;
  const count = given(ways).length;
  if (count === 1 && ref !== undefined) return { ref };
  if (count === 1 && text !== undefined) return { text };
  if (count === 2 && x !== undefined && y !== undefined) return { x, y };
  throw invalid(usage);
}

/** Names the control under a point only where the screen is being read anyway. */
async function noteTarget(act: Act, spot: Spot): Promise<void> {
  const { width, height } = await act.display();
  act.target = { x: spot.x, y: spot.y, screen_width: width, screen_height: height };
  const isRead = spot.element || act.looks || (await act.phone.gate.applies(act));
  const reading = isRead ? await act.readIfPossible() : undefined;
  if (!reading) return;

  const { screen, secrets } = act.phone;
  const element = spot.element ?? controlsAt(reading.outline, spot)[0];
  const control = element && { role: element.role, text: secrets.maskText(element.text) };
  const frame = screen.stills.keep(reading.frame);
  screen.aimedOn.keep(frame, reading.outline);
  act.target = { ...act.target, ...control, frame, screen: reading.screen };
}

export const touchHandlers: Handlers<"tap" | "swipe" | "recall", CallContext> = {
  async recall({ frame }, { phone }) {
    const outline = phone.screen.aimedOn.get(frame);
    if (!outline) {
      const hint = "Give the frame of a target that trace lists.";
      throw new PhonefleetError("not_found", "No recent input was aimed on that frame", { hint });
    }
    const { width, height, elements } = outline;
    return { width, height, elements: elements.map((element) => phone.secrets.mask(element)) };
  },

  async tap(args, context) {
    const { ref, text, x, y, count = 1, hold_ms } = args;
    const target = aimFrom({ ref, text, x, y }, "tap needs exactly one of: ref, text, or both x and y");
    return runInput(context, args, {}, async (act) => {
      const spot = await aim(act, target);
      await noteTarget(act, spot);
      await act.phone.gate.pass(act, () => concernOfTap(act, spot, [count, hold_ms]));
      await touch(act, taps(spot, count, hold_ms));
      return act.change();
    });
  },

  async swipe(args, context) {
    const usage = (end: string) => `swipe needs either ${end}_ref, or both ${end}_x and ${end}_y`;
    const start = aimFrom({ ref: args.from_ref, x: args.from_x, y: args.from_y }, usage("from"));
    const end = aimFrom({ ref: args.to_ref, x: args.to_x, y: args.to_y }, usage("to"));
    return runInput(context, args, {}, async (act) => {
      const from = await aim(act, start);
      const to = await aim(act, end);
      await noteTarget(act, from);
      await act.phone.gate.pass(act, () => concernOfSwipe(act, from, to));
      const { hold_ms, duration_ms } = args;
      await touch(act, [hold_ms ? drag(from, to, hold_ms, duration_ms) : swipe(from, to, duration_ms)]);
      return act.change();
    });
  },
};
