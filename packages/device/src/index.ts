export * from "./driver.ts";
export type * from "./registry/route.ts";
export type * from "./services.ts";
