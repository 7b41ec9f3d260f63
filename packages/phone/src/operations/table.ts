import type { Handlers, PhoneOperationName } from "@phonefleet/api";
import type { CallContext } from "../phone.ts";
import { alertHandlers } from "./alerts.ts";
import { appHandlers } from "./apps.ts";
import { deviceHandlers } from "./device.ts";
import { diagnosticHandlers } from "./diagnostics.ts";
import { homeScreenHandlers } from "./home-screen.ts";
import { launchHandlers } from "./launching.ts";
import { pressHandlers } from "./pressing.ts";
import { recordingHandlers } from "./recording.ts";
import { scrollHandlers } from "./scrolling.ts";
import { seeingHandlers } from "./seeing.ts";
import { touchHandlers } from "./touching.ts";
import { typingHandlers } from "./typing.ts";
import { lockHandlers } from "./unlock.ts";
import { waitingHandlers } from "./waiting.ts";

const handlers: Handlers<PhoneOperationName, CallContext> = {
  ...seeingHandlers,
  ...waitingHandlers,
  ...touchHandlers,
  ...scrollHandlers,
  ...pressHandlers,
  ...typingHandlers,
  ...launchHandlers,
  ...recordingHandlers,
  ...appHandlers,
  ...alertHandlers,
  ...deviceHandlers,
  ...diagnosticHandlers,
  ...lockHandlers,
  ...homeScreenHandlers,
};

export async function runOperation(context: CallContext): Promise<unknown> {
  const { name, args } = context.call;
  context.deadline.check();
  // The bridge has checked the arguments against this operation's contract.
  return handlers[name](args as never, context);
}
