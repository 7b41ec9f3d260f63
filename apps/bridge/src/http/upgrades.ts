import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { PhonefleetError, type Role } from "@phonefleet/core";
import type { Access } from "./access.ts";
import { HTTP_STATUS } from "./errors.ts";

export interface Upgrade {
  request: IncomingMessage;
  socket: Duplex;
  head: Buffer;
  url: URL;
  role: Role;
}

/** Streams that leave HTTP behind, by path. They pass the same checks as any route first. */
export type UpgradeRoutes = Map<string, (upgrade: Upgrade) => void>;

export function upgradeListener(access: Access, routes: UpgradeRoutes) {
  return (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    socket.on("error", () => socket.destroy());
    try {
      access.refuseForeign(request);
      const role = access.roleOf(request);
      const url = new URL(request.url ?? "/", "http://localhost");
      const route = routes.get(url.pathname);
      if (!route) throw new PhonefleetError("not_found", "There is no such stream");
      route({ request, socket, head, url, role });
    } catch (error) {
      refuse(socket, PhonefleetError.from(error));
    }
  };
}

function refuse(socket: Duplex, error: PhonefleetError): void {
  const status = HTTP_STATUS[error.code];
  const body = JSON.stringify({ error: error.toWire() });
  const headers = `content-type: application/json\r\ncontent-length: ${Buffer.byteLength(body)}\r\nconnection: close`;
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${headers}\r\n\r\n${body}`);
}
