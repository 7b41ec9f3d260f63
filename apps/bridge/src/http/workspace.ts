import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { assetPath, hasCode } from "@phonefleet/core";
import type { FastifyReply } from "fastify";
import { addLiveStream } from "./live.ts";
import type { WebApp } from "./server.ts";

const CONTENT_TYPES = new Map([
  [".html", "text/html; charset=utf-8"],
  [".css", "text/css; charset=utf-8"],
  [".js", "text/javascript; charset=utf-8"],
  [".svg", "image/svg+xml"],
  [".woff2", "font/woff2"],
]);

/** One flat folder, so no name can lead out of it. */
const ASSET_NAME = /^[a-z0-9-]+\.(css|js|svg)$/;
const FONT_NAME = /^inter-latin-\d00-normal\.woff2$/;

const NOTHING_ALLOWED = ["default-src 'none'", "base-uri 'none'", "form-action 'none'", "frame-ancestors 'none'"];

/** Trusted Types with no policy: the browser itself refuses to turn any string into markup. */
function pagePolicy(host: string): string[] {
  return [
    "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "img-src 'self' data:",
    // Older Safari does not count a WebSocket as 'self'.
    `connect-src 'self' ws://${host}`,
    "require-trusted-types-for 'script'",
    "trusted-types 'none'",
  ];
}

function setHeaders(reply: FastifyReply, file: string, allowed: string[] = []): FastifyReply {
  return reply.headers({
    "content-type": CONTENT_TYPES.get(path.extname(file)),
    "content-security-policy": [...NOTHING_ALLOWED, ...allowed].join("; "),
    "x-content-type-options": "nosniff",
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    // With no-referrer a beacon's Origin would be "null", which the bridge refuses.
    "referrer-policy": "same-origin",
    "cache-control": "no-store",
  });
}

async function sendFile(reply: FastifyReply, file: string | undefined, allowed?: string[]) {
  if (file === undefined) return reply.callNotFound();
  try {
    const content = await readFile(file);
    return setHeaders(reply, file, allowed).send(content);
  } catch (error) {
    if (!hasCode(error, "ENOENT")) throw error;
    return reply.callNotFound();
  }
}

function fileNamed(name: string): string | undefined {
  if (FONT_NAME.test(name)) return fileURLToPath(import.meta.resolve(`@fontsource/inter/files/${name}`));
  return ASSET_NAME.test(name) ? assetPath("workspace", name) : undefined;
}

/** It carries its own style, because a signed-out visitor can fetch nothing else. */
async function signedOutPage(reply: FastifyReply): Promise<string> {
  const file = assetPath("workspace", "signed-out.html");
  const page = await readFile(file, "utf8");
  const style = /<style>(.*)<\/style>/s.exec(page)?.[1] ?? "";
  setHeaders(reply, file, [`style-src 'sha256-${createHash("sha256").update(style).digest("base64")}'`]);
  return page;
}

export function addWorkspaceRoutes(web: WebApp): void {
  const { app } = web;
  app.get("/", (request, reply) => sendFile(reply, assetPath("workspace", "index.html"), pagePolicy(request.host)));
  app.get<{ Params: { name: string } }>("/assets/:name", (request, reply) =>
    sendFile(reply, fileNamed(request.params.name)),
  );

  // A person with no cookie or a spent link gets a page. Programs still get the coded error.
  app.addHook("onSend", (request, reply, payload, done) => {
    const isVisit = request.method === "GET" && request.headers.accept?.includes("text/html");
    if (reply.statusCode !== 401 || !isVisit) return done(null, payload);
    signedOutPage(reply).then((page) => done(null, page), done);
  });

  addLiveStream(web);
}
