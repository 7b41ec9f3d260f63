import type { Host } from "@phonefleet/api";
import type { Feature } from "./feature.ts";

export function messagesFeature(_host: Host): Feature<never> {
  return { handlers: {} };
}
