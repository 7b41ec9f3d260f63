import { loadSharp } from "@phonefleet/core";
import { loadXpc } from "@phonefleet/device";
import { loadKnownScreens } from "@phonefleet/vision";
import type { Phone } from "./phone.ts";

/** In a larger fleet this would slow the phones that are still starting, and many might never need it. */
const MOST_PHONES_WARMED = 8;

/** Loads what a first task would wait for. Whatever fails here is reported to the call that needs it. */
export async function warmUp({ setup }: Phone): Promise<void> {
  if (Object.keys(setup.config.phones).length > MOST_PHONES_WARMED) return;
  await Promise.allSettled([loadSharp(), loadXpc(), loadKnownScreens()]);
}
