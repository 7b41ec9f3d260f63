import { interpretStep } from "@phonefleet/agent";
import type { Host, teachOperations } from "@phonefleet/api";
import { createTeaching } from "@phonefleet/flows";
import type { Feature } from "./feature.ts";

export function teachFeature(host: Host): Feature<keyof typeof teachOperations> {
  const handlers = createTeaching(host, async ({ point, ...step }, deadline) =>
    point ? interpretStep(host, { ...step, point }, deadline) : undefined,
  );
  return { handlers };
}
