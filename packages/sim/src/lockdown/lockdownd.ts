import { randomUUID } from "node:crypto";
import type { Duplex } from "node:stream";
import { z } from "zod";
import type { SimDevice } from "../device/device.ts";
import { PLIST_SERVICES } from "../shims/services.ts";
import { PlistChannel, type PlistDictionary } from "../wire/plist.ts";
import type { Pairing } from "./pairing.ts";
import { LockdownValues } from "./values.ts";

const LOCKDOWN_PORT = 62078;
const FIRST_SERVICE_PORT = 49152;

const requestSchema = z.object({
  Request: z.string(),
  Domain: z.string().optional(),
  Key: z.string().optional(),
  Value: z.unknown().optional(),
  HostID: z.string().optional(),
  Service: z.string().optional(),
});
type Request = z.infer<typeof requestSchema>;

/** lockdownd: the phone's values, sessions over TLS, and the services that need no tunnel. */
export class Lockdownd {
  private readonly values: LockdownValues;
  private readonly servicePorts = new Map<string, number>();
  private readonly device: SimDevice;
  private readonly pairing: Pairing;

  constructor(device: SimDevice, pairing: Pairing) {
    this.device = device;
    this.pairing = pairing;
    this.values = new LockdownValues(device);
  }

  start(): void {
    const { device, pairing } = this;
    device.listen(LOCKDOWN_PORT, (link) => device.serve(link, () => this.converse(link)));
    for (const [name, service] of PLIST_SERVICES) {
      const port = FIRST_SERVICE_PORT + this.servicePorts.size;
      this.servicePorts.set(name, port);
      device.listen(port, (link) =>
        device.serve(link, async () => {
          const channel = new PlistChannel(await pairing.secure(link));
          await service(channel, device);
          await channel.end();
        }),
      );
    }
  }

  private async converse(link: Duplex): Promise<void> {
    let channel = new PlistChannel(link);
    let inSession = false;
    for (;;) {
      const request = requestSchema.parse(await channel.receive());
      this.device.count(`lockdown.${request.Request}`);
      await this.device.delay("request");
      const reply = this.answer(request, inSession);
      channel.send({ Request: request.Request, ...reply });
      if (request.Request === "Goodbye") return channel.end();
      if (request.Request === "StopSession") inSession = false;
      if (reply.EnableSessionSSL) {
        channel.reader.release();
        channel = new PlistChannel(await this.pairing.secure(link));
        inSession = true;
      }
    }
  }

  private answer(request: Request, inSession: boolean): PlistDictionary {
    const { pairingError } = this.device.conditions;
    switch (request.Request) {
      case "QueryType":
        return { Type: "com.apple.mobile.lockdown" };
      case "GetValue":
        return this.getValue(request, inSession);
      case "SetValue":
        return inSession ? this.setValue(request) : { Error: "SetProhibited" };
      case "Pair":
      case "ValidatePair":
        return pairingError ? { Error: pairingError } : {};
      case "StartSession":
        if (inSession) return { Error: "SessionActive" };
        if (pairingError || request.HostID !== this.pairing.hostId) return { Error: "InvalidHostID" };
        return { SessionID: randomUUID().toUpperCase(), EnableSessionSSL: true };
      case "StopSession":
        return inSession ? {} : { Error: "SessionInactive" };
      case "StartService":
        return inSession ? this.startService(request.Service ?? "") : { Error: "SessionInactive" };
      case "Goodbye":
        return {};
      default:
        return { Error: "InvalidRequest" };
    }
  }

  private getValue({ Domain, Key }: Request, inSession: boolean): PlistDictionary {
    const echo = { ...(Domain && { Domain }), ...(Key && { Key }) };
    if (!inSession && Domain) return { ...echo, Error: "GetProhibited" };
    const values = inSession ? this.values.domain(Domain || undefined) : this.values.open();
    if (!Key) return { ...echo, Value: values };
    const Value = Object.hasOwn(values, Key) ? values[Key] : undefined;
    if (Value !== undefined) return { ...echo, Value };
    return { ...echo, Error: inSession ? "MissingValue" : "GetProhibited" };
  }

  private setValue({ Domain, Key, Value }: Request): PlistDictionary {
    if (Domain || Key !== "DeviceName" || typeof Value !== "string") return { Error: "SetProhibited" };
    this.device.phone.identity.name = Value;
    return { Key };
  }

  private startService(Service: string): PlistDictionary {
    const Port = this.servicePorts.get(Service);
    return Port ? { Service, Port, EnableServiceSSL: true } : { Service, Error: "InvalidService" };
  }
}
