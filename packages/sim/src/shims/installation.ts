import { crc32 } from "node:zlib";
import { z } from "zod";
import { bundlePath, installedApps } from "../device/apps.ts";
import type { AppInfo } from "../phone/index.ts";
import { type PlistDictionary, parseDictionary } from "../wire/plist.ts";
import { type ByteReader, ProtocolError } from "../wire/reader.ts";
import { type Call, commandService, type PlistService } from "./commands.ts";

const APPS_PER_REPLY = 20;
const LOCAL_FILE_HEADER = 0x04034b50;
const CENTRAL_DIRECTORY = 0x02014b50;
const APP_INFO_PLIST = /^Payload\/[^/]+\.app\/Info\.plist$/;

const clientOptions = z.object({
  ApplicationType: z.string().default("Any"),
  ReturnAttributes: z.array(z.string()).optional(),
  BundleIDs: z.array(z.string()).optional(),
});

const infoPlist = z.object({
  CFBundleIdentifier: z.string(),
  CFBundleDisplayName: z.string().optional(),
  CFBundleName: z.string().optional(),
  CFBundleShortVersionString: z.string().default("1.0"),
});

function attributes(app: AppInfo) {
  return {
    ApplicationType: app.system ? "System" : "User",
    CFBundleDisplayName: app.name,
    CFBundleExecutable: app.name,
    CFBundleIdentifier: app.bundleId,
    CFBundleName: app.name,
    CFBundleShortVersionString: app.version,
    CFBundleVersion: app.version,
    Path: bundlePath(app),
  };
}

function selectApps({ request, device }: Call): [bundleId: string, attributes: PlistDictionary][] {
  const { ApplicationType, ReturnAttributes, BundleIDs } = clientOptions.parse(request.ClientOptions ?? {});
  const isWanted = ([key]: [string, string]) => ReturnAttributes?.includes(key) ?? true;
  return installedApps(device)
    .map(attributes)
    .filter((app) => ApplicationType === "Any" || ApplicationType === app.ApplicationType)
    .filter((app) => BundleIDs?.includes(app.CFBundleIdentifier) ?? true)
    .map((app) => [app.CFBundleIdentifier, Object.fromEntries(Object.entries(app).filter(isWanted))]);
}

export const installationProxy = commandService("Command", {
  Browse(call) {
    const apps = selectApps(call).map(([, app]) => app);
    for (let CurrentIndex = 0; CurrentIndex < apps.length; CurrentIndex += APPS_PER_REPLY) {
      const CurrentList = apps.slice(CurrentIndex, CurrentIndex + APPS_PER_REPLY);
      const page = { CurrentIndex, CurrentList, CurrentAmount: CurrentList.length, Total: apps.length };
      call.channel.send({ Status: "BrowsingApplications", ...page });
    }
    call.channel.send({ Status: "Complete" });
  },

  Lookup: (call) => call.channel.send({ Status: "Complete", LookupResult: Object.fromEntries(selectApps(call)) }),

  // Uninstalling an app that is not there succeeds, as on a phone.
  Uninstall({ request, channel, device }) {
    const bundleId = z.string().parse(request.ApplicationIdentifier);
    const isInstalled = installedApps(device).some((app) => app.bundleId === bundleId);
    if (isInstalled && !device.phone.uninstall(bundleId)) {
      return channel.send({ Error: "UninstallProhibited", ErrorDescription: `${bundleId} cannot be removed` });
    }
    channel.send({ Status: "RemovingApplication", PercentComplete: 50 });
    channel.send({ Status: "Complete" });
  },
});

/** Reads a zip of stored files up to its central directory, keeping only the app's Info.plist. */
async function readInfoPlist(reader: ByteReader): Promise<Buffer | undefined> {
  let found: Buffer | undefined;
  for (;;) {
    const signature = (await reader.read(4)).readUInt32LE();
    if (signature === CENTRAL_DIRECTORY) return found;
    if (signature !== LOCAL_FILE_HEADER) throw new ProtocolError("Not a zip entry");
    const header = await reader.read(26);
    if (header.readUInt16LE(4) !== 0) throw new ProtocolError("A streamed zip entry must not be compressed");
    const name = (await reader.read(header.readUInt16LE(22))).toString();
    await reader.skip(header.readUInt16LE(24));
    const size = header.readUInt32LE(14);
    if (!APP_INFO_PLIST.test(name)) {
      await reader.skip(size);
      continue;
    }
    found = await reader.read(size);
    if (crc32(found) !== header.readUInt32LE(10)) throw new ProtocolError(`${name} fails its checksum`);
  }
}

/** Installs a streamed .ipa. Its signature is not checked. */
export const zipConduit: PlistService = async (channel, device) => {
  z.object({ MediaSubdir: z.string() }).parse(await channel.receive());
  const bytes = await readInfoPlist(channel.reader);
  const info = infoPlist.safeParse(bytes && parseDictionary(bytes)).data;
  if (!info) {
    const ErrorDescription = "The package has no Payload/*.app/Info.plist with a CFBundleIdentifier";
    return channel.send({ InstallProgressDict: { Error: "PackageInspectionFailed", ErrorDescription } });
  }
  const name = info.CFBundleDisplayName ?? info.CFBundleName ?? info.CFBundleIdentifier;
  device.phone.install({ bundleId: info.CFBundleIdentifier, name, version: info.CFBundleShortVersionString });
  channel.send({ InstallProgressDict: { Status: "InstallingApplication", PercentComplete: 60 } });
  channel.send({ Status: "DataComplete" });
};
