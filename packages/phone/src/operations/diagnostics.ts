import type { Handlers } from "@phonefleet/api";
import type { LogLine } from "@phonefleet/device";
import { foldText } from "@phonefleet/vision";
import type { CallContext } from "../phone.ts";

const ERROR_LEVELS = ["error", "fault"];
/** A report's name has the phone's local time without its zone, and no zone is further behind UTC than this. */
const FURTHEST_ZONE_MS = 12 * 3600 * 1000;
const TIME_IN_NAME = /(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)(\d\d)/;
/** In an .ips header, or on the "Date/Time:" line of an older report. */
const TIME_IN_REPORT = /(\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d(?:\.\d+)?) ([+-]\d\d):?(\d\d)/;

/** Spares reading most old reports. */
function isSurelyOlder(name: string, since: number): boolean {
  const [, day, ...time] = TIME_IN_NAME.exec(name) ?? [];
  return Date.parse(`${day}T${time.join(":")}Z`) + FURTHEST_ZONE_MS < since;
}

/** NaN when the report does not say. */
function timeOf(report: string): number {
  const [, day, time, hours, minutes] = TIME_IN_REPORT.exec(report) ?? [];
  return Date.parse(`${day}T${time}${hours}:${minutes}`);
}

export const diagnosticHandlers: Handlers<"device_log" | "crash_reports" | "crash_report", CallContext> = {
  async device_log({ query = "", process, errors, duration_s, max_lines }, { phone, deadline }) {
    const masked = (line: LogLine) => phone.secrets.maskText(line.message);
    const wanted = foldText(query);
    function keep(line: LogLine): boolean {
      if (errors && !ERROR_LEVELS.includes(line.level)) return false;
      if (process !== undefined && foldText(process) !== foldText(line.process)) return false;
      // Matching the unmasked text would let a caller guess a secret by what matches.
      return wanted === "" || foldText(masked(line)).includes(wanted);
    }
    const options = { forMs: duration_s * 1000, mostLines: max_lines, keep };
    const lines = await phone.driver.services.deviceLog(options, deadline);
    return {
      lines: lines.map((line) => ({ ...line, at: new Date(line.at).toISOString(), message: masked(line) })),
      stopped: lines.length === max_lines ? "max_lines" : "duration",
    };
  },

  async crash_reports({ query = "", since }, { phone, deadline }) {
    const { services } = phone.driver;
    const names = (await services.crashReports(deadline)).filter((name) => foldText(name).includes(foldText(query)));
    if (since === undefined) return { reports: names };
    const from = Date.parse(since);
    const reports: string[] = [];
    for (const name of names.filter((one) => !isSurelyOlder(one, from))) {
      if (timeOf(await services.readCrashReport(name, deadline)) >= from) reports.push(name);
    }
    return { reports };
  },

  async crash_report({ name }, { phone, deadline }) {
    const lines = (await phone.driver.services.readCrashReport(name, deadline)).split("\n");
    return { name, text: lines.map((line) => phone.secrets.maskText(line)).join("\n") };
  },
};
