import { messageOf, PhonefleetError, type WireError } from "@phonefleet/core/errors";
import { jsonOf, linesOf, type Reply, type Transport } from "./transport.ts";
import type { CallOptions } from "./types.ts";

/** With `Accept: application/x-ndjson` the bridge sends progress lines, then a result or an error. */
type ReplyLine = { progress: string } | { result: unknown } | { error: WireError };

export async function sendCall(transport: Transport, name: string, args: unknown, options: CallOptions = {}) {
  const { signal, onProgress } = options;
  if (signal?.aborted) throw new PhonefleetError("cancelled", "The call was cancelled");
  const headers = { "content-type": "application/json", ...(onProgress && { accept: "application/x-ndjson" }) };
  const body = JSON.stringify(args ?? {});
  try {
    const reply = await transport({ method: "POST", path: `/v1/${encodeURIComponent(name)}`, headers, body, signal });
    return onProgress && reply.status === 200 ? await follow(reply, onProgress) : await jsonOf<unknown>(reply);
  } catch (error) {
    if (error instanceof PhonefleetError) throw error;
    throw signal?.aborted ? cancelledInFlight() : replyLost(error);
  }
}

async function follow(reply: Reply, onProgress: (message: string) => void): Promise<unknown> {
  let last: ReplyLine | undefined;
  for await (const line of linesOf(reply)) {
    last = JSON.parse(line) as ReplyLine;
    if ("progress" in last) onProgress(last.progress);
  }
  if (!last || "progress" in last) throw new Error("the reply ended early");
  if ("error" in last) throw PhonefleetError.fromWire(last.error);
  return last.result;
}

function cancelledInFlight(): PhonefleetError {
  return new PhonefleetError("cancelled", "The call was cancelled after it was sent", { delivered: "unknown" });
}

export function replyLost(cause: unknown): PhonefleetError {
  return new PhonefleetError("offline", `The bridge gave no reply: ${messageOf(cause)}`, {
    delivered: "unknown",
    hint: "Look at the screen before repeating an input, or repeat it with the same `request_id`.",
    cause,
  });
}
