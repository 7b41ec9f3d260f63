import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { type Caller, operationNamed } from "@phonefleet/api";
import { PhonefleetError, VERSION } from "@phonefleet/core";
import type { Fleet } from "@phonefleet/fleet";
import { callerLabel } from "../http/operations.ts";
import { toolError, toolResult } from "./reply.ts";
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
    this.#server.onclose = () => this.releasePhones();
    this.#server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: toolsIn(groups) }));

    this.#server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
      const caller: Caller = { role: "agent", label: this.#label, session: this.#id, within: signal };
      const progressToken = params._meta?.progressToken;
      if (progressToken !== undefined) {
        let progress = 0;
        caller.onProgress = (message) => {
          const update = { progressToken, progress: ++progress, message };
          sendNotification({ method: "notifications/progress", params: update }).catch(() => {});
        };
      }
      try {
        const name = operationNamed(params.name);
        return await toolResult(name, await fleet.host.call(name, (params.arguments ?? {}) as never, caller));
      } catch (error) {
        return toolError(PhonefleetError.from(error));
      }
    });
  }

  connect(transport: Transport): Promise<void> {
    return this.#server.connect(transport);
  }

  releasePhones(): void {
    this.#fleet.endSession(this.#id);
  }

  get #label(): string {
    return `${callerLabel(this.#server.getClientVersion()?.name ?? "client")} (mcp ${this.#id})`;
  }
}
