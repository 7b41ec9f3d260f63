import { crc32 } from "node:zlib";

/** An .ipa file that holds only an Info.plist with these strings. */
export function ipaOf(info: Record<string, string>) {
  const entries = Object.entries(info).map(([key, value]) => `<key>${key}</key><string>${value}</string>`);
  return zipOf("Payload/Sample.app/Info.plist", `<plist version="1.0"><dict>${entries.join("")}</dict></plist>`);
}

/** A zip archive of one stored file. */
function zipOf(fileName, content) {
  const [name, data] = [Buffer.from(fileName), Buffer.from(content)];
  const sizes = Buffer.alloc(26);
  sizes.writeUInt32LE(crc32(data), 10);
  sizes.writeUInt32LE(data.length, 14);
  sizes.writeUInt32LE(data.length, 18);
  sizes.writeUInt16LE(name.length, 22);
  const entry = Buffer.concat([Buffer.from("PK\x03\x04"), sizes, name, data]);
  const directory = Buffer.concat([Buffer.from("PK\x01\x02\0\0"), sizes, Buffer.alloc(14), name]);
  const end = Buffer.concat([Buffer.from("PK\x05\x06\0\0\0\0\x01\0\x01\0"), Buffer.alloc(10)]);
  end.writeUInt32LE(directory.length, 12);
  end.writeUInt32LE(entry.length, 16);
  return Buffer.concat([entry, directory, end]);
}
