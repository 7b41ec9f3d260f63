import { z } from "zod";
import type { Service, SimDevice } from "../device/device.ts";
import { XpcConnection } from "../xpc/connection.ts";
import { int, type XpcDictionary, type XpcValue, xpc } from "../xpc/values.ts";

export const FEATURE_PREFIX = "com.apple.coredevice.feature.";
const CANNOT_DECODE = 4864;

/** A failure that goes back to the client as `CoreDevice.error`. */
export class CoreDeviceFailure extends Error {
  readonly code: number;
  readonly domain: string;

  constructor(code: number, message: string, domain = "com.apple.dt.CoreDeviceError") {
    super(message);
    this.code = code;
    this.domain = domain;
  }
}

export function notImplemented(feature: string): CoreDeviceFailure {
  return new CoreDeviceFailure(2, `Action '${feature}' is not implemented.`, "CoreDevice.ActionError");
}

/** Returned by a feature that leaves its caller waiting for ever. */
export const NO_ANSWER = Symbol("no answer");

type Output = XpcValue | typeof NO_ANSWER;
export type Features = Record<string, (device: SimDevice, input: unknown) => Output | Promise<Output>>;

const envelope = z.object({
  "CoreDevice.CoreDeviceDDIProtocolVersion": xpc.int64,
  "CoreDevice.coreDeviceVersion": z.object({
    components: z.array(xpc.uint64),
    originalComponentsCount: xpc.int64,
    stringValue: z.string(),
  }),
  "CoreDevice.deviceIdentifier": z.string(),
  "CoreDevice.invocationIdentifier": z.string(),
  "CoreDevice.featureIdentifier": z.string().startsWith(FEATURE_PREFIX),
  "CoreDevice.input": z.unknown(),
});

/** Answers one request and hangs up, as every CoreDevice service but HID does. */
export function oneReplyService(
  answer: (device: SimDevice, request: XpcDictionary) => Promise<XpcDictionary | typeof NO_ANSWER> | XpcDictionary,
): Service {
  return async (link, device) => {
    const connection = await XpcConnection.accept(link);
    const request = await connection.receive();
    await device.delay("request");
    const reply = await answer(device, request.body);
    if (reply !== NO_ANSWER && request.wantsReply) return connection.reply(request, reply);
    for (;;) await connection.receive();
  };
}

/** A service whose requests come in CoreDevice's envelope. `features` is keyed by the last part of each identifier. */
export function featureService(features: Features): Service {
  return oneReplyService(async (device, body): Promise<XpcDictionary | typeof NO_ANSWER> => {
    try {
      const request = envelope.parse(body);
      const identifier = request["CoreDevice.featureIdentifier"];
      const name = identifier.slice(FEATURE_PREFIX.length);
      const feature = Object.hasOwn(features, name) ? features[name] : undefined;
      if (!feature) throw notImplemented(identifier);
      device.count(name);
      const output = await feature(device, request["CoreDevice.input"]);
      return output === NO_ANSWER ? NO_ANSWER : { "CoreDevice.output": output };
    } catch (error) {
      const { domain, code, message } = asFailure(error);
      device.reject(message);
      return { "CoreDevice.error": { domain, code: int(code), userInfo: { NSLocalizedDescription: message } } };
    }
  });
}

function asFailure(error: unknown): CoreDeviceFailure {
  if (error instanceof CoreDeviceFailure) return error;
  if (!(error instanceof z.ZodError)) throw error;
  const message = `The data couldn't be read because it isn't in the correct format. ${z.prettifyError(error)}`;
  return new CoreDeviceFailure(CANNOT_DECODE, message, "NSCocoaErrorDomain");
}
