import type { Socket } from "node:net";
import { importFile } from "./remotexpc.ts";

export interface ImageFiles {
  image: string;
  manifest: string;
  trustCache: string;
}

interface ImageMounter {
  startLockdownService(): Promise<object>;
  mount(image: string, manifest: string, trustCache: string): Promise<void>;
}

/** Asks Apple to sign the image for this phone, unless the phone still has a signature. */
export async function mountPersonalizedImage(files: ImageFiles, open: () => Promise<Socket>): Promise<void> {
  const [mounterFile, { ServiceConnection }] = await Promise.all([
    importFile<{ MobileImageMounterService: new () => ImageMounter }>("services/ios/mobile-image-mounter/index"),
    importFile<{ ServiceConnection: new (socket: Socket) => object }>("service-connection"),
  ]);
  const mounter = new mounterFile.MobileImageMounterService();
  mounter.startLockdownService = async () => new ServiceConnection(await open());
  await mounter.mount(files.image, files.manifest, files.trustCache);
}
