import { createAgent, withScreenNames } from "@phonefleet/agent";
import type { agentOperations, Host, Jobs } from "@phonefleet/api";
import { literal } from "@phonefleet/flows";
import type { Feature } from "./feature.ts";

export function agentFeature(host: Host, jobs: Jobs): Feature<keyof typeof agentOperations> {
  // `look` runs in a worker, which never talks to a model, so names are added to its reply on the way out.
  host.call = withScreenNames(host, host.call);
  return { handlers: createAgent(host, jobs, literal) };
}
