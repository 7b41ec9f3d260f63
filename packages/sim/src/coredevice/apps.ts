import { z } from "zod";
import { bundlePath, installedApps, launch, launchFailure, processes, signal } from "../device/apps.ts";
import type { SimDevice } from "../device/device.ts";
import { parseDictionary } from "../wire/plist.ts";
import { int, type XpcDictionary, xpc } from "../xpc/values.ts";
import { CoreDeviceFailure, type Features, NO_ANSWER } from "./invoke.ts";

const LAUNCH_FAILED = 10002;
const NO_SUCH_PROCESS = 3;
const UNINSTALL_FAILED = 3003;

function isPlist(bytes: Buffer): boolean {
  try {
    parseDictionary(bytes);
    return true;
  } catch {
    return false;
  }
}

const launchInput = z.object({
  applicationSpecifier: z.object({ bundleIdentifier: z.object({ _0: z.string() }) }),
  options: z.object({
    arguments: z.array(z.string()),
    environmentVariables: z.record(z.string(), z.string()),
    standardIOUsesPseudoterminals: z.boolean(),
    startStopped: z.boolean(),
    terminateExisting: z.boolean(),
    user: xpc.dictionary,
    platformSpecificOptions: xpc.data.refine(isPlist, "expected a plist dictionary"),
    payloadURL: z.object({ relative: z.string() }).optional(),
  }),
  standardIOIdentifiers: xpc.dictionary,
});
const signalInput = z.object({ process: z.object({ processIdentifier: xpc.int64 }), signal: xpc.int64 });
const uninstallInput = z.object({ bundleIdentifier: z.string() });

function openUrl(device: SimDevice, url: string): number | "locked" {
  const app = device.phone.openUrl(url);
  if (app === "no_handler") throw new CoreDeviceFailure(LAUNCH_FAILED, `No application can open the URL ${url}.`);
  return app === "locked" ? app : app.pid;
}

function launchApplication(device: SimDevice, input: unknown): XpcDictionary {
  const { applicationSpecifier, options } = launchInput.parse(input);
  const bundleId = applicationSpecifier.bundleIdentifier._0;
  const url = options.payloadURL?.relative;
  const pid = url === undefined ? launch(device, bundleId, options.terminateExisting) : openUrl(device, url);
  if (typeof pid === "string") throw new CoreDeviceFailure(LAUNCH_FAILED, launchFailure(bundleId, pid));
  return { processToken: { processIdentifier: int(pid) } };
}

export const appFeatures: Features = {
  launchapplication: (device, input) =>
    device.conditions.appServiceJammed ? NO_ANSWER : launchApplication(device, input),

  listapps(device) {
    if (device.runsAtLeast("26")) {
      device.conditions.appServiceJammed = true;
      return NO_ANSWER;
    }
    return installedApps(device).map((app) => ({
      bundleIdentifier: app.bundleId,
      name: app.name,
      version: app.version,
      path: bundlePath(app),
      isRemovable: !app.system,
    }));
  },

  listprocesses: (device) => ({
    processTokens: processes(device).map(({ pid, executable }) => ({
      processIdentifier: int(pid),
      executableURL: { relative: encodeURI(`file://${executable}`) },
    })),
  }),

  sendsignaltoprocess(device, input) {
    const request = signalInput.parse(input);
    const pid = request.process.processIdentifier;
    if (!signal(device, pid, request.signal)) {
      throw new CoreDeviceFailure(NO_SUCH_PROCESS, "No such process", "NSPOSIXErrorDomain");
    }
    return { process: { processIdentifier: int(pid) }, signal: int(request.signal) };
  },

  uninstallapp(device, input) {
    const { bundleIdentifier } = uninstallInput.parse(input);
    if (device.phone.uninstall(bundleIdentifier)) return {};
    throw new CoreDeviceFailure(UNINSTALL_FAILED, `${bundleIdentifier} could not be uninstalled.`);
  },
};
