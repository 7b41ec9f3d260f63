import { createSocket, type Socket as UdpSocket } from "node:dgram";
import { once } from "node:events";
import { type Deadline, PhonefleetError } from "@phonefleet/core";
import {
  type AccessUnitAssembler,
  loadVideo,
  type RtcpIdentity,
  type RtcpKeepalive,
  type VideoLibrary,
} from "../appium/remotexpc.ts";
import type { TunnelSession } from "../wire/tunnel.ts";
import { XpcConnection } from "../wire/xpc.ts";
import { envelope, outputOf, SERVICES } from "./invoke.ts";

/** Holds a keyframe's burst of packets while this process is busy. */
const RECEIVE_BUFFER_BYTES = 4 * 1024 * 1024;
const PICTURE_LOSS_HEADER = 0x81ce0002;

interface RtpListener {
  /** A keyframe comes with its parameter sets. */
  unit(data: Buffer, isKeyframe: boolean): void;
  packetsLost(): void;
}

/** One display stream from the phone: HEVC over RTP, and the receiver reports that keep it going. */
export class RtpSession {
  readonly #library: VideoLibrary;
  readonly #control: XpcConnection;
  readonly #udp: UdpSocket;
  readonly #assembler: AccessUnitAssembler;
  #identity: RtcpIdentity | undefined;
  #keepalive: RtcpKeepalive | undefined;
  #closed = false;

  private constructor(library: VideoLibrary, control: XpcConnection, listener: RtpListener) {
    const { remoteAddress, remoteFamily } = control.socket;
    this.#library = library;
    this.#control = control;
    this.#assembler = new library.assembler.AccessUnitAssembler();
    this.#udp = createSocket(remoteFamily === "IPv6" ? "udp6" : "udp4");
    // A report that cannot be sent is followed by another in a second.
    this.#udp.on("error", () => {});
    this.#udp.on("message", (datagram, sender) => {
      if (sender.address === remoteAddress) this.#onDatagram(datagram, listener);
    });
  }

  static async start(tunnel: TunnelSession, displayId: number, listener: RtpListener, deadline: Deadline) {
    const library = await loadVideo();
    const control = await XpcConnection.open(await tunnel.dialChecked(SERVICES.display, deadline), deadline);
    const session = new RtpSession(library, control, listener);
    try {
      await session.#negotiate(displayId, deadline);
      return session;
    } catch (error) {
      session.close();
      throw PhonefleetError.from(error, "device_error");
    }
  }

  askForKeyframe(): void {
    if (!this.#identity) return;
    const packet = Buffer.alloc(12);
    packet.writeUInt32BE(PICTURE_LOSS_HEADER, 0);
    packet.writeUInt32BE(this.#identity.localSsrc >>> 0, 4);
    packet.writeUInt32BE(this.#identity.remoteSsrc >>> 0, 8);
    this.#send(packet);
  }

  /** With no more reports, the phone ends the stream by itself in 20 s. */
  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#keepalive?.stop();
    this.#control.close();
    this.#udp.close();
  }

  async #negotiate(displayId: number, deadline: Deadline): Promise<void> {
    const { localAddress: receiverIp = "", remoteAddress: senderIp = "" } = this.#control.socket;
    // On the tunnel's own address, where the library would listen on every interface.
    await deadline.race(once(this.#udp.bind(0, receiverIp), "listening"));
    this.#enlargeBuffer();

    const service = new this.#library.display.DisplayService();
    service.invoke = async (feature, input, { actionIdentifier: action }) => {
      this.#control.send(envelope({ feature, action, input }), { wantsReply: true });
      return outputOf(await this.#control.receive("the display stream", deadline));
    };
    const endpoint = { receiverIp, receiverPort: this.#udp.address().port, senderIp };
    const { streamConfig } = await service.startVideoStream(endpoint, { displayId });

    const { rtcp } = this.#library;
    this.#identity = rtcp.rtcpIdentityFromStreamConfig(streamConfig, senderIp);
    if (!this.#identity) throw new PhonefleetError("device_error", "The phone did not say where its stream comes from");
    this.#keepalive = rtcp.RtcpKeepalive.start({ send: (packet) => this.#send(packet) }, this.#identity);
  }

  #enlargeBuffer(): void {
    try {
      this.#udp.setRecvBufferSize(RECEIVE_BUFFER_BYTES);
    } catch {
      // macOS refuses a size past its limit. The usual one only loses more packets.
    }
  }

  #send(packet: Buffer): void {
    if (this.#identity && !this.#closed) this.#udp.send(packet, this.#identity.port, this.#identity.host);
  }

  #onDatagram(datagram: Buffer, listener: RtpListener): void {
    const packet = this.#library.rtp.parseRtpPacket(datagram);
    if (!packet) return;
    this.#keepalive?.observeSequence(packet.sequence);
    const lostBefore = this.#assembler.stats.packetsLost;
    const unit = this.#assembler.push(packet);
    if (this.#assembler.stats.packetsLost > lostBefore) listener.packetsLost();
    const sets = this.#assembler.parameterSets;
    if (!unit || !sets) return;
    const lacksSets = unit.isKeyFrame && !unit.nals.includes(sets.sps);
    const nals = lacksSets ? [sets.vps, sets.sps, sets.pps, ...unit.nals] : unit.nals;
    listener.unit(this.#library.hevc.toAnnexB(nals), unit.isKeyFrame);
  }
}
