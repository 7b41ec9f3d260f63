import { PhonefleetError, type WireError } from "@phonefleet/core/errors";

export interface Request {
  method: "GET" | "POST";
  path: string;
  headers?: Record<string, string>;
  body?: string;
  signal?: AbortSignal;
}

export interface Reply {
  status: number;
  /** The body, as it arrives. */
  chunks: AsyncIterable<string>;
}

/** Carries a request to the bridge with the caller's credentials. It throws `offline` only if nothing was sent. */
export type Transport = (request: Request) => Promise<Reply>;

export async function* linesOf({ chunks }: Reply): AsyncGenerator<string> {
  let partial = "";
  for await (const chunk of chunks) {
    const lines = chunk.split("\n");
    lines[0] = partial + lines[0];
    partial = lines.pop() ?? "";
    yield* lines;
  }
  if (partial) yield partial;
}

/** The reply's JSON, or the error that it carries. */
export async function jsonOf<T>({ status, chunks }: Reply): Promise<T> {
  let text = "";
  for await (const chunk of chunks) text += chunk;
  const body: unknown = JSON.parse(text);
  if (status >= 400) throw PhonefleetError.fromWire((body as { error: WireError }).error);
  return body as T;
}
