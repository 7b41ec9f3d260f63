import type { FleetEvent } from "@phonefleet/api";
import { hasCode } from "@phonefleet/core/errors";
import { jsonOf, linesOf, type Transport } from "./transport.ts";
import type { EventOptions } from "./types.ts";

const RECONNECT_MS = 500;

/** The fleet's events until the signal ends them. A dropped stream resumes where it stopped. */
export async function* followEvents(transport: Transport, options: EventOptions = {}): AsyncGenerator<FleetEvent> {
  const { signal, onConnection } = options;
  let after = options.after;
  while (!signal?.aborted) {
    try {
      const headers: Record<string, string> = after ? { "last-event-id": after } : {};
      const reply = await transport({ method: "GET", path: "/events", headers, signal });
      if (reply.status !== 200) await jsonOf(reply);
      onConnection?.(true);
      for await (const line of linesOf(reply)) {
        if (line.startsWith("id: ")) after = line.slice("id: ".length);
        if (line.startsWith("data: ")) yield JSON.parse(line.slice("data: ".length)) as FleetEvent;
      }
    } catch (error) {
      if (hasCode(error, "unauthorized", "unsupported")) throw error;
    }
    if (signal?.aborted) return;
    onConnection?.(false);
    await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
  }
}
