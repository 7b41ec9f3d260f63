import { signal } from "@preact/signals";

const RECONNECT_MS = 1000;

/** The bridge's text message for a frame. When `changed`, the next message is the JPEG. */
interface Header {
  phone: string;
  /** In points. */
  width: number;
  height: number;
  age_ms: number;
  changed: boolean;
}

export interface Picture {
  bitmap: ImageBitmap;
  width: number;
  height: number;
}

/** One phone's latest picture. It outlives a tile, so that moving between views shows no blank. */
export class Feed {
  readonly picture = signal<Picture | undefined>(undefined);
  /** When the phone was last seen to show the picture, by this browser's clock. */
  readonly seenAt = signal(0);
  viewers = 0;
}

const feeds = new Map<string, Feed>();
let socket: WebSocket | undefined;

export function feedOf(udid: string): Feed {
  const feed = feeds.get(udid) ?? new Feed();
  feeds.set(udid, feed);
  return feed;
}

/** Asks for a phone's frames. Returns the way to stop. */
export function watch(udid: string): () => void {
  feedOf(udid).viewers++;
  askForWatched();
  return () => {
    feedOf(udid).viewers--;
    askForWatched();
  };
}

function askForWatched(): void {
  const watch = [...feeds].filter(([, feed]) => feed.viewers > 0).map(([udid]) => udid);
  if (!socket && watch.length > 0) socket = open();
  send({ watch });
}

function send(message: object): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function open(): WebSocket {
  const opened = new WebSocket(`ws://${location.host}/live`);
  opened.binaryType = "arraybuffer";
  let header: Header | undefined;

  opened.addEventListener("open", askForWatched);
  opened.addEventListener("message", ({ data }: MessageEvent<string | ArrayBuffer>) => {
    if (typeof data !== "string") return header && void show(header, data);
    const message = JSON.parse(data) as Header | { error: unknown };
    // A phone that has left the config is refused, and its tile is about to go.
    header = "error" in message ? undefined : message;
    if (header && !header.changed) void show(header);
  });
  opened.addEventListener("close", () => {
    setTimeout(() => {
      socket = undefined;
      askForWatched();
    }, RECONNECT_MS);
  });
  return opened;
}

async function show({ phone, width, height, age_ms }: Header, jpeg?: ArrayBuffer): Promise<void> {
  const feed = feedOf(phone);
  const seenAt = Date.now() - age_ms;
  if (jpeg) {
    const previous = feed.picture.peek();
    // With no picture the tile says so. Keeping the old one would pass it off as the present screen.
    const bitmap = await createImageBitmap(new Blob([jpeg], { type: "image/jpeg" })).catch(() => undefined);
    feed.picture.value = bitmap && { bitmap, width, height };
    previous?.bitmap.close();
  }
  feed.seenAt.value = seenAt;
  send({ shown: phone });
}
