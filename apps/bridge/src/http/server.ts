import { once } from "node:events";
import { chmodSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { LIMITS } from "@phonefleet/api";
import { bridgeSocketPath } from "@phonefleet/client";
import { hasCode, messageOf, PhonefleetError, type Role } from "@phonefleet/core";
import type { Fleet } from "@phonefleet/fleet";
import Fastify, { type FastifyInstance } from "fastify";
import { addMcpOverHttp } from "../mcp/over-http.ts";
import { addMcpOverSocket } from "../mcp/over-socket.ts";
import { Access } from "./access.ts";
import { asCoded, HTTP_STATUS } from "./errors.ts";
import { addEventRoute } from "./events.ts";
import { addOperationRoutes } from "./operations.ts";
import { addSignInRoutes, type Credentials, newCredentials } from "./sign-in.ts";
import { type UpgradeRoutes, upgradeListener } from "./upgrades.ts";
import { addWorkspaceRoutes } from "./workspace.ts";

declare module "fastify" {
  interface FastifyRequest {
    role: Role;
  }
  interface FastifyContextConfig {
    needsNoToken?: boolean;
  }
}

const USUAL_PORT = 7420;

export interface WebApp {
  app: FastifyInstance;
  upgrades: UpgradeRoutes;
  fleet: Fleet;
}

interface WebServer {
  credentials(): Credentials;
  close(): void;
}

/** Serves the same routes on a loopback port and on the home's private socket, which local commands use. */
export async function startWebServer(fleet: Fleet, port: number | undefined): Promise<WebServer> {
  const { host } = fleet;
  const access = new Access(host.home);
  const app = guardedApp(access);
  const web: WebApp = { app, upgrades: new Map(), fleet };
  const url = () => `http://127.0.0.1:${(app.server.address() as AddressInfo).port}`;

  addOperationRoutes(app, host.call);
  addEventRoute(app, fleet.events);
  addSignInRoutes(app, access, url);
  addMcpOverHttp(web);
  addMcpOverSocket(web);
  addWorkspaceRoutes(web);
  app.get("/metrics", async (_, reply) => reply.type(fleet.metrics.contentType).send(await fleet.metrics.text()));

  const local = createServer((request, response) => app.routing(request, response));
  for (const server of [app.server, local]) {
    // Closing an idle connection races with the client's next input, which it would then have to call unknown.
    server.keepAliveTimeout = 0;
    server.on("upgrade", upgradeListener(access, web.upgrades));
  }

  await listenOnLoopback(app, port);
  const socket = bridgeSocketPath(host.home);
  rmSync(socket, { force: true });
  await once(local.listen(socket), "listening");
  chmodSync(socket, 0o600);

  return {
    credentials: () => newCredentials(access, url()),
    close() {
      local.close();
      app.server.close();
    },
  };
}

function guardedApp(access: Access): FastifyInstance {
  const app = Fastify({ bodyLimit: LIMITS.requestBytes });
  app.decorateRequest("role", "agent");
  app.addHook("onRequest", (request, _, done) => {
    access.refuseForeign(request.raw);
    if (!request.routeOptions.config.needsNoToken) request.role = access.roleOf(request.raw);
    done();
  });

  // Every body is JSON whatever its type says, so that a bare `curl -d` works.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>("*", { parseAs: "string" }, (_, body, done) => {
    try {
      done(null, JSON.parse(body.trim() || "{}"));
    } catch (error) {
      done(new PhonefleetError("invalid_argument", `The body is not JSON: ${messageOf(error)}`));
    }
  });

  app.setNotFoundHandler((request) => {
    const hint = "Operations are POST /v1/<operation>. The other routes are /mcp, /events and /metrics.";
    throw new PhonefleetError("not_found", `There is no such ${request.method} route`, { hint });
  });
  app.setErrorHandler((thrown, _, reply) => {
    const error = asCoded(thrown);
    return reply.code(HTTP_STATUS[error.code]).send({ error: error.toWire() });
  });
  return app;
}

async function listenOnLoopback(app: FastifyInstance, port: number | undefined): Promise<void> {
  try {
    await app.listen({ host: "127.0.0.1", port: port ?? USUAL_PORT });
  } catch (cause) {
    if (port === undefined && hasCode(cause, "EADDRINUSE")) return listenOnLoopback(app, 0);
    const hint = "Choose another port, or 0 for any free one.";
    throw new PhonefleetError("invalid_argument", `Cannot listen on that port: ${messageOf(cause)}`, { hint, cause });
  }
}
