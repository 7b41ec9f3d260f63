import type { Socket } from "node:net";

export interface Framing {
  headerBytes: number;
  /** The size of the whole frame, header included. */
  frameBytes(header: Buffer): number;
}

/** Room for a 16-bit screenshot, and a bound on what a phone's garbage can make us hold. */
const LARGEST_FRAME_BYTES = 64 * 1024 * 1024;

/** Cuts a byte stream into frames, copying each byte at most twice however it arrives. */
export class FrameReader {
  readonly #framing: Framing;
  #chunks: Buffer[] = [];
  #held = 0;
  #frameBytes: number | undefined;

  constructor(framing: Framing) {
    this.#framing = framing;
  }

  /** Throws when a length cannot be right, as the stream cannot be followed past it. */
  *push(chunk: Buffer): Generator<Buffer> {
    this.#chunks.push(chunk);
    this.#held += chunk.length;
    while (this.#held >= (this.#frameBytes ?? this.#framing.headerBytes)) {
      const bytes = this.#joined();
      if (this.#frameBytes === undefined) {
        this.#frameBytes = this.#measure(bytes);
        continue;
      }
      const frame = bytes.subarray(0, this.#frameBytes);
      this.#held -= frame.length;
      this.#chunks = this.#held > 0 ? [bytes.subarray(frame.length)] : [];
      this.#frameBytes = undefined;
      yield frame;
    }
  }

  #joined(): Buffer {
    const [first, second] = this.#chunks;
    const bytes = first && !second ? first : Buffer.concat(this.#chunks);
    this.#chunks = [bytes];
    return bytes;
  }

  #measure(header: Buffer): number {
    const size = this.#framing.frameBytes(header);
    if (size < this.#framing.headerBytes || size > LARGEST_FRAME_BYTES) {
      throw new Error(`a message claims to be ${size} bytes long`);
    }
    return size;
  }
}

/** Calls `onFrame` with each frame, and ends the connection at one that cannot be read. Returns the way to stop. */
export function readFrames(socket: Socket, framing: Framing, onFrame: (frame: Buffer) => void): () => void {
  const reader = new FrameReader(framing);
  const onData = (chunk: Buffer) => {
    try {
      for (const frame of reader.push(chunk)) onFrame(frame);
    } catch (error) {
      socket.destroy(error as Error);
    }
  };
  socket.on("data", onData).resume();
  return () => void socket.off("data", onData);
}
