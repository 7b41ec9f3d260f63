import type { Home, Logger } from "@phonefleet/core";
import type { LeaseClient } from "@phonefleet/lease-client";
import type { Approvals } from "./calls/approvals.ts";
import type { Halt } from "./calls/halt.ts";
import type { RequestIds } from "./calls/request-ids.ts";
import type { Secrets } from "./calls/secrets.ts";
import type { ImplicitLeases } from "./leases/implicit-leases.ts";
import type { LiveConfig } from "./live-config.ts";
import type { EventLog } from "./records/event-log.ts";
import type { Metrics } from "./records/metrics.ts";
import type { Trace } from "./records/trace.ts";
import type { Phones } from "./workers/phones.ts";

/** The fleet's state, as the call path and the fleet's own handlers share it. */
export interface Parts {
  home: Home;
  log: Logger;
  config: LiveConfig;
  phones: Phones;
  leases: LeaseClient;
  implicitLeases: ImplicitLeases;
  approvals: Approvals;
  requestIds: RequestIds;
  secrets: Secrets;
  halt: Halt;
  events: EventLog;
  metrics: Metrics;
  trace: Trace;
}
