import type { Args, Handlers } from "@phonefleet/api";
import { PhonefleetError } from "@phonefleet/core";
import type { Place } from "@phonefleet/device";
import { invalid } from "../arguments.ts";
import { runInput } from "../input/act.ts";
import type { CallContext } from "../phone.ts";

type Names = "read_clipboard" | "write_clipboard" | "rotate" | "set_location";

const UNSEEN = { look: false };

function placeFrom({ latitude, longitude, clear }: Args<"set_location">): Place | undefined {
  if (clear && latitude === undefined && longitude === undefined) return undefined;
  if (!clear && latitude !== undefined && longitude !== undefined) return { latitude, longitude };
  throw invalid("set_location needs either both latitude and longitude, or clear");
}

export const deviceHandlers: Handlers<Names, CallContext> = {
  read_clipboard: (_args, context) =>
    runInput(context, UNSEEN, {}, async (act) => {
      let text = "";
      await act.send(async (driver, deadline) => {
        text = await driver.readPasteboard(deadline);
      });
      return { text: act.phone.secrets.maskText(text) };
    }),

  write_clipboard: ({ text }, context) =>
    runInput(context, UNSEEN, {}, async (act) => {
      await act.send((driver, deadline) => driver.writePasteboard(text, deadline));
      return { delivered: act.delivered };
    }),

  rotate: (args, context) =>
    runInput(context, args, {}, async (act) => {
      await act.send((driver, deadline) => driver.setOrientation(args.orientation, deadline));
      const { orientation } = await act.remeasure();
      if (orientation === args.orientation) return act.change();
      const hint = "Turn off Portrait Orientation Lock, or open an app that turns.";
      throw new PhonefleetError("device_error", `The screen is still ${orientation}`, { hint });
    }),

  async set_location(args, context) {
    const place = placeFrom(args);
    return runInput(context, UNSEEN, { toSystem: true, whileLocked: true }, async (act) => {
      await act.send(async (driver, deadline) => {
        await driver.setLocation(place, deadline);
        // The instruments service does not answer a request to stop.
        return !place && driver.name === "coredevice" ? "unknown" : "yes";
      });
      return { delivered: act.delivered };
    });
  },
};
