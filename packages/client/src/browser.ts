import { createClient } from "./client.ts";
import type { Transport } from "./transport.ts";
import type { Client } from "./types.ts";

export { PhonefleetError } from "@phonefleet/core/errors";
export type { Client, Lease } from "./types.ts";

async function* textOf(response: Response): AsyncGenerator<string> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  try {
    for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) yield part.value;
  } finally {
    void reader?.cancel().catch(() => {});
  }
}

const throughFetch: Transport = async ({ path, ...request }) => {
  const response = await fetch(path, request);
  return { status: response.status, chunks: textOf(response) };
};

/** A client for a page that the bridge served. Its cookie is the credential. */
export function connect(): Client {
  return createClient(throughFetch);
}
