import { type Host, type HostHandlers, lazyHandlers, teachOperations } from "@phonefleet/api";
import type { Interpreter } from "./interpret.ts";
import type { teachService } from "./service.ts";

/** Answers the teaching operations. Their code is loaded at the first call of one. */
export function createTeaching(host: Host, interpret: Interpreter): HostHandlers<keyof typeof teachOperations> {
  let service: Promise<ReturnType<typeof teachService>> | undefined;
  const load = () => (service ??= import("./service.ts").then(({ teachService }) => teachService(host, interpret)));
  return lazyHandlers(Object.keys(teachOperations), load);
}
