import type { Deadline } from "@phonefleet/core";
import { type AfcClient, iosDevice } from "../appium/ios-device.ts";
import type { PhoneWires } from "../wire/phone-wires.ts";
import { whileOpen } from "../wire/sockets.ts";

/** Uses one of the services that speak Apple File Conduit. */
export function withFiles<T>(
  wires: PhoneWires,
  service: string,
  deadline: Deadline,
  work: (files: AfcClient) => Promise<T>,
): Promise<T> {
  return wires.withService(service, deadline, (socket) => {
    const { AfcService } = iosDevice("afc/index");
    return whileOpen(socket, work(new AfcService(socket)), deadline, "the phone's files");
  });
}
