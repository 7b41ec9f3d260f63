import { once } from "node:events";
import net from "node:net";

export const LOOPBACK = "127.0.0.1";
/** Both ends of every tunnel. go-ios and RTP receivers insist on IPv6. */
export const TUNNEL_HOST = "::1";

/** A listening socket whose `close` also cuts its connections. It can be opened again at the same address. */
export class Listener {
  private server: net.Server | undefined;
  private readonly sockets = new Set<net.Socket>();
  private readonly address: { path: string } | { host: string; port: number };
  private readonly accept: (socket: net.Socket) => void;

  constructor(address: { path: string } | { host: string; port: number }, accept: (socket: net.Socket) => void) {
    this.address = address;
    this.accept = accept;
  }

  get port(): number {
    return "port" in this.address ? this.address.port : 0;
  }

  async open(): Promise<void> {
    if (this.server) return;
    const server = net.createServer({ noDelay: true }, (socket) => {
      this.sockets.add(socket);
      socket.on("error", () => socket.destroy()).on("close", () => this.sockets.delete(socket));
      this.accept(socket);
    });
    await once(server.listen(this.address), "listening");
    this.server = server;
    const bound = server.address();
    if ("port" in this.address && typeof bound === "object" && bound) this.address.port = bound.port;
  }

  dropConnections(): void {
    for (const socket of this.sockets) socket.destroy();
  }

  close(): void {
    this.server?.close();
    this.server = undefined;
    this.dropConnections();
  }
}
