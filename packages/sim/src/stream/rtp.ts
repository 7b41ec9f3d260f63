import { type AccessUnit, isSlice, nalType } from "./hevc.ts";

export const PAYLOAD_TYPE = 100;
const MAX_PAYLOAD_BYTES = 1200;
const VERSION_2_WITH_EXTENSION = 0x90;
const MARKER = 0x80;
/** A profile, a length of one word, and that word. */
const HEADER_EXTENSION = Buffer.from("bede000100000000", "hex");
const NAL = { aggregate: 48, fragment: 49 };
const FRAGMENT = { start: 0x80, end: 0x40 };
/** A phone appends these bytes to each slice. */
const SLICE_TRAILER = Buffer.from("04f00ac0000003000004ec0ab003", "hex");
const TICKS_PER_MS = 90;

function aggregate(nals: Buffer[]): Buffer {
  const sized = nals.flatMap((nal) => [Buffer.of(nal.length >> 8, nal.length & 0xff), nal]);
  return Buffer.concat([Buffer.of(NAL.aggregate << 1, 1), ...sized]);
}

function fragments(nal: Buffer): Buffer[] {
  if (nal.length <= MAX_PAYLOAD_BYTES) return [nal];
  const header = [(nal.readUInt8(0) & 0x81) | (NAL.fragment << 1), nal.readUInt8(1)];
  const parts: Buffer[] = [];
  for (let offset = 2; offset < nal.length; offset += MAX_PAYLOAD_BYTES) {
    const start = offset === 2 ? FRAGMENT.start : 0;
    const end = offset + MAX_PAYLOAD_BYTES >= nal.length ? FRAGMENT.end : 0;
    const data = nal.subarray(offset, offset + MAX_PAYLOAD_BYTES);
    parts.push(Buffer.concat([Buffer.of(...header, start | end | nalType(nal)), data]));
  }
  return parts;
}

/** Packs pictures as RFC 7798 describes. */
export class Packetizer {
  private sequence = 0;
  private readonly ssrc: number;

  constructor(ssrc: number) {
    this.ssrc = ssrc;
  }

  pack(unit: AccessUnit, atMs: number): Buffer[] {
    const firstSlice = unit.findIndex(isSlice);
    const parameterSets = unit.slice(0, firstSlice);
    const together = aggregate(parameterSets);
    const fits = parameterSets.length > 1 && together.length <= MAX_PAYLOAD_BYTES;
    const rest = unit.slice(firstSlice).map((nal) => (isSlice(nal) ? Buffer.concat([nal, SLICE_TRAILER]) : nal));
    const payloads = [...(fits ? [together] : parameterSets.flatMap(fragments)), ...rest.flatMap(fragments)];

    return payloads.map((payload, index) => {
      const header = Buffer.alloc(12);
      header.writeUInt8(VERSION_2_WITH_EXTENSION, 0);
      header.writeUInt8(PAYLOAD_TYPE | (index === payloads.length - 1 ? MARKER : 0), 1);
      header.writeUInt16BE(this.sequence++ & 0xffff, 2);
      header.writeUInt32BE((atMs * TICKS_PER_MS) >>> 0, 4);
      header.writeUInt32BE(this.ssrc, 8);
      return Buffer.concat([header, HEADER_EXTENSION, payload]);
    });
  }
}

const RTCP = { receiverReport: 201, feedback: 206 };
const PICTURE_LOSS = 1;

/** What a compound RTCP packet asks of the sender with this SSRC. */
export function readRtcp(packet: Buffer, ssrc: number): { keepAlive: boolean; pictureLoss: boolean } {
  const asked = { keepAlive: false, pictureLoss: false };
  for (let offset = 0; offset + 12 <= packet.length; offset += 4 * (packet.readUInt16BE(offset + 2) + 1)) {
    const first = packet.readUInt8(offset);
    if (first >> 6 !== 2 || packet.readUInt32BE(offset + 8) !== ssrc) continue;
    const type = packet.readUInt8(offset + 1);
    if (type === RTCP.receiverReport) asked.keepAlive = true;
    if (type === RTCP.feedback && (first & 0x1f) === PICTURE_LOSS) asked.pictureLoss = true;
  }
  return asked;
}
