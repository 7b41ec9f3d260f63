import { createAgent } from "@phonefleet/agent";
import type { agentOperations, Host, Jobs } from "@phonefleet/api";
import { literal } from "@phonefleet/flows";
import type { Feature } from "./feature.ts";

export function agentFeature(host: Host, jobs: Jobs): Feature<keyof typeof agentOperations> {
  return { handlers: createAgent(host, jobs, literal) };
}
