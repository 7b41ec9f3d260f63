import type { HostHandlers, HostOperationName } from "@phonefleet/api";

/** A family of host operations, wired to the packages that do its work. */
export interface Feature<Names extends HostOperationName> {
  handlers: HostHandlers<Names>;
  /** Called once every operation can be called. */
  start?(): void;
  close?(): Promise<void>;
}
