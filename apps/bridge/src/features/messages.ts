import type { Host, messageOperations } from "@phonefleet/api";
import { createMessages } from "@phonefleet/messages";
import type { Feature } from "./feature.ts";

export function messagesFeature(host: Host): Feature<keyof typeof messageOperations> {
  const { handlers, close } = createMessages(host);
  return { handlers, close: async () => close() };
}
