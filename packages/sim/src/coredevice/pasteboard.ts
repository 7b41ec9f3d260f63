import { z } from "zod";
import { xpc } from "../xpc/values.ts";
import { oneReplyService } from "./invoke.ts";

const PLAIN_TEXT = "public.utf8-plain-text";
const URL_TYPE = "public.url";

const item = z.object({ types: z.array(z.string()), data: z.record(z.string(), z.object({ data: xpc.data })) });
const pasteboardName = z.literal("general");
const pasteboardRequest = z.discriminatedUnion("command", [
  z.object({ command: z.literal("SET"), pasteboardName, items: z.array(item) }),
  z.object({ command: z.literal("PULL"), pasteboardName, dataPolicy: xpc.dictionary }),
]);

/** The phone's pasteboard holds text alone, so setting an image empties it. */
export const pasteboardService = oneReplyService((device, body) => {
  const request = pasteboardRequest.parse(body);
  const { phone } = device;
  device.count(`pasteboard.${request.command}`);
  if (request.command === "SET") {
    const data = request.items[0]?.data;
    phone.pasteboard = (data?.[PLAIN_TEXT] ?? data?.[URL_TYPE])?.data.toString() ?? "";
  }
  const text = { types: [PLAIN_TEXT], data: { [PLAIN_TEXT]: { data: Buffer.from(phone.pasteboard) } } };
  return { command: `${request.command}_REPLY`, pasteboard: { items: phone.pasteboard ? [text] : [] } };
});
