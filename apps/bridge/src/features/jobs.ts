import type { HostOperationName, PhoneSummary } from "@phonefleet/api";
import type { Fleet } from "@phonefleet/fleet";
import type { Feature } from "./feature.ts";

type Names = Exclude<HostOperationName, keyof Fleet["handlers"] | "overview">;

export function jobsFeature(_fleet: Fleet): Feature<Names> & { remotePhones(): Promise<PhoneSummary[]> } {
  return { handlers: {} as Feature<Names>["handlers"], remotePhones: async () => [] };
}
