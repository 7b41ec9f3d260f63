import { parseReply, type Reply } from "./client.ts";

/** The first place where `value` is a string. An error's `value` is an object. */
const VALUE_START = /"value"\s*:\s*"/;
/** Only a session id can come before the value. */
const LONGEST_PREAMBLE = 256;
const QUOTE = 0x22;

/**
 * Reads replies whose value is megabytes of base64, giving the decoded bytes as the value. `JSON.parse` would cost
 * more than all else that a screenshot takes, so it sees only what is around the value.
 */
export class ScreenshotReplies {
  /** Held weakly, so that a phone at rest keeps none of it. */
  #last: WeakRef<{ encoded: Buffer; image: Buffer }> | undefined;

  readonly parse = (body: Buffer): Reply => {
    const opening = VALUE_START.exec(body.toString("latin1", 0, LONGEST_PREAMBLE));
    if (!opening) return parseReply(body);
    const start = opening.index + opening[0].length;
    const end = body.indexOf(QUOTE, start);
    const reply = parseReply(end < 0 ? body : Buffer.concat([body.subarray(0, start), body.subarray(end)]));
    return reply.value === "" ? { ...reply, value: this.#decode(body.subarray(start, end)) } : parseReply(body);
  };

  /** WebDriverAgent writes each slash as `\/`, and the decoder passes over the backslash. */
  #decode(encoded: Buffer): Buffer {
    const last = this.#last?.deref();
    if (last?.encoded.equals(encoded)) return last.image;
    const image = Buffer.from(encoded.toString("latin1"), "base64");
    this.#last = new WeakRef({ encoded, image });
    return image;
  }
}
