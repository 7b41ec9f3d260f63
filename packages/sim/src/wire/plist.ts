import type { Duplex } from "node:stream";
import { build, buildBinary, type PlistValue, parse } from "plist";
import { z } from "zod";
import { ByteReader } from "./reader.ts";

export type PlistDictionary = { [key: string]: PlistValue };

const dictionary = z.record(z.string(), z.unknown());

/** Takes XML or binary. */
export function parseDictionary(bytes: Buffer): Record<string, unknown> {
  return dictionary.parse(parse(bytes));
}

export function xmlPlist(value: PlistValue): Buffer {
  return Buffer.from(build(value));
}

/** Lockdown's framing, which most services share: a big-endian length, then a plist. */
export class PlistChannel {
  readonly reader: ByteReader;
  readonly link: Duplex;

  constructor(link: Duplex) {
    this.link = link;
    this.reader = new ByteReader(link);
  }

  async receive(): Promise<Record<string, unknown>> {
    const length = (await this.reader.read(4)).readUInt32BE();
    return parseDictionary(await this.reader.read(length));
  }

  /** Resolves once all that was sent has passed through TLS. */
  end(): Promise<void> {
    return new Promise((resolve) => this.link.end(resolve));
  }

  send(value: PlistValue, format: "xml" | "binary" = "xml"): void {
    const body = format === "xml" ? xmlPlist(value) : buildBinary(value);
    const length = Buffer.alloc(4);
    length.writeUInt32BE(body.length);
    this.link.write(Buffer.concat([length, body]));
  }
}
