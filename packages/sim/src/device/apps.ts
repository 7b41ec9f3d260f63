import { type AppInfo, type RunningApp, SPRINGBOARD } from "../phone/index.ts";
import type { SimDevice } from "./device.ts";

const APP_SERVICE_PID = 31;
const RUNNER_PID = 32;
/** SIGINT, SIGKILL and SIGTERM. */
const FATAL_SIGNALS = [2, 9, 15];

export interface ProcessInfo {
  pid: number;
  name: string;
  executable: string;
  bundleId?: string;
  foreground: boolean;
}

const DAEMONS: ProcessInfo[] = [
  { pid: 1, name: "launchd", executable: "/sbin/launchd", foreground: false },
  {
    pid: APP_SERVICE_PID,
    name: "dtappserviced",
    executable: "/System/Developer/usr/libexec/dtappserviced",
    foreground: false,
  },
];

/** iOS 27 reports this piece of system UI as a foreground app beside the real one. */
const INPUT_UI: ProcessInfo = {
  pid: 33,
  name: "InputUI",
  executable: "/Applications/InputUI.app/InputUI",
  bundleId: "com.apple.InputUI",
  foreground: true,
};

export function bundlePath(app: AppInfo): string {
  if (app.bundleId === SPRINGBOARD.bundleId) return "/System/Library/CoreServices/SpringBoard.app";
  const folder = app.system ? "/Applications" : `/private/var/containers/Bundle/Application/${app.bundleId}`;
  return `${folder}/${app.name}.app`;
}

/** The phone's apps and its test runner. */
export function installedApps({ phone, runner }: SimDevice): AppInfo[] {
  const apps = phone.installedApps;
  if (!runner || apps.some((app) => app.bundleId === runner.bundleId)) return apps;
  return [...apps, { bundleId: runner.bundleId, name: "WebDriverAgentRunner-Runner", version: "1.0", system: false }];
}

export function processOf(app: RunningApp): ProcessInfo {
  const { pid, name, bundleId, foreground } = app;
  return { pid, name, bundleId, foreground, executable: `${bundlePath(app)}/${name}` };
}

export function processes(device: SimDevice): ProcessInfo[] {
  const apps = device.phone.runningApps.map(processOf);
  if (!device.runsAtLeast("27")) return [...DAEMONS, ...apps];
  const flagged = apps.map((app) => (app.bundleId === SPRINGBOARD.bundleId ? { ...app, foreground: true } : app));
  return [...DAEMONS, INPUT_UI, ...flagged];
}

/** Gives the new process's id, or why there is none. */
export function launch(device: SimDevice, bundleId: string, restart: boolean): number | "not_installed" | "locked" {
  if (bundleId === device.runner?.bundleId) {
    if (device.phone.locked) return "locked";
    device.runner.start();
    return RUNNER_PID;
  }
  const app = device.phone.launch(bundleId, { restart });
  return typeof app === "string" ? app : app.pid;
}

/** False if there is no such process. */
export function kill(device: SimDevice, pid: number): boolean {
  if (pid === APP_SERVICE_PID) {
    device.conditions.appServiceJammed = false;
    return true;
  }
  if (pid === RUNNER_PID && device.runner) {
    device.runner.stop();
    return true;
  }
  const app = device.phone.runningApps.find((running) => running.pid === pid);
  return app !== undefined && device.phone.terminate(app.bundleId);
}

/** A signal that is not fatal only shows whether the process exists. */
export function signal(device: SimDevice, pid: number, number: number): boolean {
  if (FATAL_SIGNALS.includes(number)) return kill(device, pid);
  return processes(device).some((process) => process.pid === pid);
}

/** The reason that FrontBoard gives for refusing a launch. */
export function launchFailure(bundleId: string, reason: "not_installed" | "locked"): string {
  if (reason === "not_installed") return `The requested application ${bundleId} is not installed.`;
  return `Unable to launch ${bundleId} because the device was not, or could not be, unlocked.`;
}
