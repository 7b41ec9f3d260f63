import { z } from "zod";
import { kill, launch, launchFailure, type ProcessInfo, processes, processOf, signal } from "../device/apps.ts";
import type { SimDevice } from "../device/device.ts";
import { takeStill } from "../device/still.ts";
import { type Archivable, DtxError } from "./archive.ts";

/** A channel's selectors. One that returns nothing is answered with a bare acknowledgement. */
export type Methods = Record<string, (args: unknown[]) => Archivable | void | Promise<Archivable>>;

interface ChannelContext {
  device: SimDevice;
  push: (selector: string, argument: Archivable) => void;
  closed: AbortSignal;
}

const PREFIX = "com.apple.instruments.server.services.";
const onePid = z.tuple([z.int()]);
const options = z.record(z.string(), z.unknown());
const launchArguments = z.tuple([z.string(), z.string(), options, z.array(z.string()), options]);

function screenshot({ device }: ChannelContext): Methods {
  return {
    takeScreenshot() {
      if (device.conditions.dvtStillsFail) throw new DtxError("DTScreenshotService", 1, "Unable to capture the screen");
      return takeStill(device);
    },
  };
}

function processControl({ device }: ChannelContext): Methods {
  return {
    "launchSuspendedProcessWithDevicePath:bundleIdentifier:environment:arguments:options:"(args) {
      const [, bundleId, , , { KillExisting }] = launchArguments.parse(args);
      const pid = launch(device, bundleId, Boolean(KillExisting));
      if (typeof pid === "number") return pid;
      throw new DtxError("com.apple.dt.deviceprocesscontrolservice", 2, launchFailure(bundleId, pid));
    },
    "killPid:": (args) => void kill(device, ...onePid.parse(args)),
    "sendSignal:toPid:"(args) {
      const [number, pid] = z.tuple([z.int(), z.int()]).parse(args);
      signal(device, pid, number);
    },
    "processIdentifierForBundleIdentifier:"(args) {
      const [bundleId] = z.tuple([z.string()]).parse(args);
      return processes(device).find((process) => process.bundleId === bundleId)?.pid ?? 0;
    },
    "requestDisableMemoryLimitsForPid:": () => true,
  };
}

function processRow({ pid, name, executable, bundleId, foreground }: ProcessInfo): Archivable {
  const row = { pid, name, realAppName: executable, isApplication: bundleId !== undefined };
  return bundleId ? { ...row, bundleIdentifier: bundleId, foregroundRunning: foreground } : row;
}

function deviceInfo({ device }: ChannelContext): Methods {
  function find(args: unknown[]): ProcessInfo | undefined {
    const [pid] = onePid.parse(args);
    return processes(device).find((process) => process.pid === pid);
  }
  return {
    runningProcesses: () => processes(device).map(processRow),
    "isRunningPid:": (args) => find(args) !== undefined,
    "execnameForPid:": (args) => find(args)?.executable,
  };
}

/** Pushes only changes: a new subscriber is not told which app is in front. */
function mobileNotifications({ device, push, closed }: ChannelContext): Methods {
  const { phone } = device;
  const snapshot = () => new Map(phone.runningApps.map((app) => [app.pid, processOf(app)]));
  let known = snapshot();

  function announce(process: ProcessInfo, state: string): void {
    push("applicationStateNotification:", {
      pid: process.pid,
      appName: process.name,
      displayID: process.bundleId ?? null,
      execName: process.executable,
      state_description: state,
      mach_absolute_time: Math.round(performance.now() * 1000),
    });
  }

  function onChange(): void {
    const before = known;
    known = snapshot();
    for (const [pid, process] of before) {
      if (!known.has(pid)) announce(process, "Terminated");
      else if (process.foreground && !known.get(pid)?.foreground) announce(process, "Background Running");
    }
    for (const [pid, process] of known) {
      if (process.foreground && !before.get(pid)?.foreground) announce(process, "Foreground Running");
    }
  }

  closed.addEventListener("abort", () => phone.off("change", onChange));
  return {
    "setApplicationStateNotificationsEnabled:"([enabled]) {
      known = snapshot();
      phone.off("change", onChange);
      if (enabled && !closed.aborted) phone.on("change", onChange);
    },
    "setMemoryNotificationsEnabled:"() {},
  };
}

/** A simulated location lasts only as long as the channel that set it. */
function locationSimulation({ device: { phone }, closed }: ChannelContext): Methods {
  let own: typeof phone.location;
  closed.addEventListener("abort", () => {
    if (own && phone.location === own) phone.location = undefined;
  });
  return {
    "simulateLocationWithLatitude:longitude:"(args) {
      const [latitude, longitude] = z.tuple([z.number(), z.number()]).parse(args);
      phone.location = { latitude, longitude };
      own = phone.location;
    },
    stopLocationSimulation() {
      phone.location = undefined;
    },
  };
}

export const INSTRUMENTS = new Map<string, (context: ChannelContext) => Methods>([
  [`${PREFIX}screenshot`, screenshot],
  [`${PREFIX}processcontrol`, processControl],
  [`${PREFIX}deviceinfo`, deviceInfo],
  [`${PREFIX}mobilenotifications`, mobileNotifications],
  [`${PREFIX}LocationSimulation`, locationSimulation],
]);
