import { once } from "node:events";
import { WebSocket } from "ws";

/** Watches phones as the workspace does. `onFrame` gets each header, with `jpeg` when the picture changed. */
export async function watchLive(fleet, phones, onFrame) {
  const headers = { authorization: `Bearer ${fleet.token}` };
  const socket = new WebSocket(`${fleet.url.replace("http", "ws")}/live`, { headers });
  let header;
  socket.on("message", (data, isBinary) => {
    if (!isBinary) header = JSON.parse(data);
    if (!isBinary && header.changed) return;
    onFrame({ ...header, jpeg: isBinary ? data : undefined });
    socket.send(JSON.stringify({ shown: header.phone }));
  });
  await once(socket, "open");
  socket.send(JSON.stringify({ watch: phones }));
  return () => socket.terminate();
}
