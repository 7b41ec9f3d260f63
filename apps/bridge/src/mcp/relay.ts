import { request } from "node:http";
import type { Duplex } from "node:stream";
import { bridgeSocketPath, jsonOf, reachBridge, replyLost, VERSION_HEADER, Watchdog } from "@phonefleet/client";
import { currentHome, type Home, PhonefleetError, readLines, readToken, VERSION } from "@phonefleet/core";
import { RELAY_PATH, RELAY_PROTOCOL, type RpcRequest, refusalOf } from "./relay-protocol.ts";

const REPLY_ID = /^\{"id":("(?:[^"\\]|\\.)*"|[^,]+),/;
const REPLAY_ID = "phonefleet-relay";
const NOT_JSON_RPC = '{"jsonrpc":"2.0","id":null,"error":{"code":-32700,"message":"Not a JSON-RPC message"}}\n';

/** How long a client that has closed stdin is still sent its replies. */
const DRAIN_MS = 2000;

interface Message extends Partial<RpcRequest> {
  params?: { requestId?: unknown };
}

/** `tools` names more groups of tools to list, separated by commas. */
export function startRelay(tools = ""): void {
  new Relay(currentHome(), tools).start();
}

/**
 * Carries MCP between stdio and the bridge. When the bridge goes away, calls in flight end as unknown and are never
 * sent again; the next one reconnects, starting a bridge if need be.
 */
class Relay {
  readonly #home: Home;
  readonly #tools: string;
  readonly #watchdog: Watchdog;
  /** Keyed by the id as JSON. */
  readonly #inFlight = new Map<string, RpcRequest>();
  #unsent: { line: string; message: Message }[] = [];
  #bridge: Duplex | undefined;
  #stopWatching: (() => void) | undefined;
  #isConnecting = false;
  #isDraining = false;
  #initialize: Message | undefined;

  constructor(home: Home, tools: string) {
    this.#home = home;
    this.#tools = tools;
    this.#watchdog = new Watchdog({ socketPath: bridgeSocketPath(home) });
  }

  start(): void {
    readLines(process.stdin, (line) => this.#fromClient(line));
    process.stdin.once("end", () => {
      this.#isDraining = true;
      this.#exitIfDrained();
    });
    process.stdout.once("error", () => process.exit(0));
    void this.#connect();
  }

  #fromClient(line: string): void {
    const message = parseMessage(line);
    if (!message) {
      if (line.trim()) process.stdout.write(NOT_JSON_RPC);
    } else if (this.#bridge) {
      this.#forward(this.#bridge, line, message);
    } else {
      this.#unsent.push({ line, message });
      void this.#connect();
    }
  }

  #forward(bridge: Duplex, line: string, message: Message): void {
    if (isRequest(message)) this.#inFlight.set(JSON.stringify(message.id), { id: message.id, method: message.method });
    if (message.method === "initialize") this.#initialize = message;
    if (message.method === "notifications/cancelled") this.#inFlight.delete(JSON.stringify(message.params?.requestId));
    bridge.write(`${line}\n`);
    if (this.#inFlight.size > 0) this.#stopWatching ??= this.#watchdog.watch((silence) => bridge.destroy(silence));
    else this.#unwatchIfIdle();
  }

  #unwatchIfIdle(): void {
    if (this.#inFlight.size > 0) return;
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  #fromBridge(line: string): void {
    const id = REPLY_ID.exec(line)?.[1];
    if (id !== undefined && !this.#inFlight.delete(id)) return;
    process.stdout.write(`${line}\n`);
    this.#unwatchIfIdle();
    this.#exitIfDrained();
  }

  async #connect(): Promise<void> {
    if (this.#isConnecting) return;
    this.#isConnecting = true;
    try {
      const bridge = await this.#upgrade();
      bridge.on("error", () => bridge.destroy());
      bridge.once("close", () => this.#onBridgeGone(bridge.errored));
      readLines(bridge, (line) => this.#fromBridge(line));
      // A new bridge has not heard the client's introduction. Its reply to this copy is dropped.
      if (this.#initialize) bridge.write(`${JSON.stringify({ ...this.#initialize, id: REPLAY_ID })}\n`);
      for (const { line, message } of this.#unsent) this.#forward(bridge, line, message);
      this.#bridge = bridge;
    } catch (thrown) {
      const error = PhonefleetError.from(thrown, "offline");
      process.stderr.write(`phonefleet mcp: ${error.message}. ${error.hint}\n`);
      for (const { message } of this.#unsent) if (isRequest(message)) process.stdout.write(refusalOf(message, error));
    }
    this.#unsent = [];
    this.#isConnecting = false;
    this.#exitIfDrained();
  }

  async #upgrade(): Promise<Duplex> {
    const socket = await reachBridge(this.#home);
    const headers = {
      authorization: `Bearer ${readToken(this.#home, "agent")}`,
      connection: "upgrade",
      upgrade: RELAY_PROTOCOL,
      [VERSION_HEADER]: VERSION,
    };
    const path = `${RELAY_PATH}?tools=${encodeURIComponent(this.#tools)}`;
    const stopWatching = this.#watchdog.watch(({ message }) => {
      const hint = "Resume its process, or run `phonefleet stop`.";
      socket.destroy(new PhonefleetError("offline", `The bridge cannot be reached: ${message}`, { hint }));
    });
    return new Promise<Duplex>((resolve, reject) => {
      request({ path, headers, createConnection: () => socket })
        .on("upgrade", (_, upgraded) => resolve(upgraded))
        .on("response", (refusal) => void jsonOf({ status: 400, chunks: refusal.setEncoding("utf8") }).catch(reject))
        .on("error", reject)
        .end();
    }).finally(stopWatching);
  }

  #onBridgeGone(cause: Error | null): void {
    this.#bridge = undefined;
    const error = replyLost(cause ?? "it stopped during the call");
    for (const call of this.#inFlight.values()) process.stdout.write(refusalOf(call, error));
    this.#inFlight.clear();
    this.#unwatchIfIdle();
    this.#exitIfDrained();
  }

  /** A script may pipe its requests in and close stdin. A client that died must not keep its phones for long. */
  #exitIfDrained(): void {
    if (!this.#isDraining || this.#unsent.length > 0) return;
    const exit = () => process.stdout.write("", () => process.exit(0));
    if (this.#inFlight.size === 0) exit();
    else setTimeout(exit, DRAIN_MS);
  }
}

function parseMessage(line: string): Message | undefined {
  try {
    const parsed: unknown = JSON.parse(line);
    return typeof parsed === "object" && parsed !== null && "jsonrpc" in parsed ? (parsed as Message) : undefined;
  } catch {
    return undefined;
  }
}

function isRequest(message: Message): message is Message & RpcRequest {
  return message.id !== undefined && message.method !== undefined;
}
