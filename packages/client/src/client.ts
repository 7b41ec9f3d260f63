import type { Input, Output } from "@phonefleet/api";
import { hasCode } from "@phonefleet/core/errors";
import { sendCall } from "./calls.ts";
import { followEvents } from "./events.ts";
import type { Transport } from "./transport.ts";
import type { CallOptions, Client, EventOptions, Lease } from "./types.ts";

type Send = (name: string, args?: object, options?: CallOptions) => Promise<unknown>;

/** Any other property is an operation, so the client needs no copy of the contracts. */
function withOperations<T>(members: object, send: Send): T {
  return new Proxy(members, {
    get(target, name) {
      // `await` and JSON.stringify probe for these two.
      if (name in target || typeof name !== "string" || name === "then" || name === "toJSON") {
        return Reflect.get(target, name) as unknown;
      }
      return (args?: object, options?: CallOptions) => send(name, args, options);
    },
  }) as T;
}

export function createClient(transport: Transport): Client {
  const call: Send = (name, args, options) => sendCall(transport, name, args, options);
  const lease = (args: Input<"acquire">, options?: CallOptions) => takeLease(call, args, options);

  async function withLease<T>(args: Input<"acquire">, work: (held: Lease) => Promise<T>): Promise<T> {
    const held = await lease(args);
    try {
      return await work(held);
    } finally {
      await held.release();
    }
  }

  const events = (options?: EventOptions) => followEvents(transport, options);
  return withOperations({ call, events, lease, withLease }, call);
}

async function takeLease(call: Send, args: Input<"acquire">, options?: CallOptions): Promise<Lease> {
  const { lease: token, phones, ttl_s } = (await call("acquire", args, options)) as Output<"acquire">;
  // A lease that is lost says so at its next input, so a failed renewal needs no report of its own.
  const renewal = setInterval(() => void call("renew", { lease: token }).catch(() => {}), (ttl_s * 1000) / 3);
  if (typeof renewal === "object") renewal.unref();

  async function release(): Promise<void> {
    clearInterval(renewal);
    await call("release", { lease: token }).catch((error: unknown) => {
      if (!hasCode(error, "lease_lost")) throw error;
    });
  }

  const members = { token, phones, release, [Symbol.asyncDispose]: release };
  return withOperations(members, (name, own, callOptions) => call(name, { lease: token, ...own }, callOptions));
}
