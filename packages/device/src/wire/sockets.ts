import { once } from "node:events";
import { connect, type NetConnectOpts, type Socket } from "node:net";
import { type Deadline, hasCode, messageOf, PhonefleetError } from "@phonefleet/core";

export function connectionLost(cause?: unknown): PhonefleetError {
  const reason = cause ? `: ${messageOf(cause)}` : "";
  return new PhonefleetError("offline", `The connection to the phone was lost${reason}`, { cause });
}

/** Runs one step on a new socket, and destroys the socket if the step fails or is given up. */
export async function settingUp<T>(socket: Socket, step: () => Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    socket.destroy();
    throw error instanceof PhonefleetError ? error : connectionLost(error);
  }
}

/** For library calls, which notice neither a deadline nor a closed socket. */
export async function whileOpen<T>(socket: Socket, work: Promise<T>, deadline: Deadline, what: string): Promise<T> {
  let onClose = () => {};
  const closed = new Promise<never>((_, reject) => {
    onClose = () => reject(connectionLost(socket.errored));
  });
  if (socket.destroyed) onClose();
  socket.once("close", onClose);
  try {
    return await deadline.race(Promise.race([work, closed]), what);
  } finally {
    socket.off("close", onClose);
  }
}

/** Every socket of one attachment, so that none outlives it. */
export class Sockets {
  readonly #open = new Set<Socket>();
  #closed = false;

  get closed(): boolean {
    return this.#closed;
  }

  /** Fails with `offline`. Its `details.refused` says that nothing listens there. */
  async dial(address: NetConnectOpts, what: string, deadline: Deadline): Promise<Socket> {
    deadline.check();
    if (this.#closed) throw connectionLost();
    const socket = this.add(connect({ ...address, noDelay: true }));
    const connected = once(socket, "connect").catch((error: unknown) => {
      const details = { refused: hasCode(error, "ECONNREFUSED", "ENOENT") };
      throw new PhonefleetError("offline", `Cannot reach ${what}: ${messageOf(error)}`, { details, cause: error });
    });
    await settingUp(socket, () => whileOpen(socket, connected, deadline, what));
    return socket;
  }

  add<Kind extends Socket>(socket: Kind): Kind {
    this.#open.add(socket);
    // Whoever uses the socket learns of an error from the close that follows it.
    socket.on("error", () => socket.destroy());
    socket.once("close", () => this.#open.delete(socket));
    if (this.#closed) socket.destroy();
    return socket;
  }

  close(): void {
    this.#closed = true;
    for (const socket of this.#open) socket.destroy();
  }
}
