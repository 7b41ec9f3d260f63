import { once } from "node:events";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";

const HEADER_BYTES = 20;
const PHONE = { address: "fd7b:e5b:6f53::1", bytes: "fd7b0e5b6f5300000000000000000001" };

/** go-ios's userspace relay in front of a simulated tunnel. A client first names the address and port that it wants. */
export async function startRelay({ host, port: rsdPort }) {
  let directoryPort = rsdPort;
  const server = createServer((client) => {
    client.on("error", () => {});
    client.once("readable", () => {
      const header = client.read(HEADER_BYTES);
      if (header?.toString("hex", 0, 16) !== PHONE.bytes) return void client.destroy();
      const port = header.readUInt32LE(16);
      pipeline(client, connect(port === rsdPort ? directoryPort : port, host), client, () => {});
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    tunnel: { daemon: "go-ios", host: PHONE.address, port: rsdPort, relayPort: server.address().port },
    sendDirectoryTo: (port) => (directoryPort = port),
    close: () => void server.close(),
  };
}
