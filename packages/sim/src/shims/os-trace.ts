import { buildBinary } from "plist";
import type { LogLine } from "../phone/index.ts";
import { u32 } from "../wire/cursor.ts";
import { commandService } from "./commands.ts";

const PLIST_MARKER = 0x01;
const ENTRY_MARKER = 0x02;
const ENTRY_HEADER_BYTES = 129;
const OFFSET = { pid: 9, seconds: 55, microseconds: 63, level: 68, imageNameSize: 107, messageSize: 109 };
const LEVELS = { Notice: 0x00, Error: 0x10 };
const MAX_MESSAGE_CHARACTERS = 1024;
const HEARTBEAT_MS = 250;

function encodeEntry({ at, pid, level, process, message }: LogLine): Buffer {
  const path = Buffer.from(`/usr/libexec/${process}\0`);
  const text = Buffer.from(`${message.slice(0, MAX_MESSAGE_CHARACTERS)}\0`);
  const header = Buffer.alloc(ENTRY_HEADER_BYTES);
  header.writeUInt32LE(pid, OFFSET.pid);
  header.writeUInt32LE(Math.floor(at / 1000), OFFSET.seconds);
  header.writeUInt32LE(Math.floor(at % 1000) * 1000, OFFSET.microseconds);
  header.writeUInt8(LEVELS[level], OFFSET.level);
  header.writeUInt16LE(path.length, OFFSET.imageNameSize);
  header.writeUInt16LE(text.length, OFFSET.messageSize);
  const entry = Buffer.concat([header, path, path, text]);
  return Buffer.concat([Buffer.of(ENTRY_MARKER), u32(entry.length), entry]);
}

/** The live log. It has no history, and like a phone's it is never quiet for long. */
export const osTraceRelay = commandService("Request", {
  StartActivity({ request, channel: { link }, device: { phone } }) {
    if (link.destroyed) return;
    const accepted = buildBinary({ Status: "RequestSuccessful" });
    link.write(Buffer.concat([Buffer.of(PLIST_MARKER), u32(accepted.length).swap32(), accepted]));

    const wanted = typeof request.Pid === "number" && request.Pid >= 0 ? request.Pid : undefined;
    function relay(line: LogLine): void {
      if (wanted === undefined || wanted === line.pid) link.write(encodeEntry(line));
    }
    const heartbeat = setInterval(() => {
      const message = `Battery at ${phone.identity.battery}%`;
      relay({ at: Date.now(), process: "powerd", pid: 30, level: "Notice", message });
    }, HEARTBEAT_MS);
    phone.on("log", relay);
    link.once("close", () => {
      clearInterval(heartbeat);
      phone.off("log", relay);
    });
  },
});
