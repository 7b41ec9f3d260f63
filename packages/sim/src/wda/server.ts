import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { Agent } from "./agent.ts";
import { type Route, Serialised, WdaError } from "./protocol.ts";
import { appRoutes } from "./routes/apps.ts";
import { deviceRoutes } from "./routes/device.ts";
import { elementRoutes } from "./routes/elements.ts";
import { inputRoutes } from "./routes/input.ts";
import { screenRoutes } from "./routes/screen.ts";
import { sessionRoutes } from "./routes/session.ts";

const IN_SESSION = /^\/session\/([^/]+)(.*)$/;

/** WebDriverAgent's HTTP server. It listens on nothing itself: hand it sockets with `emit("connection")`. */
export function createWdaServer(agent: Agent): Server {
  const routes = [sessionRoutes, screenRoutes, inputRoutes, appRoutes, deviceRoutes, elementRoutes]
    .flatMap((family) => family())
    .map((route) => ({ route, matcher: new RegExp(`^${route.pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)")}/?$`) }));
  let queue: Promise<unknown> = Promise.resolve();

  function find(command: string, hasSession: boolean): { route: Route; params: Record<string, string> } | undefined {
    for (const { route, matcher } of routes) {
      const match = route.session !== (hasSession ? "none" : "required") && matcher.exec(command);
      if (match) return { route, params: match.groups ?? {} };
    }
    return undefined;
  }

  function dispatch({ method, url = "/" }: IncomingMessage, body: string): Promise<unknown> {
    const [path = "", search] = url.split("?");
    const [, sessionId, rest] = IN_SESSION.exec(path) ?? [];
    const found = find(`${method} ${rest ?? path}`, sessionId !== undefined);
    if (!found) return Promise.reject(new WdaError("unknown command", `Unhandled endpoint: ${url} with parameters {}`));
    const { route, params } = found;
    agent.device.count(`wda ${route.pattern}`);
    const run = async () => {
      await agent.device.delay("request");
      if (sessionId !== undefined && sessionId !== agent.session?.id) {
        throw new WdaError("invalid session id", "Session does not exist");
      }
      return route.handle({ agent, params, query: new URLSearchParams(search), body: parseBody(body) });
    };
    if (route.standalone) return run();
    // A command keeps its place even if its client has gone.
    const result = queue.then(run);
    queue = result.catch(() => {});
    return result;
  }

  const server = createServer((request, response) => {
    const chunks: Buffer[] = [];
    request.on("data", (chunk: Buffer) => chunks.push(chunk));
    request.on("end", () => {
      dispatch(request, Buffer.concat(chunks).toString()).then(
        (value) => reply(agent, response, 200, value),
        (thrown: unknown) => {
          const { status, error, message } =
            thrown instanceof WdaError ? thrown : new WdaError("unknown error", String(thrown));
          reply(agent, response, status, { error, message, traceback: "" });
        },
      );
    });
  });
  // WebDriverAgent never closes an idle connection.
  server.keepAliveTimeout = 0;
  return server;
}

/** A body that is not a JSON object counts as no arguments. */
function parseBody(body: string): Record<string, unknown> {
  try {
    return body ? { ...JSON.parse(body) } : {};
  } catch {
    return {};
  }
}

function reply(agent: Agent, response: ServerResponse, status: number, value: unknown): void {
  const { json } = value instanceof Serialised ? value : new Serialised(value);
  const before = '{\n  "value" : ';
  const after = `,\n  "sessionId" : ${JSON.stringify(agent.session?.id ?? null)}\n}`;
  response.writeHead(status, {
    Server: "WebDriverAgent/1.0",
    "Access-Control-Allow-Origin": "*",
    "Content-Type": "application/json;charset=UTF-8",
    "Content-Length": before.length + json.length + after.length,
  });
  response.cork();
  response.write(before);
  response.write(json);
  response.end(after);
}
