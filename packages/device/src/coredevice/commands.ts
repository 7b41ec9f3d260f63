// The CoreDevice calls that are one request and one reply.
import { type Deadline, type Orientation, PhonefleetError } from "@phonefleet/core";
import { buildBinary } from "plist";
import { z } from "zod";
import type { Tunnelled } from "../wire/phone-wires.ts";
import { type Dictionary, readReply } from "../wire/plist.ts";
import type { TunnelSession } from "../wire/tunnel.ts";
import { exchange, FEATURE, invoke, SERVICES } from "./invoke.ts";

const SIGKILL = 9;
const TEXT_TYPES = ["public.utf8-plain-text", "public.plain-text", "public.text"];
const URL_TYPE = "public.url";

/** In the order that turning left passes through them. */
const LEFT_TURNS: [Orientation, string][] = [
  ["portrait", "portrait"],
  ["landscape_left", "landscapeLeft"],
  ["upside_down", "portraitUpsideDown"],
  ["landscape_right", "landscapeRight"],
];

const pasteboardSchema = z.object({
  pasteboard: z.object({
    items: z.array(z.object({ data: z.record(z.string(), z.object({ data: z.unknown().optional() })).catch({}) })),
  }),
});

export async function launchApp(
  tunnel: TunnelSession,
  bundleId: string,
  { restart = false, url }: { restart?: boolean; url?: string },
  deadline: Deadline,
): Promise<void> {
  const options = {
    arguments: [],
    environmentVariables: {},
    standardIOUsesPseudoterminals: true,
    startStopped: false,
    terminateExisting: restart,
    user: { shortName: "mobile" },
    platformSpecificOptions: Buffer.from(buildBinary({})),
    ...(url && { payloadURL: { relative: url } }),
  };
  const input = { applicationSpecifier: { bundleIdentifier: { _0: bundleId } }, options, standardIOIdentifiers: {} };
  const call = { feature: `${FEATURE}launchapplication`, input, kind: "input", what: "an app to launch" } as const;
  await invoke(tunnel, SERVICES.apps, call, deadline).catch((error: unknown) => {
    throw explainLaunch(PhonefleetError.from(error));
  });
}

/** iOS gives every refusal of a launch the same few codes, and says why only in words. */
function explainLaunch(error: PhonefleetError): PhonefleetError {
  if (error.code !== "device_error") return error;
  if (/\b(un)?locked\b/i.test(error.message)) return new PhonefleetError("locked", error.message);
  return /not installed/i.test(error.message) ? new PhonefleetError("not_found", error.message) : error;
}

/** Another tool's `listapps` jams the app service until its process is killed, and iOS then starts a new one. */
export async function restartAppService({ dvt }: Tunnelled, deadline: Deadline): Promise<void> {
  const instruments = await dvt.get(deadline);
  const reply = await instruments.call("deviceinfo", "runningProcesses", [], deadline);
  const processes = readReply(z.array(z.looseObject({})), reply, "its processes");
  const service = processes.find((row) => row.name === "dtappserviced");
  if (service) await instruments.tell("processcontrol", "killPid:", [service.pid], deadline);
}

export async function terminateApp({ session, dvt }: Tunnelled, bundleId: string, deadline: Deadline) {
  const instruments = await dvt.get(deadline);
  const reply = await instruments.call("processcontrol", "processIdentifierForBundleIdentifier:", [bundleId], deadline);
  const pid = readReply(z.coerce.number(), reply, "a process id");
  if (pid <= 0) return false;
  const input = { process: { processIdentifier: pid }, signal: SIGKILL };
  const call = { feature: `${FEATURE}sendsignaltoprocess`, input, kind: "input", what: "an app to end" } as const;
  await invoke(session, SERVICES.apps, call, deadline);
  return true;
}

export async function readPasteboard(tunnel: TunnelSession, deadline: Deadline): Promise<string> {
  const request = { command: "PULL", pasteboardName: "general", dataPolicy: { allResolved: {} } };
  const options = { kind: "reading", what: "the pasteboard" } as const;
  const reply = await exchange(tunnel, SERVICES.pasteboard, request, options, deadline);
  const { items } = readReply(pasteboardSchema, reply, "the pasteboard").pasteboard;
  const values = items.flatMap((item) => [...TEXT_TYPES, URL_TYPE].map((type) => item.data[type]?.data));
  return values.find((value) => Buffer.isBuffer(value))?.toString() ?? "";
}

export async function writePasteboard(tunnel: TunnelSession, text: string, deadline: Deadline): Promise<void> {
  const data = Object.fromEntries(TEXT_TYPES.map((type) => [type, { data: Buffer.from(text) }]));
  const request = { command: "SET", pasteboardName: "general", items: [{ types: TEXT_TYPES, data }] };
  const options = { kind: "input", what: "the pasteboard" } as const;
  const reply = await exchange(tunnel, SERVICES.pasteboard, request, options, deadline);
  if (reply.command !== "SET_REPLY") {
    throw new PhonefleetError("device_error", "The phone did not confirm the new pasteboard", { delivered: "unknown" });
  }
}

/** Turns the phone a quarter at a time. It can lie otherwise than its screen shows, so its own answers lead the way. */
export async function turnTo(tunnel: TunnelSession, from: Orientation, to: Orientation, deadline: Deadline) {
  const target = LEFT_TURNS.findIndex(([orientation]) => orientation === to);
  let at = LEFT_TURNS.findIndex(([orientation]) => orientation === from);
  for (let turns = 0; at !== target && turns < LEFT_TURNS.length; turns++) {
    const direction = (target + 1) % LEFT_TURNS.length === at ? "right" : "left";
    const request: Dictionary = {
      featureIdentifier: `${FEATURE}remote.devicecontrol.orientation`,
      messageType: "OrientationRequest",
      payload: { rotate: { _0: direction } },
    };
    const reply = await exchange(tunnel, SERVICES.control, request, { kind: "input", what: "a rotation" }, deadline);
    at = LEFT_TURNS.findIndex(([, name]) => name === reply.currentDeviceOrientation);
  }
}
