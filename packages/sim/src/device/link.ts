import { randomBytes } from "node:crypto";
import { Duplex } from "node:stream";

interface LinkFaults {
  readonly hung: boolean;
  readonly garbage: boolean;
}

/** One connection as the phone sees it. Faults of the wire act here, so no service needs to know of them. */
export class Link extends Duplex {
  private heldInput: Buffer[] = [];
  private heldWrite: (() => void) | undefined;
  private readonly socket: Duplex;
  private readonly faults: LinkFaults;

  constructor(socket: Duplex, faults: LinkFaults) {
    super();
    this.socket = socket;
    this.faults = faults;
    this.on("error", () => this.destroy());
    socket.on("data", (chunk: Buffer) => (faults.hung ? this.heldInput.push(chunk) : this.push(chunk)));
    socket.on("end", () => (faults.hung ? this.destroy() : this.push(null)));
    socket.on("close", () => this.destroy());
    socket.resume();
  }

  /** Lets through what a hang held back. */
  thaw(): void {
    const write = this.heldWrite;
    this.heldWrite = undefined;
    write?.();
    for (const chunk of this.heldInput.splice(0)) this.push(chunk);
  }

  override _read(): void {}

  override _write(chunk: Buffer, _encoding: string, done: () => void): void {
    const write = () => {
      if (this.socket.write(this.faults.garbage ? randomBytes(chunk.length) : chunk)) done();
      else this.socket.once("drain", done);
    };
    if (this.faults.hung) this.heldWrite = write;
    else write();
  }

  override _final(done: () => void): void {
    this.socket.end(done);
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.socket.destroy();
    done(error);
  }
}
