import {
  type CallToolRequest,
  type CallToolResult,
  type JSONRPCMessage,
  ProtocolErrorCode,
  type RequestId,
  specTypeSchemas,
  type Transport,
} from "@modelcontextprotocol/server";
import type { Caller } from "@phonefleet/api";
import { Deadline } from "@phonefleet/core";
import { COMPLETE } from "./relay-protocol.ts";

/** Never rejects: a tool's failure is a result. */
export type RunTool = (
  params: CallToolRequest["params"],
  caller: Pick<Caller, "within" | "onProgress">,
) => Promise<CallToolResult>;

/**
 * Answers `tools/call` on one connection. The SDK's server would check each call against several schemas, which takes
 * longer than the rest of the bridge's work on a tap, so it is left the other messages.
 */
export class ToolCalls {
  readonly #transport: Transport;
  readonly #run: RunTool;
  readonly #running = new Map<unknown, Deadline>();

  constructor(transport: Transport, run: RunTool) {
    this.#transport = transport;
    this.#run = run;
  }

  /** True if the message has been dealt with. */
  take(message: JSONRPCMessage): boolean {
    if (!("method" in message)) return false;
    if (message.method === "notifications/cancelled") this.#running.get(message.params?.requestId)?.abort();
    if (message.method !== "tools/call" || !("id" in message)) return false;
    // A reply can only fail to be sent because the client has gone.
    this.#answer(message.id, message).catch(() => {});
    return true;
  }

  cancelAll(): void {
    for (const call of this.#running.values()) call.abort();
  }

  async #answer(id: RequestId, message: JSONRPCMessage): Promise<void> {
    const checked = specTypeSchemas.CallToolRequest["~standard"].validate(message);
    if (checked.issues) {
      const problems = JSON.stringify(checked.issues);
      const refusal = { code: ProtocolErrorCode.InvalidParams, message: `Invalid tools/call request: ${problems}` };
      return this.#transport.send({ jsonrpc: "2.0", id, error: refusal });
    }
    const { params } = checked.value;
    // Each operation has its own time limit. This one only carries the client's cancellation.
    await Deadline.run(Number.POSITIVE_INFINITY, async (within) => {
      this.#running.set(id, within);
      const result = await this.#run(params, { within, onProgress: this.#reporter(id, params) });
      if (this.#running.get(id) === within) this.#running.delete(id);
      if (!within.reason) await this.#transport.send({ jsonrpc: "2.0", id, result: { ...result, ...COMPLETE } });
    });
  }

  #reporter(id: RequestId, { _meta: meta }: CallToolRequest["params"]): Caller["onProgress"] {
    const progressToken = meta?.progressToken;
    if (progressToken === undefined) return undefined;
    let progress = 0;
    return (message) => {
      if (this.#running.get(id)?.reason) return;
      const params = { progressToken, progress: ++progress, message };
      const notice = { jsonrpc: "2.0", method: "notifications/progress", params } as const;
      this.#transport.send(notice, { relatedRequestId: id }).catch(() => {});
    };
  }
}
