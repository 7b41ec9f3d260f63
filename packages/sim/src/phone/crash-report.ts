import type { Identity } from "./identity.ts";
import type { CrashReport, RunningApp } from "./types.ts";

/** An `.ips` report: one line of JSON as a header, then the JSON body. */
export function crashReport(identity: Identity, app: RunningApp, at: number): CrashReport {
  const time = new Date(at).toISOString();
  const header = {
    app_name: app.name,
    app_version: app.version,
    bundleID: app.bundleId,
    bug_type: "309",
    os_version: `iPhone OS ${identity.version} (${identity.build})`,
    timestamp: time.replace("T", " ").replace("Z", " +0000"),
  };
  const body = {
    pid: app.pid,
    procName: app.name,
    modelCode: identity.productType,
    exception: { type: "EXC_CRASH", signal: "SIGABRT" },
  };
  const stamp = time.slice(0, 19).replace("T", "-").replaceAll(":", "");
  return {
    name: `${app.name}-${stamp}.ips`,
    content: `${JSON.stringify(header)}\n${JSON.stringify(body, null, 2)}\n`,
    at,
  };
}
