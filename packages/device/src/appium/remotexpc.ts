// Only this folder knows appium-ios-remotexpc. Its index loads every service and finds phones through Appium's own
// registry file, so we load single files, and hand them sockets that we have dialled and checked ourselves.
// This leans on its private members, which is why its version is pinned.
import type { EventEmitter } from "node:events";
import { createRequire } from "node:module";
import type { Socket } from "node:net";
import { pathToFileURL } from "node:url";
import type { Dictionary } from "../wire/plist.ts";
import { standInForSupport } from "./light-support.ts";

let library: Promise<URL> | undefined;

async function prepare(): Promise<URL> {
  const index = new URL(import.meta.resolve("appium-ios-remotexpc"));
  const support = standInForSupport(createRequire(index));
  await import(pathToFileURL(support.file).href).finally(support.undo);
  return index;
}

export async function importFile<Exports>(file: string): Promise<Exports> {
  library ??= prepare();
  return import(new URL(`./${file}.js`, await library).href);
}

/** Loads once, on first use. */
function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => (loading ??= load());
}

/** Emits `message` with each body, and `error`. */
export interface XpcTransport extends EventEmitter {
  sendDataFrame(payload: Buffer): void;
  /** Messages held back until the phone opens its flow-control window. */
  sendQueue: unknown[];
  socket: Socket;
  connected: boolean;
  registerSocketHandlers(socket: Socket): void;
  consumeSendWindow(stream: number, bytes: number): void;
}

interface Handshake {
  perform(): Promise<void>;
  dataBytesSent: Record<string, number>;
}

/** In a message, a `bigint` is sent as uint64, a whole number as int64 and any other number as a double. */
export const loadXpc = once(async () => {
  const [{ RemoteXpcFramedTransport }, handshakeFile, { encodeMessage }] = await Promise.all([
    importFile<{ RemoteXpcFramedTransport: new () => XpcTransport }>("lib/remote-xpc/remote-xpc-framed-transport"),
    importFile<{ default: new (socket: Socket) => Handshake }>("lib/remote-xpc/handshake"),
    importFile<{ encodeMessage(this: void, message: { flags: number; id: number; body: Dictionary }): Buffer }>(
      "lib/remote-xpc/xpc-protocol",
    ),
  ]);

  function transportOver(socket: Socket): XpcTransport {
    const transport = new RemoteXpcFramedTransport();
    transport.socket = socket;
    transport.registerSocketHandlers(socket);
    return transport;
  }

  async function shakeHands(transport: XpcTransport): Promise<void> {
    const handshake = new handshakeFile.default(transport.socket);
    await handshake.perform();
    for (const [stream, bytes] of Object.entries(handshake.dataBytesSent)) {
      transport.consumeSendWindow(Number(stream), bytes);
    }
    transport.connected = true;
  }

  return { transportOver, shakeHands, encodeMessage };
});

export interface DtxHeader {
  magic: number;
  cb: number;
  fragmentId: number;
  fragmentCount: number;
  length: number;
  identifier: number;
  conversationIndex: number;
  channelCode: number;
  expectsReply: number;
}

interface DtxHeaders {
  parseMessageHeader(bytes: Buffer): DtxHeader;
  buildMessageHeader(header: DtxHeader): Buffer;
  parsePayloadHeader(bytes: Buffer): { flags: number; auxiliaryLength: number };
  buildPayloadHeader(header: { flags: number; auxiliaryLength: number; totalLength: bigint }): Buffer;
}

