import { type RosterPhone, udidKey } from "@phonefleet/core";

/** By UDID, so that a run follows its phone through a new alias or to another host. */
export function phoneQueue(udid: string): string {
  return `phone-${udidKey(udid)}`;
}

/** With `hostId`, a queue that only that host takes from. BullMQ forbids a colon in a name. */
export function tagQueue(tag: string, hostId?: string): string {
  return `${hostId ? `host-${hostId}-` : ""}tag-${encodeURIComponent(tag)}`;
}

export function queuesOf({ udid, tags }: Pick<RosterPhone, "udid" | "tags">, hostId: string): string[] {
  return [phoneQueue(udid), ...tags.flatMap((tag) => [tagQueue(tag), tagQueue(tag, hostId)])];
}
