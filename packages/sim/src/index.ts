export { defineSimCommand } from "./command.ts";
export type { SimReady } from "./fleet.ts";
