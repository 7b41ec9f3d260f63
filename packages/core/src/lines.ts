import type { Readable } from "node:stream";

/**
 * Calls `onLine` for each line of a stream. Unlike `node:readline` it splits on "\n" alone, which JSON never holds
 * raw, and it ends a stream whose line outgrows `maxLength`.
 */
export function readLines(stream: Readable, onLine: (line: string) => void, maxLength = Number.POSITIVE_INFINITY) {
  let partial = "";
  stream.setEncoding("utf8");
  stream.on("data", (chunk: string) => {
    const lines = chunk.split("\n");
    lines[0] = partial + lines[0];
    partial = lines.pop() ?? "";
    for (const line of lines) if (line) onLine(line);
    if (partial.length > maxLength) stream.destroy(new Error(`A message is over the limit of ${maxLength} characters`));
  });
}
