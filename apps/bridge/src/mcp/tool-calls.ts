import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import {
  type CallToolRequest,
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  type JSONRPCMessage,
  type RequestId,
} from "@modelcontextprotocol/sdk/types.js";
import type { Caller } from "@phonefleet/api";
import { Deadline } from "@phonefleet/core";

/** Never rejects: a tool's failure is a result. */
export type RunTool = (
  params: CallToolRequest["params"],
  caller: Pick<Caller, "within" | "onProgress">,
) => Promise<CallToolResult>;

/**
 * Answers `tools/call` on one connection. The SDK's server would check each call against seven schemas, which takes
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
    const { data, error } = CallToolRequestSchema.safeParse(message);
    if (error) {
      const refusal = { code: ErrorCode.InvalidParams, message: `Invalid tools/call request: ${error.message}` };
      return this.#transport.send({ jsonrpc: "2.0", id, error: refusal });
    }
    // Each operation has its own time limit. This one only carries the client's cancellation.
    await Deadline.run(Number.POSITIVE_INFINITY, async (within) => {
      this.#running.set(id, within);
      const result = await this.#run(data.params, { within, onProgress: this.#reporter(id, data.params) });
      if (this.#running.get(id) === within) this.#running.delete(id);
      if (!within.reason) await this.#transport.send({ jsonrpc: "2.0", id, result });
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
