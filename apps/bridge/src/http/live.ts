import type { LiveFrame } from "@phonefleet/api";
import { PhonefleetError } from "@phonefleet/core";
import type { Fleet } from "@phonefleet/fleet";
import type { RawData, WebSocket, WebSocketServer } from "ws";
import { z } from "zod";
import type { WebApp } from "./server.ts";

const LARGEST_MESSAGE_BYTES = 64 * 1024;
const POLICY_VIOLATION = 1008;

/** A viewer that does not answer a ping in this time has gone, and its phones stop capturing. */
const PING_MS = 20_000;

/** `watch` is the whole set of phones wanted. `shown` asks for that phone's next frame. */
const messageSchema = z.union([z.strictObject({ watch: z.array(z.string()) }), z.strictObject({ shown: z.string() })]);

/**
 * One phone's frames for one viewer. A browser reads a socket as fast as it can whether or not the page keeps up, so
 * the next frame waits for `shown`, and meanwhile only the newest is kept.
 */
class Feed {
  readonly stop: () => void;
  readonly #socket: WebSocket;
  readonly #phone: string;
  #isAwaitingViewer = false;
  #waiting: LiveFrame | undefined;

  constructor(fleet: Fleet, socket: WebSocket, phone: string) {
    this.#socket = socket;
    this.#phone = phone;
    this.stop = fleet.watch(phone, (frame) => {
      this.#waiting = { ...frame, jpeg: frame.jpeg ?? this.#waiting?.jpeg };
      this.#send();
    });
  }

  onShown(): void {
    this.#isAwaitingViewer = false;
    this.#send();
  }

  #send(): void {
    if (this.#isAwaitingViewer || !this.#waiting) return;
    const { jpeg, width, height, capturedAt } = this.#waiting;
    this.#waiting = undefined;
    this.#isAwaitingViewer = true;
    // An age and not a time, since a viewer behind an SSH forward has another clock.
    const header = { phone: this.#phone, width, height, age_ms: Date.now() - capturedAt, changed: jpeg !== undefined };
    this.#socket.send(JSON.stringify(header));
    if (jpeg) this.#socket.send(jpeg);
  }
}

function parse(data: RawData): z.output<typeof messageSchema> | undefined {
  try {
    return messageSchema.parse(JSON.parse((data as Buffer).toString()));
  } catch {
    return undefined;
  }
}

function serveViewer(fleet: Fleet, socket: WebSocket): void {
  const feeds = new Map<string, Feed>();

  function watchOnly(phones: Set<string>): void {
    for (const [phone, feed] of feeds) {
      if (phones.has(phone)) continue;
      feed.stop();
      feeds.delete(phone);
    }
    for (const phone of phones) {
      try {
        if (!feeds.has(phone)) feeds.set(phone, new Feed(fleet, socket, phone));
      } catch (error) {
        socket.send(JSON.stringify({ phone, error: PhonefleetError.from(error).toWire() }));
      }
    }
  }

  socket.on("message", (data) => {
    const message = parse(data);
    if (!message) socket.close(POLICY_VIOLATION, 'Send {"watch": [phones]} or {"shown": phone}');
    else if ("watch" in message) watchOnly(new Set(message.watch));
    else feeds.get(message.shown)?.onShown();
  });
  socket.on("error", () => socket.terminate());
  socket.once("close", () => watchOnly(new Set()));
  dropWhenSilent(socket);
}

function dropWhenSilent(socket: WebSocket): void {
  let hasAnswered = true;
  const pings = setInterval(() => {
    if (!hasAnswered) return socket.terminate();
    hasAnswered = false;
    socket.ping();
  }, PING_MS);
  socket.on("pong", () => (hasAnswered = true));
  socket.once("close", () => clearInterval(pings));
}

/** `/live`: one WebSocket carries all of a page's tiles, and leaves its six HTTP connections for calls. */
export function addLiveStream({ upgrades, fleet }: WebApp): void {
  let loading: Promise<WebSocketServer> | undefined;
  upgrades.set("/live", ({ request, socket, head }) => {
    loading ??= import("ws").then(
      (ws) => new ws.WebSocketServer({ noServer: true, maxPayload: LARGEST_MESSAGE_BYTES }),
    );
    void loading.then((server) => server.handleUpgrade(request, socket, head, (viewer) => serveViewer(fleet, viewer)));
  });
}
