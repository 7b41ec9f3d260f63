import { randomUUID } from "node:crypto";
import { type Deadline, PhonefleetError } from "@phonefleet/core";
import { z } from "zod";
import { maybeDelivered } from "../wire/faults.ts";
import type { Dictionary } from "../wire/plist.ts";
import type { TunnelSession } from "../wire/tunnel.ts";
import { XpcConnection } from "../wire/xpc.ts";

export const SERVICES = {
  deviceInfo: "com.apple.coredevice.deviceinfo",
  apps: "com.apple.coredevice.appservice",
  screenCapture: "com.apple.coredevice.screencaptureservice",
  display: "com.apple.coredevice.displayservice",
  buttons: "com.apple.coredevice.hid.indigo",
  hid: "com.apple.coredevice.hid.universalhidservice",
  pasteboard: "com.apple.coredevice.pasteboardservice",
  control: "com.apple.coredevice.devicecontrol",
};

export const FEATURE = "com.apple.coredevice.feature.";
export const ACTION = "com.apple.coredevice.action.";

const VERSION = { components: [629n, 3n], originalComponentsCount: 2, stringValue: "629.3" };

const errorSchema = z.object({
  domain: z.string().catch("unknown"),
  code: z.coerce.number().catch(0),
  userInfo: z.record(z.string(), z.unknown()).catch({}),
});

interface Invocation {
  feature: string;
  action?: string;
  input?: Dictionary;
}

export function envelope({ feature, action, input = {} }: Invocation): Dictionary {
  return {
    "CoreDevice.CoreDeviceDDIProtocolVersion": 2,
    "CoreDevice.coreDeviceVersion": VERSION,
    "CoreDevice.deviceIdentifier": randomUUID(),
    "CoreDevice.invocationIdentifier": randomUUID(),
    "CoreDevice.featureIdentifier": feature,
    "CoreDevice.action": {},
    "CoreDevice.input": input,
    ...(action && { "CoreDevice.actionIdentifier": action }),
  };
}

/** A refusal is a `device_error` with the phone's own code in `details.code`. */
export function outputOf(reply: Dictionary): unknown {
  if ("CoreDevice.output" in reply) return reply["CoreDevice.output"];
  const { domain, code, userInfo } = errorSchema.safeParse(reply["CoreDevice.error"]).data ?? errorSchema.parse({});
  const reasons = [userInfo.NSLocalizedDescription, userInfo.NSLocalizedFailureReason];
  const reason = reasons.filter((text) => typeof text === "string").join(" ") || "no reason was given";
  throw new PhonefleetError("device_error", `The phone refused: ${reason} (${domain} ${code})`, { details: { code } });
}

interface ExchangeOptions {
  /** An `input` changes the phone, a `reading` shows its content, and a `measure` does neither. */
  kind: "input" | "reading" | "measure";
  /** Names the reply in a timeout. */
  what: string;
}

/** One request and its reply on a connection of their own, as the phone hangs up after each reply. */
export async function exchange(
  tunnel: TunnelSession,
  service: string,
  request: Dictionary,
  { kind, what }: ExchangeOptions,
  deadline: Deadline,
): Promise<Dictionary> {
  const dialling = kind === "measure" ? tunnel.dialUnchecked(service, deadline) : tunnel.dialChecked(service, deadline);
  const connection = await XpcConnection.open(await dialling, deadline);
  try {
    deadline.check();
    connection.send(request, { wantsReply: true });
    return await connection.receive(what, deadline).catch((error: unknown) => {
      throw kind === "input" ? maybeDelivered(error) : error;
    });
  } finally {
    connection.close();
  }
}

export async function invoke(
  tunnel: TunnelSession,
  service: string,
  call: Invocation & ExchangeOptions,
  deadline: Deadline,
): Promise<unknown> {
  return outputOf(await exchange(tunnel, service, envelope(call), call, deadline));
}
