import { errorText, type PhonefleetError } from "@phonefleet/core";

export const RELAY_PATH = "/mcp/lines";
export const RELAY_PROTOCOL = "mcp-lines";

/** Part of every tool's result. Revision 2026-07-28 requires it, and earlier ones ignore it. */
export const COMPLETE = { resultType: "complete" } as const;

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
      ? { result: { isError: true, content: [{ type: "text", text }], ...COMPLETE } }
      : { error: { code: INTERNAL_ERROR, message: text } };
  return `${JSON.stringify({ id, jsonrpc: "2.0", ...outcome })}\n`;
}
