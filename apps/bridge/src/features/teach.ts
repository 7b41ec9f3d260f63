import { interpretStep } from "@phonefleet/agent";
import type { Host, teachOperations } from "@phonefleet/api";
import { createTeaching } from "@phonefleet/flows";
import type { Feature } from "./feature.ts";

export function teachFeature(host: Host): Feature<keyof typeof teachOperations> {
  return { handlers: createTeaching(host, (step, deadline) => interpretStep(host, step, deadline)) };
}
