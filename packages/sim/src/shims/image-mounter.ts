import { createHash } from "node:crypto";
import { z } from "zod";
import type { PlistDictionary } from "../wire/plist.ts";
import { type Call, commandService } from "./commands.ts";

const IMAGE_TYPE = "Personalized";
const MOUNT_PATH = "/System/Developer";

const bytes = z.instanceof(Uint8Array);
const upload = z.object({ ImageType: z.literal(IMAGE_TYPE), ImageSize: z.int().positive(), ImageSignature: bytes });
const mount = z.object({ ImageType: z.literal(IMAGE_TYPE), ImageSignature: bytes, ImageTrustCache: bytes });

/** The connections on which an image has arrived. */
const uploaded = new WeakSet<Call["channel"]>();

function signatureFor({ device }: Call): Buffer {
  return createHash("sha384").update(device.udid).digest();
}

function mountImage({ request, channel, device: { conditions, phone } }: Call): PlistDictionary {
  mount.parse(request);
  const failure = (DetailedError: string) => ({ Error: "ImageMountFailed", DetailedError });
  if (phone.locked) return { Error: "DeviceLocked" };
  if (!conditions.developerMode) return failure("Developer mode is not enabled.");
  if (conditions.developerImage) return failure(`A disk image is already mounted at ${MOUNT_PATH}.`);
  if (!uploaded.has(channel)) return failure("No image has been received.");
  conditions.developerImage = true;
  return { Status: "Complete" };
}

export const imageMounter = commandService("Command", {
  LookupImage(call) {
    const isMounted = call.device.hasDeveloperServices && call.request.ImageType === IMAGE_TYPE;
    call.channel.send({ Status: "Complete", ImageSignature: isMounted ? [signatureFor(call)] : [] });
  },
  CopyDevices(call) {
    const entry = { DiskImageType: IMAGE_TYPE, MountPath: MOUNT_PATH, ImageSignature: signatureFor(call) };
    call.channel.send({ Status: "Complete", EntryList: call.device.hasDeveloperServices ? [entry] : [] });
  },
  QueryDeveloperModeStatus: ({ channel, device }) =>
    channel.send({ DeveloperModeStatus: device.conditions.developerMode }),
  // As on a phone that has mounted this image before, so that no client turns to Apple's signing server.
  QueryPersonalizationManifest: (call) => call.channel.send({ ImageSignature: signatureFor(call) }),
  async ReceiveBytes({ request, channel }) {
    const { ImageSize } = upload.parse(request);
    channel.send({ Status: "ReceiveBytesAck" });
    await channel.reader.skip(ImageSize);
    uploaded.add(channel);
    channel.send({ Status: "Complete" });
  },
  MountImage: (call) => call.channel.send(mountImage(call)),
  UnmountImage({ channel, device }) {
    const missing = { Error: "InternalError", DetailedError: "There is no matching entry in the device map." };
    channel.send(device.hasDeveloperServices ? { Status: "Complete" } : missing);
    device.conditions.developerImage = false;
  },
  Hangup: ({ channel }) => channel.send({ Goodbye: true }),
});
