import type { NetConnectOpts } from "node:net";
import { z } from "zod";

const USUAL_ADDRESS = "/var/run/usbmuxd";

export function usbmuxAddress(env: NodeJS.ProcessEnv): string {
  return env.USBMUXD_SOCKET_ADDRESS || USUAL_ADDRESS;
}

/** `USBMUXD_SOCKET_ADDRESS` is `host:port`, or a path with or without `unix:`. */
export function socketOptions(address: string): NetConnectOpts {
  const [, host, port] = /^(?!unix:)\[?([^/\]]+)\]?:(\d+)$/i.exec(address) ?? [];
  return host ? { host, port: Number(port) } : { path: address.replace(/^unix:/i, "") };
}

export function usbmuxFix(): string {
  if (process.platform === "darwin") {
    return "usbmuxd is part of macOS: check USBMUXD_SOCKET_ADDRESS, or restart the Mac.";
  }
  return "Install usbmuxd and start it: `sudo systemctl start usbmuxd`. It may only run while a phone is plugged in.";
}

const listedSchema = z.object({
  DeviceID: z.number(),
  Properties: z.object({ SerialNumber: z.string(), ConnectionType: z.string().optional() }),
});

export interface ListedDevice {
  udid: string;
  deviceId: number;
  connection: "usb" | "wifi";
}

/** Reads an entry of `ListDevices`, or an `Attached` event. */
export function listedDevice(entry: unknown): ListedDevice | undefined {
  const listed = listedSchema.safeParse(entry).data;
  if (!listed) return undefined;
  const { SerialNumber, ConnectionType } = listed.Properties;
  return { udid: SerialNumber, deviceId: listed.DeviceID, connection: ConnectionType === "Network" ? "wifi" : "usb" };
}

/** A phone with Wi-Fi sync is listed twice. */
export function usbFirst(a: Pick<ListedDevice, "connection">, b: Pick<ListedDevice, "connection">): number {
  return Number(a.connection === "wifi") - Number(b.connection === "wifi");
}
