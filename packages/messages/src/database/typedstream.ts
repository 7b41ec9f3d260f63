/** Version 4, little-endian. */
const SIGNATURE = Buffer.from("\x04\x0bstreamtyped", "latin1");

const TAG = { int16: 0x81, int32: 0x82, new: 0x84 };
/** The number of the first thing that a stream can refer back to. */
const FIRST_REFERENCE = 0x92;

class Malformed extends Error {}

/** Reads the start of NeXT's typedstream format, which NSArchiver writes. */
class StreamReader {
  readonly #bytes: Buffer;
  readonly #sharedStrings: string[] = [];
  #at = SIGNATURE.length;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
  }

  integer(): number {
    const first = this.#byte();
    if (first === TAG.int16) return this.#take(2).readUInt16LE();
    return first === TAG.int32 ? this.#take(4).readUInt32LE() : first;
  }

  string(): string {
    return this.#take(this.integer()).toString();
  }

  /** Each value follows its Objective-C type: `@` is an object and `+` a string of bytes. */
  expectType(type: string): void {
    if (this.#sharedString() !== type) throw new Malformed();
  }

  /** Reads up to an object's contents, and checks that it is of this class or a subclass. */
  expectObject(className: string): void {
    this.expectType("@");
    if (this.#byte() !== TAG.new) throw new Malformed();
    const lineage: string[] = [];
    // The lineage ends with nil, or with a reference to a class that came earlier.
    while (this.#byte() === TAG.new) {
      lineage.push(this.#sharedString());
      this.integer();
    }
    if (!lineage.includes(className)) throw new Malformed();
  }

  #sharedString(): string {
    const tag = this.#byte();
    if (tag === TAG.new) this.#sharedStrings.push(this.string());
    const text = tag === TAG.new ? this.#sharedStrings.at(-1) : this.#sharedStrings[tag - FIRST_REFERENCE];
    if (text === undefined) throw new Malformed();
    return text;
  }

  #byte(): number {
    return this.#take(1).readUInt8();
  }

  #take(count: number): Buffer {
    if (this.#at + count > this.#bytes.length) throw new Malformed();
    this.#at += count;
    return this.#bytes.subarray(this.#at - count, this.#at);
  }
}

/** The text of an archived NSAttributedString, as in `message.attributedBody`. Undefined if it is not one. */
export function attributedText(archive: Buffer): string | undefined {
  if (!archive.subarray(0, SIGNATURE.length).equals(SIGNATURE)) return undefined;
  try {
    const reader = new StreamReader(archive);
    // The system version.
    reader.integer();
    reader.expectObject("NSAttributedString");
    reader.expectObject("NSString");
    reader.expectType("+");
    return reader.string();
  } catch (error) {
    if (error instanceof Malformed) return undefined;
    throw error;
  }
}
