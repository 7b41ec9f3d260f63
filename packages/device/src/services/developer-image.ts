import { existsSync } from "node:fs";
import type { Socket } from "node:net";
import { homedir } from "node:os";
import path from "node:path";
import type { Deadline } from "@phonefleet/core";
import { type ImageFiles, mountPersonalizedImage } from "../appium/image-mounter.ts";
import type { PhoneWires } from "../wire/phone-wires.ts";

/** Where pymobiledevice3 keeps the image that it has downloaded. */
const USUAL_FOLDER = ".pymobiledevice3/Xcode_iOS_DDI_Personalized";

/**
 * The image's files in `PHONEFLEET_DEVELOPER_IMAGE`. The usual folder is tried only when phones are found in the usual
 * place too, because mounting sends the phone's identity to Apple for a signature.
 */
export function findDeveloperImage(env: NodeJS.ProcessEnv): ImageFiles | undefined {
  const usual = env.PHONEFLEET_TUNNELD ? undefined : path.join(homedir(), USUAL_FOLDER);
  const folder = env.PHONEFLEET_DEVELOPER_IMAGE || usual;
  if (!folder) return undefined;
  const find = (...names: string[]) => names.map((name) => path.join(folder, name)).find(existsSync);
  const image = find("Image.dmg");
  const manifest = find("BuildManifest.plist");
  const trustCache = find("Image.trustcache", "Image.dmg.trustcache");
  return image && manifest && trustCache ? { image, manifest, trustCache } : undefined;
}

export async function mountDeveloperImage(wires: PhoneWires, files: ImageFiles, deadline: Deadline): Promise<void> {
  const opened: Socket[] = [];
  const open = async () => {
    const socket = await wires.openService("com.apple.mobile.mobile_image_mounter", deadline);
    opened.push(socket);
    return socket;
  };
  try {
    await deadline.race(mountPersonalizedImage(files, open), "the developer image to mount");
  } finally {
    for (const socket of opened) socket.destroy();
  }
}
