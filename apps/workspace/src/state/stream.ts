import type { FleetEvent } from "@phonefleet/api";
import { PhonefleetError } from "@phonefleet/client/browser";
import { signal } from "@preact/signals";
import { client } from "./bridge.ts";
import { isVisible } from "./page.ts";

const SHARED_NAME = "phonefleet-events";

type Connection = "connecting" | "connected" | "reconnecting" | "signed_out";
type News = { event: FleetEvent } | { connection: Connection };
type Listener = (event: FleetEvent) => void;

export const connection = signal<Connection>("connecting");

const listeners = new Set<Listener>();

/** A `gap` event comes whenever the stream has opened anew, and means that anything may have changed. */
export function onEvent(listener: Listener): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

function hear(news: News): void {
  if ("event" in news) {
    for (const listener of listeners) listener(news.event);
    return;
  }
  connection.value = news.connection;
  if (news.connection === "connected") hear({ event: { type: "gap", id: "", at: new Date().toISOString() } });
}

async function readStream(tell: (news: News) => void, signal: AbortSignal): Promise<void> {
  const onConnection = (isUp: boolean) => tell({ connection: isUp ? "connected" : "reconnecting" });
  try {
    for await (const event of client.events({ signal, onConnection })) tell({ event });
  } catch (error) {
    if (PhonefleetError.from(error).code === "unauthorized") tell({ connection: "signed_out" });
    else throw error;
  }
}

/**
 * A browser allows six connections to a host over all its tabs, so six tabs with a stream each could make no call.
 * One tab reads the stream and passes it on: the one shown last, since a browser may put the others to sleep.
 */
export function followEvents(): void {
  const otherTabs = new BroadcastChannel(SHARED_NAME);
  otherTabs.addEventListener("message", ({ data }: MessageEvent<News>) => hear(data));
  let turn: AbortController | undefined;
  let isReading = false;

  function tell(news: News): void {
    otherTabs.postMessage(news);
    hear(news);
  }

  async function takeTurn(steal: boolean): Promise<void> {
    turn?.abort();
    const mine = new AbortController();
    turn = mine;
    try {
      await navigator.locks.request(SHARED_NAME, steal ? { steal } : { signal: mine.signal }, () => {
        isReading = true;
        return readStream(tell, mine.signal);
      });
    } catch {
      // Another tab took the stream. This one waits in line for when that closes.
      if (turn !== mine) return;
      isReading = false;
      void takeTurn(false);
    }
  }

  isVisible.subscribe((visible) => {
    if (!turn || (visible && !isReading)) void takeTurn(true);
  });
}
