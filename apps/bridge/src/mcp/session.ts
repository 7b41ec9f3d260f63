import { CLIENT_INFO_META_KEY, type Implementation, Server, type Transport } from "@modelcontextprotocol/server";
import { type Caller, type Group, operationNamed } from "@phonefleet/api";
import { PhonefleetError, VERSION } from "@phonefleet/core";
import type { Fleet } from "@phonefleet/fleet";
import { callerLabel } from "../http/operations.ts";
import { toolError, toolResult } from "./reply.ts";
import { type RunTool, ToolCalls } from "./tool-calls.ts";
import { groupsNamed, INSTRUCTIONS, toolsIn } from "./tools.ts";

let sessionCount = 0;

/** One MCP connection. Its caller is always an agent, and it holds the phones that its inputs take. */
export class McpSession {
  readonly #id = String(++sessionCount);
  readonly #fleet: Fleet;
  readonly #groups: Group[];
  #server: Server | undefined;

  /** `tools` names more groups to list, separated by commas. A tool that is not listed can still be called. */
  constructor(fleet: Fleet, tools: string | null) {
    this.#groups = groupsNamed([...fleet.host.config().bridge.tool_groups, ...(tools?.split(",") ?? [])]);
    this.#fleet = fleet;
  }

  /** The SDK's server, which answers everything but calls of tools. */
  createServer(): Server {
    const options = { capabilities: { tools: {} }, instructions: INSTRUCTIONS };
    this.#server = new Server({ name: "phonefleet", version: VERSION }, options);
    this.#server.setRequestHandler("tools/list", () => ({ tools: toolsIn(this.#groups) }));
    return this.#server;
  }

  /** Steps in front of the SDK, which must already be listening to the transport. */
  takeToolCalls(transport: Transport): void {
    const calls = new ToolCalls(transport, this.#runTool);
    const { onmessage: toServer, onclose: closeServer } = transport;
    transport.onmessage = (message, extra) => {
      if (!calls.take(message)) toServer?.(message, extra);
    };
    transport.onclose = () => {
      closeServer?.();
      calls.cancelAll();
      this.releasePhones();
    };
  }

  releasePhones(): void {
    this.#fleet.endSession(this.#id);
  }

  readonly #runTool: RunTool = async (params, { within, onProgress }) => {
    const caller: Caller = { role: "agent", label: this.#labelOf(params), session: this.#id, within, onProgress };
    try {
      const name = operationNamed(params.name);
      return await toolResult(name, await this.#fleet.host.call(name, (params.arguments ?? {}) as never, caller));
    } catch (error) {
      return toolError(PhonefleetError.from(error));
    }
  };

  /** From revision 2026-07-28 a client names itself in each request, and before that once. */
  #labelOf({ _meta: meta }: Parameters<RunTool>[0]): string {
    const client = (meta?.[CLIENT_INFO_META_KEY] as Implementation | undefined) ?? this.#server?.getClientVersion();
    return `${callerLabel(typeof client?.name === "string" ? client.name : "client")} (mcp ${this.#id})`;
  }
}
