import type { Handlers } from "@phonefleet/api";
import { concernOfUrl } from "../gate/concerns.ts";
import { runInput } from "../input/act.ts";
import { checkAllowedApp, checkAppAccess, checkUrl } from "../input/guards.ts";
import type { CallContext } from "../phone.ts";

/** An app that was not running takes longer to show anything than a control does. */
const LAUNCH_BEGIN_MS = 1200;

export const launchHandlers: Handlers<"launch" | "open_url", CallContext> = {
  launch(args, context) {
    const { phone, deadline } = context;
    return runInput(context, args, { toSystem: true }, async (act) => {
      const bundleId = await phone.apps.bundleId(args.app, act.driver, deadline);
      checkAllowedApp(phone.settings, bundleId);
      // An app that may only be observed may be shown, but a restart would lose its state.
      if (args.restart) checkAppAccess(phone.settings, bundleId);
      await act.send((driver, limit) => driver.launch(bundleId, { restart: args.restart }, limit));
      return act.change(LAUNCH_BEGIN_MS);
    });
  },

  async open_url(args, context) {
    const url = checkUrl(context.phone.settings, args.url.trim());
    return runInput(context, args, { toSystem: true }, async (act) => {
      await act.phone.gate.pass(act, async () => concernOfUrl(url));
      await act.send((driver, limit) => driver.openUrl(url.href, limit));
      return act.change(LAUNCH_BEGIN_MS);
    });
  },
};
