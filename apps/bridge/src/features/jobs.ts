import type { flowOperations, Jobs, PhoneSummary, runOperations } from "@phonefleet/api";
import type { Fleet } from "@phonefleet/fleet";
import { createFlows } from "@phonefleet/flows";
import { createJobs } from "@phonefleet/jobs";
import type { Feature } from "./feature.ts";

interface JobsFeature extends Feature<keyof typeof flowOperations | keyof typeof runOperations>, Jobs {
  /** The phones of the other hosts that share the queue. */
  remotePhones(): Promise<PhoneSummary[]>;
  problems(): string[];
}

export function jobsFeature({ host, metrics }: Fleet): JobsFeature {
  const jobs = createJobs(host);
  metrics.addGauge("phonefleet_job_queue_depth", "Runs that wait for this phone by name", () => jobs.queueDepths());
  return { ...jobs, handlers: { ...jobs.handlers, ...createFlows(host, jobs) } };
}
