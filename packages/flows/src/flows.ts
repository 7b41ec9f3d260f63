import { flowOperations, type Host, type HostHandlers, type Jobs, lazyHandlers } from "@phonefleet/api";
import type { FlowOperationName, flowService } from "./service.ts";

/** Makes flows a kind of job, and answers the operations on them. The parser is loaded at their first use. */
export function createFlows(host: Host, jobs: Jobs): HostHandlers<FlowOperationName> {
  let service: Promise<ReturnType<typeof flowService>> | undefined;
  const load = () => (service ??= import("./service.ts").then(({ flowService }) => flowService(host, jobs)));
  jobs.register("flow", async (spec, job) => (await load()).runner(spec, job));
  return lazyHandlers([...Object.keys(flowOperations), "run", "check_run"], load);
}
