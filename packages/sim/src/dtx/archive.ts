import { buildBinary, type PlistValue, parseBinary } from "plist";
import { z } from "zod";
import type { PlistDictionary } from "../wire/plist.ts";
import { ProtocolError } from "../wire/reader.ts";

const MAX_DEPTH = 32;
/** Shared references can make a small archive stand for a vast tree. */
const MAX_VISITS = 100_000;

/** An NSError. */
export class DtxError extends Error {
  readonly domain: string;
  readonly code: number;

  constructor(domain: string, code: number, message: string) {
    super(message);
    this.domain = domain;
    this.code = code;
  }
}

export type Archivable =
  null | boolean | number | string | Uint8Array | DtxError | Archivable[] | { [key: string]: Archivable };

/** Encodes a value as NSKeyedArchiver does: a flat list of objects that point at each other. */
export function archive(root: Archivable): Buffer {
  const objects: PlistValue[] = ["$null"];

  function add(value: Archivable): PlistDictionary {
    if (value === null) return { CF$UID: 0 };
    const index = objects.push(null) - 1;
    objects[index] = flatten(value);
    return { CF$UID: index };
  }

  function instance(name: string, fields: PlistDictionary): PlistDictionary {
    return { ...fields, $class: { CF$UID: objects.push({ $classname: name, $classes: [name, "NSObject"] }) - 1 } };
  }

  function flatten(value: NonNullable<Archivable>): PlistValue {
    if (typeof value !== "object" || value instanceof Uint8Array) return value;
    if (Array.isArray(value)) return instance("NSArray", { "NS.objects": value.map(add) });
    if (value instanceof DtxError) {
      const NSUserInfo = add({ NSLocalizedDescription: value.message });
      return instance("NSError", { NSCode: value.code, NSDomain: add(value.domain), NSUserInfo });
    }
    const fields = { "NS.keys": Object.keys(value).map(add), "NS.objects": Object.values(value).map(add) };
    return instance("NSDictionary", fields);
  }

  const $top = { root: add(root) };
  const bytes = buildBinary({ $version: 100000, $archiver: "NSKeyedArchiver", $top, $objects: objects });
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

const reference = z.object({ CF$UID: z.int() }).transform((uid) => uid.CF$UID);
const archiveSchema = z.object({
  $archiver: z.literal("NSKeyedArchiver"),
  $top: z.object({ root: reference }),
  $objects: z.array(z.unknown()),
});
const instanceSchema = z.object({
  "NS.keys": z.array(reference).optional(),
  "NS.objects": z.array(reference).optional(),
  "NS.string": z.string().optional(),
  "NS.data": z.instanceof(Uint8Array).optional(),
});

/** Decodes Foundation's strings, numbers, data and collections. An object of any other class comes out as null. */
export function unarchive(bytes: Buffer): unknown {
  const { $top, $objects } = archiveSchema.parse(parseBinary(bytes));
  let visits = 0;

  function resolve(index: number, depth: number): unknown {
    if (depth > MAX_DEPTH || ++visits > MAX_VISITS) throw new ProtocolError("The archive is too deep or too large");
    if (index >= $objects.length) throw new ProtocolError("The archive points outside itself");
    const object = index === 0 ? null : $objects[index];
    if (typeof object !== "object" || object === null || object instanceof Uint8Array) return object;
    const fields = instanceSchema.parse(object);
    const items = fields["NS.objects"]?.map((item) => resolve(item, depth + 1));
    const keys = fields["NS.keys"]?.map((key) => String(resolve(key, depth + 1)));
    if (keys) return Object.fromEntries(keys.map((key, position) => [key, items?.[position]]));
    return items ?? fields["NS.string"] ?? fields["NS.data"] ?? null;
  }

  return resolve($top.root, 0);
}
