import { randomUUID } from "node:crypto";
import type { NodeStreamableHTTPServerTransport } from "@modelcontextprotocol/node";
import { PhonefleetError } from "@phonefleet/core";
import type { Fleet } from "@phonefleet/fleet";
import type { WebApp } from "../http/server.ts";
import { McpSession } from "./session.ts";

/** Few clients end their session, so past this many the one unused for longest is closed. */
const MOST_SESSIONS = 256;

interface HttpSession {
  session: McpSession;
  transport: NodeStreamableHTTPServerTransport;
  openRequests: number;
}

/** By id, with the most recently used last. */
type Sessions = Map<string, HttpSession>;

/**
 * MCP's Streamable HTTP transport at `/mcp`. `?tools=` lists more groups. Revision 2026-07-28 is not offered here: over
 * HTTP it has no sessions, so nothing would hold a phone between an agent's calls.
 */
export function addMcpOverHttp({ app, fleet }: WebApp): void {
  const sessions: Sessions = new Map();

  app.all<{ Querystring: { tools?: string } }>("/mcp", async (request, reply) => {
    const id = request.headers["mcp-session-id"]?.toString();
    const entry = id ? resume(sessions, id) : await open(sessions, fleet, request.query.tools?.toString() ?? null);

    const { raw } = reply.hijack();
    entry.openRequests++;
    raw.once("close", () => {
      entry.openRequests--;
      // The GET stream is all that tells us when a client closes or dies.
      const wasStream = request.method === "GET" && raw.statusCode === 200;
      if (wasStream) entry.session.releasePhones();
    });
    await entry.transport.handleRequest(request.raw, raw, request.body);
  });
}

function resume(sessions: Sessions, id: string): HttpSession {
  const entry = sessions.get(id);
  if (!entry) throw new PhonefleetError("not_found", "This MCP session has ended", { hint: "Initialize again." });
  sessions.delete(id);
  sessions.set(id, entry);
  return entry;
}

async function open(sessions: Sessions, fleet: Fleet, tools: string | null): Promise<HttpSession> {
  const { NodeStreamableHTTPServerTransport } = await import("@modelcontextprotocol/node");
  const session = new McpSession(fleet, tools);
  const transport = new NodeStreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    onsessioninitialized(id) {
      if (sessions.size >= MOST_SESSIONS) closeOldestIdle(sessions);
      sessions.set(id, entry);
    },
  });
  transport.onclose = () => void sessions.delete(transport.sessionId ?? "");
  const entry: HttpSession = { session, transport, openRequests: 0 };
  await session.createServer().connect(transport);
  session.takeToolCalls(transport);
  return entry;
}

function closeOldestIdle(sessions: Sessions): void {
  const oldest = [...sessions.values()].find(({ openRequests }) => openRequests === 0);
  void oldest?.transport.close();
}
