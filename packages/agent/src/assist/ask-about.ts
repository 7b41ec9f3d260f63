import type { Host } from "@phonefleet/api";
import type { Deadline } from "@phonefleet/core";
import { imagePart, ModelClient } from "../model/client.ts";
import { endpointOf } from "../model/endpoint.ts";
import { withoutReasoning } from "../replies/reply.ts";

/** Puts one question about some frames to the configured model, once. A reply that was cut off is none. */
export async function askAbout(host: Host, text: string, jpegs: string[], within?: Deadline | AbortSignal) {
  const model = await ModelClient.open(host, endpointOf(host.config().model));
  const content = [{ type: "text" as const, text }, ...jpegs.map(imagePart)];
  const reply = await model.ask({ messages: [{ role: "user", content }] }, within);
  return reply.isCutOff ? "" : withoutReasoning(reply.text);
}
