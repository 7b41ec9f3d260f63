export { LeaseClient } from "./client.ts";
export { Fence } from "./fence.ts";
// What the daemon shares with its clients.
export * from "./files.ts";
export * from "./journal.ts";
export * from "./presence.ts";
export * from "./protocol.ts";
export { holderOf } from "./refusals.ts";
export type * from "./types.ts";
