import type { Deadline } from "@phonefleet/core";
import { stateError } from "../wire/faults.ts";
import { asText, type Description, type Lockdown } from "../wire/lockdown.ts";

const DEVELOPER_MODE_FIX =
  "Turn on Settings > Privacy & Security > Developer Mode, and restart the phone. " +
  "If the switch is missing, run `pymobiledevice3 amfi reveal-developer-mode`.";

export interface Profile extends Description {
  /** Such as `en` or `zh-Hans`. */
  language?: string;
}

/** Checks trust and Developer Mode, which both drivers need, and returns the phone's language. */
export async function checkSetUp(lockdown: Lockdown, deadline: Deadline): Promise<Pick<Profile, "language">> {
  // Before iOS 16 there is no such value, and no such mode.
  if ((await lockdown.value("DeveloperModeStatus", "com.apple.security.mac.amfi", deadline)) === false) {
    throw stateError("developer_mode_off", "Developer Mode is off", DEVELOPER_MODE_FIX);
  }
  return { language: asText(await lockdown.value("Language", "com.apple.international", deadline)) };
}
