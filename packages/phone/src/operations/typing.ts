import type { Args, Handlers } from "@phonefleet/api";
import { PhonefleetError } from "@phonefleet/core";
import { invalid } from "../arguments.ts";
import { concernOfTyping } from "../gate/concerns.ts";
import { type Act, runInput } from "../input/act.ts";
import type { CallContext } from "../phone.ts";
import { clearField } from "../typing/clear.ts";
import { type Typing, typeKeys } from "../typing/keys.ts";
import { checkCanPaste, paste } from "../typing/paste.ts";
import { type ReadBack, readBack } from "../typing/read-back.ts";

/** Past this, HID keys with a check after every few are much slower than one paste. */
const LONGEST_KEYED = 400;

function typingFrom(args: Args<"type">, secret: string | undefined): Typing {
  const { clear = false, submit = false } = args;
  if (args.text !== undefined && args.secret !== undefined) throw invalid("type takes text or secret, not both");
  if (args.secret !== undefined && secret === undefined) throw invalid(`The secret "${args.secret}" has no value`);
  const text = (secret ?? args.text ?? "").replace(/\r\n?/g, "\n");
  if (text === "" && !clear && !submit) throw invalid("type needs text, secret, clear or submit");
  if (/[^\P{Cc}\n\t]|\p{Cs}/u.test(text)) {
    throw invalid("The text holds a control character or half a surrogate pair; send keys with press");
  }
  return { text, isSecret: secret !== undefined || args.sensitive === true, clear, submit };
}

function mustPaste({ driver, phone }: Act, text: string): boolean {
  const isLong = text.length > LONGEST_KEYED && phone.settings.key_gap_ms === 0;
  return (text !== "" && !driver.canType(text)) || (isLong && driver.name === "coredevice");
}

async function enter(act: Act, { text, isSecret, clear }: Typing): Promise<ReadBack> {
  if (text === "" && !clear) return "unverified";
  const pastes = mustPaste(act, text);
  if (pastes) checkCanPaste(act);
  const before = act.looks ? await act.readIfPossible() : undefined;

  if (clear) await clearField(act);
  if (pastes) await paste(act, text, isSecret);
  else await typeKeys(act, text);
  return before ? readBack(act, { text, cleared: clear, before }) : "unverified";
}

export const typingHandlers: Handlers<"type", CallContext> = {
  async type(args, context) {
    const typing = typingFrom(args, context.call.secret);
    if (typing.isSecret) context.phone.secrets.add(typing.text);
    return runInput(context, args, {}, async (act) => {
      await act.phone.gate.pass(act, () => concernOfTyping(act, typing));
      const type = () => enter(act, typing);
      const read_back = await (typing.isSecret ? act.phone.secrets.whileTyping(type) : type());
      if (typing.submit && read_back === "differs") {
        throw new PhonefleetError("expectation_failed", "The field does not show the text, so Return was not pressed", {
          hint: "Look at the field, then type again with clear, or press enter.",
        });
      }
      if (typing.submit) await act.send((driver, deadline) => driver.pressKeys([{ key: "enter" }], deadline));
      return { ...(await act.change()), read_back };
    });
  },
};
