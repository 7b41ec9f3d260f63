import type { HardwareButton } from "../phone/index.ts";

const CONSUMER_PAGE = 0x0c;
const CONSUMER_USAGES: Record<number, HardwareButton> = {
  0x30: "lock",
  0x40: "home",
  0xcf: "siri",
  0xe2: "mute",
  0xe9: "volume_up",
  0xea: "volume_down",
};

/** The button that a USB HID usage stands for, if any. */
export function buttonOf(page: number, usage: number): HardwareButton | undefined {
  return page === CONSUMER_PAGE ? CONSUMER_USAGES[usage] : undefined;
}
