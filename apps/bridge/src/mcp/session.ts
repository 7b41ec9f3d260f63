import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { type Caller, operationNamed } from "@phonefleet/api";
import { PhonefleetError, VERSION } from "@phonefleet/core";
import type { Fleet } from "@phonefleet/fleet";
import { callerLabel } from "../http/operations.ts";
import { toolError, toolResult } from "./reply.ts";
import { type RunTool, ToolCalls } from "./tool-calls.ts";
import { groupsNamed, INSTRUCTIONS, toolsIn } from "./tools.ts";

let sessionCount = 0;
let sharedValidator: AjvJsonSchemaValidator | undefined;

/** One MCP connection. Its caller is always an agent, and it holds the phones that its inputs take. */
export class McpSession {
  readonly #id = String(++sessionCount);
  readonly #fleet: Fleet;
  readonly #server: Server;

  /** `tools` names more groups to list, separated by commas. A tool that is not listed can still be called. */
  constructor(fleet: Fleet, tools: string | null) {
    const groups = groupsNamed([...fleet.host.config().bridge.tool_groups, ...(tools?.split(",") ?? [])]);
    // Left alone, the SDK builds a validator for each connection, which takes longer than the rest of connecting.
    sharedValidator ??= new AjvJsonSchemaValidator();
    const options = { capabilities: { tools: {} }, instructions: INSTRUCTIONS, jsonSchemaValidator: sharedValidator };
    this.#fleet = fleet;
    this.#server = new Server({ name: "phonefleet", version: VERSION }, options);
    this.#server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: toolsIn(groups) }));
  }

  async connect(transport: Transport): Promise<void> {
    const calls = new ToolCalls(transport, this.#runTool);
    this.#server.onclose = () => {
      calls.cancelAll();
      this.releasePhones();
    };
    await this.#server.connect(transport);
    const toServer = transport.onmessage;
    transport.onmessage = (message, extra) => {
      if (!calls.take(message)) toServer?.(message, extra);
    };
  }

  releasePhones(): void {
    this.#fleet.endSession(this.#id);
  }

  readonly #runTool: RunTool = async (params, { within, onProgress }) => {
    const caller: Caller = { role: "agent", label: this.#label, session: this.#id, within, onProgress };
    try {
      const name = operationNamed(params.name);
      return await toolResult(name, await this.#fleet.host.call(name, (params.arguments ?? {}) as never, caller));
    } catch (error) {
      return toolError(PhonefleetError.from(error));
    }
  };

  get #label(): string {
    return `${callerLabel(this.#server.getClientVersion()?.name ?? "client")} (mcp ${this.#id})`;
  }
}
