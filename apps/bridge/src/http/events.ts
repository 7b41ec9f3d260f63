import type { FleetEvent } from "@phonefleet/api";
import type { EventLog } from "@phonefleet/fleet";
import type { FastifyInstance } from "fastify";

const KEEP_ALIVE_MS = 15_000;

/** A reader this far behind is dropped. It resumes from its last id. */
const MOST_UNSENT_BYTES = 4 * 1024 * 1024;

/** `GET /events`: server-sent events, resumed by `Last-Event-ID` or `?after=`, and narrowed by `?types=a,b`. */
export function addEventRoute(app: FastifyInstance, events: EventLog): void {
  app.get<{ Querystring: { after?: string; types?: string } }>("/events", (request, reply) => {
    const { raw } = reply.hijack();
    const types = request.query.types?.toString().split(",");
    const after = request.headers["last-event-id"]?.toString() ?? request.query.after?.toString();

    function send(event: FleetEvent): void {
      if (types && event.type !== "gap" && !types.includes(event.type)) return;
      if (raw.writableLength > MOST_UNSENT_BYTES) raw.destroy();
      else raw.write(`id: ${event.id}\ndata: ${JSON.stringify(event)}\n\n`);
    }

    raw.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-store" });
    // An id with no data tells a new reader where to resume, should the stream drop before its first event.
    raw.write(after ? ":\n\n" : `id: ${events.lastId}\n\n`);
    if (after) events.since(after).forEach(send);

    const unsubscribe = events.subscribe(send);
    const keepAlive = setInterval(() => raw.write(":\n\n"), KEEP_ALIVE_MS);
    raw.once("close", () => {
      unsubscribe();
      clearInterval(keepAlive);
    });
  });
}
