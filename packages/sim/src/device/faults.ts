import { z } from "zod";
import type { SimDevice } from "./device.ts";

/** Adds a fault that takes no details. */
export function addPlainFault(device: SimDevice, kind: string, about: string, apply: () => unknown): void {
  device.addFault(kind, { about, details: z.object({}), apply });
}

/** Adds a fault that lasts until it is posted again with `on: false`. */
export function addSwitchFault(device: SimDevice, kind: string, about: string, set: (on: boolean) => unknown): void {
  device.addFault(kind, { about, details: z.object({ on: z.boolean().default(true) }), apply: ({ on }) => set(on) });
}
