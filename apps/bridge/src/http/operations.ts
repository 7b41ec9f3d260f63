import { unescape as percentDecode } from "node:querystring";
import { type Call, type Caller, operationNamed, type Picture, pictureIn } from "@phonefleet/api";
import { CALLER_HEADER } from "@phonefleet/client";
import { oneLine, PhonefleetError, truncate } from "@phonefleet/core";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";

const PROGRESS_TYPE = "application/x-ndjson";

export function callerLabel(name: string): string {
  return truncate(oneLine(name), 60);
}

/** A client that hangs up cancels its call. */
function callerOf(request: FastifyRequest, reply: FastifyReply): Caller {
  const hungUp = new AbortController();
  reply.raw.once("close", () => {
    if (!reply.raw.writableEnded) hungUp.abort();
  });
  const name = request.headers[CALLER_HEADER];
  const unnamed = request.role === "operator" ? "operator" : "http";
  const label = typeof name === "string" ? callerLabel(percentDecode(name)) : unnamed;
  return { role: request.role, label, within: hungUp.signal };
}

/** Base64 needs no escaping, so the image is spared the copies that `JSON.stringify` and UTF-8 would make of it. */
function sendPicture(reply: FastifyReply, { image, ...rest }: Picture): FastifyReply {
  const start = `${JSON.stringify(rest).slice(0, -1)},"image":"`;
  const end = '"}';
  const length = Buffer.byteLength(start) + image.length + end.length;
  const { raw } = reply.hijack();
  raw.writeHead(200, { "content-type": "application/json; charset=utf-8", "content-length": length });
  raw.write(start);
  raw.write(image, "latin1");
  raw.end(end);
  return reply;
}

/** `POST /v1/<operation>`. A client that accepts NDJSON gets progress lines before the outcome. */
export function addOperationRoutes(app: FastifyInstance, call: Call): void {
  app.post<{ Params: { name: string } }>("/v1/:name", async (request, reply) => {
    const name = operationNamed(request.params.name.replaceAll("-", "_"));
    const args = (request.body ?? {}) as never;
    const caller = callerOf(request, reply);
    if (request.headers.accept !== PROGRESS_TYPE) {
      const result = await call(name, args, caller);
      const picture = pictureIn(result);
      return picture ? sendPicture(reply, picture) : result;
    }

    const { raw } = reply.hijack();
    raw.writeHead(200, { "content-type": PROGRESS_TYPE });
    caller.onProgress = (progress) => {
      if (!raw.writableEnded) raw.write(`${JSON.stringify({ progress })}\n`);
    };
    const outcome = await call(name, args, caller).then(
      (result) => ({ result }),
      (error: unknown) => ({ error: PhonefleetError.from(error).toWire() }),
    );
    raw.end(`${JSON.stringify(outcome)}\n`);
    return reply;
  });
}
