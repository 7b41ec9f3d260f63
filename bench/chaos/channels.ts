import { entryPath, messageOf } from "@phonefleet/core";
import type { Call } from "./history.ts";

/** Far past every deadline, so that a call which never ends is recorded as late and does not hang the run. */
const GIVE_UP_MS = 60_000;

export interface Reply extends Pick<Call, "error" | "message" | "delivered"> {
  lease?: string;
  phones?: string[];
}

/** A way to call the bridge. `send` never rejects. */
export interface Channel {
  send(operation: string, args: object): Promise<Reply>;
  close(): Promise<void>;
}

export interface Address {
  url: string;
  token: string;
}

function noReply(error: unknown): Reply {
  return { error: "transport", message: messageOf(error), delivered: "unknown" };
}

export function overHttp({ url, token }: Address): Channel {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  async function post(operation: string, args: object): Promise<Reply> {
    const request = { method: "POST", headers, body: JSON.stringify(args), signal: AbortSignal.timeout(GIVE_UP_MS) };
    const { error, delivered, lease, phones } = await (await fetch(new URL(`/v1/${operation}`, url), request)).json();
    return error
      ? { error: error.code, message: error.message, delivered: error.delivered }
      : { delivered, lease, phones };
  }
  return { send: (operation, args) => post(operation, args).catch(noReply), close: async () => {} };
}

/** Over the bridge's HTTP port, or with no address through `phonefleet mcp`. */
export async function overMcp(name: string, address?: Address): Promise<Channel> {
  const { Client } = await import("@modelcontextprotocol/sdk/client/index.js");
  const client = new Client({ name, version: "1" });
  const transport = address ? await httpTransport(address) : await stdioTransport();
  await client.connect(transport);
  // The SDK keeps waiting for a reply whose stream has broken. Closing fails the call at once.
  client.onerror = () => void (address && client.close());

  async function call(operation: string, args: object): Promise<Reply> {
    const result = await client.callTool({ name: operation, arguments: { ...args } }, undefined, {
      timeout: GIVE_UP_MS,
    });
    const [{ text }] = result.content as [{ text: string }];
    return result.isError ? errorIn(text) : resultIn(operation, text);
  }
  async function close() {
    if ("terminateSession" in transport) await transport.terminateSession().catch(() => {});
    await client.close();
  }
  return { send: (operation, args) => call(operation, args).catch(noReply), close };
}

async function httpTransport({ url, token }: Address) {
  const { StreamableHTTPClientTransport } = await import("@modelcontextprotocol/sdk/client/streamableHttp.js");
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  return new StreamableHTTPClientTransport(new URL("/mcp", url), { requestInit });
}

async function stdioTransport() {
  const { StdioClientTransport } = await import("@modelcontextprotocol/sdk/client/stdio.js");
  const env = process.env as Record<string, string>;
  return new StdioClientTransport({ command: process.execPath, args: [entryPath("phonefleet"), "mcp"], env });
}

function errorIn(text: string): Reply {
  const [, error = "unreadable", message = text] = /^(\w+): (.*)/.exec(text) ?? [];
  const [, delivered = "no"] = /^delivered: (\w+)/m.exec(text) ?? [];
  return { error, message, delivered: delivered as Call["delivered"] };
}

function resultIn(operation: string, text: string): Reply {
  if (operation === "tap") return { delivered: text.includes("delivered unknown") ? "unknown" : "yes" };
  const [, lease, phones] = /^lease (\w+) holds (.*) until/.exec(text) ?? [];
  return { lease, phones: phones?.split(", ") };
}
