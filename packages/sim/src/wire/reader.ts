import type { Readable } from "node:stream";

/** No message of any protocol here is larger; a length past it is garbage. */
const MAX_MESSAGE_BYTES = 64 * 1024 * 1024;

/** The peer sent something that a phone would hang up on. */
export class ProtocolError extends Error {}

/** The peer has gone, which is how every conversation ends. */
export class ConnectionClosed extends Error {}

/** Reads exact byte counts from a stream, for one caller at a time. */
export class ByteReader {
  private chunks: Buffer[] = [];
  private buffered = 0;
  private ended = false;
  private wake: (() => void) | undefined;
  private readonly stream: Readable;

  constructor(stream: Readable) {
    this.stream = stream;
    stream.on("data", this.onData).on("end", this.onEnd).on("close", this.onEnd).resume();
  }

  async read(count: number): Promise<Buffer> {
    if (count < 0 || count > MAX_MESSAGE_BYTES) throw new ProtocolError(`A length of ${count} bytes is out of range`);
    while (this.buffered < count) {
      if (this.ended) throw new ConnectionClosed();
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    const [first] = this.chunks;
    const all = first && this.chunks.length === 1 ? first : Buffer.concat(this.chunks);
    this.chunks = all.length > count ? [all.subarray(count)] : [];
    this.buffered -= count;
    return all.subarray(0, count);
  }

  /** Discards bytes, however many. */
  async skip(count: number): Promise<void> {
    for (let left = count; left > 0; left -= MAX_MESSAGE_BYTES) await this.read(Math.min(left, MAX_MESSAGE_BYTES));
  }

  /** Hands the stream back, paused, with the unread bytes returned to it. */
  release(): void {
    this.stream.off("data", this.onData).off("end", this.onEnd).off("close", this.onEnd).pause();
    if (this.buffered > 0 && !this.ended) this.stream.unshift(Buffer.concat(this.chunks));
  }

  private readonly onData = (chunk: Buffer): void => {
    this.chunks.push(chunk);
    this.buffered += chunk.length;
    this.wake?.();
  };

  private readonly onEnd = (): void => {
    this.ended = true;
    this.wake?.();
  };
}
