import { type Deadline, PhonefleetError } from "@phonefleet/core";
import { conditionOf, isSamePhone } from "../wire/faults.ts";
import { Lockdown } from "../wire/lockdown.ts";
import { Sockets } from "../wire/sockets.ts";
import { Usbmux } from "../wire/usbmux.ts";
import { type ListedDevice, usbmuxAddress, usbmuxFix } from "../wire/usbmux-address.ts";

const DESCRIBE_TIMEOUT_MS = 5000;

export interface AttachedPhone {
  udid: string;
  connection: "usb" | "wifi";
  name?: string;
  model?: string;
  ios_version?: string;
  /** Why the phone would not describe itself, or does not trust this computer. */
  problem?: { cause: string; fix: string };
}

/** The phones that usbmuxd lists, each asked who it is. One that fails is listed with the reason. */
export async function listAttachedPhones(deadline: Deadline, env = process.env): Promise<AttachedPhone[]> {
  const usbmux = new Usbmux(usbmuxAddress(env), new Sockets());
  try {
    const devices = await usbmux.devices(deadline).catch((error: unknown) => {
      throw PhonefleetError.from(error).with({ hint: usbmuxFix() });
    });
    const firstEntry = (udid: string) => devices.find((device) => isSamePhone(udid, device.udid));
    const unique = devices.filter((device) => device === firstEntry(device.udid));
    return await Promise.all(unique.map((device) => describe(usbmux, device, deadline)));
  } finally {
    usbmux.sockets.close();
  }
}

async function describe(usbmux: Usbmux, { udid, connection }: ListedDevice, deadline: Deadline) {
  const phone: AttachedPhone = { udid, connection };
  const lockdown = new Lockdown(usbmux, udid);
  try {
    await deadline.within(DESCRIBE_TIMEOUT_MS, async (limit) => {
      const { name, model, iosVersion } = await lockdown.describe(limit);
      Object.assign(phone, { name, model, ios_version: iosVersion });
      // Any question that needs a session shows whether the phone trusts us.
      await lockdown.locked(limit);
    });
  } catch (error) {
    const { cause, fix } = conditionOf(error);
    phone.problem = { cause, fix };
  }
  return phone;
}
