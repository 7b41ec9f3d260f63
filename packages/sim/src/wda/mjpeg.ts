import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { Agent } from "./agent.ts";

const FASTEST_FRAMERATE = 60;

const STREAM_HEAD = [
  "HTTP/1.0 200 OK",
  "Server: WDA MJPEG Server",
  "Connection: close",
  "Max-Age: 0",
  "Expires: 0",
  "Cache-Control: no-cache, private",
  "Pragma: no-cache",
  "Content-Type: multipart/x-mixed-replace; boundary=--BoundaryString",
].join("\r\n");

/** Streams the screen to one client, from the moment that it sends anything. */
export function serveMjpeg(agent: Agent, socket: Duplex): void {
  socket.on("error", () => socket.destroy()).on("end", () => socket.destroy());
  socket.once("data", () => {
    socket.resume().write(`${STREAM_HEAD}\r\n\r\n`);
    stream(agent, socket).catch(() => socket.destroy());
  });
}

async function stream(agent: Agent, socket: Duplex): Promise<void> {
  let last: { key: string; part: Buffer } | undefined;
  while (!socket.destroyed) {
    const { mjpegServerFramerate, mjpegScalingFactor, mjpegServerScreenshotQuality } = agent.settings;
    const key = `${agent.phone.frameKey()} ${mjpegScalingFactor} ${mjpegServerScreenshotQuality}`;
    if (!socket.writableNeedDrain) {
      if (last?.key !== key) last = { key, part: await encodePart(agent) };
      if (!socket.destroyed) socket.write(last.part);
    }
    await sleep(1000 / Math.min(mjpegServerFramerate || FASTEST_FRAMERATE, FASTEST_FRAMERATE));
  }
}

async function encodePart({ phone, settings }: Agent): Promise<Buffer> {
  const { default: sharp } = await import("sharp");
  const { data, width, height } = phone.rgba({ scale: (phone.screen.scale * settings.mjpegScalingFactor) / 100 });
  const jpeg = await sharp(data, { raw: { width, height, channels: 4 } })
    .jpeg({ quality: settings.mjpegServerScreenshotQuality })
    .toBuffer();
  const head = `--BoundaryString\r\nContent-type: image/jpeg\r\nContent-Length: ${jpeg.length}\r\n\r\n`;
  return Buffer.concat([Buffer.from(head), jpeg, Buffer.from("\r\n\r\n")]);
}
