// The long conversations that appium-ios-remotexpc holds for us, each over sockets that we give it.
import type { Socket } from "node:net";
import { importFile } from "./remotexpc.ts";

interface DtxService {
  startLockdownWithoutCheckin(): Promise<{ getSocket(): Socket; close(): void }>;
  connect(): Promise<void>;
}

type DtxServiceClass = new (udid: string) => DtxService;

interface TestRunner {
  startServices(): Promise<object>;
  lookupApps(): Promise<{ targetPath?: string; testBundlePath: string; xctestName: string }>;
  setupAndLaunch(): Promise<void>;
}

export interface InstalledRunner {
  udid: string;
  bundleId: string;
  path: string | undefined;
  testName: string;
}

async function connectOver(service: DtxService, socket: Socket): Promise<DtxService> {
  service.startLockdownWithoutCheckin = async () => ({ getSocket: () => socket, close: () => socket.destroy() });
  await service.connect();
  return service;
}

export async function launchTestRunner(
  { udid, bundleId, path, testName }: InstalledRunner,
  sockets: Record<"exec" | "control" | "instruments", Socket>,
): Promise<void> {
  const [{ XCTestRunner }, { DvtTestmanagedProxyService }, { DVTSecureSocketProxyService }, { ProcessControl }] =
    await Promise.all([
      importFile<{ XCTestRunner: new (options: object) => TestRunner }>("services/ios/testmanagerd/xcuitest"),
      importFile<{ DvtTestmanagedProxyService: DtxServiceClass }>("services/ios/testmanagerd/index"),
      importFile<{ DVTSecureSocketProxyService: DtxServiceClass }>("services/ios/dvt/index"),
      importFile<{ ProcessControl: new (dvt: DtxService) => object }>("services/ios/dvt/instruments/process-control"),
    ]);
  const runner = new XCTestRunner({ udid, testRunnerBundleId: bundleId, appUnderTestBundleId: bundleId });
  runner.startServices = async () => ({
    execTestmanagerd: await connectOver(new DvtTestmanagedProxyService(udid), sockets.exec),
    controlTestmanagerd: await connectOver(new DvtTestmanagedProxyService(udid), sockets.control),
    processControl: new ProcessControl(await connectOver(new DVTSecureSocketProxyService(udid), sockets.instruments)),
  });
  const testBundlePath = `${path}/PlugIns/${testName}.xctest`;
  runner.lookupApps = async () => ({ targetPath: path, testBundlePath, xctestName: testName });
  await runner.setupAndLaunch();
}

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
