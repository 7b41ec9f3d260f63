import { randomUUID, X509Certificate } from "node:crypto";
import type { Duplex } from "node:stream";
import { createSecureContext, TLSSocket } from "node:tls";
import { xmlPlist } from "../wire/plist.ts";
import { ConnectionClosed, ProtocolError } from "../wire/reader.ts";

/** One self-signed certificate stands for the root, the host and the phone. It lives only in memory. */
async function makeCredentials() {
  const { generate } = await import("selfsigned");
  const subject = [{ name: "commonName", value: "Simulated iPhone" }];
  const { cert, private: key } = await generate(subject, { keySize: 2048, algorithm: "sha256" });
  const fingerprint = new X509Certificate(cert).fingerprint256;
  return { cert, key, fingerprint, context: createSecureContext({ cert, key }) };
}

/** The trust between this host and its phones. */
export class Pairing {
  readonly hostId = randomUUID().toUpperCase();
  readonly systemBuid = randomUUID().toUpperCase();
  private made: ReturnType<typeof makeCredentials> | undefined;

  /** Making an RSA key is slow, so it happens once, off the path to the ready line. */
  credentials(): ReturnType<typeof makeCredentials> {
    this.made ??= makeCredentials();
    return this.made;
  }

  async record(): Promise<Buffer> {
    const { cert, key } = await this.credentials();
    return xmlPlist({
      HostID: this.hostId,
      SystemBUID: this.systemBuid,
      HostCertificate: Buffer.from(cert),
      HostPrivateKey: Buffer.from(key),
      DeviceCertificate: Buffer.from(cert),
      RootCertificate: Buffer.from(cert),
      RootPrivateKey: Buffer.from(key),
      EscrowBag: Buffer.alloc(32),
      WiFiMACAddress: "02:00:00:00:00:00",
    });
  }

  /** Starts TLS on an open connection. The host must present the certificate of its pair record. */
  async secure(link: Duplex): Promise<Duplex> {
    const { context, fingerprint } = await this.credentials();
    if (link.destroyed) throw new ConnectionClosed();
    const socket = new TLSSocket(link, { isServer: true, secureContext: context, requestCert: true });
    await new Promise<void>((resolve, reject) => {
      socket.once("secure", resolve).on("error", reject);
      link.once("close", () => reject(new ConnectionClosed()));
    });
    if (socket.getPeerCertificate().fingerprint256 === fingerprint) return socket;
    socket.destroy();
    throw new ProtocolError("The host's TLS certificate is not the one in the pair record");
  }
}
