export { Fleet } from "./fleet.ts";
export type { EventLog } from "./records/event-log.ts";
