import type { Socket } from "node:net";
import { deserialize, serialize } from "node:v8";
import type { WireError } from "@phonefleet/core";
import type { OcrBackend, OcrImage, OcrOptions, OcrPage } from "../ocr/types.ts";

const LENGTH_BYTES = 4;
const LARGEST_MESSAGE = 192 * 1024 * 1024;

/** How often a pool that is at work says so. */
export const PULSE_MS = 500;

export interface PoolInfo {
  backend: OcrBackend;
  pid: number;
  /** All that the pool has used so far. */
  cpuMs: number;
}

export type Ask = { type: "read"; image: OcrImage; options: OcrOptions } | { type: "warm" };

export type ToPool = (Ask & { id: number }) | { type: "cancel"; id: number };

export type FromPool =
  | { type: "result"; id: number; result: OcrPage | PoolInfo }
  | { type: "error"; id: number; error: WireError }
  | { type: "pulse" };

export function send(socket: Socket, message: ToPool | FromPool): void {
  if (!socket.writable) return;
  const body = serialize(message);
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32BE(body.length);
  socket.cork();
  socket.write(length);
  socket.write(body);
  socket.uncork();
}

/** Calls `onMessage` for each length-prefixed message. Anything else ends the connection. */
export function receive(socket: Socket, onMessage: (message: never) => void): void {
  let buffer = Buffer.alloc(LENGTH_BYTES);
  let filled = 0;
  let inBody = false;
  const finishPart = () => {
    if (inBody) onMessage(deserialize(buffer) as never);
    const length = inBody ? LENGTH_BYTES : buffer.readUInt32BE();
    if (length === 0 || length > LARGEST_MESSAGE) throw new Error(`A message of ${length} bytes is out of bounds`);
    buffer = Buffer.allocUnsafe(length);
    filled = 0;
    inBody = !inBody;
  };
  socket.on("data", (chunk: Buffer) => {
    try {
      for (let at = 0; at < chunk.length;) {
        const copied = chunk.copy(buffer, filled, at);
        at += copied;
        filled += copied;
        if (filled === buffer.length) finishPart();
      }
    } catch {
      socket.destroy();
    }
  });
}
