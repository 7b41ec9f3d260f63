import type { Deadline } from "@phonefleet/core";
import type { PhoneWires } from "../wire/phone-wires.ts";

const LAUNCH = "launchSuspendedProcessWithDevicePath:bundleIdentifier:environment:arguments:options:";
const ENVIRONMENT = { USE_PORT: "8100" };
/** `ActivateSuspended` leaves the app in front where it is. */
const OPTIONS = { StartSuspendedKey: false, KillExisting: true, ActivateSuspended: true };

/** From iOS 17 an installed runner begins its tests when it is launched, which is how Appium starts one too. */
export async function startRunner(wires: PhoneWires, bundleId: string, deadline: Deadline): Promise<void> {
  const dvt = await wires.needTunnel("Starting a test runner").dvt.get(deadline);
  await dvt.call("processcontrol", LAUNCH, ["", bundleId, ENVIRONMENT, [], OPTIONS], deadline);
}
