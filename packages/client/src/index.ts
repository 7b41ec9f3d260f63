export { replyLost } from "./calls.ts";
export * from "./local-bridge.ts";
export { connect, openTransport } from "./node.ts";
export { jsonOf } from "./transport.ts";
export type * from "./types.ts";
export { Watchdog } from "./watchdog.ts";
