import path from "node:path";
import { type Deadline, PhonefleetError } from "@phonefleet/core";
import { type AfcClient, iosDevice } from "../appium/ios-device.ts";
import { loadSyslog } from "../appium/remotexpc.ts";
import { unsupported } from "../driver.ts";
import type { Battery, DeviceServices, LogLine } from "../services.ts";
import { type Framing, readFrames } from "../wire/frames.ts";
import type { PhoneWires } from "../wire/phone-wires.ts";
import { isDictionary, parsePlist } from "../wire/plist.ts";
import { plistFrame } from "../wire/plist-channel.ts";
import { whileOpen } from "../wire/sockets.ts";

const BATTERY_DOMAIN = "com.apple.mobile.battery";
const CRASH_FILES = "com.apple.crashreportcopymobile";
const CRASH_MOVER = "com.apple.crashreportmover";
const READ_ONLY = 1;
const READ_BYTES = 256 * 1024;
const MOVE_TIMEOUT_MS = 3000;
const CRASH_FILE_NAME = /\.(ips|crash|panic)(\.synced)?$/;
const ALL_PROCESSES = { Request: "StartActivity", MessageFilter: 0xffff, StreamFlags: 60, Pid: -1 };
const LOG_ENTRY = 0x02;

/** A kind, then a length: little-endian before a log entry, and big-endian before a plist. */
const LOG_FRAMING: Framing = {
  headerBytes: 5,
  frameBytes: (header) => 5 + (header[0] === LOG_ENTRY ? header.readUInt32LE(1) : header.readUInt32BE(1)),
};

export async function readBattery({ lockdown }: PhoneWires, deadline: Deadline): Promise<Battery> {
  const percent = await lockdown.value("BatteryCurrentCapacity", BATTERY_DOMAIN, deadline);
  if (typeof percent !== "number") throw unsupported("Reading the battery", "the phone does not report it");
  return { percent, charging: (await lockdown.value("BatteryIsCharging", BATTERY_DOMAIN, deadline)) === true };
}

function checkAccepted(reply: unknown): void {
  if (!isDictionary(reply) || reply.Status !== "RequestSuccessful") throw new Error("it refused to send its log");
}

/** From the binary relay, since the text one is silent on iOS 27. */
export async function readDeviceLog(
  wires: PhoneWires,
  { forMs, mostLines, keep = () => true }: Parameters<DeviceServices["deviceLog"]>[0],
  deadline: Deadline,
): Promise<LogLine[]> {
  const { parseSyslogEntry } = await loadSyslog();
  return wires.withService("com.apple.os_trace_relay", deadline, async (socket) => {
    const lines: LogLine[] = [];
    let timer: NodeJS.Timeout | undefined;
    const enough = new Promise<void>((resolve) => {
      timer = setTimeout(resolve, forMs);
      readFrames(socket, LOG_FRAMING, (frame) => {
        const body = frame.subarray(LOG_FRAMING.headerBytes);
        if (frame[0] !== LOG_ENTRY) return checkAccepted(parsePlist(body));
        const { timestamp, filename, pid, levelName, message } = parseSyslogEntry(body);
        const level = levelName.toLowerCase();
        const line = { at: timestamp.getTime(), process: path.posix.basename(filename), pid, level, message };
        if (lines.length < mostLines && keep(line)) lines.push(line);
        if (lines.length === mostLines) resolve();
      });
    });
    socket.write(plistFrame(ALL_PROCESSES));
    await whileOpen(socket, enough, deadline, "the device log").finally(() => clearTimeout(timer));
    return lines;
  });
}

function withCrashFiles<T>(wires: PhoneWires, deadline: Deadline, work: (files: AfcClient) => Promise<T>): Promise<T> {
  return wires.withService(CRASH_FILES, deadline, (socket) => {
    const { AfcService } = iosDevice("afc/index");
    return whileOpen(socket, work(new AfcService(socket)), deadline, "the crash reports");
  });
}

async function reportNames(files: AfcClient): Promise<string[]> {
  return (await files.listDirectory("/\0")).filter((name) => CRASH_FILE_NAME.test(name)).sort();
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
  return withCrashFiles(wires, deadline, reportNames);
}

export function readCrashReport(wires: PhoneWires, name: string, deadline: Deadline): Promise<string> {
  return withCrashFiles(wires, deadline, async (files) => {
    if (!(await reportNames(files)).includes(name)) {
      throw new PhonefleetError("not_found", `The phone has no crash report named ${JSON.stringify(name)}`);
    }
    const handle = await files.openFile(`/${name}\0`, READ_ONLY);
    const chunks: Buffer[] = [];
    do chunks.push(await files.readFile(handle, READ_BYTES));
    while (chunks.at(-1)?.length);
    return Buffer.concat(chunks).toString();
  });
}
