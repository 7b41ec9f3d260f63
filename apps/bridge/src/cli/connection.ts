import { type Client, connect, jsonOf, openTransport } from "@phonefleet/client";
import type { Role } from "@phonefleet/core";
import type { Credentials } from "../http/sign-in.ts";

/**
 * The bridge at `PHONEFLEET_URL`, or else this home's, started if need be. Commands act as an agent unless they are
 * the operator's own, so a tap from a shell meets the same approval gate as any other.
 */
export function connectFromCli(role: Role = "agent"): Promise<Client> {
  return connect({ role, name: role === "operator" ? "operator" : `cli ${process.pid}` });
}

/** The running bridge's address and agent token, with a new sign-in link. */
export async function fetchCredentials(): Promise<Credentials> {
  const transport = await openTransport({ role: "operator" });
  return jsonOf(await transport({ method: "POST", path: "/credentials" }));
}
