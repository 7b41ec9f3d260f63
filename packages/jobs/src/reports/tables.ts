import type { Run, Value } from "@phonefleet/api";
import { stringify } from "csv-stringify/sync";
import { XMLBuilder } from "fast-xml-parser";

export function secondsOf({ started_at, ended_at }: Run): number {
  return started_at && ended_at ? (Date.parse(ended_at) - Date.parse(started_at)) / 1000 : 0;
}

export function placeOf({ phone, tag, host }: Run): string {
  return phone === null ? `tag ${tag}` : [phone, host].filter(Boolean).join(" on ");
}

export function varsText({ vars }: Run): string {
  return Object.entries(vars)
    .map(([name, value]) => `${name}=${value}`)
    .join(", ");
}

export function valueText(value: Value | undefined): string {
  return Array.isArray(value) ? value.join("\n\n") : (value ?? "");
}

function namesIn(runs: Run[], part: "vars" | "values"): string[] {
  return [...new Set(runs.flatMap((run) => Object.keys(run[part])))];
}

/** One row for each run. A cell that a spreadsheet would run as a formula gets a leading apostrophe. */
export function csvReport(runs: Run[]): string {
  type Column = [heading: string, cell: (run: Run) => unknown];
  const valueColumns = (name: string): Column[] => {
    const number: Column = [`value.${name}.number`, (run) => run.readings[name]?.number];
    return [
      [`value.${name}`, (run) => valueText(run.values[name])],
      ...(runs.some((run) => run.readings[name]?.number !== undefined) ? [number] : []),
      [`value.${name}.frame_sha256`, (run) => run.readings[name]?.sha256],
    ];
  };
  const columns: Column[] = [
    ["id", (run) => run.id],
    ["flow", (run) => run.name],
    ["phone", (run) => run.phone],
    ["status", (run) => run.status],
    ...namesIn(runs, "vars").map((name): Column => [`var.${name}`, (run) => run.vars[name]]),
    ...namesIn(runs, "values").flatMap(valueColumns),
    ["fault", (run) => run.fault],
    ["error", (run) => run.error && `${run.error.code}: ${run.error.message}`],
    ["started_at", (run) => run.started_at],
    ["seconds", secondsOf],
  ];
  const rows = runs.map((run) => columns.map(([, cell]) => cell(run)));
  // Without the byte-order mark Excel takes UTF-8 for a legacy code page.
  return stringify([columns.map(([heading]) => heading), ...rows], { bom: true, escape_formulas: true });
}

/** XML has no way to write these, not even escaped. */
const NOT_IN_XML = /(?![\t\n\r])\p{Cc}|[\p{Cs}\uFFFE\uFFFF]/gu;

type Outcome = "failure" | "error" | "skipped";

/** A failure is the app's doing. An error means that the run says nothing about the app. */
function outcomeOf({ status, fault }: Run): Outcome | undefined {
  if (status === "passed") return undefined;
  if (status === "cancelled") return "skipped";
  return fault === "expectation" ? "failure" : "error";
}

function testCase(run: Run) {
  const outcome = outcomeOf(run);
  const details = [
    run.step && `step ${run.step.index}: ${run.step.summary}`,
    run.error?.hint,
    ...(run.crash_reports ?? []),
  ];
  const problem = { "@message": run.error?.message ?? run.status, "@type": run.error?.code ?? run.status };
  const values = Object.entries(run.values).map(([name, value]) => `${name}: ${valueText(value)}`);
  return {
    "@name": [placeOf(run), varsText(run)].filter(Boolean).join(": "),
    "@classname": run.name,
    "@time": secondsOf(run),
    ...(outcome === "skipped" && { skipped: { "@message": run.status } }),
    ...(outcome && outcome !== "skipped" && { [outcome]: { ...problem, "#text": details.filter(Boolean).join("\n") } }),
    "system-out": [`run ${run.id}: ${run.status}`, ...values].join("\n"),
  };
}

function totals(runs: Run[]) {
  const count = (outcome: Outcome) => runs.filter((run) => outcomeOf(run) === outcome).length;
  return {
    "@tests": runs.length,
    "@failures": count("failure"),
    "@errors": count("error"),
    "@skipped": count("skipped"),
    "@time": runs.reduce((sum, run) => sum + secondsOf(run), 0).toFixed(3),
  };
}

/** A suite for each flow, and a case for each run. */
export function junitReport(runs: Run[]): string {
  const suites = [...new Set(runs.map(({ name }) => name))].map((name) => {
    const own = runs.filter((run) => run.name === name);
    return { "@name": name, ...totals(own), testcase: own.map(testCase) };
  });
  const options = { ignoreAttributes: false, attributeNamePrefix: "@", suppressBooleanAttributes: false, format: true };
  const xml = new XMLBuilder(options).build({
    testsuites: { "@name": "phonefleet", ...totals(runs), testsuite: suites },
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n${xml.replace(NOT_IN_XML, "\uFFFD")}`;
}
