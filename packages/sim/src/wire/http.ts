import { createServer } from "node:http";
import type { Socket } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";

const LOCAL_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

/** An app that no web page can call, whether by its own origin or by rebinding a name to loopback. */
export function localApp(): Hono {
  return new Hono().use(async (context, next) => {
    const host = context.req.header("host") ?? "";
    const origin = context.req.header("origin");
    if (LOCAL_HOST.test(host) && (origin === undefined || origin === `http://${host}`)) return next();
    return context.json({ error: { code: "unauthorized", message: "A foreign Host or Origin is refused" } }, 403);
  });
}

/** Serves an app on sockets that a `Listener` accepts. */
export function httpHandler(app: Hono): (socket: Socket) => void {
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  // Never closing an idle connection spares clients the race between that and their next request.
  const server = createServer({ keepAliveTimeout: 0 }, (request, response) => void listener(request, response));
  return (socket) => server.emit("connection", socket);
}
