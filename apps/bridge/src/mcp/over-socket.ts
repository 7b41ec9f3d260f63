import type { Duplex } from "node:stream";
import type { JSONRPCMessage, Transport } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { LIMITS } from "@phonefleet/api";
import { readLines } from "@phonefleet/core";
import { requestTooLarge } from "../http/errors.ts";
import type { WebApp } from "../http/server.ts";
import { RELAY_PATH, RELAY_PROTOCOL, refusalOf } from "./relay-protocol.ts";
import { McpSession } from "./session.ts";

/** MCP's stdio framing on a socket. `phonefleet mcp` relays a client's lines to it. */
class LineTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  onclose?: () => void;
  readonly #socket: Duplex;

  constructor(socket: Duplex) {
    this.#socket = socket;
  }

  async start(): Promise<void> {
    this.#socket.once("end", () => this.#socket.destroy());
    this.#socket.once("close", () => this.onclose?.());
    readLines(this.#socket, (line) => this.#receive(line), LIMITS.requestBytes * 16);
  }

  async send(message: JSONRPCMessage): Promise<void> {
    // A reply starts with its id, which lets the relay pass on a large image without parsing it.
    const ordered = "method" in message ? message : { id: message.id, ...message };
    this.#socket.write(`${JSON.stringify(ordered)}\n`);
  }

  async close(): Promise<void> {
    this.#socket.destroy();
  }

  #receive(line: string): void {
    try {
      const message = JSON.parse(line) as JSONRPCMessage;
      const isTooLarge = line.length > LIMITS.requestBytes && "method" in message && "id" in message;
      if (isTooLarge) this.#socket.write(refusalOf(message, requestTooLarge()));
      else this.onmessage?.(message);
    } catch {
      // The relay answers a client's bad line itself, so this peer is not a relay.
      this.#socket.destroy();
    }
  }
}

export function addMcpOverSocket({ upgrades, fleet }: WebApp): void {
  upgrades.set(RELAY_PATH, ({ socket, url }) => {
    const session = new McpSession(fleet, url.searchParams.get("tools"));
    socket.write(`HTTP/1.1 101 Switching Protocols\r\nconnection: upgrade\r\nupgrade: ${RELAY_PROTOCOL}\r\n\r\n`);
    const transport = new LineTransport(socket);
    // The first message tells which revision of MCP the client speaks.
    serveStdio(() => session.createServer(), { transport });
    session.takeToolCalls(transport);
  });
}
