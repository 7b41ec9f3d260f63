import type { Readable } from "node:stream";
import { StringDecoder } from "node:string_decoder";

/**
 * Calls `onLine` for each line of a stream. Unlike `node:readline` it splits on "\n" alone, which JSON never holds
 * raw, and it ends a stream whose line outgrows `maxLength`.
 */
export function readLines(stream: Readable, onLine: (line: string) => void, maxLength = Number.POSITIVE_INFINITY) {
  let partial = "";
  // Not `setEncoding`, which a socket upgraded from HTTP refuses.
  const decoder = new StringDecoder();
  stream.on("data", (chunk: Buffer) => {
    const lines = decoder.write(chunk).split("\n");
    lines[0] = partial + lines[0];
    partial = lines.pop() ?? "";
    for (const line of lines) if (line) onLine(line);
    if (partial.length > maxLength) stream.destroy(new Error(`A message is over the limit of ${maxLength} characters`));
  });
}
