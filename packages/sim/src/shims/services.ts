import { z } from "zod";
import type { Service } from "../device/device.ts";
import { PlistChannel } from "../wire/plist.ts";
import type { PlistService } from "./commands.ts";
import { crashReportCopy, crashReportMover } from "./crash-reports.ts";
import { imageMounter } from "./image-mounter.ts";
import { installationProxy, zipConduit } from "./installation.ts";
import { osTraceRelay } from "./os-trace.ts";
import { assertionAgent, diagnosticsRelay } from "./power.ts";
import { springboardServices } from "./springboard.ts";

/** By their lockdown names. Over a tunnel each has `.shim.remote` added. */
export const PLIST_SERVICES = new Map<string, PlistService>([
  ["com.apple.mobile.installation_proxy", installationProxy],
  ["com.apple.streaming_zip_conduit", zipConduit],
  ["com.apple.springboardservices", springboardServices],
  ["com.apple.mobile.assertion_agent", assertionAgent],
  ["com.apple.mobile.diagnostics_relay", diagnosticsRelay],
  ["com.apple.mobile.mobile_image_mounter", imageMounter],
  ["com.apple.os_trace_relay", osTraceRelay],
  ["com.apple.crashreportcopymobile", crashReportCopy],
  ["com.apple.crashreportmover", crashReportMover],
]);

const checkIn = z.object({ Request: z.literal("RSDCheckin"), Label: z.string(), ProtocolVersion: z.literal("2") });

/** Over a tunnel a client checks in first, and gets two replies. */
export function afterCheckIn(service: PlistService): Service {
  return async (link, device) => {
    const channel = new PlistChannel(link);
    checkIn.parse(await channel.receive());
    await device.delay("request");
    channel.send({ Request: "RSDCheckin" });
    channel.send({ Request: "StartService" });
    await service(channel, device);
  };
}
