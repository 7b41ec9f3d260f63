import { randomInt } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { SimDevice } from "../device/device.ts";
import { TUNNEL_HOST } from "../wire/listener.ts";
import { Packetizer, readRtcp } from "./rtp.ts";
import { FRAMES_PER_SECOND, type PictureSource } from "./sources.ts";

/** A keyframe sent all at once would overflow a receiver's default socket buffer. */
const PACKETS_PER_BURST = 32;

/** One display stream: pictures out over RTP, and RTCP back on the same port. */
export class StreamSession {
  readonly localSsrc = randomInt(1, 2 ** 32);
  readonly remoteSsrc = randomInt(1, 2 ** 32);
  ended = false;
  private readonly socket = createSocket("udp6");
  private readonly packetizer = new Packetizer(this.localSsrc);
  private readonly expiry: NodeJS.Timeout;
  private readonly device: SimDevice;
  private readonly source: PictureSource;
  private readonly receiverPort: number;

  constructor(device: SimDevice, source: PictureSource, receiverPort: number, timeoutSeconds: number) {
    this.device = device;
    this.source = source;
    this.receiverPort = receiverPort;
    this.expiry = setTimeout(() => this.end(), timeoutSeconds * 1000);
    this.socket.on("message", (packet) => this.takeRtcp(packet)).on("error", (error) => this.fail(error));
  }

  /** Gives the port that it sends from. */
  async start(): Promise<number> {
    await once(this.socket.bind(0, TUNNEL_HOST), "listening");
    this.run().catch((error: unknown) => this.fail(error));
    return this.socket.address().port;
  }

  end(): void {
    if (this.ended) return;
    this.ended = true;
    clearTimeout(this.expiry);
    this.source.close();
    this.socket.close();
  }

  private fail(error: unknown): void {
    if (!this.ended) this.device.reject(`The display stream failed; ffmpeg needs libx265 (${String(error)})`);
    this.end();
  }

  private takeRtcp(packet: Buffer): void {
    const { keepAlive, pictureLoss } = readRtcp(packet, this.localSsrc);
    if (keepAlive) this.expiry.refresh();
    if (!pictureLoss) return;
    this.device.count("keyframe_request");
    this.source.requestKeyframe();
  }

  private async run(): Promise<void> {
    let due = performance.now();
    while (!this.ended) {
      const unit = this.device.conditions.hung ? undefined : await this.source.next();
      if (unit) await this.send(this.packetizer.pack(unit, performance.now()));
      const now = performance.now();
      due = Math.max(due + 1000 / FRAMES_PER_SECOND, now);
      await sleep(due - now);
    }
  }

  private async send(packets: Buffer[]): Promise<void> {
    for (const [index, packet] of packets.entries()) {
      if (index > 0 && index % PACKETS_PER_BURST === 0) await sleep(1);
      if (this.ended) return;
      this.socket.send(packet, this.receiverPort, TUNNEL_HOST);
    }
    this.device.count("stream_frame");
  }
}
