import { type Deadline, PhonefleetError } from "@phonefleet/core";
import { launchTestRunner } from "../appium/developer-tools.ts";
import { DVT_SERVICE } from "../wire/dtx.ts";
import type { PhoneWires } from "../wire/phone-wires.ts";
import { browseApps } from "./apps.ts";

const TEST_MANAGER = "com.apple.dt.testmanagerd.remote";

/** Starts an installed XCTest runner as Xcode would. It runs for as long as these connections stay open. */
export async function startRunner(wires: PhoneWires, bundleId: string, deadline: Deadline): Promise<void> {
  const what = "Starting a test runner";
  wires.needTunnel(what);
  const app = (await browseApps(wires, deadline)).find((entry) => entry.CFBundleIdentifier === bundleId);
  if (!app) throw new PhonefleetError("not_found", `${bundleId} is not installed`);
  // The tests are named after their target, whatever bundle id the runner was signed under.
  const testName = (app.CFBundleExecutable ?? "WebDriverAgentRunner").replace(/-Runner$/, "");
  const tunnel = wires.lastingTunnel(what);
  try {
    const sockets = {
      exec: await tunnel.dialChecked(TEST_MANAGER, deadline),
      control: await tunnel.dialChecked(TEST_MANAGER, deadline),
      instruments: await tunnel.dialChecked(DVT_SERVICE, deadline),
    };
    const runner = { udid: wires.udid, bundleId, path: app.Path, testName };
    await deadline.race(launchTestRunner(runner, sockets), "the test runner to start");
  } catch (error) {
    tunnel.close();
    throw PhonefleetError.from(error, "device_error");
  }
}