/** DTX's headers and NSKeyedArchiver. The library's own DVT client hoards data and has no timeouts. */
export const loadDtx = once(async () => {
  const [{ DTXMessage }, { NSKeyedArchiverEncoder }, decoder, creator, parser] = await Promise.all([
    importFile<{ DTXMessage: DtxHeaders }>("services/ios/dvt/dtx-message"),
    importFile<{ NSKeyedArchiverEncoder: new () => { encode(value: unknown): unknown } }>(
      "services/ios/dvt/nskeyedarchiver-encoder",
    ),
    importFile<{ decodeNSKeyedArchiver(plist: unknown): unknown }>("services/ios/dvt/nskeyedarchiver-decoder"),
    importFile<{ createBinaryPlist(value: unknown): Buffer }>("lib/plist/binary-plist-creator"),
    importFile<{ parseBinaryPlist(bytes: Buffer): unknown }>("lib/plist/binary-plist-parser"),
  ]);
  return {
    headers: DTXMessage,
    archive: (value: unknown) => creator.createBinaryPlist(new NSKeyedArchiverEncoder().encode(value)),
    unarchive: (bytes: Buffer) => decoder.decodeNSKeyedArchiver(parser.parseBinaryPlist(bytes)),
  };
});

export type DtxCodec = Awaited<ReturnType<typeof loadDtx>>;

interface RtpPacket {
  sequence: number;
  ssrc: number;
}

export interface AccessUnitAssembler {
  push(packet: RtpPacket): { nals: Buffer[]; isKeyFrame: boolean } | undefined;
  readonly parameterSets: { vps: Buffer; sps: Buffer; pps: Buffer } | undefined;
  readonly stats: { packetsLost: number };
}

/** `localSsrc` is ours. */
export interface RtcpIdentity {
  localSsrc: number;
  remoteSsrc: number;
  host: string;
  port: number;
}

export interface RtcpKeepalive {
  observeSequence(sequence: number): void;
  stop(): void;
}

interface RtcpFile {
  rtcpIdentityFromStreamConfig(config: unknown, host: string): RtcpIdentity | undefined;
  RtcpKeepalive: { start(sender: { send(packet: Buffer): void }, identity: RtcpIdentity): RtcpKeepalive };
}

/** Asks for a stream through whatever `invoke` it is given. */
interface DisplayService {
  invoke(feature: string, input: Dictionary, options: { actionIdentifier?: string }): Promise<unknown>;
  startVideoStream(
    endpoint: { receiverIp: string; receiverPort: number; senderIp: string },
    options: { displayId: number },
  ): Promise<{ streamConfig: unknown }>;
}

export const loadVideo = once(async () => {
  const [display, assembler, rtp, rtcp, hevc] = await Promise.all([
    importFile<{ DisplayService: new () => DisplayService }>("services/ios/display/index"),
    importFile<{ AccessUnitAssembler: new () => AccessUnitAssembler }>(
      "services/ios/display/video/access-unit-assembler",
    ),
    importFile<{ parseRtpPacket(datagram: Buffer): RtpPacket | undefined }>("services/ios/display/transport/rtp"),
    importFile<RtcpFile>("services/ios/display/transport/rtcp"),
    importFile<{ toAnnexB(nals: Buffer[]): Buffer }>("services/ios/display/video/hevc"),
  ]);
  return { display, assembler, rtp, rtcp, hevc };
});

export type VideoLibrary = Awaited<ReturnType<typeof loadVideo>>;

interface SyslogEntry {
  timestamp: Date;
  filename: string;
  pid: number;
  levelName: string;
  message: string;
}

export function loadSyslog() {
  const file = "services/ios/syslog-service/syslog-entry-parser";
  return importFile<{ parseSyslogEntry(this: void, bytes: Buffer): SyslogEntry }>(file);
}

interface ZipConduit {
  sendIpaFile(socket: Socket, file: string): Promise<unknown>;
}

export async function loadInstaller() {
  const [{ ZipConduitService }, plists] = await Promise.all([
    importFile<{ ZipConduitService: new () => ZipConduit }>("services/ios/zipconduit/index"),
    importFile<{ evaluateProgress(message: Dictionary): { done: boolean } }>("services/ios/zipconduit/plists"),
  ]);
  return {
    sendIpa: (socket: Socket, file: string) => new ZipConduitService().sendIpaFile(socket, file),
    /** Throws with the phone's reason when the install has failed. */
    isInstalled: (progress: Dictionary) => plists.evaluateProgress(progress).done,
  };
}
