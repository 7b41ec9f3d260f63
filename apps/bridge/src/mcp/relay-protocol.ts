import { errorText, type PhonefleetError } from "@phonefleet/core";

export const RELAY_PATH = "/mcp/lines";
export const RELAY_PROTOCOL = "mcp-lines";

const INTERNAL_ERROR = -32_603;

export interface RpcRequest {
  id: string | number;
  method: string;
}

/** The line that answers a request which was not run. A tool's failure is a result, so that the model reads it. */
export function refusalOf({ id, method }: RpcRequest, error: PhonefleetError): string {
  const text = errorText(error);
  const outcome =
    method === "tools/call"
      ? { result: { isError: true, content: [{ type: "text", text }] } }
      : { error: { code: INTERNAL_ERROR, message: text } };
  return `${JSON.stringify({ id, jsonrpc: "2.0", ...outcome })}\n`;
}
