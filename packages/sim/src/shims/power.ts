import { z } from "zod";
import { commandService } from "./commands.ts";

const assertionRequest = z.object({
  AssertionTypeKey: z.enum(["PreventUserIdleSystemSleep", "PreventSystemSleep", "AMDPowerAssertionTypeWirelessSync"]),
  AssertionNameKey: z.string(),
  AssertionTimeoutKey: z.number().positive(),
});

/** An assertion ends with its timeout or its connection. */
export const assertionAgent = commandService("CommandKey", {
  CommandCreateAssertion({ request, channel, device }) {
    const { AssertionTimeoutKey } = assertionRequest.parse(request);
    const { assertions } = device;
    if (!assertions.has(channel)) channel.link.once("close", () => assertions.delete(channel));
    if (!channel.link.destroyed) assertions.set(channel, Date.now() + AssertionTimeoutKey * 1000);
    channel.send({ CommandKey: "CommandCreateAssertion" });
  },
});

export const diagnosticsRelay = commandService("Request", {
  IORegistry({ request, channel, device }) {
    const { battery } = device.phone.identity;
    const isBattery = request.EntryClass === "IOPMPowerSource" || request.EntryName === "AppleSmartBattery";
    const IORegistry = {
      CurrentCapacity: battery,
      MaxCapacity: 100,
      IsCharging: battery < 100,
      FullyCharged: battery === 100,
      ExternalConnected: true,
    };
    channel.send({ Status: "Success", Diagnostics: isBattery ? { IORegistry } : {} });
  },
  Sleep({ channel, device }) {
    device.phone.lock();
    channel.send({ Status: "Success" });
  },
  Restart({ channel, device }) {
    channel.send({ Status: "Success" });
    channel.link.once("close", () => device.emit("restartRequested"));
  },
  Goodbye: ({ channel }) => channel.send({ Status: "Success" }),
});
