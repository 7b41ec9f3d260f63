import { agentOperations, type Host, type HostHandlers, type Jobs, lazyHandlers } from "@phonefleet/api";
import type { Literal } from "./save-flow.ts";
import type { AgentOperationName, agentService } from "./service.ts";
import { AGENT_KIND } from "./spec.ts";

/** Makes goals a kind of job, and answers the operations on them. The loop is loaded at their first use. */
export function createAgent(host: Host, jobs: Jobs, literal: Literal): HostHandlers<AgentOperationName> {
  let service: Promise<ReturnType<typeof agentService>> | undefined;
  const load = () => (service ??= import("./service.ts").then(({ agentService }) => agentService(host, jobs, literal)));
  jobs.register(AGENT_KIND, async (spec, job) => (await load()).runner(spec, job));
  return lazyHandlers(Object.keys(agentOperations), load);
}
