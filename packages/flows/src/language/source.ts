import { createHash } from "node:crypto";
import path from "node:path";
import { FLOW_LIMITS } from "@phonefleet/api";
import { PhonefleetError } from "@phonefleet/core";
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";

/** A flow with the text of all that it includes, so that it means the same after a restart and on another host. */
export interface FlowSources {
  entry: string;
  files: Record<string, string>;
}

export type Path = readonly PropertyKey[];

/** Steps as plain data, and the means to say where a part of them was written. */
export interface Source {
  file: string;
  data: unknown;
  locate(at: Path): string;
}

/** UTF-8 takes up to three bytes for one of JavaScript's characters. */
export const LARGEST_FLOW_BYTES = FLOW_LIMITS.characters * 3;

const QUOTE_HINT = 'Put quotes around a value that starts with @ or #, holds ": ", or has ${name} inside { }.';

const SPACE_HINT = "Replace it with ordinary spaces.";

export function flowError(where: string, message: string, hint = "Correct the flow. No phone was touched.") {
  return new PhonefleetError("invalid_argument", `${where}: ${message}`, { hint });
}

/** How a file was saved changes neither its meaning nor its hash. */
export function normalText(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

export function hashOf(texts: string[]): string {
  return createHash("sha256").update(JSON.stringify(texts)).digest("hex");
}

/** The file that a reference means: a path beside the including file, or else a flow's name. */
export function fileFor(reference: string, from = ""): string {
  return /\.ya?ml$/i.test(reference) ? path.posix.join(path.posix.dirname(from), reference) : `${reference}.yaml`;
}

/** Every scalar stays text, so 007, 17.10 and No are what was written. A value that was left empty is null. */
export function parseSource(file: string, text: string): Source {
  if (text.length > FLOW_LIMITS.characters) {
    throw flowError(file, `it is longer than the limit of ${FLOW_LIMITS.characters} characters`);
  }
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { schema: "failsafe", lineCounter, prettyErrors: false, stringKeys: true });
  const lineAt = (offset: number) => `${file}:${Math.max(lineCounter.linePos(offset).line, 1)}`;
  const [problem] = [...document.errors, ...document.warnings];
  if (problem) {
    const line = text.split("\n")[lineCounter.linePos(problem.pos[0]).line - 1];
    const unseen = line?.includes("\u00A0")
      ? ". The line has a no-break space, which YAML does not take for a space"
      : "";
    const isSpacing = unseen || problem.code === "TAB_AS_INDENT";
    throw flowError(lineAt(problem.pos[0]), problem.message + unseen, isSpacing ? SPACE_HINT : QUOTE_HINT);
  }

  visit(document, {
    Scalar(key, scalar) {
      if (key !== "key" && scalar.type === "PLAIN" && scalar.value === "") scalar.value = null;
    },
    // An alias can be circular or vast, and `include` does the same job within the limits.
    Alias(_key, alias) {
      throw flowError(lineAt(alias.range?.[0] ?? 0), "YAML aliases are not supported: quote the text, or use include");
    },
  });
  return { file, data: document.toJS(), locate: (at) => lineAt(offsetOf(document.contents, at)) };
}

/** Where the deepest part of the path that exists is written. */
function offsetOf(root: unknown, at: Path): number {
  let node = root;
  let offset = 0;
  for (const key of at) {
    const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : undefined;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    const written = pair?.key ?? node;
    if (!isNode(written)) break;
    offset = written.range?.[0] ?? offset;
  }
  return offset;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
