import type { Deadline } from "@phonefleet/core";
import type { Capability } from "../driver.ts";
import type { DeviceServices, Place } from "../services.ts";
import { maybeDelivered } from "../wire/faults.ts";
import type { PhoneWires } from "../wire/phone-wires.ts";
import { installApp, listApps, uninstallApp } from "./apps.ts";
import { listCrashReports, readBattery, readCrashReport, readDeviceLog } from "./diagnostics.ts";
import { readIcons } from "./icons.ts";
import { startRunner } from "./runner.ts";

const WITHOUT_TUNNEL: Capability[] = ["apps", "install", "device_log", "crash_reports", "battery", "keep_awake"];

export function phoneServices(wires: PhoneWires): DeviceServices {
  return {
    get capabilities() {
      return wires.tunnelled ? [...WITHOUT_TUNNEL, "location" as const] : WITHOUT_TUNNEL;
    },
    apps: (deadline) => listApps(wires, deadline),
    install: (file, deadline) => installApp(wires, file, deadline),
    uninstall: (bundleId, deadline) => uninstallApp(wires, bundleId, deadline),
    icons: (deadline) => readIcons(wires, deadline),
    battery: (deadline) => readBattery(wires, deadline),
    setLocation: (place, deadline) => setLocation(wires, place, deadline),
    deviceLog: (options, deadline) => readDeviceLog(wires, options, deadline),
    crashReports: (deadline) => listCrashReports(wires, deadline),
    readCrashReport: (name, deadline) => readCrashReport(wires, name, deadline),
    startRunner: (bundleId, deadline) => startRunner(wires, bundleId, deadline),
  };
}

/** The phone goes back to its real location when the connection ends. */
async function setLocation(wires: PhoneWires, place: Place | undefined, deadline: Deadline): Promise<void> {
  const dvt = await wires.needTunnel("Setting the location").dvt.get(deadline);
  if (!place) return dvt.tell("LocationSimulation", "stopLocationSimulation", [], deadline);
  const args = [place.latitude, place.longitude].map(asReal);
  await dvt.call("LocationSimulation", "simulateLocationWithLatitude:longitude:", args, deadline).catch((error) => {
    throw maybeDelivered(error);
  });
}

/** The library archives a whole number as an integer, and a negative one wrongly. This moves it by 0.01 mm. */
function asReal(degrees: number): number {
  return Number.isInteger(degrees) ? degrees + (degrees > 0 ? -1e-10 : 1e-10) : degrees;
}
