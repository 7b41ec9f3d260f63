export { createJobs } from "./jobs.ts";
export { LARGEST_EACH_BYTES, parseEach } from "./reports/each.ts";
export { htmlReport, type ReportedRun, tally } from "./reports/html.ts";
export { csvReport, junitReport } from "./reports/tables.ts";
