// BullMQ and its store run here, apart from the bridge: PGlite takes seconds to start and keeps its memory until exit.
import { messageOf } from "@phonefleet/core";
import { openEmbeddedQueues, openRedisQueues } from "../queue/bull-queues.ts";
import type { FromStore, StoreRequest, Ticket, TicketQueues, ToStore } from "../queue/protocol.ts";

/** Requests are answered in order, so that a take sees every add that was sent before it. */
let turn: Promise<TicketQueues> | undefined;

function send(message: FromStore): void {
  if (process.connected) process.send?.(message);
}

async function perform(queues: TicketQueues, request: StoreRequest): Promise<Ticket | undefined> {
  if (request.method === "take") return queues.take(request.argument);
  if (request.method === "add") await queues.add(request.argument);
  else await queues[request.method](request.argument);
  return undefined;
}

process.on("message", (message: ToStore) => {
  if ("ping" in message) send({ pong: true });
  else if ("open" in message) turn = message.open.redis ? openRedisQueues(message.open.redis) : openEmbeddedQueues();
  else {
    turn = turn?.then(async (queues) => {
      await perform(queues, message).then(
        (ticket) => send({ id: message.id, ticket }),
        (error: unknown) => send({ id: message.id, error: messageOf(error) }),
      );
      return queues;
    });
  }
});
process.on("disconnect", () => process.exit());
// Ctrl-C reaches the whole process group, and the bridge still needs the store while it stops.
process.on("SIGINT", () => {});
