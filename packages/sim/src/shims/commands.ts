import type { SimDevice } from "../device/device.ts";
import type { PlistChannel } from "../wire/plist.ts";

/** A service that speaks plists, after lockdown's TLS or the tunnel's check-in. */
export type PlistService = (channel: PlistChannel, device: SimDevice) => Promise<void>;

export interface Call {
  request: Record<string, unknown>;
  channel: PlistChannel;
  device: SimDevice;
}

/** A service that picks a command by one key of each request. */
export function commandService(
  key: string,
  commands: Record<string, (call: Call) => void | Promise<void>>,
): PlistService {
  return async (channel, device) => {
    for (;;) {
      const request = await channel.receive();
      await device.delay("request");
      const name = String(request[key]);
      if (Object.hasOwn(commands, name)) {
        device.count(name);
        await commands[name]?.({ request, channel, device });
      } else {
        device.reject(`Unknown ${key} ${name}`);
        channel.send({ Error: "UnknownCommand" });
      }
    }
  };
}
