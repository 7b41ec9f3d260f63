import { posix } from "node:path";
import type { CrashReport, Phone } from "../phone/index.ts";
import { Cursor, u64 } from "../wire/cursor.ts";
import { ProtocolError } from "../wire/reader.ts";
import type { PlistService } from "./commands.ts";

const MAGIC = Buffer.from("CFA6LPAA");
const HEADER_BYTES = 40;
const OPERATION = { status: 1, data: 2, list: 3, remove: 8, stat: 0xa, open: 0xd, opened: 0xe, read: 0xf, close: 0x14 };
const STATUS = { ok: 0, invalidArgument: 7, notFound: 8, denied: 10, unsupported: 15 };
const READ_ONLY = 1n;

type Reply = [operation: number, payload: Buffer];

/** Reports that a client has deleted. */
const removed = new WeakSet<CrashReport>();

function status(code: number): Reply {
  return [OPERATION.status, u64(code)];
}

function strings(values: (string | number | bigint)[]): Reply {
  return [OPERATION.data, Buffer.from(values.map((value) => `${value}\0`).join(""))];
}

function stat(type: string, size: number, atMs: number): Reply {
  const time = BigInt(Math.round(atMs)) * 1_000_000n;
  const fields = { st_size: size, st_blocks: Math.ceil(size / 512), st_nlink: 1, st_ifmt: type };
  return strings(Object.entries({ ...fields, st_mtime: time, st_birthtime: time }).flat());
}

/** go-ios leaves out the closing NUL. */
function readPath(payload: Cursor): string {
  const [path = ""] = payload.bytes(payload.remaining).toString().split("\0");
  return posix.resolve("/", path);
}

/** Apple File Conduit over one flat folder of crash reports. */
class CrashFolder {
  private readonly unread = new Map<bigint, Buffer>();
  private lastHandle = 0n;
  private readonly phone: Phone;

  constructor(phone: Phone) {
    this.phone = phone;
  }

  answer(operation: number, payload: Cursor): Reply {
    switch (operation) {
      case OPERATION.list:
        if (readPath(payload) !== "/") return status(STATUS.notFound);
        return strings([".", "..", ...this.reports().map(({ name }) => name)]);
      case OPERATION.stat: {
        const path = readPath(payload);
        if (path === "/") return stat("S_IFDIR", 0, 0);
        return this.withReport(path, ({ content, at }) => stat("S_IFREG", Buffer.byteLength(content), at));
      }
      case OPERATION.remove:
        return this.withReport(readPath(payload), (report) => {
          removed.add(report);
          return status(STATUS.ok);
        });
      case OPERATION.open:
        if (payload.u64() !== READ_ONLY) return status(STATUS.denied);
        return this.withReport(readPath(payload), ({ content }) => {
          this.unread.set(++this.lastHandle, Buffer.from(content));
          return [OPERATION.opened, u64(this.lastHandle)];
        });
      case OPERATION.read:
        return this.read(payload.u64(), Number(payload.u64()));
      case OPERATION.close:
        return status(this.unread.delete(payload.u64()) ? STATUS.ok : STATUS.invalidArgument);
      default:
        return status(STATUS.unsupported);
    }
  }

  private reports(): CrashReport[] {
    return this.phone.crashReports.filter((report) => !removed.has(report));
  }

  private withReport(path: string, use: (report: CrashReport) => Reply): Reply {
    const report = this.reports().find(({ name }) => `/${name}` === path);
    return report ? use(report) : status(STATUS.notFound);
  }

  private read(handle: bigint, size: number): Reply {
    const rest = this.unread.get(handle);
    if (!rest) return status(STATUS.invalidArgument);
    this.unread.set(handle, rest.subarray(size));
    return [OPERATION.data, rest.subarray(0, size)];
  }
}

export const crashReportCopy: PlistService = async ({ reader, link }, device) => {
  const folder = new CrashFolder(device.phone);
  for (;;) {
    const header = await reader.read(HEADER_BYTES);
    if (!header.subarray(0, MAGIC.length).equals(MAGIC)) throw new ProtocolError("Not an AFC packet");
    const request = await reader.read(Number(header.readBigUInt64LE(8)) - HEADER_BYTES);
    await device.delay("request");
    const [operation, payload] = folder.answer(Number(header.readBigUInt64LE(32)), new Cursor(request));
    const length = HEADER_BYTES + payload.length;
    // File data and listings follow the header; a status or a handle counts as part of it.
    const headerLength = operation === OPERATION.data ? HEADER_BYTES : length;
    const packetNumber = header.subarray(24, 32);
    link.write(Buffer.concat([MAGIC, u64(length), u64(headerLength), packetNumber, u64(operation), payload]));
  }
};

/** Says that new reports have been moved into the folder, then waits for the client to leave. */
export const crashReportMover: PlistService = async ({ link, reader }) => {
  link.write("ping\0");
  await reader.skip(Number.POSITIVE_INFINITY);
};
