import path from "node:path";
import { text } from "node:stream/consumers";
import { type Deadline, PhonefleetError } from "@phonefleet/core";
import type { AfcClient } from "../appium/ios-device.ts";
import { loadSyslog } from "../appium/remotexpc.ts";
import { unsupported } from "../driver.ts";
import type { Battery, DeviceServices, LogLine } from "../services.ts";
import type { PhoneWires } from "../wire/phone-wires.ts";
import { plistFrame } from "../wire/plist-channel.ts";
import { whileOpen } from "../wire/sockets.ts";
import { withFiles } from "./files.ts";

const BATTERY_DOMAIN = "com.apple.mobile.battery";
const CRASH_FILES = "com.apple.crashreportcopymobile";
const CRASH_MOVER = "com.apple.crashreportmover";
const MOVE_TIMEOUT_MS = 3000;
const CRASH_FILE_NAME = /\.(ips|crash|panic)(\.synced)?$/;
const ALL_PROCESSES = { Request: "StartActivity", MessageFilter: 0xffff, StreamFlags: 60, Pid: -1 };

export async function readBattery({ lockdown }: PhoneWires, deadline: Deadline): Promise<Battery> {
  const percent = await lockdown.value("BatteryCurrentCapacity", BATTERY_DOMAIN, deadline);
  if (typeof percent !== "number") throw unsupported("Reading the battery", "the phone does not report it");
  return { percent, charging: (await lockdown.value("BatteryIsCharging", BATTERY_DOMAIN, deadline)) === true };
}

/** From the binary relay, since the text one is silent on iOS 27. */
export async function readDeviceLog(
  wires: PhoneWires,
  { forMs, mostLines, keep = () => true }: Parameters<DeviceServices["deviceLog"]>[0],
  deadline: Deadline,
): Promise<LogLine[]> {
  const { SyslogProtocolParser } = await loadSyslog();
  return wires.withService("com.apple.os_trace_relay", deadline, async (socket) => {
    const lines: LogLine[] = [];
    let timer: NodeJS.Timeout | undefined;
    const enough = new Promise<void>((resolve) => {
      timer = setTimeout(resolve, forMs);
      // The parser finds entries by their marker, and so passes over the reply that comes before them.
      const parser = new SyslogProtocolParser(({ timestamp, filename, pid, levelName, message }) => {
        const line = {
          at: timestamp.getTime(),
          process: path.posix.basename(filename),
          pid,
          level: levelName,
          message,
        };
        if (lines.length < mostLines && keep(line)) lines.push(line);
        if (lines.length === mostLines) resolve();
      });
      socket.on("data", (chunk: Buffer) => parser.addData(chunk));
    });
    socket.write(plistFrame(ALL_PROCESSES));
    await whileOpen(socket, enough, deadline, "the device log").finally(() => clearTimeout(timer));
    return lines;
  });
}

async function reportNames(files: AfcClient): Promise<string[]> {
  return (await files.listDirectory("/")).filter((name) => CRASH_FILE_NAME.test(name)).sort();
}

/** New reports show once the mover has run, which it says by sending a word. Without it the older ones still do. */
async function moveNewReports(wires: PhoneWires, deadline: Deadline): Promise<void> {
  const move = (limit: Deadline) =>
    wires.withService(CRASH_MOVER, limit, (socket) => {
      const spoke = new Promise((resolve) => socket.once("data", resolve));
      return whileOpen(socket, spoke, limit, "new crash reports");
    });
  await deadline.within(MOVE_TIMEOUT_MS, move).catch(() => deadline.check());
}

export async function listCrashReports(wires: PhoneWires, deadline: Deadline): Promise<string[]> {
  await moveNewReports(wires, deadline);
  return withFiles(wires, CRASH_FILES, deadline, reportNames);
}

export function readCrashReport(wires: PhoneWires, name: string, deadline: Deadline): Promise<string> {
  return withFiles(wires, CRASH_FILES, deadline, async (files) => {
    if (!(await reportNames(files)).includes(name)) {
      throw new PhonefleetError("not_found", `The phone has no crash report named ${JSON.stringify(name)}`);
    }
    return text(await files.createReadStream(`/${name}`, {}));
  });
}
