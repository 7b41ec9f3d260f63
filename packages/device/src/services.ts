import type { Deadline } from "@phonefleet/core";
import type { Capability } from "./driver.ts";

export interface InstalledApp {
  bundleId: string;
  name: string;
  version?: string;
  system: boolean;
}

export interface Icon {
  kind: "app" | "folder" | "widget";
  /** The same wherever the icon is moved. */
  id: string;
  name: string;
  bundleId?: string;
  /** How many of a page's places it takes. */
  cells: number;
  /** What a folder holds, over all its pages. */
  apps?: Icon[];
}

/** The home screen as SpringBoard lists it, without hidden pages. */
export interface IconLayout {
  dock: Icon[];
  pages: Icon[][];
}

export interface Place {
  latitude: number;
  longitude: number;
}

export interface Battery {
  percent: number;
  charging: boolean;
}

export interface LogLine {
  /** Milliseconds since the epoch. */
  at: number;
  process: string;
  pid: number;
  /** Such as `notice`, `error` and `fault`. */
  level: string;
  message: string;
}

/** The phone's own services, which need no driver. One that needs a tunnel is `unsupported` without it. */
export interface DeviceServices {
  readonly capabilities: readonly Capability[];

  apps(deadline: Deadline): Promise<InstalledApp[]>;
  /** Installs an .ipa file that is on this host. */
  install(file: string, deadline: Deadline): Promise<void>;
  uninstall(bundleId: string, deadline: Deadline): Promise<void>;
  icons(deadline: Deadline): Promise<IconLayout>;
  battery(deadline: Deadline): Promise<Battery>;
  /** Undefined goes back to the real location. WebDriverAgent has a way of its own, so go through the driver. */
  setLocation(place: Place | undefined, deadline: Deadline): Promise<void>;
  /** What the phone logs from now until `forMs` has passed, or `mostLines` lines have passed `keep`. */
  deviceLog(
    options: { forMs: number; mostLines: number; keep?: (line: LogLine) => boolean },
    deadline: Deadline,
  ): Promise<LogLine[]>;
  /** The file names of the crash reports. */
  crashReports(deadline: Deadline): Promise<string[]>;
  readCrashReport(name: string, deadline: Deadline): Promise<string>;
  /** Launches a runner, such as `com.example.WebDriverAgentRunner.xctrunner`. Its server listens a while later. */
  startRunner(bundleId: string, deadline: Deadline): Promise<void>;
}
