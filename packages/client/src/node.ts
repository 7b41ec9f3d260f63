import { Agent, type IncomingMessage, type RequestOptions, request } from "node:http";
import { connect as connectSocket, type Socket } from "node:net";
import { currentHome, PhonefleetError, readToken, useSimulatedFleet, VERSION } from "@phonefleet/core";
import { createClient } from "./client.ts";
import { bridgeSocketPath, CALLER_HEADER, reachBridge, VERSION_HEADER } from "./local-bridge.ts";
import type { Transport } from "./transport.ts";
import type { Client, ConnectOptions } from "./types.ts";
import { Watchdog } from "./watchdog.ts";

interface Endpoint {
  host: string;
  headers: Record<string, string>;
  watchdog: Watchdog;
  open(): Promise<Socket>;
}

export async function connect(options: ConnectOptions = {}): Promise<Client> {
  return createClient(await openTransport(options));
}

export async function openTransport(options: ConnectOptions = {}): Promise<Transport> {
  if (options.sim) await useSimulatedFleet();
  const url = options.url ?? process.env.PHONEFLEET_URL;
  const endpoint = url ? remoteEndpoint(url, options.token ?? process.env.PHONEFLEET_TOKEN) : localEndpoint(options);
  const own = {
    ...endpoint.headers,
    host: endpoint.host,
    [CALLER_HEADER]: encodeURIComponent(options.name ?? "script"),
  };

  // Not `fetch`, which gives up on a reply after five minutes and cannot use a Unix socket.
  const agent = new Agent({ keepAlive: true });
  agent.createConnection = (_, done) => {
    const callback = done as (error: unknown, socket?: Socket) => void;
    endpoint.open().then((socket) => callback(null, socket), callback);
    return undefined;
  };

  return async ({ headers, body, ...rest }) => {
    const reply = await send({ ...rest, agent, headers: { ...own, ...headers } }, body, endpoint.watchdog);
    return { status: reply.statusCode ?? 0, chunks: reply.setEncoding("utf8") };
  };
}

function send(options: RequestOptions, body: string | undefined, watchdog: Watchdog): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    let reply: IncomingMessage | undefined;
    const sent = request(options, (started) => {
      reply = started;
      resolve(started);
    });
    // Until there is a socket, the bridge may still be starting.
    sent.on("socket", () => {
      const stopWatching = watchdog.watch((silence) => (reply ?? sent).destroy(silence));
      sent.on("close", stopWatching);
    });
    sent.on("error", reject).end(body);
  });
}

function localEndpoint({ token, role = "agent" }: ConnectOptions): Endpoint {
  const home = currentHome();
  const headers = { authorization: `Bearer ${token ?? readToken(home, role)}`, [VERSION_HEADER]: VERSION };
  const watchdog = new Watchdog({ socketPath: bridgeSocketPath(home) });
  return { host: "localhost", headers, watchdog, open: () => reachBridge(home) };
}

function remoteEndpoint(url: string, token: string | undefined): Endpoint {
  if (!URL.canParse(url) || new URL(url).protocol !== "http:") {
    const hint = "Give the address that `phonefleet serve` prints, such as http://127.0.0.1:7420.";
    throw new PhonefleetError("invalid_argument", `"${url}" is not a bridge's URL`, { hint });
  }
  if (!token) throw new PhonefleetError("unauthorized", "A bridge's URL needs its token: set PHONEFLEET_TOKEN");

  const { host, hostname, port } = new URL(url);
  const address = { host: hostname.replace(/^\[|\]$/g, ""), port: Number(port || 80), noDelay: true };
  function open(): Promise<Socket> {
    return new Promise((resolve, reject) => {
      const socket = connectSocket(address, () => resolve(socket));
      socket.once("error", (cause) => {
        const hint = "Check that the bridge runs, and any forward to it.";
        reject(new PhonefleetError("offline", `No bridge answers at ${url}`, { hint, cause }));
      });
    });
  }
  return { host, headers: { authorization: `Bearer ${token.trim()}` }, watchdog: new Watchdog(address), open };
}
