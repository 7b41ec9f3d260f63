import { appFeatures } from "../coredevice/apps.ts";
import type { Display } from "../coredevice/display.ts";
import { Hid } from "../coredevice/hid.ts";
import { FEATURE_PREFIX, type Features, featureService } from "../coredevice/invoke.ts";
import { pasteboardService } from "../coredevice/pasteboard.ts";
import { deviceControlService, deviceInfoFeatures, screenCaptureFeatures } from "../coredevice/screen.ts";
import type { Service, SimDevice } from "../device/device.ts";
import { serveInstruments } from "../dtx/hub.ts";
import { afterCheckIn, PLIST_SERVICES } from "../shims/services.ts";

export interface CatalogEntry {
  name: string;
  serve: Service;
  /** It comes with the developer disk image. */
  developer: boolean;
  /** Set for a service that speaks RemoteXPC. */
  features?: string[];
}

function coreDevice(name: string, serve: Service, features: string[] = []): CatalogEntry {
  const identifiers = features.map((feature) => FEATURE_PREFIX + feature);
  return { name: `com.apple.coredevice.${name}`, serve, developer: true, features: identifiers };
}

function withFeatures(name: string, features: Features): CatalogEntry {
  return coreDevice(name, featureService(features), Object.keys(features));
}

/** Every service that a phone offers over its tunnel. Their state outlives any one tunnel. */
export function catalogFor(device: SimDevice, display: Display): CatalogEntry[] {
  const hid = new Hid(device, () => display.streams > 0);
  const shims = [...PLIST_SERVICES].map(([name, service]) => ({
    name: `${name}.shim.remote`,
    serve: afterCheckIn(service),
    developer: false,
  }));
  return [
    ...shims,
    { name: "com.apple.instruments.dtservicehub", serve: serveInstruments, developer: true },
    withFeatures("deviceinfo", deviceInfoFeatures),
    withFeatures("appservice", appFeatures),
    withFeatures("screencaptureservice", screenCaptureFeatures),
    withFeatures("displayservice", display.features),
    coreDevice("hid.indigo", (link) => hid.serveButtons(link), ["remote.hid.button"]),
    coreDevice("hid.universalhidservice", (link) => hid.serveReports(link), ["remote.universalhidservice"]),
    coreDevice("pasteboardservice", pasteboardService),
    coreDevice("devicecontrol", deviceControlService, ["remote.devicecontrol.orientation"]),
  ];
}
