export { type CallOptions, replyLost } from "./calls.ts";
export type { Client, Lease } from "./client.ts";
export * from "./local-bridge.ts";
export { type ConnectOptions, connect, openTransport } from "./node.ts";
export { jsonOf } from "./transport.ts";
