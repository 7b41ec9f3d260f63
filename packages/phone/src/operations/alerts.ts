import type { Handlers } from "@phonefleet/api";
import { PhonefleetError } from "@phonefleet/core";
import { alertOn, buttonNamed, pressAlertButton, readAlert } from "../alerts/alert.ts";
import { concernOfAnswer } from "../gate/concerns.ts";
import { runInput } from "../input/act.ts";
import type { CallContext } from "../phone.ts";

export const alertHandlers: Handlers<"alert" | "answer_alert", CallContext> = {
  async alert(_args, { phone, deadline }) {
    const { driver, screen, secrets } = phone;
    const source = driver.capabilities.includes("alerts") ? "tree" : "ocr";
    const shown = await readAlert(driver, deadline, () => screen.read(deadline));
    if (!shown) return { alert: null, source };
    const buttons = shown.buttons.map(({ label }) => secrets.maskText(label));
    return { alert: { text: secrets.maskText(shown.text), buttons }, source };
  },

  answer_alert(args, context) {
    const { gate, secrets } = context.phone;
    return runInput(context, args, {}, async (act) => {
      const alert = await alertOn(act);
      if (!alert) throw new PhonefleetError("not_found", "No alert is showing", { hint: "Look at the screen." });
      const button = buttonNamed(alert, args.button);
      if (!button) {
        const labels = alert.buttons.map(({ label }) => secrets.maskText(label)).join("; ");
        const message = `The alert has no button "${args.button}". It has: ${labels}`;
        throw new PhonefleetError("not_found", message, { hint: "Name one of those." });
      }
      await gate.pass(act, async () => concernOfAnswer(alert, button.label));
      await pressAlertButton(act, button);
      return act.change();
    });
  },
};
