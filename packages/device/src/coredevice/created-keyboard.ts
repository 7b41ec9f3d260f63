import { type Deadline, PhonefleetError } from "@phonefleet/core";
import { z } from "zod";
import type { Dictionary } from "../wire/plist.ts";
import type { XpcConnection } from "../wire/xpc.ts";
import { FEATURE } from "./invoke.ts";

const SERVICE_ID = 0x100002001n;
const DESKTOP_PAGE = 1;
const KEYBOARD_USAGE = 6;
const APPLE_KEYBOARD = { vendor: 0x05ac, product: 0x0250 };
const NAME = "Phonefleet keyboard";

/** The boot keyboard of the USB HID specification, appendix B.1. */
const REPORT_DESCRIPTOR =
  "05010906a101050719e029e71500250175019508810295017508810195057501050819012905910295017503910195067508" +
  "150025650507190029658100c0";

export function hidRequest(payload: Dictionary): Dictionary {
  return { featureIdentifier: `${FEATURE}remote.universalhidservice`, messageType: "Request", payload };
}

function description(): Dictionary {
  const usagePair = { DeviceUsagePage: { int: DESKTOP_PAGE }, DeviceUsage: { int: KEYBOARD_USAGE } };
  return {
    _ServiceID: SERVICE_ID,
    PrimaryUsagePage: BigInt(DESKTOP_PAGE),
    PrimaryUsage: BigInt(KEYBOARD_USAGE),
    VendorID: APPLE_KEYBOARD.vendor,
    ProductID: APPLE_KEYBOARD.product,
    Product: NAME,
    DeviceUsagePairs: [{ DeviceUsagePage: DESKTOP_PAGE, DeviceUsage: KEYBOARD_USAGE }],
    _CoreDevice_codablePropertyStorage: {
      _ServiceID: { uint: SERVICE_ID },
      PrimaryUsagePage: { int: DESKTOP_PAGE },
      PrimaryUsage: { int: KEYBOARD_USAGE },
      VendorID: { int: APPLE_KEYBOARD.vendor },
      ProductID: { int: APPLE_KEYBOARD.product },
      Product: { string: NAME },
      DeviceUsagePairs: { array: [{ dictionary: usagePair }] },
      Manufacturer: { string: "Phonefleet" },
      Transport: { string: "USB" },
      UniversalControlVirtualService: { bool: true },
      ReportDescriptor: { data: Buffer.from(REPORT_DESCRIPTOR, "hex") },
    },
  };
}

/** Adds a keyboard to the phone and returns its surface. It may not outlive the connection. */
export async function createKeyboard(connection: XpcConnection, deadline: Deadline): Promise<bigint> {
  connection.send(hidRequest({ createService: { _0: description() } }), { wantsReply: true });
  const reply = await connection.receive("a new keyboard", deadline).catch((error: unknown) => {
    connection.close();
    throw error;
  });
  const surface = z.coerce.bigint().safeParse(reply.serviceID).data;
  if (surface) return surface;
  const hint = 'Set keyboard_surface = "builtin" for this phone.';
  throw new PhonefleetError("unsupported", "The phone refused to create a keyboard", { hint });
}
